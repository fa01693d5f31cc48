"""The starter catalog without a database, and cases made to order."""

import tomllib

from msgspec.structs import replace

from content.models import Probe
from content.starter import PACKS
from games.core import storage
from games.core.models import Match
from games.core.moves import Move
from games.prime_suspects import selectors
from games.prime_suspects.rules import play
from games.prime_suspects.rules.case import Case, Mode, Setup, State
from games.prime_suspects.rules.dealing import written_card
from games.prime_suspects.rules.liar.dealing import deal as deal_liar

ROWS = [Probe(**row) for row in tomllib.loads((PACKS / "probes.toml").read_text("utf-8"))["rows"]]
CATALOG = selectors.as_catalog(ROWS)
RAREST_KIT = ("power-of-two", "cube", "repdigit", "square", "div-11", "palindrome")
LINEUP = (16, 27, 49, 70, 121, 233, 345, 468, 512, 677, 729, 990)


def case_with(hand, culprit, lineup=LINEUP):
    cards = tuple(written_card(probe, lineup) for probe in CATALOG)
    return Setup(Case(tuple(lineup), cards, tuple(hand), 4, tuple(hand), culprit), Mode.ENDLESS)


def after(setup, *moves, state=None):
    state = state or State(hand=setup.case.dealt)
    for move in moves:
        state = play.play(setup, state, Move.parse(move))
    return state


def hard(setup):
    return State(hand=setup.case.dealt, is_hard=True)


def liar_with(culprit, lie, seed="0"):
    """`culprit` is a place in the lineup, and `lie` the number of true answers before the lie."""
    case = deal_liar(CATALOG, seed)
    return Setup(replace(case, culprit=case.lineup[culprit], lie=lie), Mode.LIAR)


def plant(match, setup):
    """Puts a case made to order into a match that has just been dealt."""
    columns = {"setup": storage.encode(setup)}
    if setup.case.is_liar:
        columns["state"] = storage.encode(State(hand=setup.case.dealt))
    Match.objects.filter(pk=match.pk).update(**columns)


def survivors(setup, state):
    return setup.case.suspects_in(state.survivors(setup.case))


def solve(visitor, right=True):
    """Drafts if need be, and accuses at once."""
    case = visitor.setup.case
    if not visitor.state.hand:
        visitor.play("surprise")
    innocent = next(suspect for suspect in case.lineup if suspect != case.culprit)
    return visitor.play(f"accuse:{case.culprit if right else innocent}")
