"""A topic, which makes its questions afresh each time."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Self

from django.utils.translation import gettext as _
from msgspec.structs import replace

from content.phrases import Phrase
from content.questions import topics
from content.questions.question import Question
from content.questions.topics import BYTE, TOPICS
from games.core.game import NoDeal
from games.quiz.sources.source import Choices, Source, one_of

REDRAWS = 40
SEED = "work"
"""The option of set work that settles its skills, so that a report's column asks one thing."""


def is_under_way(slots: Iterable[str], slug: str) -> bool:
    """Says whether this topic is being practised in any of the slots."""
    return any(slot.startswith(f"topic:{slug}:") for slot in slots)


def cap_in(options: Mapping[str, str]) -> int:
    """Reads how many bits a pattern may have, which is 0 for any number. May raise BadStart."""
    return int(one_of(options, "bits", [str(BYTE)]) or 0)


class OfTopic(Source):
    def __init__(self, slug: str, seed: str = "", most_bits: int = 0) -> None:
        self.slug, self.seed, self.topic = slug, seed, TOPICS[slug]
        self.most_bits = most_bits if self.topic.can_be_capped else 0
        self.is_typed = self.topic.is_maths
        self.title = Phrase(f"{slug}/title")
        self.options = {"topic": slug} | ({"bits": str(BYTE)} if self.most_bits else {})
        self.key = ":".join(["topic", *self.options.values()])

    @classmethod
    def named_by(cls, options: Mapping[str, str], *, is_set_work: bool) -> Self | None:
        slug = one_of(options, "topic", TOPICS)
        return cls(slug, options.get(SEED, "") * is_set_work, cap_in(options)) if slug else None

    def follow(self, plan: Sequence[str], random: Random, lately: Sequence[int]) -> list[Question]:
        skills = skills_for(self.slug, plan, self.seed, self.most_bits)
        return fresh(self.slug, plan, random, skills, self.most_bits)

    def practice_slot(self, choices: Choices) -> str:
        """Gives each way to practise a topic its own, so that pressing one never opens another."""
        return f"{self.key}:{choices.difficulty}:{'typed' * choices.is_typed}"


def skills_for(slug: str, plan: Sequence[str], seed: str, most_bits: int = 0) -> list[str]:
    """Picks the skill that every pupil is asked at each place. With no seed, it picks none."""
    random = Random(f"{slug} {seed}")
    return [TOPICS[slug].pick_skill(it, random, most_bits) for it in plan] if seed else []


def fresh(
    slug: str, plan: Sequence[str], random: Random, skills: Sequence[str], most_bits: int = 0
) -> list[Question]:
    """Makes different questions. Each gets its place as its code, such as `hex 4`."""
    try:
        made = topics.fresh(slug, plan, random, skills, most_bits)
    except ValueError:
        refusal = _("{topic} cannot make {count} different questions. Ask for fewer.")
        raise NoDeal(refusal.format(topic=TOPICS[slug].title, count=len(plan))) from None
    varied = _varied(slug, made, random, keeps_skills=bool(skills))
    return [replace(each, code=f"{slug} {number}") for number, each in enumerate(varied, 1)]


def _varied(
    slug: str, made: Sequence[Question], random: Random, *, keeps_skills: bool
) -> Iterator[Question]:
    """Redraws a question whose story differs from an earlier one's but whose sum is the same."""
    seen, redraws = set(), REDRAWS
    codes = {question.code for question in made}
    for first in made:
        question, skills = first, [first.skill * keeps_skills]
        while _sum(question) in seen and redraws:
            redraws -= 1
            (other,) = topics.fresh(slug, [first.difficulty], random, skills, first.most_bits)
            question = first if other.code in codes else other
        seen.add(_sum(question))
        codes.add(question.code)
        yield question


def _sum(question: Question) -> Hashable:
    lines = tuple(step.line for step in question.steps)
    return question.given, question.operands, lines, question.answer
