"""The words and sounds for what just happened."""

from msgspec import Struct

from games.last_bit_standing.rules import points
from games.last_bit_standing.rules.faces import read_out
from games.last_bit_standing.rules.reveal import (
    CAUGHT,
    FALSE_CALL,
    MELTDOWN_ROUND,
    MELTED,
    REGAINED,
    VOIDED,
)
from games.last_bit_standing.rules.seats import knocked_out
from games.last_bit_standing.rules.setup import PRACTICE, Setup
from games.last_bit_standing.rules.state import ACCUSE, OVER, PLAY, REVEAL, WON, State, on_the_felt

_LEDGER = {
    CAUGHT: ("good", "You caught {}. It loses a life."),
    FALSE_CALL: ("bad", "False call: {} was right. You lose a life."),
    VOIDED: ("plain", "That voids your call on {}."),
    REGAINED: ("good", "Two right calls in a row: a life back!"),
    MELTED: ("plain", "Meltdown takes a life from {}."),
}


class Line(Struct, frozen=True):
    tone: str
    text: str


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def times(ms: int) -> str:
    return f"×{float(points.multiplier(ms)):g}"


def ledger(setup: Setup, state: State) -> list[Line]:
    """The reveal in the order it was settled. Like events in a row share a line."""
    answer = state.answers[-1]
    if setup.mode == PRACTICE:
        return []
    if answer.right:
        sum_ = f"{points.base_points(state.round)} {times(answer.ms).replace('×', '× ')}"
        lines = [
            Line("good", f"Right card: {sum_} = {points.card_points(state.round, answer.ms)}.")
        ]
    else:
        lines = [Line("bad", "Wrong card. You lose a life.")]
    runs: list[tuple[str, list[str]]] = []
    for event, seat in state.ledger:
        if not runs or runs[-1][0] != event:
            runs.append((event, []))
        runs[-1][1].append("" if seat is None else setup.bots[seat].name)
    for event, names in runs:
        tone, text = _LEDGER[event]
        if len(names) > 1:
            text = text.replace("It loses", "Each loses").replace("your call", "your calls")
        lines.append(Line(tone, text.format(listed(names))))
    if gone := eliminations(setup, state):
        lines.append(Line("good" if state.lives else "bad", gone))
    return lines


def eliminations(setup: Setup, state: State) -> str:
    names = [setup.bots[seat].name for seat in knocked_out(state)]
    bots = f"{listed(names)} {'is' if len(names) == 1 else 'are'} out." if names else ""
    return f"{bots} {'' if state.lives else 'You are out.'}".strip()


def headline(setup: Setup, state: State) -> str:
    if setup.mode == PRACTICE:
        return "Practice complete"
    if state.outcome == WON:
        return "You are the last bit standing!" if not any(state.bot_lives) else "You win on lives!"
    if not state.lives:
        return f"Out in round {state.round}"
    most = max(state.bot_lives)
    ahead = [
        bot.name for bot, left in zip(setup.bots, state.bot_lives, strict=True) if left == most
    ]
    return f"{listed(ahead)} {'wins' if len(ahead) == 1 else 'win'} on lives"


def instruction(setup: Setup, state: State) -> str:
    if state.phase == ACCUSE:
        if state.round >= MELTDOWN_ROUND:
            return "Mark any bots you think are wrong. Meltdown hits them even if you pass."
        return "Mark any bots you think are wrong, then call. Or pass."
    if setup.bots and state.round == MELTDOWN_ROUND:
        return "Meltdown begins! Play your card."
    return "Play the card that answers it."


def speech(setup: Setup, state: State) -> str:
    """What the voice says. It holds no typed name and no score, so its lines are few."""
    if state.phase == PLAY:
        return read_out(on_the_felt(setup, state)[0])
    if state.phase == REVEAL:
        return eliminations(setup, state)
    return headline(setup, state) if state.phase == OVER else ""


def cue(setup: Setup, state: State) -> str:
    if state.last_move in ("help", "pause", "resume"):
        return ""
    if state.phase == OVER:
        return "win" if state.outcome == WON else "loss"
    if state.phase != REVEAL:
        return {"hint": "lamp", "play": "flip"}.get(state.last_move, "deal")
    events = {event for event, _ in state.ledger}
    if REGAINED in events:
        return "life-regained"
    if FALSE_CALL in events or not state.answers[-1].right:
        return "life-lost"
    return "bot-out" if knocked_out(state) else "right"
