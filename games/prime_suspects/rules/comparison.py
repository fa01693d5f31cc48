"""A finished interrogation in brief, to set beside a friend's."""

from games.core.phrases import Phrase
from games.core.shown import Shown
from games.prime_suspects.rules.case import Setup, State
from games.prime_suspects.rules.closing import headline, thinning
from games.prime_suspects.rules.dossier import Testimony, testimony


class Line(Shown, frozen=True):
    clue: Testimony
    is_lie: bool
    left: int


class Interrogation(Shown, frozen=True):
    headline: Phrase
    stars: int
    grade: str
    is_hard: bool
    lines: tuple[Line, ...]
    accused: int | None


def interrogation(setup: Setup, state: State) -> Interrogation:
    case, verdict = setup.case, state.verdict
    assert verdict
    clues = enumerate(zip(state.clues, thinning(case, state)[1:], strict=True))
    return Interrogation(
        headline=headline(case, verdict),
        stars=verdict.stars,
        grade=verdict.grade,
        is_hard=state.is_hard,
        lines=tuple(Line(testimony(case, clue), n == case.lie, left) for n, (clue, left) in clues),
        accused=verdict.accused,
    )
