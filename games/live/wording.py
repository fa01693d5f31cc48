"""The sentences that every room shares."""

from games.core.wording import Sentences

SENTENCES: Sentences = {
    "removed": "The host has taken you out of this game.",
    "ended": "This game has ended.",
    "started": "This game has already started.",
    "full": "This room is full: it has {most} seats.",
    "no-seat": "Take a seat first.",
    "paused": "The game is paused. Play your card when it goes on.",
    "played-already": "You have played already, and that is what counts.",
    "stale-page": "That came too late to count: the game had moved on.",
    "incomplete-form": "The form came without its move.",
    "bad-name": "{reason}",
}
