"""What the player may see of a sweep."""

from games.core.shown import Shown
from games.facts.rules import table as shared
from games.facts.rules.earnings import Finish, totals
from games.facts.rules.matching import Matching
from games.fog_sweep.rules.dealing import Setup
from games.fog_sweep.rules.play import is_over


class Table(Shown, frozen=True):
    phase: str
    status: shared.Status
    boards: shared.Boards | None = None
    review: list[shared.Square] = []
    rows: list[shared.Row] = []
    totals: Finish | None = None


def table(setup: Setup, state: Matching) -> Table:
    board, status = setup.boards[state.index], shared.status(state, len(setup.boards))
    if not state.round.is_finished:
        return Table("paused" if state.paused else "play", status, shared.boards(board, state))
    over = is_over(setup, state)
    return Table(
        "final" if over else "review",
        status,
        review=shared.review(board, state.round),
        rows=shared.rows(state),
        totals=totals(state) if over else None,
    )
