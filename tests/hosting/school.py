"""A school at play, at a person's pace and from one address."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import cycle

from tests.hosting.classes import Teacher, play_round
from tests.hosting.robots import PACE, Robot, Tally
from tests.hosting.stalling import allow_open_files
from tests.hosting.strategies import STRATEGIES

CLASS_SIZE, LIVE_CLASSES = 30, 3
QUESTIONS = 10
ARRIVING_SECONDS = 30


class School:
    """Three classes are in live rounds, and one does homework. The rest share out the four games.

    Any refusal, and any mark or move that goes missing, raises AssertionError.
    """

    def __init__(self, site, size, patient=False, questions=QUESTIONS):
        self.site, self.tally, self.questions = site, Tally(), questions
        self.how = {"tally": self.tally, "patient": patient}
        count = size - CLASS_SIZE * (LIVE_CLASSES + 1)
        self.players = [Robot(site.port, seed=n, thinking=PACE, **self.how) for n in range(count)]
        self.is_ending = False

    @asynccontextmanager
    async def at_play(self):
        """Its body runs once everyone has arrived. Leaving it stops them where they are."""
        allow_open_files()
        homework, *live = [await self._teacher(n) for n in range(LIVE_CLASSES + 1)]
        await homework.make_class()
        await homework.assign("topic:binary", questions=self.questions)
        lessons = [self._homework(homework, await homework.admit(CLASS_SIZE, **self.how))]
        for teacher in live:
            await teacher.open_round(questions=self.questions, seconds=60)
            lessons.append(play_round(teacher, await teacher.admit(CLASS_SIZE, **self.how)))
        games = map(self._play, self.players, cycle(STRATEGIES))
        async with asyncio.TaskGroup() as group:
            self.tasks = [group.create_task(each) for each in (*lessons, *games)]
            await asyncio.sleep(ARRIVING_SECONDS)
            yield self
            for task in self.tasks:
                task.cancel()

    async def finish(self):
        """Every match and round is played to its end, the matches with no more thinking."""
        self.is_ending = True
        for robot in self.players:
            robot.thinking = None
        await asyncio.gather(*self.tasks)

    async def _teacher(self, number):
        teacher = Teacher(self.site.port, seed=number, **self.how)
        invitation = await asyncio.to_thread(self.site.run, "invite")
        await teacher.sign_up(invitation.stdout, f"teacher-{time.time_ns()}")
        return teacher

    async def _play(self, robot, game):
        await asyncio.sleep(robot.random.uniform(0, ARRIVING_SECONDS - 3 * PACE[1]))
        while not self.is_ending:
            await robot.play(game)

    async def _homework(self, teacher, pupils):
        async def work(pupil):
            await asyncio.sleep(pupil.random.uniform(0, ARRIVING_SECONDS))
            pupil.thinking = PACE
            return pupil.nickname, await pupil.do_homework(self.questions)

        rights = Counter(dict(await asyncio.gather(*map(work, pupils))))
        await teacher.check_scores(pupils, rights, self.questions)
