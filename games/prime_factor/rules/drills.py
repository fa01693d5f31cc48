"""Today's practice: which prompts a player should type."""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.facts.rules.deck import Fact, difficulty
from games.facts.rules.earnings import Direction
from games.facts.rules.memory import Memory
from games.prime_factor.rules.dealing import PRACTICE, Question, Setup

DRILL_SIZE = 8


class Agenda(Struct, frozen=True):
    """All that could be asked today, each list in its order. No product is there twice."""

    weak: list[Question]
    due: list[Question]
    new: list[Question]

    @property
    def drill(self) -> tuple[Question, ...]:
        return (*self.weak, *self.due, *self.new)[:DRILL_SIZE]


def deal_drill(questions: Sequence[Question], random: Random) -> Setup:
    """The history is kept by product, so one that comes back may do so as any of its pairs."""
    drill = (
        each if each.is_new else replace(each, fact=random.choice(each.fact.each_way()))
        for each in questions
    )
    return Setup(PRACTICE, drill=tuple(drill))


def agenda(deck: Sequence[Fact], memories: Mapping[int, Memory], today: date) -> Agenda:
    weak, due, new = [], [], []
    for fact in deck:
        for direction in Direction:
            prompt = memories.get(fact.product, Memory()).prompt(direction)
            if prompt.missed and prompt.needs_mending(today):
                weak.append((prompt.missed, Question(fact, direction)))
            elif prompt.schedule is None:
                new.append(Question(min(fact.each_way(), key=difficulty), direction, is_new=True))
            elif prompt.is_due(today):
                due.append((prompt.schedule.due, Question(fact, direction)))
    weak.sort(key=lambda entry: entry[0])
    due.sort(key=lambda entry: entry[0])
    new.sort(key=lambda question: difficulty(question.fact))

    taken: set[int] = set()

    def one_a_product(questions: list[Question]) -> list[Question]:
        kept = []
        for question in questions:
            if question.fact.product not in taken:
                taken.add(question.fact.product)
                kept.append(question)
        return kept

    return Agenda(
        one_a_product([question for _, question in weak]),
        one_a_product([question for _, question in due]),
        one_a_product(new),
    )
