"""Deals and records the Audit: the daily one, and one on any source of questions."""

from collections.abc import Sequence
from datetime import date, datetime
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.core import storage
from games.core.game import Context, Rulebook, Start
from games.core.models import Match
from games.core.moves import Move
from games.dailies import afterwards, results
from games.dailies import starting as daily_starting
from games.dailies.daily import Daily, Labels
from games.dailies.rules.attempts import Outcome
from games.facts.wording import stopwatch
from games.last_bit_standing import starting, wording
from games.last_bit_standing.audit.wording import share_text
from games.last_bit_standing.rules.audit import dealing, play
from games.last_bit_standing.rules.audit.play import Earning
from games.last_bit_standing.rules.audit.state import CLAIMS, Setup, State
from games.last_bit_standing.rules.audit.table import Table, table
from games.last_bit_standing.rules.state import OVER
from games.quiz import sources
from games.quiz.records import met_lately
from games.quiz.sources.stored import Bank

FRESH, DAILY = "audit", "audit-daily"


def _deal_a_day(seed: str, day: date) -> Setup:
    random = Random(seed)
    questions = dealing.renumbered(Bank().follow(dealing.PLAN, random, ()), random)
    return dealing.deal(questions, starting.seat_bots(), random)


AUDIT = Daily(
    game="last-bit-standing",
    mode=DAILY,
    title=_("The Audit"),
    labels=Labels(
        _("Run today’s audit"),
        _("Resume today’s audit"),
        _("See today’s audit"),
        _("Finish the audit of {day}"),
    ),
    puzzle_type=Setup,
    dealer=_deal_a_day,
    salt="daily audit",
    explain=lambda rank: stopwatch(-rank[1]),
)


class Audit(Rulebook[Setup, State, Earning]):
    """Plays an audit of whichever source the lobby's form, or a teacher, names."""

    templates = "last_bit_standing/audit"
    fields = {"call": "bot"}
    sentences = wording.SENTENCES
    shared_content = ("claims.*.question", "bots.*")
    setup_type = Setup
    state_type = State

    def slot(self, start: Start) -> str:
        source = starting.source_for(start.options)
        difficulty = sources.Choices.read(start.options, source).difficulty
        return source.slot(f"{FRESH}-{difficulty}" if difficulty else FRESH)

    def deal(self, start: Start) -> tuple[Setup, State]:
        is_set_work = bool(start.page)
        source = sources.read({**start.options, "family": ""}, is_set_work=is_set_work)
        difficulty = sources.Choices.read(start.options, source).difficulty
        plan = [difficulty] * CLAIMS if difficulty else dealing.PLAN
        lately = met_lately(start.player) if source.has_stored_questions else ()
        questions = source.follow(plan, start.random, lately)
        if isinstance(source, Bank) and not is_set_work:  # a report needs the stored questions
            questions = dealing.renumbered(questions, start.random)
        dealt = dealing.deal(questions, starting.seat_bots(), start.random)
        # With its set's link, a pupil could rehearse set work unmarked.
        options = {} if is_set_work else source.options | {"difficulty": difficulty}
        return replace(dealt, title=source.title, options=options), State()

    def is_shared(self, content: Any) -> bool:
        """Shares the bots and the stored questions, but not a question that was made afresh."""
        return "talk" in content or "id" in content

    def play(self, setup: Setup, state: State, move: Move) -> State:
        return play.play(setup, state, move)

    def is_over(self, setup: Setup, state: State) -> bool:
        return state.phase == OVER

    def earned(self, setup: Setup, before: State, after: State) -> Sequence[Earning]:
        return play.earned(setup, before, after)

    def table(self, setup: Setup, state: State, age: int) -> Table:
        return table(setup, state)

    def match_context(self, match: Match, table: Table) -> Context:
        return {"time": stopwatch(table.finale.ms)} if table.finale else {}


class DailyAudit(Audit):
    def slot(self, start: Start) -> str:
        return daily_starting.slot(AUDIT, start)

    def deal(self, start: Start) -> tuple[Setup, State]:
        sitting = daily_starting.sitting(AUDIT, start)
        return replace(AUDIT.puzzle(sitting.day), sitting=sitting), State()

    def is_shared(self, content: Any) -> bool:
        return True

    def record(self, match: Match, earnings: Sequence[Earning], now: datetime) -> None:
        """Finishes the attempt at its last call. The one move left only turns to the result."""
        if isinstance(outcome := earnings[-1], Outcome):
            results.record(match, storage.read(self, match)[0].sitting, outcome, now)
            match.status = Match.Status.FINISHED
            match.save(update_fields=["status"])

    def match_context(self, match: Match, table: Table) -> Context:
        after = {"after": afterwards.after(match, share_text(table))} if table.finale else {}
        return super().match_context(match, table) | after
