import pytest

from games.core.clock import Clock
from games.core.moves import IllegalMove, Move, StalePage, unplayed


@pytest.mark.parametrize("text", ["next", "give-up", "tap:e3@1200", "call:clippy,hexa", "pause@-4"])
def test_a_move_is_logged_as_it_was_written(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize(
    "text", ["", "tap:", "tap@", "tap@x", "TAP", "a:\x00", "a:b\nc", "a" * 401]
)
def test_a_malformed_move_is_refused(text):
    with pytest.raises(IllegalMove):
        Move.parse(text)


@pytest.mark.parametrize(
    ("log", "seq", "sent", "left"),
    [
        ("a", 1, "b c", "b c"),
        ("a b", 1, "b", ""),
        ("a b", 1, "b c", "c"),
        ("a b c", 1, "b", ""),
        ("a pause@9", 1, "b", "resume b"),
        ("a pause@9", 1, "resume", "resume"),
        ("a pause@9 resume b", 1, "b c", "c"),
        ("a pause@9", 1, "pause@9 b", "b"),
    ],
)
def test_what_is_left_to_play(log, seq, sent, left):
    moves = [Move.parse(text) for text in sent.split()]
    assert [str(move) for move in unplayed(moves, log.split(), seq)] == left.split()


@pytest.mark.parametrize(("log", "seq"), [("a", 2), ("a c", 1), ("a pause c", 1)])
def test_a_page_that_is_ahead_or_missed_a_real_move_is_stale(log, seq):
    with pytest.raises(StalePage):
        unplayed([Move("b")], log.split(), seq)


def test_the_clock_counts_only_while_it_runs():
    clock = Clock().run(1000).stop(1400).run(9000).run(9500)
    assert clock.read(9600) == 1000


@pytest.mark.parametrize(
    ("stamp", "believed"), [(700, 700), (-5, 400), (10**9, 3000), (None, 1400)]
)
def test_a_pages_time_is_held_between_the_last_one_and_the_matchs_age(stamp, believed):
    assert Clock(400, running_since=2000).follow(stamp, age=3000).banked == believed
