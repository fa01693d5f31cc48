"""Another like it: the same kind of question, with other numbers and the same trap."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from content.questions import hands
from content.questions.encodings import encoding_named
from content.questions.kinds import kind_of
from content.questions.mistake_names import first_of
from content.questions.question import CONVERSION, TOPIC, Card, Question, Slip
from content.questions.topics import TOPICS
from games.quiz.rules.rounds import Round, deal

TRIES = 120

MAKERS: dict[str, Callable[[Question, Mapping[str, str], Random], Iterator[Question]]] = {}
"""By family, what makes more questions for a source that has no topic, given its options."""


def can_make(question: Question) -> bool:
    return question.kind == TOPIC or (question.kind == CONVERSION and bool(question.given))


def like(
    dealt: Round,
    mistake: str,
    met: Sequence[Round],
    options: Mapping[str, str],
    random: Random,
    tries: int = TRIES,
) -> Round:
    """Deals another like it, from the source that `options` name.

    It prefers one not yet `met` that tempts the same `mistake`.
    """
    question, seen = dealt.question, {_sum(each.question) for each in met}

    def merit(other: Round) -> tuple[bool, ...]:
        made = other.question
        traps: Sequence[Card | Slip] = other.hand or (*made.wrong, *made.slips)
        return (
            _sum(made) != _sum(question),
            _sum(made) not in seen,
            not mistake or any(first_of(card.mistake) == mistake for card in traps),
            _shape(made) == _shape(question),
            not mistake or any(card.mistake == mistake for card in traps),
        )

    best, maker = None, MAKERS.get(question.family)
    drawn = maker(question, options, random) if maker else others(question, random)
    for made in islice(drawn, tries):
        other = Round(made, deal(made, random, is_typed=not dealt.hand))
        best = max(best or other, other, key=merit)
        if all(merit(best)):
            break
    assert best
    return replace(best, question=replace(best.question, seconds=question.seconds))


def _sum(question: Question) -> Hashable:
    return question.given, question.operands, question.answer, question.steps, question.sum


def _shape(question: Question) -> Hashable:
    forms = question.given_as, question.answer_as, question.unit, question.bits
    return question.skill, *forms, len(question.steps)


def others(question: Question, random: Random) -> Iterator[Question]:
    """Yields more of a topic's question, or of a conversion, with numbers drawn afresh."""
    while question.kind == TOPIC:
        yield TOPICS[question.family].make(
            question.difficulty, random, question.skill, question.most_bits
        )
    given_as = encoding_named(question.given_as, question.bits)
    answer_as = encoding_named(question.answer_as, question.bits)
    values = hands.answers_like(question)
    for value in random.sample(values, min(len(values), TRIES)):
        plain = replace(question, id=0, prompt="", hints=("", "", ""), traps=())
        made = replace(plain, given=given_as.write(value), answer=answer_as.write(value))
        yield kind_of(made).complete(made)
