"""What the player may see: no answer, bot's card or hint before its time."""

from games.core.phrases import Phrase
from games.core.shown import Shown
from games.last_bit_standing.rules import commentary, points
from games.last_bit_standing.rules.clock_face import ClockFace, clock_face
from games.last_bit_standing.rules.commentary import Line
from games.last_bit_standing.rules.earnings import bonus
from games.last_bit_standing.rules.faces import Face, shown
from games.last_bit_standing.rules.finale import Finale, finale
from games.last_bit_standing.rules.lessons import Lesson, Prompt, lesson, prompt
from games.last_bit_standing.rules.play import COVERS, HINT, HINTS_A_QUESTION
from games.last_bit_standing.rules.reveal import MELTDOWN_ROUND
from games.last_bit_standing.rules.seats import Seat, seats
from games.last_bit_standing.rules.setup import PRACTICE, Setup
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

TRAIL = 20


class Stakes(Shown, frozen=True):
    """What is printed on the felt."""

    win_bonus: int
    until_meltdown: int


class OwnSeat(Shown, frozen=True):
    practice: bool
    lives: int
    streak: int
    card: Face | None
    verdict: str
    """`right` or `wrong`, at the reveal."""


class HeldCard(Shown, frozen=True):
    place: int
    face: Face


class Lamps(Shown, frozen=True):
    left: int
    are_free: bool
    can_hint: bool
    is_hint_open: bool


class Table(Shown, frozen=True, kw_only=True):
    phase: str
    practice: bool
    set_slug: str
    set_name: str
    family: str
    level: str
    round: int
    rounds: int
    second_try: bool
    trail: list[str]
    """In Practice, how each of the nearby questions went."""
    difficulty: str
    meltdown: bool
    stakes: Stakes | None
    points: int
    lamps: Lamps
    last_move: str
    cover: str
    seats: list[Seat]
    you: OwnSeat
    instruction: Phrase
    cue: str
    speech: Phrase | None
    prompt: Prompt | None
    hand: list[HeldCard]
    hints: list[tuple[int, str]]
    """Those paid for, numbered, the latest first."""
    clock: ClockFace | None
    lesson: Lesson | None
    ledger: list[Line]
    is_last: bool
    finale: Finale | None

    @property
    def is_crowded(self) -> bool:
        """There is so much to read that the seats should give up some room."""
        is_miss = self.lesson is not None and not self.lesson.right
        return bool(self.hints) or is_miss or len(self.ledger) > 3


def table(setup: Setup, state: State, age: int) -> Table:
    question, hand = on_the_felt(setup, state)
    practice = setup.mode == PRACTICE
    is_timed = not practice and state.phase != OVER
    covered = state.stopped_by in COVERS
    showing = "" if covered else state.phase
    asking = showing in (PLAY, ACCUSE)
    played = hand[state.card] if state.card is not None and showing in (ACCUSE, REVEAL) else None
    taught = lesson(question, played) if played and showing == REVEAL else None
    rounds = len(order(setup, state))
    faces = [shown(card.face, question.answer_as) for card in hand] if showing == PLAY else []
    return Table(
        phase=state.phase,
        practice=practice,
        set_slug=setup.set_slug,
        set_name=setup.set_name,
        family=setup.family,
        level=setup.difficulty,
        round=state.round,
        rounds=rounds,
        second_try=is_second_try(setup, state),
        trail=_trail(state, rounds) if practice else [],
        difficulty=points.difficulty_of(state.round),
        meltdown=not practice and state.round >= MELTDOWN_ROUND,
        stakes=_stakes(state.round) if is_timed else None,
        points=state.points + (bonus(setup, state) if state.phase == OVER else 0),
        lamps=Lamps(
            left=state.lamps,
            are_free=practice,
            can_hint=showing == PLAY and state.lamps > 0 and state.hints < HINTS_A_QUESTION,
            is_hint_open=state.stopped_by == HINT,
        ),
        last_move=state.last_move,
        cover=state.stopped_by if covered else "",
        seats=seats(setup, state, covered=covered),
        you=OwnSeat(
            practice=practice,
            lives=state.lives,
            streak=state.streak,
            card=shown(played.face, question.answer_as) if played else None,
            verdict=("right" if taught.right else "wrong") if taught else "",
        ),
        instruction=commentary.instruction(setup, state),
        cue=commentary.cue(setup, state),
        speech=None if covered else commentary.speech(setup, state),
        prompt=prompt(question) if asking else taught.prompt if taught else None,
        hand=[HeldCard(place, face) for place, face in enumerate(faces)],
        hints=list(enumerate(question.hints[: state.hints], 1))[::-1] if asking else [],
        clock=clock_face(state, age) if is_timed else None,
        lesson=taught,
        ledger=commentary.ledger(setup, state) if taught else [],
        is_last=state.phase == REVEAL and (bool(state.outcome) or state.round == rounds),
        finale=finale(setup, state) if state.phase == OVER else None,
    )


def _stakes(round_number: int) -> Stakes:
    return Stakes(points.win_bonus(round_number), max(0, MELTDOWN_ROUND - round_number))


def _trail(state: State, rounds: int) -> list[str]:
    first = (state.round - 1) // TRAIL * TRAIL
    marks = ["hit" if answer.right else "miss" for answer in state.answers[first:]]
    return (marks + ["ahead"] * TRAIL)[: min(TRAIL, rounds - first)]
