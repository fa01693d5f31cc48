"""Last Bit Standing, as the move pipeline sees it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.urls import reverse
from msgspec.structs import replace

from games.core.game import BadStart, Context, Game, NoDeal, Start
from games.core.models import Match, Player
from games.core.moves import Move
from games.last_bit_standing import (
    formats,
    handles,
    progress,
    records,
    selectors,
    speech,
    voice,
    wording,
)
from games.last_bit_standing.models import Career
from games.last_bit_standing.progress import FAMILY_NAMES
from games.last_bit_standing.rules import dealing
from games.last_bit_standing.rules.bots import SEATS
from games.last_bit_standing.rules.earnings import Earning, earned
from games.last_bit_standing.rules.play import play
from games.last_bit_standing.rules.points import DIFFICULTIES
from games.last_bit_standing.rules.setup import PRACTICE, TABLE, Setup
from games.last_bit_standing.rules.state import OVER, State, opening
from games.last_bit_standing.rules.table import Table, table


def slot_for(mode: str, set_slug: str) -> str:
    return f"{mode}:{set_slug}" if set_slug else mode


def _choice(start: Start, name: str, offered: Collection[str]) -> str:
    """Practice's choice of family or difficulty. Blank is any."""
    chosen = start.options.get(name, "") if start.mode == PRACTICE else ""
    if chosen and chosen not in offered:
        raise BadStart(f"For {name}, choose one of these: {', '.join(offered)}.")
    return chosen


class LastBitStanding(Game[Setup, State, Earning]):
    slug = "last-bit-standing"
    title = "Last Bit Standing"
    pitch = "Crack binary, hex and ASCII at a card table, and call out five bluffing bots."
    modes = (TABLE, PRACTICE)
    fields = {"call": "bot", "help": "bot"}
    sentences = wording.SENTENCES
    format = 2
    shared_content = ("rounds.*.question", "bots.*")
    setup_type = Setup
    state_type = State

    def slot(self, start: Start) -> str:
        of_set = selectors.question_set(start.options.get("set", ""))
        return slot_for(start.mode, of_set.slug if of_set else "")

    def deal(self, start: Start) -> tuple[Setup, State]:
        of_set = selectors.question_set(start.options.get("set", ""))
        family = _choice(start, "family", FAMILY_NAMES)
        difficulty = _choice(start, "difficulty", DIFFICULTIES)
        if not (bank := selectors.bank(of_set, "" if of_set else family)):
            raise NoDeal("There are no published questions to deal for that choice.")
        lately, random = records.met_lately(start.player), start.random

        if start.mode == TABLE:
            bots = [selectors.bot(row) for row in selectors.seated()]
            if len(bots) < SEATS:
                raise NoDeal(f"The table needs {SEATS} published bots.")
            chosen = dealing.choose(bank, dealing.TABLE_PLAN, lately, random)
            setup = dealing.deal_table(selectors.questions(chosen), bots, random)
        elif of_set:
            chosen = dealing.choose_whole_set(bank, lately, random)
            setup = dealing.deal_practice(selectors.questions(chosen), random)
        else:
            chosen = dealing.choose_practice(bank, difficulty, lately, random)
            setup = dealing.deal_practice(selectors.questions(chosen), random)
            setup = replace(setup, family=family, difficulty=difficulty)
        if of_set:
            setup = replace(setup, set_slug=of_set.slug, set_name=of_set.name)
        return setup, opening(setup)

    def upgrade(self, format: int, setup: Any, state: Any) -> tuple[Any, Any]:
        return formats.UPGRADES[format](setup, state)

    def play(self, setup: Setup, state: State, move: Move) -> State:
        return play(setup, state, move)

    def is_over(self, setup: Setup, state: State) -> bool:
        return state.phase == OVER

    def earned(self, setup: Setup, before: State, after: State) -> Sequence[Earning]:
        return earned(setup, before, after)

    def table(self, setup: Setup, state: State, age: int) -> Table:
        return table(setup, state, age)

    def record(self, match: Match, earnings: Sequence[Earning], now: datetime) -> None:
        records.record(match, earnings, now)

    def rebuild(self, player: Player) -> None:
        records.rebuild(player)

    def match_context(self, match: Match, table: Table) -> Context:
        line = speech.line(table)
        context: Context = {"speech": line, "clip": voice.address(line)}
        if table.finale:
            slug = table.set_slug
            context |= {
                "lobby_url": reverse(f"{self.app}:set", args=[slug]) if slug else self.url,
                "handle": handles.current(match.player_id),
                "weakest": FAMILY_NAMES.get(table.finale.weakest),
            }
        return context

    def door_context(self, player: Player | None) -> Context:
        return {"career": Career.objects.filter(player=player).first() if player else None}

    def lobby_context(self, player: Player | None) -> Context:
        choices = {"families": FAMILY_NAMES, "difficulties": DIFFICULTIES}
        return self.door_context(player) | choices | {"rivals": selectors.seated()}

    def progress_context(self, player: Player | None) -> Context:
        return self.door_context(player) | progress.by_family(player)


GAME = LastBitStanding()
