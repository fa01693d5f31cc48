"""Works out from a player's history if a fact is weak, learning or known, and when it is due."""

from datetime import UTC, date, datetime, time
from enum import StrEnum

from fsrs import Card, Rating, Scheduler, State
from msgspec import Struct
from msgspec.structs import replace

from content.meaning.deck import Pair
from games.facts.rules.earnings import Direction, Outcome

DAYS_TO_LEARN = 2
NOON = time(12, tzinfo=UTC)

# Whole days only, as practice is daily; and no fuzz, so that a rebuild gives the same dates.
_FSRS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Mastery(StrEnum):
    UNSEEN = "unseen"
    WEAK = "weak"
    LEARNING = "learning"
    KNOWN = "known"


class Answer(Struct, frozen=True, array_like=True):
    """Records how one fact went, in the form that the history keeps."""

    product: int
    direction: Direction
    outcome: Outcome
    ms: int | None
    """This is set for a timed match, or a question of the check."""
    pair: Pair | None = None


class Schedule(Struct, frozen=True, omit_defaults=True):
    stability: float | None
    difficulty: float | None
    due: date
    day: date | None = None
    """This was the player's own date at the last review."""
    reviewed: datetime | None = None
    """A review that release 1.0.0 recorded has this in place of `day`."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    """Tracks one fact, asked in one direction. It keeps only the first two days that were right."""

    missed: datetime | None = None
    right_days: tuple[date, ...] = ()
    right_days_since_miss: tuple[date, ...] = ()
    schedule: Schedule | None = None
    """This is None until the fact has been asked as a typed question."""
    missed_as: Pair | None = None
    """The latest miss was of this pair, if the history has it."""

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
    """Tracks a fact that the player has met, in both directions."""

    product: Prompt = Prompt()
    factors: Prompt = Prompt()
    ms: int | None = None
    """For a table's fact, the latest timed right answer took this long."""
    learnt: date | None = None
    """For what counts either way, the day on which it was first known. No miss takes that away."""
    met: date | None = None
    """For the same, the day on which it was first typed."""
    lapses: int = 0
    """For the same, on how many of its days running the first typed answer was a miss."""

    def prompt(self, direction: Direction) -> Prompt:
        return self.product if direction == Direction.PRODUCT else self.factors

    @property
    def weak_pair(self) -> Pair | None:
        weak = (prompt for prompt in (self.product, self.factors) if prompt.is_weak)
        return next((prompt.missed_as for prompt in weak if prompt.missed_as), None)

    @property
    def schedule(self) -> Schedule | None:
        """Returns the schedule of the direction that was typed last, if either has been."""
        both = [it for it in (self.product.schedule, self.factors.schedule) if it]
        return max(both, key=lambda it: it.day or date.min, default=None)

    @property
    def mastery(self) -> Mastery:
        if self.product.is_weak or self.factors.is_weak:
            return Mastery.WEAK
        is_known = self.product.is_known and self.factors.is_known
        return Mastery.KNOWN if is_known else Mastery.LEARNING


def remember(
    memory: Memory,
    direction: Direction,
    outcome: Outcome,
    at: datetime,
    day: date | None = None,
    pair: Pair | None = None,
    *,
    counts_either_way: bool = False,
) -> Memory:
    """Adds an answer to a memory. `at` is in the site's zone, and `day` is the player's own date.

    If it `counts_either_way`, as in the times tables, a right answer is one in both directions.

    An answer from release 1.0.0 has no `day`. It is read by that release's rules, so that a rebuild
    keeps the review dates that it gave.
    """
    prompt, last = memory.prompt(direction), memory.schedule
    if counts_either_way and outcome.is_typed and not (last and last.day == day):
        lapses = memory.lapses + 1 if outcome.is_miss else 0
        memory = replace(memory, met=memory.met or day, lapses=lapses)
    if outcome.is_typed:
        prompt = replace(prompt, schedule=_review(prompt.schedule, outcome, at, day))
    if outcome.is_miss:
        prompt = replace(
            prompt, missed=at.astimezone(UTC), right_days_since_miss=(), missed_as=pair
        )
    memory = replace(memory, **{direction.value: prompt})
    if outcome != Outcome.RIGHT:
        return memory
    today, ways = day or at.date(), list(Direction) if counts_either_way else [direction]
    memory = replace(memory, **{it.value: _right_on(today, memory.prompt(it)) for it in ways})
    if counts_either_way and not memory.learnt and memory.mastery == Mastery.KNOWN:
        return replace(memory, learnt=today)
    return memory


def _right_on(day: date, prompt: Prompt) -> Prompt:
    return replace(
        prompt,
        right_days=_with_day(prompt.right_days, day),
        right_days_since_miss=_with_day(prompt.right_days_since_miss, day),
    )


def _with_day(days: tuple[date, ...], day: date) -> tuple[date, ...]:
    return days if day in days else (*days, day)[:DAYS_TO_LEARN]


def _review(last: Schedule | None, outcome: Outcome, at: datetime, day: date | None) -> Schedule:
    """Schedules the next review. FSRS counts spans of 24 hours, so each review is put at noon."""
    now = datetime.combine(day, NOON) if day else at.astimezone(UTC)
    card = Card(card_id=0, due=now)
    if last:
        then = last.reviewed
        if then and day:
            then = datetime.combine(then.astimezone(at.tzinfo).date(), NOON)
        elif last.day:
            then = datetime.combine(last.day, NOON)
        card = Card(0, State.Review, None, last.stability, last.difficulty, now, then)
    card, _ = _FSRS.review_card(card, Rating.Again if outcome.is_miss else Rating.Good, now)
    due = (day or at.date()) + (card.due - now)
    return Schedule(card.stability, card.difficulty, due, day, None if day else now)
