"""A teacher and her pupils as robots, on a real server."""

import asyncio
import csv
import html
import io
import re
import time
from collections import Counter, defaultdict

from urllib3 import encode_multipart_formdata

from tests.hosting.robots import Robot
from tests.hosting.strategies import cards_in, hook

IMPORT = "/admin/content/question/import/"
PASSWORD = "chalk and talk"
PART = {"HX-Request": "true"}
THINKING_SECONDS = (1, 8)
READING_SECONDS = 4


class Viewer(Robot):
    table = ""

    async def look(self):
        self.table = (await self.expect(200, self.url, **PART)).text
        return self.table

    async def press(self, move):
        seen = {"round": hook(self.table, "round"), "phase": hook(self.table, "phase")}
        self.table = (await self.expect(200, self.url, seen | {"move": move}, **PART)).text

    async def poll(self):
        """As the page does. True if it drew a new table."""
        counts = "&counts=1" * ("data-counts" in self.table)
        address = f"{self.url}?version={hook(self.table, 'version')}{counts}"
        reply = await self.expect((200, 204), address, **PART)
        self.table = reply.text or self.table
        return reply.status == 200

    @property
    def stage(self):
        return int(hook(self.table, "round")), hook(self.table, "phase")


class Teacher(Viewer):
    async def sign_up(self, invitation, name="teacher"):
        path = re.sub("^https?://[^/]+", "", invitation.strip())
        await self.expect(200, path)
        await self.request(path, {"username": name, "password": PASSWORD})

    async def sign_in(self, name="teacher"):
        await self.expect(200, "/admin/login/")
        await self.expect(302, "/admin/login/", {"username": name, "password": PASSWORD})

    async def bring_in(self, name, data, **fields):
        """Imports a file through the admin, and returns what its preview said that it gives."""
        body, kind = encode_multipart_formdata({"file": (name, data), **fields})
        preview = (await self.send(IMPORT, body, **{"Content-Type": kind})).text
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', preview)
        await self.expect(302, IMPORT, dict(hidden))
        return re.search(r"gives <strong>([^<]*)", preview)[1]

    async def make_class(self):
        made = await self.expect(303, "/teach/classes/new/", {"name": "9B"})
        self.class_url = made.headers["location"]
        page = await self.expect(200, self.class_url)
        self.code = hook(page.text, "class-code")

    async def assign(self, plays, **terms):
        await self.expect(303, f"{self.class_url}assign/", {"plays": plays, **terms})

    async def open_round(self, **terms):
        await self.make_class()
        opened = await self.expect(
            303, f"{self.class_url}live/", {"plays": "topic:binary", **terms}
        )
        self.url = opened.headers["location"]
        await self.look()

    async def admit(self, count, **how):
        pupils = [Pupil(next(self.ports), seed=number, **how) for number in range(count)]
        await asyncio.gather(*(pupil.join(self.code, f"P{n}") for n, pupil in enumerate(pupils)))
        return pupils

    @property
    def counts(self):
        """At a reveal, how many played each card that anyone did."""
        piles = re.findall(r'data-face="([^"]*)" data-count="(\d+)"', self.table)
        return {html.unescape(face): int(count) for face, count in piles if int(count)}

    async def check_scores(self, pupils, rights, questions):
        """The markbook agrees with `rights`, a count for each nickname."""
        text = (await self.expect(200, f"{self.class_url}markbook.csv")).text
        scores = {row[1]: row[2] for row in list(csv.reader(io.StringIO(text)))[1:]}
        names = [pupil.nickname for pupil in pupils]
        assert scores == {name: str(round(100 * rights[name] / questions)) for name in names}


class Pupil(Viewer):
    async def join(self, code, nickname):
        self.nickname = nickname
        await self.expect(200, "/join/")
        joined = await self.expect(303, "/join/", {"code": code, "nickname": nickname})
        self.url = joined.headers["location"]
        await self.look()

    async def do_homework(self, questions):
        """The Practice that joining led to, by any cards. Returns how many were right at first."""
        page, rights = await Robot.look(self), []
        while (phase := hook(page, "phase")) != "over":
            if phase == "play":
                move, face = self.random.choice(cards_in(page))
                page = await self.move(move)
                rights.append(face == hook(page, "answer"))
            else:
                page = await self.move("next")
        return sum(rights[:questions])

    async def play_any(self):
        """Returns the card's face."""
        move, face = self.random.choice(cards_in(self.table))
        await self.press(move)
        return face


async def watch(viewer, on_table):
    """Polls once a second, as the page does, until the round is over."""
    await asyncio.sleep(viewer.random.random())
    while viewer.stage[1] != "over":
        began = time.monotonic()
        await viewer.poll()
        await on_table()
        await asyncio.sleep(-(time.monotonic() - began) % 1)


async def play_round(teacher, pupils):
    """Returns how long after the teacher's press each pupil had each question."""
    pressed, waits, faces, answers = {}, [], defaultdict(dict), {}

    async def take_part(pupil):
        seen, plays = set(), []

        async def answer(number):
            await asyncio.sleep(pupil.random.uniform(*THINKING_SECONDS))
            faces[number][pupil.nickname] = await pupil.play_any()

        async def on_table():
            number, phase = pupil.stage
            if phase == "play" and number not in seen:
                seen.add(number)
                waits.append(time.monotonic() - pressed[number])
                plays.append(asyncio.ensure_future(answer(number)))

        await watch(pupil, on_table)
        await asyncio.gather(*plays)

    async def lead():
        number, phase = teacher.stage
        if phase != "play":
            await asyncio.sleep(READING_SECONDS)
            played = Counter(faces[number].values())
            assert teacher.counts == played, "a card was lost or counted twice"
            answers[number] = hook(teacher.table, "answer")
            pressed[number + 1] = time.monotonic()
            await teacher.press("next" if number else "start")

    await asyncio.sleep(teacher.random.uniform(0, 10))  # classes are not in step
    await asyncio.gather(watch(teacher, lead), *map(take_part, pupils))
    questions, _ = teacher.stage
    assert len(waits) == questions * len(pupils)
    rights = Counter(name for n in faces for name, face in faces[n].items() if face == answers[n])
    await teacher.check_scores(pupils, rights, questions)
    return waits
