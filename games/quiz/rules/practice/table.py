"""What the player of a practice may see: no answer or hint before its time."""

from collections.abc import Sequence

from msgspec.structs import replace

from content.phrases import Text
from content.questions.question import CONVERSION
from games.core.shown import Shown
from games.quiz.rules import lessons
from games.quiz.rules.faces import Face, HeldCard, face_of, is_maths
from games.quiz.rules.hooks import Hooks
from games.quiz.rules.lessons import Entry, Lesson, Prompt
from games.quiz.rules.practice.state import Setup, State, asked, is_put_right, is_second_try, order
from games.quiz.rules.rounds import HINTS_A_QUESTION, OVER, PLAY

TRAIL = 20


class Finale(Shown, frozen=True):
    right: int
    told: int
    """Those that were right only after the last hint, which tells the answer."""
    asked: int
    put_right: int
    missed: int
    lessons: list[Lesson]

    @property
    def has_confetti(self) -> bool:
        return 2 * self.right >= self.asked


class Count(Shown, frozen=True):
    """Which question this is, of how many. Second tries are counted afresh."""

    number: int
    of: int
    is_second_try: bool


class HintButton(Shown, frozen=True):
    is_on_offer: bool
    costs_the_mark: bool
    """An answer after the next hint would not be right first time."""


class Played(Shown, frozen=True):
    face: Face
    is_right: bool


class Onward(Shown, frozen=True):
    """What follows a lesson."""

    is_last: bool
    has_working: bool
    comes_back: bool
    is_renewed: bool
    """A question that comes back has fresh numbers."""


class Table(Shown, frozen=True, kw_only=True):
    phase: str
    title: Text
    options: dict[str, str]
    round: int
    count: Count
    trail: tuple[str, ...]
    """How each of the nearby questions went."""
    last_move: str
    cover: str
    is_study: bool
    """The question is not a conversion, so it may be long, and so may its cards."""
    is_maths: bool = False
    question_id: int
    hint_button: HintButton
    stand_in: str
    """The question's difficulty, if the one that was chosen has run out."""
    cue: str = ""
    prompt: Prompt | None = None
    hand: Sequence[HeldCard] = ()
    entry: Entry | None = None
    hints: Sequence[tuple[int, str]] = ()
    lesson: Lesson | None = None
    played: Played | None = None
    is_last: bool = False
    onward: Onward | None = None
    finale: Finale | None = None

    @property
    def is_crowded(self) -> bool:
        """Whether there is so much to read that the rest should give up some room."""
        return bool(self.hints or self.is_study or (self.lesson and not self.lesson.right))

    @property
    def hooks(self) -> Hooks:
        judged = (self.lesson.right, self.lesson.mistake) if self.lesson else ()
        seen = self.round, HINTS_A_QUESTION, self.cue, self.last_move, self.cover
        return Hooks(*seen, "won" if self.finale else "", *judged)


def table(setup: Setup, state: State) -> Table:
    (question, hand), rounds, firsts = (
        asked(setup, state),
        len(order(setup, state)),
        len(setup.rounds),
    )
    is_second, level = is_second_try(setup, state), setup.options.get("difficulty", "")
    skipped = firsts * is_second
    seen = Table(
        phase=state.phase,
        title=setup.title,
        options=setup.options,
        round=state.round,
        count=Count(state.round - skipped, (rounds if is_second else firsts) - skipped, is_second),
        trail=_trail(state, rounds),
        last_move=state.last_move,
        cover=state.stopped_by,
        is_study=question.kind != CONVERSION,
        is_maths=is_maths(question),
        question_id=question.id,
        hint_button=HintButton(
            is_on_offer=state.phase == PLAY
            and not state.stopped_by
            and state.hints < HINTS_A_QUESTION,
            costs_the_mark=not is_second and state.hints >= HINTS_A_QUESTION - 1,
        ),
        stand_in="" if level in ("", question.difficulty) else question.difficulty,
    )
    if state.stopped_by:
        return seen
    if state.phase == OVER:
        return replace(seen, cue="win", stand_in="", finale=_finale(setup, state))
    is_silent = state.last_move == "resume"
    if state.phase == PLAY:
        return replace(
            seen,
            cue="" if is_silent else "lamp" if state.last_move == "hint" else "deal",
            prompt=lessons.prompt(question),
            hand=[HeldCard(place, face_of(question, it.face)) for place, it in enumerate(hand)],
            entry=None if hand else lessons.entry(question, state.draft),
            hints=lessons.hints(question, state.hints),
        )
    lesson = lessons.lesson(question, state.answers[-1].as_card(hand), is_typed=not hand)
    return replace(
        seen,
        cue="" if is_silent else "right" if lesson.right else "life-lost",
        prompt=lesson.prompt,
        lesson=lesson,
        played=Played(lesson.played, lesson.right) if hand and not seen.is_study else None,
        is_last=state.round == rounds,
        onward=Onward(
            is_last=state.round == rounds,
            has_working=bool(lesson.working or lesson.steps),
            comes_back=state.answers[-1].deal in order(setup, state)[state.round :],
            is_renewed=setup.seed is not None,
        ),
    )


def _trail(state: State, rounds: int) -> tuple[str, ...]:
    first = (state.round - 1) // TRAIL * TRAIL
    marks = ["hit" if answer.right else "miss" for answer in state.answers[first:]]
    return (*marks, *["ahead"] * TRAIL)[: min(TRAIL, rounds - first)]


def _finale(setup: Setup, state: State) -> Finale:
    firsts, seconds = state.answers[: len(setup.rounds)], state.answers[len(setup.rounds) :]
    missed = sum(not answer.right for answer in firsts)
    told = sum(answer.right for answer in firsts if answer.hints == HINTS_A_QUESTION)
    return Finale(
        right=len(firsts) - missed - told,
        told=told,
        asked=len(firsts),
        put_right=sum(is_put_right(setup, answer) for answer in seconds),
        missed=sum(not is_put_right(setup, answer) for answer in firsts),
        lessons=lessons.lessons_in(setup.rounds, firsts),
    )
