from contextlib import contextmanager

import pytest

from games.core.moves import IllegalMove


@contextmanager
def refused(wording, reason):
    """The block must raise IllegalMove, for which the `wording` module has these words."""
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert reason in wording.words(refusal.value.phrase)
