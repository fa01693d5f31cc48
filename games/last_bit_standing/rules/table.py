"""What the player may see: no answer, bot's card or hint before its time."""

from collections.abc import Sequence

from msgspec import Struct

from games.last_bit_standing.rules import commentary, points
from games.last_bit_standing.rules.commentary import Line
from games.last_bit_standing.rules.earnings import bonus
from games.last_bit_standing.rules.faces import Face, shown, with_slots
from games.last_bit_standing.rules.mistakes import ADVICE
from games.last_bit_standing.rules.play import COVERS, HINT, HINTS_A_QUESTION
from games.last_bit_standing.rules.reveal import MELTDOWN_ROUND
from games.last_bit_standing.rules.seats import Seat, seats
from games.last_bit_standing.rules.setup import PRACTICE, Card, Question, Setup
from games.last_bit_standing.rules.state import (
    ACCUSE,
    OVER,
    PLAY,
    REVEAL,
    State,
    is_second_try,
    on_the_felt,
    order,
)

LESSONS = 10
"""How many misses the last screen goes over."""
TRAIL = 20


class Prompt(Struct, frozen=True):
    text: str
    given: Face | None
    wanted: Face
    """The answer's encoding. Its text is a question mark until the reveal."""


class HeldCard(Struct, frozen=True):
    place: str
    key: str
    face: Face


class Lesson(Struct, frozen=True):
    prompt: Prompt
    right: bool
    working: str
    played: Face
    means: Face | None
    """What the played card would have been the answer to."""
    mistake: str
    advice: str


class Zone(Struct, frozen=True):
    """A stretch of the clock's bar, in per cent of it."""

    times: str
    until: str
    start: str
    width: str


class ClockFace(Struct, frozen=True):
    ms: str
    seconds: str
    bar_ms: str
    spent: str
    running: bool
    times: str
    zones: list[Zone]


class Finale(Struct, frozen=True):
    outcome: str
    headline: str
    card_points: str
    bonus: str
    unplayed: str
    correct_calls: str
    right: str
    asked: str
    put_right: str
    missed: str
    lessons: list[Lesson]
    weakest: str
    """The family with most misses."""


class Table(Struct, frozen=True, kw_only=True):
    phase: str
    practice: bool
    set_slug: str
    set_name: str
    family: str
    level: str
    round: str
    rounds: str
    second_try: bool
    trail: list[str]
    """In Practice, how each of the nearby questions went."""
    difficulty: str
    worth: str
    meltdown: bool
    until_meltdown: str
    win_bonus: str
    points: str
    lives: str
    streak: str
    lamps: str
    last_move: str
    cover: str
    seats: list[Seat]
    instruction: str
    cue: str
    speech: str
    prompt: Prompt | None
    hand: list[HeldCard]
    card: Face | None
    hints: list[tuple[str, str]]
    """Those paid for, numbered, the latest first."""
    hint_open: bool
    can_hint: bool
    clock: ClockFace | None
    lesson: Lesson | None
    ledger: list[Line]
    is_last: bool
    finale: Finale | None


def table(setup: Setup, state: State, age: int) -> Table:
    question, hand = on_the_felt(setup, state)
    practice = setup.mode == PRACTICE
    covered = state.stopped_by in COVERS
    showing = "" if covered else state.phase
    asking = showing in (PLAY, ACCUSE)
    played = hand[state.card] if state.card is not None and showing in (ACCUSE, REVEAL) else None
    lesson = _lesson(question, played) if played and showing == REVEAL else None
    rounds = len(order(setup, state))
    paid = [(str(place + 1), hint) for place, hint in enumerate(question.hints[: state.hints])]
    return Table(
        phase=state.phase,
        practice=practice,
        set_slug=setup.set_slug,
        set_name=setup.set_name,
        family=setup.family,
        level=setup.difficulty,
        round=str(state.round),
        rounds=str(rounds),
        second_try=is_second_try(setup, state),
        trail=_trail(state, rounds) if practice else [],
        difficulty=points.difficulty_of(state.round),
        worth=str(points.base_points(state.round)),
        meltdown=not practice and state.round >= MELTDOWN_ROUND,
        until_meltdown=str(MELTDOWN_ROUND - state.round),
        win_bonus=str(points.win_bonus(state.round)),
        points=str(state.points + (bonus(setup, state) if state.phase == OVER else 0)),
        lives=str(state.lives),
        streak=str(state.streak),
        lamps=str(state.lamps),
        last_move=state.last_move,
        cover=state.stopped_by if covered else "",
        seats=seats(setup, state, covered=covered),
        instruction=commentary.instruction(setup, state),
        cue=commentary.cue(setup, state),
        speech="" if covered else commentary.speech(setup, state),
        prompt=prompt(question) if asking else lesson.prompt if lesson else None,
        hand=_held(hand, question.answer_as) if showing == PLAY else [],
        card=shown(played.face, question.answer_as) if played else None,
        hints=paid[::-1] if asking else [],
        hint_open=state.stopped_by == HINT,
        can_hint=showing == PLAY and state.lamps > 0 and state.hints < HINTS_A_QUESTION,
        clock=None if practice or state.phase == OVER else _clock(state, age),
        lesson=lesson,
        ledger=commentary.ledger(setup, state) if lesson else [],
        is_last=state.phase == REVEAL and (bool(state.outcome) or state.round == rounds),
        finale=_finale(setup, state) if state.phase == OVER else None,
    )


def _held(hand: Sequence[Card], encoding: str) -> list[HeldCard]:
    return [
        HeldCard(str(place), str(place + 1), shown(card.face, encoding))
        for place, card in enumerate(hand)
    ]


def prompt(question: Question) -> Prompt:
    given = shown(question.given, question.given_as) if question.given else None
    return Prompt(question.prompt, given, shown("?", question.answer_as))


def _answered(question: Question) -> Prompt:
    given_as, answer_as = question.given_as, question.answer_as
    given = with_slots(question.given, given_as, answer_as) if question.given else None
    return Prompt(question.prompt, given, with_slots(question.answer, answer_as, given_as))


def _lesson(question: Question, played: Card) -> Lesson:
    return Lesson(
        prompt=_answered(question),
        right=played.face == question.answer,
        working=question.hints[-1],
        played=shown(played.face, question.answer_as),
        means=shown(played.means, question.given_as) if played.means else None,
        mistake=played.mistake,
        advice=ADVICE.get(played.mistake, ""),
    )


def _trail(state: State, rounds: int) -> list[str]:
    first = (state.round - 1) // TRAIL * TRAIL
    marks = ["hit" if answer.right else "miss" for answer in state.answers[first:]]
    return (marks + ["ahead"] * TRAIL)[: min(TRAIL, rounds - first)]


def _clock(state: State, age: int) -> ClockFace:
    ms, bar = state.clock.read(age), points.BAR_MS[points.difficulty_of(state.round)]
    ends = sorted({*(within for within, _ in points.MULTIPLIERS), bar})

    def share(part: int) -> str:
        return f"{min(part / bar, 1):.1%}"

    return ClockFace(
        ms=str(ms),
        seconds=str(ms // 1000),
        bar_ms=str(bar),
        spent=share(ms),
        running=state.clock.is_running,
        times=commentary.times(ms),
        zones=[
            Zone(commentary.times(end), str(end), share(start), share(end - start))
            for start, end in zip([0, *ends], ends, strict=False)
        ],
    )


def _finale(setup: Setup, state: State) -> Finale:
    firsts, seconds = state.answers[: len(setup.rounds)], state.answers[len(setup.rounds) :]
    missed = [(setup.rounds[answer.deal], answer.card) for answer in firsts if not answer.right]
    families = [dealt.question.family for dealt, _ in missed]
    return Finale(
        outcome=state.outcome,
        headline=commentary.headline(setup, state),
        card_points=str(state.points),
        bonus=str(bonus(setup, state)),
        unplayed=str(points.LAST_ROUND - state.round),
        correct_calls=str(state.correct_calls),
        right=str(len(firsts) - len(missed)),
        asked=str(len(firsts)),
        put_right=str(sum(answer.right for answer in seconds)),
        missed=str(len(missed)),
        lessons=[_lesson(dealt.question, dealt.hand[card]) for dealt, card in missed[:LESSONS]],
        weakest=max(families, key=families.count, default=""),
    )
