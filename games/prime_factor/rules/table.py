"""What the player may see of a run, a lesson or a drill."""

from msgspec.structs import asdict, replace

from games.core.phrases import Phrase, phrase
from games.core.shown import Shown
from games.facts.rules import table as shared
from games.facts.rules.earnings import Direction, Finish, Outcome, totals
from games.facts.rules.methods import Method, methods
from games.prime_factor.rules import play
from games.prime_factor.rules.dealing import LEARN, Question, Setup
from games.prime_factor.rules.play import Reply, State


class Prompt(Shown, frozen=True):
    """A question, without its answer."""

    text: str
    asks_factors: bool
    true_pair: tuple[int, ...]
    clue: Phrase | None
    method: Method | None
    """Only for a new product, whose steps stop short of the answer."""


class Verdict(Shown, frozen=True):
    outcome: Outcome
    working: shared.Working
    given: tuple[int, ...]
    mistake: Phrase | None

    @property
    def is_miss(self) -> bool:
        return self.outcome.is_miss


class Recall(Shown, frozen=True):
    """Answers that were shown are left out."""

    right: int
    typed: int


class Table(Shown, frozen=True):
    phase: str
    status: shared.Status
    lesson: str
    settings: dict[str, int]
    boards: shared.Boards | None = None
    workings: list[shared.Working] = []
    """Learn's methods for the board."""
    prompt: Prompt | None = None
    verdicts: list[Verdict] = []
    """On this drill's answers, or this board's."""
    to_come: range = range(0)
    """The questions after the one being asked."""
    recall: Recall | None = None
    review: list[shared.Square] = []
    rows: list[shared.Row] = []
    totals: Finish | None = None
    is_complete: bool = False
    missed_a_check: bool = False

    @property
    def last(self) -> Verdict | None:
        return self.verdicts[-1] if self.verdicts else None

    @property
    def has_just_missed(self) -> bool:
        return self.last is not None and self.last.is_miss

    @property
    def cue(self) -> str:
        """The sound of the last move, where there is no board to make its own."""
        if self.is_complete:
            return "fanfare"
        if self.phase == "final" or (self.prompt and self.prompt.true_pair):
            return "select"
        if not self.last:
            return "chime"
        return "miss" if self.last.is_miss else "match"


def table(setup: Setup, state: State) -> Table:
    sitting, played = state.matching, state.matching.round
    board = setup.boards[sitting.index] if setup.boards else None
    settings = asdict(setup.settings) if setup.settings else {}
    seen = Table("play", shared.status(sitting, len(setup.boards)), setup.lesson, settings)
    if board and setup.mode == LEARN and not sitting.paused:
        workings = [shared.working(board.facts[fact]) for fact in board.expressions]
        seen = replace(seen, workings=workings)
    if board and not played.is_finished and not state.ended_early:
        phase = "paused" if sitting.paused else "play"
        return replace(seen, phase=phase, boards=shared.boards(board, sitting, line_up=True))

    replies = play.replies(setup, state)
    seen = replace(seen, verdicts=[*map(_verdict, replies)], recall=_recall_score(state))
    over = play.is_over(setup, state)
    if not over and (question := play.asked(setup, state)):
        to_come = range(len(replies) + 1, len(play.questions(setup, state)))
        return replace(seen, phase="recall", prompt=_prompt(question, state), to_come=to_come)
    return replace(
        seen,
        phase="final" if over else "review",
        review=shared.review(board, played) if board and played.is_finished else [],
        rows=shared.rows(sitting),
        totals=totals(sitting, str(setup.settings)) if over else None,
        is_complete=play.is_complete(setup, state),
        missed_a_check=any(reply.outcome.is_miss for reply in state.replies),
    )


def _prompt(question: Question, state: State) -> Prompt:
    fact, asks_factors = question.fact, question.direction == Direction.FACTORS
    # A square's one step is the square itself, which is no help in working it out.
    helpful = [each for each in methods(fact) if asks_factors or each.slug != "square"]
    method = helpful[0] if question.is_new else None
    clue = phrase("clue", method=method.name, way_back=method.way_back) if method else None
    return Prompt(
        text=str(fact.product) if asks_factors else fact.expression,
        asks_factors=asks_factors,
        true_pair=state.true_pair,
        clue=clue if asks_factors else None,
        method=None if asks_factors else method,
    )


def _verdict(reply: Reply) -> Verdict:
    fact = reply.question.fact
    if reply.outcome == Outcome.RIGHT and len(reply.answer) == 2:
        fact = fact.written(*reply.answer)
    return Verdict(reply.outcome, shared.working(fact), reply.answer, reply.mistake)


def _recall_score(state: State) -> Recall | None:
    outcomes = [reply.outcome for reply in state.replies if reply.outcome != Outcome.SHOWN]
    return Recall(outcomes.count(Outcome.RIGHT), len(outcomes)) if outcomes else None
