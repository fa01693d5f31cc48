"""Prime Factor 64, as the move pipeline sees it."""

from django.utils import timezone
from msgspec.structs import asdict

from games.core.game import NO_CHANGES, BadStart, Context, Glance, Start
from games.core.models import Match, Player
from games.core.moves import Move
from games.facts import history, records, selectors
from games.facts.game import FactsGame
from games.facts.rules.deck import Fact
from games.facts.rules.earnings import Earning
from games.facts.rules.table import lifted
from games.prime_factor import forms, progress
from games.prime_factor.rules import drills, lessons, play
from games.prime_factor.rules.dealing import CHOICES, CLASSIC, LEARN, PRACTICE, Setup, deal_classic
from games.prime_factor.rules.play import State
from games.prime_factor.rules.table import Table, table

LEGENDS = {"pairs": "Pairs a board", "facts": "Matches", "checks": "Recall checks a board"}


class PrimeFactor(FactsGame[Setup, State]):
    slug = "prime-factor"
    title = "Prime Factor 64"
    pitch = "Learn the 64 facts for good, forwards and backwards, with a method for each."
    modes = (CLASSIC, LEARN, PRACTICE)
    fields = {play.ANSWER: "answer"}
    setup_type = Setup
    state_type = State

    def slot(self, start: Start) -> str:
        """Each lesson has its own, so that a link to one never opens another."""
        return f"{LEARN}:{_lesson(start)[0]}" if start.mode == LEARN else start.mode

    def deal(self, start: Start) -> tuple[Setup, State]:
        if start.mode == LEARN:
            return lessons.deal_lesson(*_lesson(start), start.random), State()
        deck = selectors.deck_to_deal()
        if start.mode == CLASSIC:
            return deal_classic(deck, forms.read_settings(start), start.random), State()
        today = timezone.localdate(start.now)
        drill = drills.agenda(deck, history.memories(start.player), today).drill
        if not drill:
            raise BadStart("You are all caught up: nothing is weak, due or new today.")
        return drills.deal_drill(drill, start.random), State()

    def play(self, setup: Setup, state: State, move: Move) -> State:
        return play.play(setup, state, move)

    def is_over(self, setup: Setup, state: State) -> bool:
        return play.is_over(setup, state)

    def earned(self, setup: Setup, before: State, after: State) -> list[Earning]:
        return play.earned(setup, before, after)

    def table(self, setup: Setup, state: State, age: int) -> Table:
        return table(setup, state)

    def changes(self, setup: Setup, before: State, after: State) -> Context | None:
        """Every tile is face up, so the page foresees all that a tap within a board can change."""
        if not setup.boards or after.ended_early:
            return None
        tiles = lifted(setup.boards[after.matching.index], before.matching, after.matching)
        return None if tiles is None else NO_CHANGES

    def match_context(self, match: Match, table: Table) -> Context:
        if table.totals and table.is_complete and match.mode == CLASSIC:
            return {"bests": records.bests_after(match, table.totals.settings)}
        return {"lesson_title": lessons.title(table.lesson)} if table.lesson else {}

    def door_context(self, player: Player | None) -> Context:
        return progress.overview(player)

    def progress_context(self, player: Player | None) -> Context:
        all_bests = records.all_bests(player, self.slug)
        runs = [(bests.settings.split("-"), bests) for bests in all_bests]
        return progress.overview(player) | {"runs": runs}

    def lobby_context(self, player: Player | None) -> Context:
        deck, settings = selectors.deck(), asdict(forms.remembered_settings(player))
        return progress.overview(player, deck) | {
            "settings": [(name, LEGENDS[name], CHOICES[name], settings[name]) for name in CHOICES],
            "methods": {slug: lessons.title(slug) for slug in lessons.by_method(deck)},
            "tables": list(lessons.by_table(deck)),
        }

    def at_a_glance(self, player: Player) -> list[Glance]:
        return progress.at_a_glance(player)


def _lesson(start: Start) -> tuple[str, list[Fact]]:
    deck = selectors.deck_to_deal()
    on_offer = lessons.by_method(deck) | lessons.by_table(deck)
    slug = start.options.get("lesson") or next(iter(on_offer))
    if slug not in on_offer:
        raise BadStart("The deck has too few facts for that lesson. Choose another.")
    return slug, on_offer[slug]


GAME = PrimeFactor()
