"""Both leaderboards, and the records behind them."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.classes import cards
from games.core.identity import cookies
from games.core.identity.merging import merge
from games.core.models import Summary
from games.hub import player_data
from games.last_bit_standing import devices, records
from games.last_bit_standing.game import GAME
from games.last_bit_standing.models import Result, Standing
from games.last_bit_standing.rules.earnings import Finished
from games.quiz.models import QuestionCount
from tests.classes.school import Child, Teacher
from tests.factories import UserFactory
from tests.hub.accounts import sign_up
from tests.last_bit_standing.tables import LOBBY, SLUG, finish, play_round
from tests.visitor import Visitor, without_tokens

BOARDS = f"{LOBBY}leaderboard/"
MODELS = [
    it for app in ("last_bit_standing", "quiz") for it in apps.get_app_config(app).get_models()
]


def game(visitor, name, *score):
    """Records a game with this score: won, points, lives, rounds and right calls."""
    match = visitor.start(SLUG, name=name, new="1")
    records.record(match, [Finished(*score, public=True)], timezone.now())


def board(visitor, which):
    rows = visitor.page(BOARDS).select(f"#{which} tbody tr")
    return [(row.bdi.text, *(int(cell.text) for cell in row.select("td")[1:])) for row in rows]


def scores():
    return Visitor().get("/api/scores").json()["scores"]


def summaries():
    kinds = [model for model in MODELS if issubclass(model, Summary)]
    return [sorted(str(row | {"id": 0}) for row in kind.objects.values()) for kind in kinds]


RANKED = [
    (1, 10, 1, 5, 1),
    (0, 91, 0, 1, 0),
    (0, 90, 2, 1, 0),
    (0, 90, 1, 9, 0),
    (0, 90, 1, 8, 7),
    (0, 90, 1, 8, 6),
]


def test_both_boards_rank_by_wins_then_points_lives_rounds_and_calls(visitor):
    for place in (3, 5, 0, 2, 4, 1):
        visitor.cookies.pop("sessionid", None)
        game(visitor, f"Place {place}", *RANKED[place])
    assert board(visitor, "device") == [(f"Place {n}", *row) for n, row in enumerate(RANKED)]
    assert [row[1:] for row in board(visitor, "everyone")] == RANKED
    assert [tuple(row.values()) for row in scores()] == board(visitor, "everyone")
    assert list(scores()[0]) == ["name", "wins", "points", "lives", "rounds", "correct_calls"]


def test_a_name_has_one_row_with_all_its_wins_and_its_one_best_game(visitor):
    game(visitor, "Zoë", True, 300, 3, 9, 15)
    game(visitor, "  ZOE\u0308 ", False, 310, 0, 17, 11)
    game(visitor, "zoë", True, 200, 3, 18, 12)
    assert board(visitor, "device") == [("Zoë", 2, 310, 0, 17, 11)]
    assert [row[1:] for row in board(visitor, "everyone")] == [(2, 310, 0, 17, 11)]


def test_a_game_counts_once_however_often_its_moves_arrive(visitor):
    visitor.start(SLUG, name="Ada")
    points = int(finish(visitor).select_one("#table")["data-points"])
    assert visitor.send(*visitor.match.log.splitlines(), seq=0).status_code == 200
    visitor.page()
    row = (1, points, 3, visitor.state.round, visitor.state.correct_calls)
    assert board(visitor, "device") == [("Ada", *row)]
    assert [found[1:] for found in board(visitor, "everyone")] == [row]


def test_a_loss_counts_even_if_the_player_leaves_at_the_last_reveal(visitor):
    visitor.start(SLUG)
    for number in range(3):
        if number:
            visitor.play("next")
        play_round(visitor, right=False, calling=False)
    visitor.start(SLUG, new="1")
    assert board(visitor, "device") == [("Guest", 0, 0, 0, 3, 0)]


def test_a_typed_name_is_plain_text_and_carries_on_to_the_next_game(visitor):
    name = '"><img src=x>'
    visitor.start(SLUG, name=name)
    assert not finish(visitor).select("img")
    visitor.start(SLUG)
    finish(visitor)
    assert [row[:2] for row in board(visitor, "device")] == [(name, 2)]
    assert len(visitor.page(LOBBY).select("img")) == 1


def test_a_typed_name_never_reaches_another_browser_of_the_same_player(visitor, settings):
    settings.XAI_API_KEY = "key"
    game(visitor, "Secretname", True, 1, 1, 1, 1)
    other = Visitor()
    other.cookies["sessionid"] = visitor.cookies["sessionid"].value
    assert other.start(SLUG) == visitor.match
    pages = [other.page(), finish(other), *map(other.page, ["/", LOBBY, BOARDS]), scores()]
    assert "secretname" not in str(pages).lower()
    assert board(visitor, "device")[0][:2] == ("Secretname", 2)


def test_a_players_download_holds_their_typed_names_and_nobody_elses(visitor):
    game(visitor, "Someone else", True, 1, 1, 1, 1)
    visitor.add("Ada")
    game(visitor, "Secretname", True, 1, 1, 1, 1)
    export = player_data.export(visitor.player)
    assert export["typed_names"] == ["Secretname"]
    assert "device" not in str(export)


def typed(visitor):
    return visitor.page(LOBBY).select_one("#name")["value"]


@pytest.mark.parametrize("way", ["not you", "someone else joins", "sign out", "removed"])
def test_the_next_child_gets_neither_the_last_ones_typed_name_nor_their_games(starter, way):
    computer = Child()
    game(computer, "Amy Secret", True, 9, 1, 1, 1)
    if way == "not you":
        computer.post("/class/not-you/")
    elif way == "someone else joins":
        computer.join(Teacher().code, "Ben", who="new")
    elif way == "sign out":
        sign_up(computer)
        computer.post("/account/sign-out/")
    else:
        computer.post(f"/who/{computer.player.pk}/remove/")
    assert "Amy" not in computer.cookies[cookies.TYPED_NAME].value
    assert board(computer, "device") == []
    computer.start(SLUG)
    assert "Amy" not in without_tokens([finish(computer), computer.page(LOBBY)])
    assert [row[0] for row in board(computer, "device")] == ["Ben" if "joins" in way else "Guest"]
    assert len(scores()) == (1 if way == "removed" else 2), "a guest who is removed is erased"


def test_a_browser_that_is_signed_out_from_elsewhere_keeps_no_typed_name(starter):
    teacher = Teacher()
    phone = Child().join(Child().join(teacher.code, "Amy").code)
    game(phone, "Amy Secret", True, 9, 1, 1, 1)
    cards.renew(teacher.pupil(1))
    assert (typed(phone), board(phone, "device")) == ("", [])


def test_a_family_shares_the_board_and_the_name_follows_the_profile(visitor):
    amy = visitor.add("Amy")
    visitor.start(SLUG)
    finish(visitor)
    visitor.add("Ben")
    assert typed(visitor) == "Ben"
    game(visitor, "Captain", False, 5, 0, 1, 1)
    assert [row[0] for row in board(visitor, "device")] == ["Amy", "Captain"]
    visitor.post(f"/who/{amy.pk}/", {"name": "Amelia"})
    assert typed(visitor.switch("Amelia")) == "Amelia"
    assert typed(visitor.switch("Ben")) == "Captain"


def test_resume_takes_a_newly_typed_name(visitor):
    match = visitor.start(SLUG, name="Ada")
    resumed = visitor.press(visitor.page(LOBBY), ".way-in .primary", LOBBY, name="Bo")
    assert resumed.url == match.get_absolute_url()
    assert finish(visitor).select_one("#name")["value"] == "Bo"
    assert [row[0] for row in board(visitor, "device")] == ["Bo"]


def test_the_table_is_told_the_players_name_in_a_moves_two_queries(
    visitor, django_assert_num_queries
):
    def told():
        seq = visitor.match.seq
        with django_assert_num_queries(2):
            answer = visitor.send("resume" if seq % 2 else "pause", seq=seq)
        return answer.context["player_name"]

    visitor.start(SLUG)
    assert told() == ""
    visitor.start(SLUG, name="Zoë; 1%")
    assert told() == "Zoë; 1%"
    visitor.add("Amy")
    visitor.start(SLUG)
    assert told() == "Amy"


@pytest.mark.parametrize("blank", ["\u200b", "\u3164 \u2800", "\u200d\ufe0f"])
def test_a_name_that_cannot_be_seen_is_no_name(visitor, blank):
    game(visitor, blank, True, 1, 1, 1, 1)
    assert board(visitor, "device")[0][0] == "Guest"


def test_erasure_takes_a_players_share_of_a_row_and_leaves_the_others(visitor):
    game(visitor, "Us", True, 200, 3, 9, 9)
    visitor.add("Amy")
    game(visitor, "us", True, 100, 1, 1, 1)
    game(visitor, "Amy Secret", False, 1, 0, 1, 1)
    assert board(visitor, "device")[0] == ("Us", 2, 200, 3, 9, 9)
    visitor.post("/progress/erase/")
    assert board(visitor, "device") == [("Us", 1, 200, 3, 9, 9)]


def test_erasing_a_player_leaves_only_anonymous_figures(visitor):
    visitor.start(SLUG, name="Ada")
    finish(visitor)
    visitor.start(SLUG, name="Bo")
    player_data.erase(visitor.player)
    assert [model for model in MODELS if model.objects.exists()] == [QuestionCount]


def test_rebuild_gives_what_live_play_gave_and_keeps_the_handle(visitor):
    for mode, winning in (("table", False), ("practice", False), ("table", True)):
        visitor.start(SLUG, mode)
        finish(visitor, winning=winning)
    first = scores()[0]["name"]
    visitor.post(f"{BOARDS}handle/", {"name": "Typed Handle"})
    assert scores()[0]["name"] not in (first, "Typed Handle")
    live = summaries()
    GAME.rebuild(visitor.player)
    assert summaries() == live


def test_merging_two_players_adds_their_wins_and_leaves_each_device_its_board(visitor):
    other = Visitor()
    game(visitor, "Ada", True, 100, 1, 9, 9)
    game(other, "Bo", True, 200, 2, 9, 9)
    handle = scores()[1]["name"]
    merge(other.player, into=visitor.player)
    assert [(row["name"], row["wins"], row["points"]) for row in scores()] == [(handle, 2, 200)]
    assert [row[0] for row in board(other, "device")] == ["Bo"]


def test_anyone_can_reset_their_own_device_after_being_asked(visitor):
    other = Visitor()
    for browser in (visitor, other):
        browser.start(SLUG, name="Ada")
        finish(browser)
    assert "for good" in visitor.page(f"{BOARDS}reset-device/").text
    assert board(visitor, "device")
    visitor.post(f"{BOARDS}reset-device/")
    assert "Ada" not in without_tokens([visitor.page(BOARDS), visitor.page(LOBBY)])
    assert (len(board(other, "device")), len(scores())) == (1, 2)


@pytest.mark.parametrize("account", [None, {}, {"is_staff": True}])
def test_players_and_editors_cannot_reset_the_public_board(visitor, account):
    game(visitor, "Ada", True, 1, 1, 1, 1)
    if account is not None:
        visitor.force_login(UserFactory(username="someone", **account))
    assert visitor.post(f"{BOARDS}reset-everyone/").status_code == 403
    assert len(scores()) == 1


def test_a_staff_reset_stays_reset_after_a_rebuild(visitor, admin_client):
    game(visitor, "Ada", True, 400, 3, 9, 15)
    assert admin_client.post(f"{BOARDS}reset-everyone/").status_code == 303
    GAME.rebuild(visitor.player)
    assert scores() == []
    game(visitor, "Ada", False, 20, 0, 4, 1)
    GAME.rebuild(visitor.player)
    assert [(row["wins"], row["points"]) for row in scores()] == [(0, 20)]
    assert GAME.door_context(visitor.player)["career"].wins == 1


def test_the_public_board_is_one_read_of_its_index(db, django_assert_num_queries):
    with django_assert_num_queries(1) as queries:
        scores()
    assert "JOIN" not in queries[0]["sql"]
    if connection.vendor == "postgresql":  # which would rather scan a table this small
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    plan = records.public_board().explain()
    assert Standing._meta.indexes[0].name in plan
    assert "TEMP B-TREE" not in plan
    assert "Sort" not in plan


def test_a_made_up_device_cookie_just_has_an_empty_board(visitor):
    game(visitor, "Ada", True, 1, 1, 1, 1)
    for cookie in ("", "é" * 900):
        visitor.cookies[devices.COOKIE] = cookie
        assert board(visitor, "device") == []


def test_points_won_after_a_long_pause_count_on_this_device_alone(visitor, time_machine):
    visitor.start(SLUG, name="Ada")
    visitor.play("pause")
    time_machine.move_to(timezone.now() + timedelta(minutes=10))
    visitor.play("resume")
    assert "leaves out 5 of these points" in finish(visitor).text
    ((_, _, own, *_),), ((_, _, public, *_),) = (
        board(visitor, it) for it in ("device", "everyone")
    )
    assert own - public == 5


def test_of_two_equal_wins_the_sooner_is_the_better(visitor):
    for rounds in (16, 10, 13):
        game(visitor, "Ada", True, 440, 3, rounds, 15)
    visitor.cookies.pop("sessionid")
    for _ in range(3):
        game(visitor, "Ben", True, 440, 3, 12, 15)
    assert board(visitor, "device") == [("Ada", 3, 440, 3, 10, 15), ("Ben", 3, 440, 3, 12, 15)]
    assert [row["rounds"] for row in scores()] == [10, 12]


def test_an_upgrade_ranks_stored_wins_by_how_soon_they_came(transactional_db, starter):
    ada, ben = Visitor(), Visitor()
    for player, name, lengths in ((ben, "Ben", (12, 12)), (ada, "Ada", (16, 10))):
        for rounds in lengths:
            game(player, name, True, 440, 3, rounds, 15)
    slower = Result.objects.get(rounds=16)
    Standing.objects.filter(player=ada.player).update(best=slower, rounds=16)

    call_command("migrate", "last_bit_standing", "0005", verbosity=0)
    call_command("migrate", verbosity=0)
    assert [row["rounds"] for row in scores()] == [10, 12]
    upgraded = summaries()
    for player in (ada, ben):
        GAME.rebuild(player.player)
    assert summaries() == upgraded
    game(ben, "Ben", True, 440, 3, 14, 15)
    assert board(ben, "device") == [("Ben", 3, 440, 3, 12, 15)]
