"""A simulated term, played through the pipeline, with a tally of its own."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

from games.classes import attempts
from games.core import pipeline
from games.core.moves import Move
from games.last_bit_standing.game import GAME
from tests.last_bit_standing.tables import right_card

FIRST_DAY = datetime(2027, 1, 4, 9, tzinfo=UTC)
WEEK = timedelta(days=7)


def _put_misses_right(match, when):
    """Answers the fresh questions without which homework on a topic is not done."""
    while match.status == "open":
        turn = pipeline.read(GAME, match)
        moves = [Move("play", str(right_card(turn.setup, turn.after))), Move("next")]
        pipeline.play(GAME, match, match.seq, moves, when)


@dataclass
class Try:
    score: int
    state: str
    """`open`, `abandoned`, `on time` or `late`."""


@dataclass
class ExpectedScores:
    """What the pupils did, by nickname and assignment. It reads nothing back from the site."""

    random: Random = field(default_factory=lambda: Random(1))
    tries: dict = field(default_factory=dict)

    def sit(self, pupil, assignment, when, *, stops_early=False):
        """One attempt at a Practice. Starting it gives up any that is open."""
        earlier = self.tries.setdefault((pupil.nickname, assignment.pk), [])
        for each in earlier:
            each.state = each.state.replace("open", "abandoned")
        match = attempts.start(pupil, assignment, when, {"new": "1"})
        rounds = pipeline.read(GAME, match).setup.rounds
        moves, points = [], 0
        for dealt in rounds[:1] if stops_early else rounds:
            is_right, hints = self.random.random() < 0.7, self.random.choice([0, 0, 0, 1, 3])
            cards = (dealt.question.answer == card.face for card in dealt.hand)
            place = next(place for place, right in enumerate(cards) if right == is_right)
            moves += ["hint"] * hints + [f"play:{place}", "next"]
            points += is_right and hints < 3
        pipeline.play(GAME, match, 0, [Move.parse(move) for move in moves], when)
        if "topic" in assignment.options and not stops_early:
            _put_misses_right(match, when)
        state = "open" if stops_early else "late" if when > assignment.due else "on time"
        earlier.append(Try((200 * points + len(rounds)) // (2 * len(rounds)), state))

    def first(self, name, assignment):
        tries = self.tries.get((name, assignment.pk))
        return str(tries[0].score) if tries and tries[0].state != "open" else ""

    def cell(self, name, assignment, *, is_past_due):
        tries = self.tries.get((name, assignment.pk), [])
        states = {each.state for each in tries}
        if not (first := self.first(name, assignment)):
            if tries:
                return "under way overdue" if is_past_due else "under way"
            return "overdue" if is_past_due else "–not started"
        best = max(each.score for each in tries if each.state != "open")
        unfinished = "unfinished overdue" if is_past_due else "unfinished"
        flag = "" if "on time" in states else "late" if "late" in states else unfinished
        return " ".join(filter(None, [first, f"best {best}" * (best > int(first)), flag]))
