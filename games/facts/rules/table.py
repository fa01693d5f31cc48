"""What a player may see of a board, in play and in review. Numbers are text, for speed."""

from msgspec import Struct

from games.facts.rules.dealing import EXPRESSIONS, RESULTS, Board
from games.facts.rules.deck import Fact
from games.facts.rules.matching import SLOW_MS, Matching, Round, uncovered
from games.facts.rules.methods import Method, methods


class Tile(Struct, frozen=True):
    id: str
    state: str
    face: str = ""


class Boards(Struct, frozen=True):
    """A round under way."""

    expressions: list[Tile]
    results: list[Tile]
    chosen: str
    attempted: str
    """The products that have begun an attempt, for the page to keep the score."""
    retries: str


class Status(Struct, frozen=True):
    number: str
    rounds: str
    first_tries: str
    attempted: str
    time: str
    clock: str
    """The match's active ms at its last move, from which the page counts on."""
    began: str


class Working(Struct, frozen=True):
    fact: Fact
    methods: list[Method]


class Square(Struct, frozen=True):
    id: str
    expression: str
    product: str
    time: str
    retry: bool
    slow: bool
    working: Working | None


class Row(Struct, frozen=True):
    first_tries: int
    facts: int
    slow: int
    time: str


def stopwatch(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms // 100 % 10}"


def status(state: Matching, rounds: int) -> Status:
    played, now = state.round, state.clock.banked
    return Status(
        number=str(len(state.rounds)),
        rounds=str(rounds),
        first_tries=str(played.first_tries),
        attempted=str(len(played.attempted)),
        time=stopwatch(0 if played.began is None else now - played.began),
        clock=str(now),
        began="" if played.began is None else str(played.began),
    )


def boards(board: Board, state: Matching, *, line_up: bool = False) -> Boards:
    """With `line_up`, a matched pair stays in view, and its result moves beside its expression."""
    played = state.round
    matched = played.matched
    clear = 0 if state.paused else uncovered(board, played)

    def tile(side: str, place: int) -> Tile:
        fact = board.side(side)[place]
        if fact >= clear:
            return Tile(f"{side}{place}", "covered")
        if fact in matched:
            return Tile(f"{side}{place}", "cleared", _face(board, side, fact) if line_up else "")
        return Tile(f"{side}{place}", "open", _face(board, side, fact))

    def products(facts: set[int]) -> str:
        return " ".join(str(board.facts[fact].product) for fact in sorted(facts) if fact < clear)

    places = list(range(len(board.facts)))
    rows = places.copy()
    for fact in matched if line_up else ():
        here, there = rows.index(board.results.index(fact)), board.expressions.index(fact)
        rows[here], rows[there] = rows[there], rows[here]
    return Boards(
        expressions=[tile(EXPRESSIONS, place) for place in places],
        results=[tile(RESULTS, place) for place in rows],
        chosen="" if state.paused else played.chosen,
        attempted=products(played.attempted),
        retries=products(set(played.retries)),
    )


def lifted(board: Board, before: Matching, after: Matching) -> list[Tile] | None:
    """The tiles that the fog has left, if the page can have foreseen all else that changed."""
    in_play = not (before.paused or after.paused or after.round.is_finished)
    if not in_play or before.index != after.index or before.round == after.round:
        return None
    return [
        Tile(f"{side}{board.side(side).index(fact)}", "open", _face(board, side, fact))
        for fact in range(uncovered(board, before.round), uncovered(board, after.round))
        for side in (EXPRESSIONS, RESULTS)
    ]


def _face(board: Board, side: str, fact: int) -> str:
    return board.facts[fact].expression if side == EXPRESSIONS else str(board.facts[fact].product)


def working(fact: Fact) -> Working:
    return Working(fact, methods(fact))


def review(board: Board, played: Round) -> list[Square]:
    times, retries = played.matched, played.retries
    squares = []
    for place, index in enumerate(board.expressions):
        fact, ms = board.facts[index], times[index]
        retry, slow = index in retries, ms >= SLOW_MS
        squares.append(
            Square(
                id=f"{EXPRESSIONS}{place}",
                expression=fact.expression,
                product=str(fact.product),
                time=f"{ms // 1000}.{ms // 100 % 10} s",
                retry=retry,
                slow=slow,
                working=working(fact) if retry or slow else None,
            )
        )
    return squares


def rows(state: Matching) -> list[Row]:
    return [
        Row(
            first_tries=played.first_tries,
            facts=len(played.matched),
            slow=sum(ms >= SLOW_MS for ms in played.matched.values()),
            time=stopwatch(played.ms),
        )
        for played in state.finished
    ]
