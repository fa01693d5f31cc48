"""What the player sees after the verdict: the culprit, the debrief and the share text."""

from math import log2

from msgspec import Struct

from games.prime_suspects.rules.case import Case, Clue, Debrief, Setup, State, Step, Verdict
from games.prime_suspects.rules.questions import splits

HEADLINES = ("The culprit got away", "Solved, over par", "Solved, on par", "Solved, under par")


class Replay(Struct, frozen=True):
    title: str
    clue: Clue
    split: tuple[int, int]
    bits: str
    was_best: bool
    better: str
    better_split: tuple[int, int]
    better_bits: str


class Closing(Struct, frozen=True):
    culprit: str
    accused: str
    stars: str
    headline: str
    summary: str
    debrief: Debrief | None
    replay: list[Replay]
    luck: str
    par_draft: list[str]
    share: str


def closing(setup: Setup, state: State, name: str) -> Closing:
    case, verdict = setup.case, state.verdict
    assert verdict
    steps = verdict.debrief.steps if verdict.debrief else ()
    return Closing(
        culprit=str(case.culprit),
        accused=str(verdict.accused or ""),
        stars=str(verdict.stars),
        headline=HEADLINES[verdict.stars] if verdict.accused else "The case goes cold",
        summary=_summary(case, state, verdict),
        debrief=verdict.debrief,
        replay=[_replay(case, clue, step) for clue, step in zip(state.clues, steps, strict=True)],
        luck=_luck(verdict),
        par_draft=[case.card(slug).title for slug in case.par_draft],
        share=_share(case, state, verdict, name),
    )


def expected_bits(split: tuple[int, int]) -> float:
    return sum(side / sum(split) * log2(sum(split) / side) for side in split if side)


def _replay(case: Case, clue: Clue, step: Step) -> Replay:
    better = case.card(step.best_card).title if step.best_card else ""
    return Replay(
        title=case.card(clue.card).title,
        clue=clue,
        split=step.split,
        bits=f"{log2(sum(step.split) / step.split[0 if clue.answer else 1]):.1f}",
        was_best=step.was_best,
        better=f"{better} on {step.best_named}" if step.best_named else better,
        better_split=step.best_split,
        better_bits=f"{expected_bits(step.best_split):.1f}",
    )


def _summary(case: Case, state: State, verdict: Verdict) -> str:
    if verdict.accused is None:
        return f"It was {case.culprit} all along."
    if verdict.stars:
        spent = len(state.clues)
        return f"{case.culprit} confessed after {spent} chip{'' if spent == 1 else 's'}."
    pair = case.room_of(case.culprit) | case.room_of(verdict.accused)
    telling = [card for card in case.catalog if splits(card.yes, pair)]
    card = min(telling, key=lambda card: card.slug not in state.hand)
    yes, no = (case.suspects_in(pair & side)[0] for side in (card.yes, ~card.yes))
    return (
        f"It was {case.culprit}, not {verdict.accused}. One question tells them apart: "
        f"“{card.question}” {yes} says yes, and {no} says no."
    )


def _luck(verdict: Verdict) -> str:
    if not verdict.debrief or verdict.accused is None:
        return ""
    candidates = verdict.debrief.candidates
    if candidates == 1:
        if verdict.stars:
            return "No guesswork: only one suspect fitted your dossier."
        return "Luck had no part in it: only one suspect fitted your dossier."
    fortune = "Luck was on your side" if verdict.stars else "No luck"
    early = " You still held a card that could split them." * verdict.debrief.stopped_early
    return f"{fortune}: {candidates} suspects fitted your dossier.{early}"


def _share(case: Case, state: State, verdict: Verdict, name: str) -> str:
    """Counts only, so that it gives away neither a suspect nor a card."""
    size = len(case.lineup)
    rooms = [size, *(clue.survivors.bit_count() for clue in state.clues)]
    grade = f" · Skill {verdict.debrief.grade}" if verdict.debrief else ""
    heading = f"Prime Suspects · {name}\n{'★' * verdict.stars}{'☆' * (3 - verdict.stars)}{grade}"
    return "\n".join([heading, *("🟨" * left + "⬛" * (size - left) for left in rooms)])
