"""What a player's history says about one fact: weak, learning or known, and when it is due."""

from datetime import UTC, date, datetime
from enum import StrEnum

from fsrs import Card, Rating, Scheduler, State
from msgspec import Struct
from msgspec.structs import replace

from games.facts.rules.earnings import Direction, Outcome

DAYS_TO_LEARN = 2

# Whole days only, as practice is daily; and no fuzz, so that a rebuild gives the same dates.
_FSRS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Mastery(StrEnum):
    UNSEEN = "unseen"
    WEAK = "weak"
    LEARNING = "learning"
    KNOWN = "known"


class Answer(Struct, frozen=True, array_like=True):
    """One meeting with a fact, as the history keeps it."""

    product: int
    direction: Direction
    outcome: Outcome
    ms: int | None
    """For a timed match."""


class Schedule(Struct, frozen=True):
    stability: float | None
    difficulty: float | None
    reviewed: datetime
    due: date


class Prompt(Struct, frozen=True, omit_defaults=True):
    """One fact in one direction. Only the first two of its right days are kept."""

    missed: datetime | None = None
    right_days: tuple[date, ...] = ()
    right_days_since_miss: tuple[date, ...] = ()
    schedule: Schedule | None = None
    """None until it has been asked as a typed question."""

    @property
    def is_weak(self) -> bool:
        return self.missed is not None and len(self.right_days_since_miss) < DAYS_TO_LEARN

    @property
    def is_known(self) -> bool:
        return not self.is_weak and len(self.right_days) == DAYS_TO_LEARN

    def needs_mending(self, today: date) -> bool:
        return self.is_weak and today not in self.right_days_since_miss

    def is_due(self, today: date) -> bool:
        return not self.is_weak and self.schedule is not None and self.schedule.due <= today


class Memory(Struct, frozen=True, omit_defaults=True):
    """A fact that has been met."""

    product: Prompt = Prompt()
    factors: Prompt = Prompt()

    def prompt(self, direction: Direction) -> Prompt:
        return self.product if direction == Direction.PRODUCT else self.factors

    @property
    def mastery(self) -> Mastery:
        if self.product.is_weak or self.factors.is_weak:
            return Mastery.WEAK
        is_known = self.product.is_known and self.factors.is_known
        return Mastery.KNOWN if is_known else Mastery.LEARNING


def remember(memory: Memory, direction: Direction, outcome: Outcome, at: datetime) -> Memory:
    """`at` is in the site's time zone, which decides its day."""
    prompt = memory.prompt(direction)
    if outcome.is_typed:
        prompt = replace(prompt, schedule=_review(prompt.schedule, outcome, at))
    if outcome.is_miss:
        prompt = replace(prompt, missed=at.astimezone(UTC), right_days_since_miss=())
    elif outcome == Outcome.RIGHT:
        prompt = replace(
            prompt,
            right_days=_with_day(prompt.right_days, at.date()),
            right_days_since_miss=_with_day(prompt.right_days_since_miss, at.date()),
        )
    return replace(memory, **{direction.value: prompt})


def _with_day(days: tuple[date, ...], day: date) -> tuple[date, ...]:
    return days if day in days else (*days, day)[:DAYS_TO_LEARN]


def _review(last: Schedule | None, outcome: Outcome, at: datetime) -> Schedule:
    now = at.astimezone(UTC)
    card = Card(card_id=0, due=now)
    if last:
        card = Card(0, State.Review, None, last.stability, last.difficulty, now, last.reviewed)
    card, _ = _FSRS.review_card(card, Rating.Again if outcome.is_miss else Rating.Good, now)
    return Schedule(card.stability, card.difficulty, now, at.date() + (card.due - now))
