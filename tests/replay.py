"""Plays a match's log again from its opening, which must lead to the match's own state."""

from games.core import matches


def replay(game, match):
    return matches.replay(game, match)[0]
