"""The moves: draft, interrogate, accuse."""

from collections.abc import Collection
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from content.meaning.probes import Rule
from games.core.moves import PAUSE, RESUME, IllegalMove, Move
from games.prime_suspects.rules.case import (
    CHIPS,
    HAND_SIZE,
    Card,
    Case,
    Clue,
    Mode,
    Setup,
    State,
    Verdict,
)
from games.prime_suspects.rules.debrief import debrief
from games.prime_suspects.rules.questions import confession, is_dead, yes_side


class Drafted(Struct, frozen=True):
    hand: tuple[str, ...]


class Closed(Struct, frozen=True):
    day: date | None
    stars: int
    grade: str
    dealt: tuple[str, ...]
    hand: tuple[str, ...]
    played: tuple[str, ...]


def stars(chips_spent: int, par: int) -> int:
    if chips_spent < par:
        return 3
    return 2 if chips_spent == par else 1


def play(setup: Setup, state: State, move: Move) -> State:
    case = setup.case
    match move.verb, move.argument:
        case verb, "" if verb in (PAUSE, RESUME):
            return state
        case "give-up", "":
            return _close(case, state, accused=None)
        case "keep" | "surprise" | "kit", _ if state.hand:
            raise IllegalMove("already-drafted")
        case "keep", slugs:
            return _keep(case, slugs.split(",") if slugs else [])
        case "surprise", "":
            return _keep(case, setup.surprise)
        case "kit", "":
            return _take_kit(setup)
        case "probe" | "alibi" | "accuse", _ if not state.hand:
            raise IllegalMove("not-drafted")
        case "probe", slug:
            return _probe(case, state, slug)
        case "alibi", suspect:
            return _alibi(case, state, _survivor(case, state, suspect))
        case "accuse", suspect:
            return _close(case, state, _survivor(case, state, suspect))
    raise IllegalMove("unknown-move")


def earned(setup: Setup, before: State, after: State) -> list[Drafted | Closed]:
    if setup.mode == Mode.TUTORIAL:
        return []
    if after.hand != before.hand:
        return [Drafted(after.hand)]
    if not after.verdict or is_free_to_leave(setup, after):
        return []
    grade = after.verdict.debrief.grade if after.verdict.debrief else ""
    played = tuple(clue.card for clue in after.clues)
    return [Closed(setup.day, after.verdict.stars, grade, setup.case.dealt, after.hand, played)]


def is_free_to_leave(setup: Setup, state: State) -> bool:
    return setup.mode == Mode.TUTORIAL or (setup.mode == Mode.ENDLESS and not state.hand)


def _keep(case: Case, slugs: Collection[str]) -> State:
    if not set(slugs) <= set(case.dealt):
        raise IllegalMove("not-dealt")
    if not len(slugs) == len(set(slugs)) == HAND_SIZE:
        raise IllegalMove("not-six", chosen=len(set(slugs)))
    return State(hand=_in_dealt_order(case, slugs))


def _in_dealt_order(case: Case, slugs: Collection[str]) -> tuple[str, ...]:
    return tuple(slug for slug in case.dealt if slug in slugs)


def _take_kit(setup: Setup) -> State:
    kit = _in_dealt_order(setup.case, setup.kit)
    if not kit:
        raise IllegalMove("no-kit")
    if setup.mode == Mode.ENDLESS and len(kit) == HAND_SIZE:
        return State(hand=kit)
    return State(ticked=kit)


def _survivor(case: Case, state: State, name: str) -> int:
    for suspect in case.suspects_in(state.survivors(case)):
        if str(suspect) == name:
            return suspect
    raise IllegalMove("no-such-suspect")


def _probe(case: Case, state: State, slug: str) -> State:
    if slug not in state.hand:
        raise IllegalMove("not-in-hand")
    card = case.card(slug)
    if card.rule == Rule.ALIBI:
        raise IllegalMove("needs-a-suspect", card=card.title)
    _check_playable(case, state, card)
    group = state.survivors(case)
    yes = yes_side(case, state.hand, card, group)
    if card.rule == Rule.MEDIAN_TRAP:
        return _ask(case, state, card, yes, number=case.suspects_in(yes)[0])
    if card.rule == Rule.CONFESSOR and (probe := confession(case, state.hand, group)):
        return _ask(case, state, card, yes, probe.question)
    return _ask(case, state, card, yes, card.question)


def _alibi(case: Case, state: State, suspect: int) -> State:
    card = next((c for c in map(case.card, state.hand) if c.rule == Rule.ALIBI), None)
    if not card:
        raise IllegalMove("not-in-hand")
    _check_playable(case, state, card)
    return _ask(case, state, card, case.group_of(suspect), number=suspect)


def _check_playable(case: Case, state: State, card: Card) -> None:
    if any(clue.card == card.slug for clue in state.clues):
        raise IllegalMove("already-played", card=card.title)
    if len(state.clues) == CHIPS:
        raise IllegalMove("no-chips")
    if is_dead(case, state.hand, card, state.survivors(case)):
        raise IllegalMove("dead-card", card=card.title)


def _ask(
    case: Case, state: State, card: Card, yes: int, question: str = "", number: int | None = None
) -> State:
    group = state.survivors(case)
    answer = bool(yes & case.group_of(case.culprit))
    fits = yes if answer else group & ~yes
    survivors = group if card.rule == Rule.CONFESSOR else fits
    clue = Clue(card.slug, question, answer, fits, survivors, number)
    return replace(state, clues=(*state.clues, clue))


def _close(case: Case, state: State, accused: int | None) -> State:
    won = stars(len(state.clues), case.par) if accused == case.culprit else 0
    review = debrief(case, state.hand, state.clues, accused) if state.hand else None
    return replace(state, verdict=Verdict(accused, won, review))
