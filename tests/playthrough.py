"""Plays any game through a Visitor, by the robots' strategies."""

from contextlib import suppress
from random import Random

from tests.hosting.strategies import EVERY_STRATEGY, STRATEGIES


class Enough(Exception):
    pass


class _Hands:
    def __init__(self, visitor, stop):
        self.visitor, self.stop, self.random = visitor, stop, Random(0)

    async def move(self, move, **fields):
        if self.stop(move):
            raise Enough
        response = self.visitor.send(move, **fields)
        assert response.status_code == 200
        return response.text


def play_on(visitor, stop=lambda move: False):
    """Plays the visitor's match to its end, or up to the first move that `stop` accepts."""
    _, strategy = EVERY_STRATEGY[visitor.match.game]
    with suppress(StopIteration, Enough):
        # Nothing in it really waits, so one step runs the coroutine through.
        strategy(_Hands(visitor, stop), visitor.get(visitor.url).text).send(None)


def play_every_game(visitor):
    for game, (mode, _) in STRATEGIES.items():
        visitor.start(game, mode)
        play_on(visitor)
        assert visitor.match.status == "finished"
