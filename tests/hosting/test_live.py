"""A class round on real workers: cards that arrive together, and a crash among them."""

import asyncio
from collections import Counter

import pytest

from tests.hosting.classes import Teacher
from tests.hosting.robots import Tally, run
from tests.hosting.strategies import hook

QUESTIONS = 6


async def open_round(site, teacher):
    await teacher.sign_up(site.run("invite").stdout)
    await teacher.open_round(questions=QUESTIONS, seconds=0)


async def play_question(teacher, pupils, rights, crash=None):
    """Every card is posted twice at once, and the teacher's press too."""
    await asyncio.gather(*(pupil.look() for pupil in pupils))

    async def play_twice(pupil):
        chance = pupil.random.getstate()
        first = asyncio.ensure_future(pupil.play_any())
        await asyncio.sleep(0)
        pupil.random.setstate(chance)
        return (await asyncio.gather(first, pupil.play_any()))[0]

    playing = [asyncio.ensure_future(play_twice(pupil)) for pupil in pupils[:-1]]
    if crash:
        await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
        playing.append(asyncio.ensure_future(play_twice(pupils[-1])))  # it finds no server
        await crash()
    else:
        playing.append(play_twice(pupils[-1]))
    faces = await asyncio.gather(*playing)
    await teacher.look()
    assert teacher.counts == Counter(faces)
    answer = hook(teacher.table, "answer")
    rights.update(it.nickname for it, face in zip(pupils, faces, strict=True) if face == answer)
    await asyncio.gather(teacher.press("next"), teacher.press("next"))


@pytest.mark.slow
def test_last_answers_at_once_settle_a_question_once_and_a_crash_loses_no_card(site):
    tally, rights = Tally(), Counter()
    teacher = Teacher(site.port, patient=True, tally=tally)

    async def crash():
        site.kill()
        await asyncio.to_thread(site.start)

    async def lesson():
        await open_round(site, teacher)
        pupils = await teacher.admit(30, patient=True, tally=tally)
        await teacher.press("start")
        for number in range(QUESTIONS):
            await play_question(teacher, pupils, rights, crash if number == 2 else None)
        assert teacher.stage == (QUESTIONS, "over")
        await teacher.check_scores(pupils, rights, QUESTIONS)

    run(lesson())
    assert tally.troubles, "the crash came after every card"
    assert not any(isinstance(trouble, int) for trouble in tally.troubles), "a 5xx"
    assert "ERROR" not in site.log.read_text()
