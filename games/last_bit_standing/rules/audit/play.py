"""Applies a move to an audit, and scores it."""

from msgspec import Struct
from msgspec.structs import replace

from games.core.moves import PAUSE, RESUME, IllegalMove, Move
from games.dailies.rules.attempts import Outcome
from games.last_bit_standing.rules.audit.state import CLAIMS, ROUNDS, Claim, Setup, State
from games.last_bit_standing.rules.state import ACCUSE, OVER, REVEAL


class Judgement(Struct, frozen=True):
    """Records whether the player called one claim."""

    claim: Claim
    is_called: bool
    place: int
    """This is the claim's place among all of the audit's."""

    @property
    def is_right(self) -> bool:
        return self.is_called != self.claim.is_true

    @property
    def event(self) -> str:
        """Names what befell the bot, as a key of its talk."""
        if self.claim.is_true:
            return "cleared" if self.is_called else "right"
        return "caught" if self.is_called else "escaped"


Earning = Judgement | Outcome


def play(setup: Setup, state: State, move: Move) -> State:
    if move.verb in (PAUSE, RESUME):  # claims that have been seen can be worked on, so time runs
        return state
    if move.verb == "call":
        if state.phase != ACCUSE:
            raise IllegalMove("time-to-go-on")
        calls = (*state.calls, _seats(setup, move.argument))
        return replace(state, phase=REVEAL, calls=calls, clock=state.clock.stop(move.age))
    if move.verb != "next" or move.argument:
        raise IllegalMove("unknown-move")
    if state.phase != REVEAL:
        raise IllegalMove("audit/time-to-call")
    if state.round == ROUNDS:
        return replace(state, phase=OVER)
    return replace(state, phase=ACCUSE, round=state.round + 1, clock=state.clock.run(move.age))


def _seats(setup: Setup, called: str) -> tuple[int, ...]:
    slugs, named = [bot.slug for bot in setup.bots], set(filter(None, called.split(",")))
    if not named <= set(slugs):
        raise IllegalMove("audit/no-such-bot")
    return tuple(seat for seat, slug in enumerate(slugs) if slug in named)


def judgements(setup: Setup, state: State) -> list[Judgement]:
    """Lists the claims of the rounds that are settled, in order, with what the player did."""
    called = [seat in calls for calls in state.calls for seat in range(len(setup.bots))]
    return list(map(Judgement, setup.claims, called, range(CLAIMS)))


def score(setup: Setup, state: State) -> int:
    return sum(each.is_right for each in judgements(setup, state))


def earned(setup: Setup, before: State, after: State) -> list[Earning]:
    """Gives a round's judgements at its call, and with the last call a daily's outcome."""
    if len(after.calls) == len(before.calls):
        return []
    earnings: list[Earning] = [*judgements(setup, after)[-len(setup.bots) :]]
    if setup.sitting and len(after.calls) == ROUNDS:
        right = score(setup, after)
        earnings.append(Outcome(f"{right}/{CLAIMS}", rank=(right, -after.clock.banked)))
    return earnings
