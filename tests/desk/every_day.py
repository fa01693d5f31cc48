"""A London school whose children do Today, and a tally of it that shares no code with the site."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from games.core.moves import Move
from games.quiz.rules.practice.state import asked
from games.today.rules.play import play
from tests.desk.ledger import percent
from tests.desk.staff import DeskTeacher, Learner
from tests.quiz.answering import wrong_answer_to

LONDON = ZoneInfo("Europe/London")


def at(day, time="10:00"):
    """A moment in London, from a date or its text. The clocks go forward on 28 March 2027."""
    return datetime.fromisoformat(f"{day}T{time}").replace(tzinfo=LONDON)


class Head(DeskTeacher):
    def __init__(self, clock, name="teacher"):
        super().__init__(name)
        self.clock, self.cookies["tz"] = clock, "Europe/London"

    def wait_until(self, day, time="10:00"):
        self.clock.move_to(at(day, time).timestamp())
        self.force_login(self.user)

    def week_of(self, day):
        return self.school_class.assignments.filter(due__gt=at(day)).earliest("due")

    def act(self, day, action, status=303, **fields):
        address = f"{self.url}assignments/{self.week_of(day).pk}/"
        response = self.post(address, {"action": action, **fields})
        assert response.status_code == status
        return response


class Youngster(Learner):
    def press_today(self, **fields):
        return self._land(self.post("/today/", fields))

    def answer_all(self, wrong=0, stop_at=None):
        """Plays on, missing the first `wrong` questions. Returns her score, and its size."""
        setup, state, moves = self.setup, self.state, []
        while state.phase != "over" and len(state.answers) != stop_at:
            question = asked(setup, state)[0]
            tries = [("answer", question.answer), ("next", "")]
            if state.round <= min(wrong, len(setup.rounds)):
                tries = [("answer", wrong_answer_to(question)), tries[0]]
            for verb, text in tries:
                state = play(setup, state, Move(verb, text))
                moves.append(f"{verb}:{text}".rstrip(":"))
        self.play(*moves)
        return len(setup.rounds) - min(wrong, len(setup.rounds)), len(setup.rounds)


@dataclass
class Line:
    """One child's line in a register that is kept by hand."""

    joined: date
    sessions: dict = field(default_factory=dict)
    """By day, the right answers and the questions of the first session that they finished."""

    def take_in(self, other):
        self.joined = min(self.joined, other.joined)
        self.sessions = other.sessions | self.sessions

    def tally(self, school_days, today):
        """Days done, school days and the score, or None if they joined after all of these days."""
        own = [day for day in school_days if day >= self.joined]
        done = [self.sessions[day] for day in own if day in self.sessions]
        over = [day for day in own if day < today or day in self.sessions]
        share = done and Fraction(sum(it[0] for it in done), sum(it[1] for it in done))
        return (len(done), len(over), percent(share) if done else None) if own else None


def days_from(first, last):
    return [first + timedelta(days) for days in range((last - first).days + 1)]
