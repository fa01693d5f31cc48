"""The bots as the player sees them: their cards, their moods and their table talk."""

from games.core.phrases import Phrase, phrase
from games.core.shown import Shown
from games.last_bit_standing.rules.faces import Face, face_of
from games.last_bit_standing.rules.reveal import CAUGHT, FALSE_CALL, MELTED, VOIDED
from games.last_bit_standing.rules.setup import Setup
from games.last_bit_standing.rules.state import ACCUSE, LOST, OVER, PLAY, REVEAL, State

# The mood that each event puts a bot in. Of several bots, those earlier in this list speak first.
MOODS = {
    "out": "out",
    "cleared": "smug",
    "caught": "hurt",
    "melted": "hurt",
    "escaped": "nervous",
    "won": "smug",
    "right": "glad",
    "play": "calm",
    "": "out",
}
_RANKS = {event: rank for rank, event in enumerate(MOODS)}
_SMALL_TALK = ("play", "right", "won")


class Figure(Shown, frozen=True):
    name: str
    portrait: str
    mood: str
    lives: int


class PlayedCard(Shown, frozen=True):
    face: Face
    verdict: str
    """`right` or `wrong`, at the reveal."""
    stamp: Phrase | None


class Talk(Shown, frozen=True):
    name: str
    says: str
    says_if_marked: str


class Seat(Shown, frozen=True):
    slug: str
    key: int
    figure: Figure
    is_in: bool
    """It has a card in this round."""
    pace: int
    """From 0 to 4: how late its card lands."""
    card: PlayedCard | None
    event: str
    talk: Talk
    can_be_marked: bool
    is_marked: bool
    has_the_floor: bool
    """Its talk is the one line that a phone shows."""


def seats(setup: Setup, state: State, *, covered: bool) -> list[Seat]:
    events = [_event(setup, state, seat) for seat in range(len(setup.bots))]
    turn = setup.banter + state.round
    # Whose turn it is to chat moves round the table, and owes nothing to the cards.
    speakers = sorted(
        (seat for seat, event in enumerate(events) if event),
        key=lambda seat: (_RANKS[events[seat]], (2 * turn + 3 * seat) % 5),
    )
    dealt = setup.rounds[state.round - 1] if setup.bots else None
    seen = []
    for seat, (bot, event) in enumerate(zip(setup.bots, events, strict=True)):
        assert dealt
        pick = dealt.picks[seat]
        face = dealt.hand[pick].face
        is_up = bool(event) and state.phase in (ACCUSE, REVEAL) and not covered
        is_judged = is_up and state.phase == REVEAL
        speaks = seat in speakers[:2] or event not in _SMALL_TALK
        card = PlayedCard(
            face_of(dealt.question, face, pick),
            verdict=("right" if dealt.question.is_right(face) else "wrong") if is_judged else "",
            stamp=_stamp(state, seat, event) if is_judged else None,
        )
        can_be_marked = is_up and not is_judged
        talk = Talk(
            bot.name,
            says=_line(bot.talk.get(event, ()), turn + seat) if speaks else "",
            says_if_marked=_line(bot.talk.get("marked", ()), turn + seat) if can_be_marked else "",
        )
        seen.append(
            Seat(
                slug=bot.slug,
                key=seat + 1,
                figure=Figure(bot.name, bot.portrait, MOODS[event], state.bot_lives[seat]),
                is_in=bool(event) and state.phase != OVER,
                pace=round((1 - bot.speed) * 4),
                card=card if is_up else None,
                event=event,
                talk=talk,
                can_be_marked=can_be_marked,
                is_marked=seat in state.marked,
                has_the_floor=seat in speakers[:1],
            )
        )
    return seen


def _line(lines: tuple[str, ...], turn: int) -> str:
    return lines[turn % len(lines)] if lines else ""


def _stamp(state: State, seat: int, event: str) -> Phrase | None:
    if [entry for entry, place in state.ledger if place == seat] == [VOIDED]:
        return phrase("stamp-voided")
    return None if event in _SMALL_TALK else phrase(f"stamp-{event}")


def knocked_out(state: State) -> list[int]:
    """The seats that lost their last life in this round."""
    hit = (seat for event, seat in state.ledger if event in (CAUGHT, MELTED) and seat is not None)
    return sorted(seat for seat in hit if not state.bot_lives[seat])


def _event(setup: Setup, state: State, seat: int) -> str:
    """Blank for a bot that has left the table."""
    if state.phase == REVEAL and seat in knocked_out(state):
        return "out"
    if not state.bot_lives[seat]:
        return ""
    if state.phase in (PLAY, ACCUSE):
        return "play"
    if state.phase == OVER:
        return "won" if state.outcome == LOST else ""
    for entry, event in ((FALSE_CALL, "cleared"), (CAUGHT, "caught"), (MELTED, "melted")):
        if (entry, seat) in state.ledger:
            return event
    dealt = setup.rounds[state.round - 1]
    return "right" if dealt.question.is_right(dealt.hand[dealt.picks[seat]].face) else "escaped"
