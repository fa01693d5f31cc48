"""Reads a child's own question in Clear the fog."""

from games.quiz.rules.practice.state import asked
from games.today.models import SeatSession
from games.today.together import sessions


def question_for(nickname):
    session = SeatSession.objects.filter(seat__name=nickname).latest("seat")
    return asked(*sessions.read(session))[0]
