"""Replays a case against the solver, to tell skill from luck.

A draft, played perfectly, gives some chance of solving the case and some of being sure within
par. Each choice then keeps all of that chance or a share of it. Which way an answer fell does not
enter into it, so best play scores the same whoever did it.
"""

from collections.abc import Sequence

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import Case, Clue, Debrief, Step
from games.prime_suspects.rules.solver import Option, Position, Prospect, Solver

GRADES = ((0.995, "A+"), (0.85, "A"), (0.7, "B"), (0.55, "C"), (0.35, "D"), (0.0, "E"))


def grade(solves: float, makes_par: float) -> str:
    return next(letter for floor, letter in GRADES if (solves + makes_par) / 2 >= floor)


def _share(kept: int, of: int) -> float:
    return min(1.0, kept / of) if of else 1.0


def _step(solver: Solver, position: Position, chosen: Option) -> Step:
    split = chosen.split(position)
    if sum(split) == 1:
        return Step(split, False, "", None, (0, 0))
    most = solver.prospect(position)
    options = (chosen, *solver.options(position))
    best = next(option for option in options if solver.worth(position, option) >= most)
    named = solver.case.suspects_in(best.yes)[0] if best.card.rule is Rule.ALIBI else None
    return Step(split, best is chosen, best.card.slug, named, best.split(position))


def debrief(case: Case, hand: Sequence[str], clues: Sequence[Clue], accused: int | None) -> Debrief:
    solver = Solver(case, hand)
    position = Position(case.everyone, case.everyone)
    draft = solver.prospect(position)
    choices: list[tuple[Prospect, Prospect]] = []
    steps = []
    for clue in clues:
        yes = clue.fits if clue.answer else position.survivors & ~clue.fits
        chosen = solver.option(clue.card, yes)
        choices.append((solver.worth(position, chosen), solver.prospect(position)))
        steps.append(_step(solver, position, chosen))
        position = chosen.leads_to(position, clue.answer)

    fits = int(accused is not None and case.group_of(accused) & position.candidates > 0)
    best = solver.prospect(position)
    choices.append((Prospect(fits, fits * (len(clues) <= case.par)), best))

    solves = draft_solves = draft.solved / len(case.lineup)
    makes_par = draft_makes_par = draft.within_par / len(case.lineup)
    for worth, most in choices:
        solves *= _share(worth.solved, most.solved)
        makes_par *= _share(worth.within_par, most.within_par)
    makes_par = min(makes_par, solves)
    return Debrief(
        steps=tuple(steps),
        draft_solves=draft_solves,
        draft_makes_par=draft_makes_par,
        solves=solves,
        makes_par=makes_par,
        candidates=position.candidates.bit_count(),
        stopped_early=best.solved > 1,
        grade=grade(solves, makes_par),
    )
