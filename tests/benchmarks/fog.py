"""How soon each of 30 children is answered in a whole round of Clear the fog."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from games.quiz.rules.practice.state import asked
from games.today.models import SeatSession
from games.today.together import sessions
from tests.hosting.classes import PART, Teacher, watch
from tests.hosting.robots import PACE, run
from tests.hosting.servers import Site
from tests.hosting.strategies import hook
from tests.quiz.answering import wrong_answer_to

CHILDREN, AGE, SKILL = 30, 9, 5 / 6
LIMIT_SECONDS = 0.25
OWN_SESSION = """SELECT setup, state FROM today_seatsession
    JOIN live_seat ON live_seat.id = seat_id WHERE name = ?"""


def question_for(database, nickname):
    """A robot cannot do every sum, so it looks its question up."""
    packed, state = database.execute(OWN_SESSION, [nickname]).fetchone()
    setup = SeatSession._meta.get_field("setup").from_db_value(packed, None, None)
    return asked(*sessions.read(SeatSession(setup=setup, state=state)))[0]


async def answer_until_the_end(pupil, database):
    """Returns how long each press took."""
    waits = []
    while True:
        await asyncio.sleep(pupil.random.uniform(*PACE))
        number, phase = pupil.stage
        if phase == "over":
            return waits
        if phase == "gather":
            continue
        question = question_for(database, pupil.nickname)
        misses = phase == "play" and pupil.random.random() > SKILL
        form = {
            "round": number,
            "phase": phase,
            "move": "next" if hook(pupil.table, "right") == "yes" else "answer",
            "answer": wrong_answer_to(question) if misses else question.answer,
        }
        began = time.perf_counter()
        reply = await pupil.expect((200, 409), pupil.url, form, **PART)
        waits.append(time.perf_counter() - began)
        pupil.table = reply.text
        assert reply.status == 200 or pupil.stage[1] == "over"


async def nothing():
    pass


async def play(site):
    teacher = Teacher(site.port)
    await teacher.sign_up(site.run("invite").stdout)
    await teacher.open_round(plays="fog", age=AGE)
    pupils = await teacher.admit(CHILDREN)
    await teacher.press("start")
    began = time.monotonic()
    with closing(sqlite3.connect(site.folder / "parlor.sqlite3")) as database:
        polling = asyncio.gather(*(watch(it, nothing) for it in (teacher, *pupils)))
        waits = await asyncio.gather(*(answer_until_the_end(it, database) for it in pupils))
        await polling
    assert "You did it together!" in teacher.table
    return [wait for own in waits for wait in own], time.monotonic() - began


def main():
    with TemporaryDirectory() as folder, Site(Path(folder) / "site") as site:
        waits, seconds = run(play(site.start(workers=2, command="classroom")))
    slow = quantiles(waits, n=20)[-1]
    print(f"  {len(waits)} presses cleared the picture in {seconds:.0f} s")
    print(f"  median {median(waits):.3f} s, 95% in {slow:.3f} s, worst {max(waits):.3f} s")
    assert slow <= LIMIT_SECONDS, f"95% should be within {LIMIT_SECONDS} s"
