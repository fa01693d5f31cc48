"""What the player sees after the verdict: the culprit, the debrief and the result to share."""

from math import log2

from games.core.phrases import Phrase, phrase
from games.core.shown import Shown
from games.prime_suspects.rules.case import Case, Clue, Debrief, Setup, State, Step, Verdict
from games.prime_suspects.rules.dossier import Testimony, testimony
from games.prime_suspects.rules.questions import splits

HEADLINES_BY_STARS = ("got-away", "over-par", "on-par", "under-par")


class Replay(Shown, frozen=True):
    """A played card beside the best one then in hand."""

    title: str
    clue: Testimony
    split: tuple[int, int]
    bits: float
    was_best: bool
    better: Phrase | None
    better_split: tuple[int, int]
    better_bits: float


class Share(Shown, frozen=True):
    """Counts only, so that it gives away neither a suspect nor a card."""

    name: Phrase
    stars: int
    grade: str
    left: tuple[int, ...]
    """How many suspects there were at the start, and after each clue."""


class Closing(Shown, frozen=True):
    culprit: int
    accused: int | None
    stars: int
    headline: Phrase
    summary: Phrase
    debrief: Debrief | None
    replay: list[Replay]
    luck: Phrase | None
    par_draft: list[str]
    share: Share


def closing(setup: Setup, state: State, name: Phrase) -> Closing:
    case, verdict = setup.case, state.verdict
    assert verdict
    steps = verdict.debrief.steps if verdict.debrief else ()
    left = (len(case.lineup), *(clue.survivors.bit_count() for clue in state.clues))
    return Closing(
        culprit=case.culprit,
        accused=verdict.accused,
        stars=verdict.stars,
        headline=phrase(HEADLINES_BY_STARS[verdict.stars] if verdict.accused else "cold-case"),
        summary=_summary(case, state, verdict),
        debrief=verdict.debrief,
        replay=[_replay(case, clue, step) for clue, step in zip(state.clues, steps, strict=True)],
        luck=_luck(verdict),
        par_draft=[case.card(slug).title for slug in case.par_draft],
        share=Share(name, verdict.stars, verdict.debrief.grade if verdict.debrief else "", left),
    )


def expected_bits(split: tuple[int, int]) -> float:
    return sum(side / sum(split) * log2(sum(split) / side) for side in split if side)


def _replay(case: Case, clue: Clue, step: Step) -> Replay:
    return Replay(
        title=case.card(clue.card).title,
        clue=testimony(case, clue),
        split=step.split,
        bits=log2(sum(step.split) / step.split[0 if clue.answer else 1]),
        was_best=step.was_best,
        better=_best_play(case, step),
        better_split=step.best_split,
        better_bits=expected_bits(step.best_split),
    )


def _best_play(case: Case, step: Step) -> Phrase | None:
    if not step.best_card:
        return None
    title = case.card(step.best_card).title
    if step.best_named:
        return phrase("card-on-suspect", card=title, suspect=step.best_named)
    return phrase("as-written", text=title)


def _summary(case: Case, state: State, verdict: Verdict) -> Phrase:
    if verdict.accused is None:
        return phrase("gave-up", culprit=case.culprit)
    if verdict.stars:
        return phrase("confessed", culprit=case.culprit, count=len(state.clues))
    pair = case.group_of(case.culprit) | case.group_of(verdict.accused)
    telling = [card for card in case.catalog if splits(card.yes, pair)]
    card = min(telling, key=lambda card: card.slug not in state.hand)
    yes, no = (case.suspects_in(pair & side)[0] for side in (card.yes, ~card.yes))
    return phrase(
        "wrong-name",
        culprit=case.culprit,
        accused=verdict.accused,
        question=card.question,
        yes=yes,
        no=no,
    )


def _luck(verdict: Verdict) -> Phrase | None:
    if not verdict.debrief or verdict.accused is None:
        return None
    luck = phrase("lucky" if verdict.stars else "unlucky", count=verdict.debrief.candidates)
    return phrase("stopped-early", luck=luck) if verdict.debrief.stopped_early else luck
