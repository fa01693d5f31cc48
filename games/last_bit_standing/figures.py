"""Anonymous figures about each question, for its editor."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from statistics import median_low

from games.core import statements
from games.last_bit_standing import wording
from games.last_bit_standing.models import QuestionFigures
from games.last_bit_standing.rules.earnings import Met

NAMES = ("Asked", "Right", "Median time", "Lamps used", "Commonest trap")
LONGEST_SECONDS = 300
_QUESTION = attrgetter("question_id")


def count(answers: Sequence[Met]) -> None:
    # Rows are locked in one order, so that two players cannot each wait for the other.
    stored = sorted((met for met in answers if met.question_id), key=_QUESTION)
    for question_id, its_answers in groupby(stored, _QUESTION):
        row = _locked(question_id)
        for met in its_answers:
            row.asked += 1
            row.right += met.right
            row.lamps += met.hints
            _add_one(row.seconds, str(min(round(met.ms / 1000), LONGEST_SECONDS)))
            if not met.right and (met.mistake or not met.is_typed):  # typing could say anything
                _add_one(row.traps, f"{met.mistake}:{met.face}")
        statements.put(row, ("question_id",))


def _locked(question_id: int) -> QuestionFigures:
    while not (row := statements.find(QuestionFigures, lock=True, question_id=question_id)):
        statements.add([QuestionFigures(question_id)], ("question_id",), ("asked",))
    return row


def _add_one(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1


def forget(ids: Sequence[int]) -> None:
    QuestionFigures.objects.filter(pk__in=ids).delete()


def for_questions(ids: Sequence[int]) -> Mapping[int, Sequence[str]]:
    rows = QuestionFigures.objects.in_bulk(ids)
    return {pk: _worded(rows[pk]) if pk in rows else ("0", "–", "–", "0", "–") for pk in ids}


def _worded(row: QuestionFigures) -> Sequence[str]:
    traps = {_trap_name(key): count for key, count in row.traps.items()}
    median = median_low(map(int, Counter(row.seconds).elements()))
    return (
        str(row.asked),
        f"{row.right / row.asked:.0%}",
        f"{median} s" if median < LONGEST_SECONDS else f"{LONGEST_SECONDS} s or more",
        str(row.lamps),
        max(sorted(traps), key=traps.__getitem__, default="–"),
    )


def _trap_name(key: str) -> str:
    mistake, _, face = key.partition(":")
    return f"{face} ({wording.mistake(mistake).name})" if mistake else face
