"""A case that release 1.0.0 stored, with its sentences, reads the same now."""

import msgspec
import pytest

from games.prime_suspects import formats
from games.prime_suspects.rules.case import Setup, State
from games.prime_suspects.rules.table import table
from games.prime_suspects.wording import words
from tests.prime_suspects.cases import after, case_with

SETUP = case_with(("even", "square", "median-trap", "alibi", "confessor", "prime"), culprit=512)


def upgraded(setup, state):
    setup, state = formats.from_1(setup, state)
    return table(msgspec.convert(setup, Setup), msgspec.convert(state, State))


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize(
    "note",
    [
        "",
        "No fair case could be found for your last kit, so this deal is a fresh one.",
        "Your last kit is 2 short: retired, or no longer within a tier’s share.",
    ],
)
def test_the_note_about_the_kit(note):
    assert words(upgraded(plain(SETUP) | {"kit_note": note}, plain(State())).news) == note


def test_the_questions_in_the_dossier():
    asked = ["Are you even?", "Are you 512 or more?", "Are you 990?"]
    state = plain(after(SETUP, "probe:even", "probe:median-trap", "alibi:990"))
    for clue, question in zip(state["clues"], asked, strict=True):
        clue["question"] = question
        del clue["number"]
    assert [words(clue.question) for clue in upgraded(plain(SETUP), state).dossier] == asked
