"""Turns the faults that a draft foresees into wrong answers, and picks those that go on cards."""

from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from content.meaning.topics import balance
from content.meaning.topics.draft import Draft, Fault

SINGLES, DOUBLES, HANDS = 6, 5, 24
"""The most cards of one mistake and of two, and the most hands, that are weighed up."""
DOUBLE_WEIGHT = 0.5
"""A card that takes two mistakes tempts fewer people, so its hands start at this weight."""


class Wrong(NamedTuple):
    answer: Any
    faults: tuple[Fault, ...]


def wrong_answers(draft: Draft, random: Random) -> tuple[list[Wrong], list[Wrong]] | None:
    """The wrong cards, and then every other single mistake. None if there are too few."""
    singles: dict[Any, Wrong] = {}
    for fault in draft.faults:
        if _is_new(draft, fault.answer, singles):
            singles[fault.answer] = Wrong(fault.answer, (fault,))
    if len(singles) < draft.wrong_cards:
        return None
    if draft.wrong_cards == 1:
        return list(singles.values()), []

    pool = _varied(list(singles.values()), random)
    count = len(pool)
    pool += _doubles(draft, pool, singles, random)
    triples = [each for each in combinations(range(1, len(pool) + 1), 3) if each[0] <= count]
    hands = {
        hand: DOUBLE_WEIGHT ** ((hand[1] > count) + (hand[2] > count))
        for hand in random.sample(triples, min(HANDS, len(triples)))
    }
    answers = [draft.answer, *(wrong.answer for wrong in pool)]
    looks = [balance.Look(draft.form.write(each), draft.form.size(each)) for each in answers]
    cards = [pool[place - 1] for place in balance.choose(looks, hands, random)]
    for card in cards:
        singles.pop(card.answer, None)
    return cards, list(singles.values())


def _is_new(draft: Draft, answer: Any, known: dict[Any, Wrong]) -> bool:
    return (
        answer is not None
        and answer != draft.answer
        and answer not in known
        and draft.form.holds(answer)
    )


def _varied(singles: list[Wrong], random: Random) -> list[Wrong]:
    """A slip that can be made in any column must not crowd out those that have one outcome."""
    random.shuffle(singles)
    seen: dict[str, int] = {}

    def turn(wrong: Wrong) -> int:
        code = wrong.faults[0].code
        seen[code] = seen.get(code, 0) + 1
        return seen[code]

    return sorted(singles, key=turn)[:SINGLES]


def _doubles(
    draft: Draft, pool: list[Wrong], singles: dict[Any, Wrong], random: Random
) -> list[Wrong]:
    """Answers that take two of the mistakes in the pool."""
    pooled = {id(wrong.faults[0]) for wrong in pool}
    faults = [fault for fault in draft.faults if id(fault) in pooled and fault.place is not None]
    pairs = [pair for pair in draft.pairs if id(pair[0]) in pooled or id(pair[1]) in pooled]
    pairs += [
        (first, second, second.change(first.answer))
        for first, second in combinations(faults, 2)
        if second.change and first.place != second.place
    ]
    random.shuffle(pairs)
    known = dict(singles)
    for first, second, answer in pairs:
        if _is_new(draft, answer, known):
            known[answer] = Wrong(answer, (first, second))
            if len(known) == len(singles) + DOUBLES:
                break
    return list(known.values())[len(singles) :]
