"""Prime Suspects, as the move pipeline sees it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.core.game import Context, Game, Glance, NoDeal, Start
from games.core.models import Match, Player
from games.core.moves import Move
from games.prime_suspects import formats, records, selectors, tutorial_cards, wording
from games.prime_suspects.progress import calendar
from games.prime_suspects.rules import days, dealing, play, tutorial
from games.prime_suspects.rules.case import Mode, Setup, State
from games.prime_suspects.rules.play import Closed, Drafted
from games.prime_suspects.rules.table import Table, table

NO_DAY = {"crowd_size": 0, "countdown": None}


class PrimeSuspects(Game[Setup, State, Drafted | Closed]):
    slug = "prime-suspects"
    title = "Prime Suspects"
    pitch = "Twelve numbers in a lineup, and one of them did it. You have five questions."
    modes = tuple(mode.value for mode in Mode)
    one_attempt_modes = (Mode.DAILY,)
    fields = {"keep": "card"}
    resignation = "give-up"
    sentences = wording.SENTENCES
    format = 2
    setup_type = Setup
    state_type = State

    def slot(self, start: Start) -> str:
        if start.mode == Mode.DAILY:
            return records.daily_slot(timezone.localdate(start.now))
        return start.mode

    def deal(self, start: Start) -> tuple[Setup, State]:
        if start.mode == Mode.TUTORIAL:
            return tutorial.deal(tutorial_cards.PROBES, start.random)
        kit = records.last_draft(start.player)
        try:
            if start.mode == Mode.DAILY:
                day = timezone.localdate(start.now)
                return dealing.daily(selectors.daily_case(day), day, kit, start.random), State()
            return dealing.endless(selectors.catalog(), kit, start.random), State()
        except dealing.CannotDeal as error:
            raise NoDeal(f"No case could be dealt: {wording.words(error.reason)}.") from None

    def upgrade(self, format: int, setup: Any, state: Any) -> tuple[Any, Any]:
        return formats.UPGRADES[format](setup, state)

    def play(self, setup: Setup, state: State, move: Move) -> State:
        return play.play(setup, state, move)

    def is_over(self, setup: Setup, state: State) -> bool:
        return state.verdict is not None

    def earned(self, setup: Setup, before: State, after: State) -> list[Drafted | Closed]:
        return play.earned(setup, before, after)

    def table(self, setup: Setup, state: State, age: int) -> Table:
        return table(setup, state)

    def record(self, match: Match, earnings: Sequence[Drafted | Closed], now: datetime) -> None:
        for earning in earnings:
            records.record(match.player_id, earning, now)

    def rebuild(self, player: Player) -> None:
        records.rebuild(player)

    def match_context(self, match: Match, table: Table) -> Context:
        if not table.closing or match.mode == Mode.TUTORIAL:
            return {}
        context = {"career": records.career(match.player_id, timezone.localdate())}
        return context | (_day_context(table.day) if table.day else NO_DAY)

    def lobby_context(self, player: Player | None) -> Context:
        today = timezone.localdate()
        career = records.career(player.pk if player else None, today)
        return _countdown() | {
            "career": career,
            "today": today,
            "today_slot": records.daily_slot(today),
            "number": days.case_number(today),
            "stars_today": career.stars_by_day.get(today),
        }

    def progress_context(self, player: Player | None) -> Context:
        context = self.lobby_context(player)
        return context | {"calendar": calendar(context["career"].stars_by_day, context["today"])}

    def at_a_glance(self, player: Player) -> list[Glance]:
        today = timezone.localdate()
        career = records.career(player.pk, today)
        record, stars = career.record, career.stars_by_day.get(today)
        result = f"{stars} star{pluralize(stars)}" if stars else "Not solved"
        run = f"{career.run} days solved in a row" if career.run > 1 else ""
        solved = f"{record.solved} of {record.cases}" if record.cases else "None yet"
        return [
            Glance("Today’s case", "Still to do" if stars is None else result, run),
            Glance("Cases solved", solved),
        ]


def _countdown() -> Context:
    seconds = int(days.until_tomorrow(timezone.localtime()).total_seconds())
    hours, minutes = divmod(-(-seconds // 60), 60)
    return {"countdown": {"seconds": seconds, "hours": hours, "minutes": minutes}}


def _day_context(day: date) -> Context:
    counts = records.stars_of_the_day(day)
    crowd = {"crowd": counts, "crowd_size": sum(counts.values())}
    return crowd | (_countdown() if day == timezone.localdate() else {})


GAME = PrimeSuspects()
