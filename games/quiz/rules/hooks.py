"""What the form of a practice or a card table tells its script."""

from games.core.shown import Shown


class Hooks(Shown, frozen=True):
    round: int
    lamps: int
    cue: str
    last_move: str
    cover: str
    outcome: str
    right: bool | None = None
    """With `mistake`, this judges the answer at a reveal."""
    mistake: str = ""
