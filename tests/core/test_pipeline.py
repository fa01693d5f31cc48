"""The move pipeline, driven through Prime Suspects."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from content.starter import load_starter_content
from games.core import limits, matches, pipeline
from games.core.models import Match
from games.core.moves import Move, StalePage
from games.prime_suspects import records
from games.prime_suspects.game import GAME
from games.prime_suspects.models import CaseRecord, CaseResult
from tests.visitor import Visitor, soup


def drafted(visitor):
    """Returns two moves, either of which can be played first."""
    visitor.start("prime-suspects", "endless")
    playable = visitor.play("surprise").select("[value^='probe:']:not([aria-disabled])")
    return [button["value"] for button in playable[:2]]


def at_once(visitor, *requests):
    """Runs each request in a thread, with a tab of its own."""
    barrier = Barrier(len(requests))

    def run(request):
        tab = Visitor()
        tab.cookies.load({name: cookie.value for name, cookie in visitor.cookies.items()})
        tab.url = visitor.url
        barrier.wait()
        try:
            return request(tab)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(run, requests))


@pytest.fixture
def racer(transactional_db):
    load_starter_content()
    return Visitor()


def test_a_retried_request_spends_one_chip(visitor):
    move, _ = drafted(visitor)
    answers = [visitor.send(move, seq=1) for _ in range(2)]
    assert [(a.status_code, soup(a).form["data-chips"]) for a in answers] == [(200, "4")] * 2


def test_a_second_tab_is_told_that_it_is_stale_and_shown_the_table(visitor):
    one, other = drafted(visitor)
    visitor.play(one)
    response = visitor.send(other, seq=1)
    assert response.status_code == 409
    assert soup(response).form["data-chips"] == "4"
    assert "another tab" in soup(response).select_one("#notice").text


def test_simultaneous_posts_spend_one_chip(racer):
    moves = drafted(racer) * 3
    answers = at_once(racer, *(lambda tab, move=move: tab.send(move, seq=1) for move in moves))
    assert sorted(answer.status_code for answer in answers) == [200] * 3 + [409] * 3
    assert len(racer.state.clues) == 1


def test_simultaneous_accusations_record_one_result(racer):
    drafted(racer)
    move = f"accuse:{racer.setup.case.culprit}"
    answers = at_once(racer, *[lambda tab: tab.send(move, seq=1)] * 6)
    assert {answer.status_code for answer in answers} == {200}
    assert (CaseResult.objects.count(), CaseRecord.objects.get().cases) == (1, 1)


def test_simultaneous_starts_make_one_match(racer):
    racer.start("prime-suspects", "tutorial")
    started = at_once(racer, *[lambda tab: tab.start("prime-suspects", "daily")] * 4)
    assert len(set(started)) == 1


def test_a_writer_who_loses_the_race_reads_again(visitor):
    one, other = drafted(visitor)
    read_early = visitor.match
    visitor.play(one)
    with pytest.raises(StalePage):
        pipeline.play(GAME, read_early, 1, [Move.parse(other)], timezone.now())
    assert read_early.seq == 2


def test_a_move_is_not_kept_if_its_result_cannot_be(visitor, monkeypatch):
    drafted(visitor)
    monkeypatch.setattr(records, "record", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        visitor.send("give-up")
    assert (visitor.match.seq, visitor.match.status) == (1, "open")


@pytest.mark.parametrize(
    "form",
    [
        {"seq": "1", "move": "dance"},
        {"seq": "1", "move": "probe:\x00"},
        {"seq": "1", "move": ["give-up", "give-up"]},
        {"seq": "1", "move": ["pause"] * (limits.MOVES_A_REQUEST + 1)},
        {"seq": "1"},
        {"move": "give-up"},
        {"seq": "-1", "move": "give-up"},
        {"seq": "²", "move": "give-up"},
        {"seq": "9" * 5000, "move": "give-up"},
    ],
)
def test_a_malformed_request_gets_a_reason_and_changes_nothing(visitor, form):
    drafted(visitor)
    before = Match.objects.values().get()
    response = visitor.post(visitor.url, form)
    assert response.status_code == 422
    assert soup(response).select_one("#notice").text
    assert Match.objects.values().get() == before
    assert not CaseResult.objects.exists()


def test_a_match_holds_only_so_many_moves(visitor, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_A_MATCH", 2)
    drafted(visitor)
    visitor.play("pause")
    assert visitor.send("pause").status_code == 422


def test_a_plain_post_is_redirected_and_htmx_gets_the_table_alone(visitor):
    one, _ = drafted(visitor)
    response = visitor.post(visitor.url, {"seq": 1, "move": one})
    assert (response.status_code, response.url) == (303, visitor.url)
    part = visitor.send("give-up")
    assert "<html" not in part.text
    assert part["Cache-Control"] == "no-store"
    assert "HX-Request" in part["Vary"]
    restored = {"HX-Request": "true", "HX-History-Restore-Request": "true"}
    assert "<html" in visitor.get(visitor.url, headers=restored).text


def test_an_ordinary_move_takes_two_queries(visitor, django_assert_num_queries):
    move, _ = drafted(visitor)
    with django_assert_num_queries(2):
        visitor.send(move, seq=1)


def test_another_players_match_is_not_found(visitor):
    move, _ = drafted(visitor)
    stranger = Visitor()
    stranger.start("prime-suspects", "tutorial")
    stranger.url = visitor.url
    for response in (stranger.get(visitor.url), stranger.send(move), Visitor().get(visitor.url)):
        assert response.status_code == 404
        assert soup(response).select_one("a[href='/prime-suspects/']")
    assert visitor.match.seq == 1


def test_a_move_that_races_with_new_game_is_not_saved(visitor):
    move, _ = drafted(visitor)
    read_early = visitor.match
    matches.abandon(Match.objects.all())
    with pytest.raises(StalePage):
        pipeline.play(GAME, read_early, 1, [Move.parse(move)], timezone.now())
    assert not visitor.state.clues
