"""What the player may see. Until the verdict, nothing here reads the culprit."""

from datetime import date

from msgspec.structs import replace

from content.meaning.probes import Rule, Tier
from games.core.phrases import Phrase, phrase
from games.core.shown import Shown
from games.prime_suspects.rules.case import CHIPS, Card, Case, Mode, Setup, State
from games.prime_suspects.rules.closing import Closing, closing
from games.prime_suspects.rules.days import case_number
from games.prime_suspects.rules.dossier import Testimony, testimony
from games.prime_suspects.rules.play import is_free_to_leave
from games.prime_suspects.rules.questions import is_dead

HATS, HEIGHTS = 4, 4
CROSSED_OUT, WRONG_NAME, GUILTY = map(Phrase, ("stamp-out", "stamp-wrong", "stamp-guilty"))


class Suspect(Shown, frozen=True):
    number: int
    hat: int
    height: int
    is_out: bool
    has_just_left: bool
    is_culprit: bool
    can_be_accused: bool
    stamp: Phrase | None


class HeldCard(Shown, frozen=True):
    key: int | None
    """Its number key, in a hand."""
    slug: str
    tier: Tier
    title: str
    question: str
    is_alibi: bool
    is_dead: bool
    is_played: bool
    is_playable: bool
    is_ticked: bool


class Status(Shown, frozen=True):
    name: Phrase
    par: int
    chips: int
    chip_row: tuple[bool, ...]


class Table(Shown, frozen=True):
    phase: str
    day: date | None
    status: Status
    suspects: list[Suspect]
    cards: list[HeldCard]
    alibis: list[int]
    explained: list[Card]
    dossier: list[Testimony]
    news: Phrase | None
    instruction: Phrase
    has_kit: bool
    is_free_to_leave: bool
    cue: str
    closing: Closing | None


def table(setup: Setup, state: State) -> Table:
    case = setup.case
    chips = CHIPS - len(state.clues)
    walked = _walked(case, state) if state.clues and not state.verdict else 0
    cards = _cards(case, state)
    can_alibi = any(card.is_alibi and card.is_playable for card in cards)
    name = phrase("case-number", number=case_number(setup.day)) if setup.day else phrase(setup.mode)
    return Table(
        phase="verdict" if state.verdict else "interrogate" if state.hand else "draft",
        day=setup.day,
        status=Status(name, case.par, chips, tuple(n < chips for n in range(CHIPS))),
        suspects=_suspects(case, state, walked),
        cards=cards,
        alibis=case.suspects_in(state.survivors(case)) if can_alibi else [],
        explained=[replace(case.card(slug), yes=0) for slug in case.dealt],
        dossier=[testimony(case, clue) for clue in state.clues],
        news=_news(setup, state),
        instruction=_instruction(setup, state, any(card.is_playable for card in cards)),
        has_kit=not set(setup.kit).isdisjoint(case.dealt),
        is_free_to_leave=is_free_to_leave(setup, state),
        cue=_cue(state, walked),
        closing=closing(setup, state, name) if state.verdict else None,
    )


def _suspects(case: Case, state: State, walked: int) -> list[Suspect]:
    survivors, verdict = state.survivors(case), state.verdict
    stamps = {verdict.accused: WRONG_NAME, case.culprit: GUILTY} if verdict else {}
    seen = []
    for place, number in enumerate(case.lineup):
        is_out = not survivors >> place & 1
        stamp = stamps.get(number, CROSSED_OUT if is_out else None)
        seen.append(
            Suspect(
                number=number,
                # Neighbours wear different hats, and larger numbers stand taller.
                hat=(place + place // HATS * 2) % HATS,
                height=number * HEIGHTS // 1000,
                is_out=is_out,
                has_just_left=bool(walked >> place & 1),
                is_culprit=stamp is GUILTY,
                can_be_accused=bool(state.hand) and not (is_out or verdict),
                stamp=stamp,
            )
        )
    return seen


def _cards(case: Case, state: State) -> list[HeldCard]:
    group = state.survivors(case)
    played = {clue.card for clue in state.clues}
    held = []
    for key, card in enumerate(map(case.card, state.hand or case.dealt), start=1):
        dead = card.slug in played or is_dead(case, state.hand, card, group)
        held.append(
            HeldCard(
                key=key if state.hand else None,
                slug=card.slug,
                tier=card.tier,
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


def _news(setup: Setup, state: State) -> Phrase | None:
    if not state.hand:
        return _about_the_kit(setup, state)
    if not state.clues:
        return phrase("no-clues")
    if not (walked := setup.case.suspects_in(_walked(setup.case, state))):
        return phrase("confession")
    code = "walked-for-no" if state.clues[-1].answer else "walked-for-yes"
    return phrase(code, suspects=tuple(walked), count=len(walked))


def _about_the_kit(setup: Setup, state: State) -> Phrase | None:
    if state.ticked:
        return phrase("kit-ticked", count=len(state.ticked))
    if setup.kit_was_dropped:
        return phrase("kit-dropped")
    return phrase("kit-short", count=setup.kit_short_by) if setup.kit_short_by else None


def _instruction(setup: Setup, state: State, can_play: bool) -> Phrase:
    left = state.survivors(setup.case).bit_count()
    if not state.hand:
        return phrase("draft")
    if setup.mode == Mode.TUTORIAL:
        return phrase(f"coach-{left}-left")
    if left == 1:
        return phrase("one-left")
    return phrase("play-or-accuse" if can_play else "only-accuse", count=left)


def _cue(state: State, walked: int) -> str:
    if state.verdict:
        return "fanfare" if state.verdict.stars else "sting"
    return "stamp" if walked else "flick"
