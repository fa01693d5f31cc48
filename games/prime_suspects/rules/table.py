"""What the player may see. Until the verdict, nothing here reads the culprit."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from content.meaning.probes import Rule
from games.prime_suspects.rules import tutorial
from games.prime_suspects.rules.case import CHIPS, Card, Case, Clue, Mode, Setup, State
from games.prime_suspects.rules.closing import Closing, closing
from games.prime_suspects.rules.days import case_number
from games.prime_suspects.rules.play import is_free_to_leave
from games.prime_suspects.rules.questions import is_dead

HATS, HEIGHTS = 4, 4


class Suspect(Struct, frozen=True):
    number: str
    looks: str
    is_out: bool
    can_be_accused: bool
    stamp: str


class HeldCard(Struct, frozen=True):
    key: str
    """Its number key, in a hand."""
    slug: str
    tier: str
    tier_label: str
    title: str
    question: str
    is_alibi: bool
    is_dead: bool
    is_played: bool
    is_playable: bool
    is_ticked: bool


class Status(Struct, frozen=True):
    name: str
    par: str
    chips: str
    chip_row: tuple[bool, ...]


class Table(Struct, frozen=True):
    phase: str
    day: date | None
    status: Status
    suspects: list[Suspect]
    cards: list[HeldCard]
    alibis: list[str]
    explained: list[Card]
    dossier: tuple[Clue, ...]
    news: str
    instruction: str
    has_kit: bool
    is_free_to_leave: bool
    cue: str
    closing: Closing | None


def table(setup: Setup, state: State) -> Table:
    case = setup.case
    chips = CHIPS - len(state.clues)
    room = state.survivors(case)
    walked = _walked(case, state) if state.clues and not state.verdict else 0
    cards = _cards(case, state)
    can_alibi = any(card.is_alibi and card.is_playable for card in cards)
    name = f"Case No. {case_number(setup.day)}" if setup.day else setup.mode.capitalize()
    return Table(
        phase="verdict" if state.verdict else "interrogate" if state.hand else "draft",
        day=setup.day,
        status=Status(name, str(case.par), str(chips), tuple(n < chips for n in range(CHIPS))),
        suspects=_suspects(case, state, walked),
        cards=cards,
        alibis=[str(suspect) for suspect in case.suspects_in(room)] if can_alibi else [],
        explained=[replace(case.card(slug), yes=0) for slug in case.dealt],
        dossier=state.clues,
        news=_news(setup, state),
        instruction=_instruction(setup, state, any(card.is_playable for card in cards)),
        has_kit=not set(setup.kit).isdisjoint(case.dealt),
        is_free_to_leave=is_free_to_leave(setup, state),
        cue=_cue(state, walked),
        closing=closing(setup, state, name) if state.verdict else None,
    )


def _suspects(case: Case, state: State, walked: int) -> list[Suspect]:
    room, verdict = state.survivors(case), state.verdict
    stamps = {verdict.accused: "Wrong name", case.culprit: "Guilty"} if verdict else {}
    seen = []
    for place, number in enumerate(case.lineup):
        is_out = not room >> place & 1
        stamp = stamps.get(number, "Crossed out" * is_out)
        # Neighbours wear different hats, and larger numbers stand taller.
        looks = f"hat-{(place + place // HATS * 2) % HATS} height-{number * HEIGHTS // 1000}"
        looks += " just-left" * (walked >> place & 1) + " culprit" * (stamp == "Guilty")
        can_be_accused = bool(state.hand) and not (is_out or verdict)
        seen.append(Suspect(str(number), looks, is_out, can_be_accused, stamp))
    return seen


def _cards(case: Case, state: State) -> list[HeldCard]:
    room = state.survivors(case)
    played = {clue.card for clue in state.clues}
    held = []
    for key, card in enumerate(map(case.card, state.hand or case.dealt), start=1):
        dead = card.slug in played or is_dead(case, state.hand, card, room)
        held.append(
            HeldCard(
                key=str(key) if state.hand else "",
                slug=card.slug,
                tier=card.tier.value,
                tier_label=card.tier.label,
                title=card.title,
                question=card.question,
                is_alibi=card.rule == Rule.ALIBI,
                is_dead=dead,
                is_played=card.slug in played,
                is_playable=not dead and len(played) < CHIPS,
                is_ticked=card.slug in state.ticked,
            )
        )
    return held


def _walked(case: Case, state: State) -> int:
    before = state.clues[-2].survivors if len(state.clues) > 1 else case.everyone
    return before & ~state.survivors(case)


def _news(setup: Setup, state: State) -> str:
    if not state.hand:
        ticked = len(state.ticked)
        return f"Ticked from your last kit: {ticked} of 6." if ticked else setup.kit_note
    if not state.clues:
        return "Nobody is talking. Yet."
    *others, last = [*map(str, setup.case.suspects_in(_walked(setup.case, state)))] or [""]
    if not last:
        return "That one was a confession. Nobody walks: work out whom it fits."
    other_answer = "no" if state.clues[-1].answer else "yes"
    if not others:
        return f"{last} would have said {other_answer}, and walks."
    return f"{', '.join(others)} and {last} would have said {other_answer}, and walk."


def _instruction(setup: Setup, state: State, can_play: bool) -> str:
    left = state.survivors(setup.case).bit_count()
    if not state.hand:
        return "Keep six cards that would split this lineup well."
    if setup.mode == Mode.TUTORIAL:
        return tutorial.COACHING[left]
    if left == 1:
        return "One left. Press the suspect to accuse."
    if can_play:
        return f"{left} left. Play a card, or press a suspect to accuse."
    return f"{left} left, and no more questions. Press a suspect to accuse."


def _cue(state: State, walked: int) -> str:
    if state.verdict:
        return "fanfare" if state.verdict.stars else "sting"
    return "stamp" if walked else "flick"
