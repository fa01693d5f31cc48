"""Several players on one browser."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.staticfiles import finders
from django.core.management import call_command

from games.core.game import GAMES
from games.core.identity import cookies, names, profiles
from games.core.models import Match, Player
from games.facts import history
from games.facts.models import Bests
from games.prime_suspects.models import CaseRecord
from tests.classes.clicking import twin
from tests.classes.school import CASE, PRACTICE, SWEEP, Child, Teacher
from tests.hub.accounts import PASSWORD, answer, sign_in, sign_up
from tests.playthrough import play_on
from tests.prime_suspects.cases import solve
from tests.sampling import sampled
from tests.visitor import Visitor, soup, without_tokens, words

MONDAY = datetime(2026, 6, 1, 16, tzinfo=UTC)


@pytest.fixture
def tablet(starter):
    return Child()


def compared(browser):
    """The side-by-side table, by line and then by name."""
    page = browser.page("/who/")
    heads = [words(head) for head in page.select(".compared thead th")]
    return {
        words(label): dict(zip(heads, label.parent.select("td"), strict=True))
        for label in page.select(".compared th[scope=row]")
    }


def figures(line):
    return {name: cell.b.text for name, cell in line.items()}


def drill(child):
    """Gets all of today's practice right."""
    child.start(PRACTICE, "practice")
    child.play(
        *(
            f"answer:{it.fact.product}"
            if it.direction == "product"
            else f"answer:{it.fact.a}x{it.fact.b}"
            for it in child.setup.drill
        )
    )


def test_two_children_share_a_tablet_for_a_week(tablet):
    with time_machine.travel(MONDAY) as clock:
        amy, ben = tablet.add("Amy"), tablet.add("Ben")
        bens_sweep = tablet.start(SWEEP)
        tablet.sweep_a_board()
        for day in range(7):
            clock.move_to(MONDAY + timedelta(days=day))
            amys_case = tablet.switch("Amy").start(CASE, "daily")
            solve(tablet)
            drill(tablet)
            if day == 3:
                assert tablet.start(SWEEP) != bens_sweep
                play_on(tablet)
            if day % 3 == 0:
                assert tablet.switch("Ben").start(CASE, "daily") != amys_case
                assert tablet.page().select_one("#table")["data-phase"] == "draft"
                solve(tablet, right=False)
                assert tablet.get(amys_case.get_absolute_url()).status_code == 404
        tablet.start(PRACTICE, "practice")
        missed = tablet.setup.drill[0].fact
        tablet.play("show")
        call_command("cleanup", verbosity=0)

        assert tablet.start(SWEEP) == bens_sweep
        assert tablet.page().select_one("#table")["data-phase"] == "review"
        records = CaseRecord.objects.values_list("player", "cases", "streak")
        assert set(records) == {(amy.pk, 7, 7), (ben.pk, 3, 0)}
        assert list(Bests.objects.values_list("player", "runs")) == [(amy.pk, 1)]
        known = sum(each.mastery == "known" for each in history.memories(amy).values())
        assert known > 0

        lines = compared(tablet)
    assert figures(lines["Days played"]) == {"Amy": "7 of the last 7", "Ben": "3 of the last 7"}
    assert [day.text for day in lines["Days played"]["Ben"].select(".played")] == ["M", "T", "S"]
    assert figures(lines["Facts known"]) == {"Amy": f"{known} of 64", "Ben": "0 of 64"}
    assert figures(lines["Weak facts"]) == {"Amy": "None", "Ben": "1"}
    assert words(lines["Weak facts"]["Ben"].small) == f"{missed.a} × {missed.b}"
    assert figures(lines["Today’s case"]) == {"Amy": "3 stars", "Ben": "Not solved"}
    assert figures(lines["Cases solved"]) == {"Amy": "7 of 7", "Ben": "0 of 3"}
    best = Bests.objects.get().most_first_tries
    assert figures(lines["Best sweep"]) == {"Amy": f"{best} of 64", "Ben": "None yet"}


def test_someone_who_plays_alone_is_never_named_or_asked(tablet):
    second_tab = tablet.page(f"/{SWEEP}/")
    tablet.start(CASE, "daily")
    assert not tablet.page().select("header a[href='/who/']")
    assert tablet.press(second_tab, ".ways-in .primary", f"/{SWEEP}/").status_code == 303
    assert tablet.name is None
    assert Player.objects.count() == 1


def test_every_page_says_who_is_playing_and_none_is_cached(tablet):
    tablet.add("<b>Zoë")
    paths = ["/", "/who/", "/progress/", "/account/", "/privacy/", "/join/", "/nowhere/"]
    paths += ["/prime-factor/guide/", "/last-bit-standing/sets/none/", "/progress/erase/"]
    for game in GAMES.values():
        paths += [game.url, tablet.start(game.slug).get_absolute_url()]
    for path in paths:
        response = tablet.get(path)
        assert [each.text for each in soup(response).select("[data-who]")] == ["<b>Zoë"], path
        assert "no-store" in response["Cache-Control"], path


def test_a_nameless_guest_stays_when_a_player_is_added_and_can_be_named(tablet):
    match = tablet.start(CASE, "endless")
    guest = tablet.player
    tablet.add("Ben", picture="octopus")
    assert list(tablet.tiles()) == ["Guest", "Ben"]
    tablet.post(f"/who/{guest.pk}/", {"name": " Amy ", "picture": "bee"})
    assert tablet.switch("Amy").start(CASE, "endless") == match
    shown = [picture["src"] for picture in tablet.page("/who/").select("[name=switch] img")]
    assert shown == ["/static/core/pictures/bee.svg", "/static/core/pictures/octopus.svg"]
    assert all(finders.find(f"core/pictures/{each}.svg") for each in names.PICTURES)


@pytest.mark.parametrize(
    ("name", "reason"),
    [("", "Type a name"), ("\u200b", "Type a name"), ("x" * 25, "24"), ("a\0", "cannot be shown")],
)
def test_a_bad_name_is_refused_with_its_reason(tablet, name, reason):
    refusal = tablet.post("/who/", {"add": name, "picture": "../x"})
    assert refusal.status_code == 422
    assert reason in soup(refusal).select_one("#name-error").text
    assert not Player.objects.exists()


def test_any_text_in_any_field_or_cookie_gets_a_page_and_no_fault(tablet):
    amy, code = tablet.add("Amy"), Teacher().code
    tablet.start(SWEEP)
    forms = {
        "/who/": ["add", "switch", "family", "playing"],
        f"/who/{amy.pk}/": ["name", "picture"],
        "/join/": ["who", "make_room", "playing"],
        f"/{SWEEP}/": ["playing"],
    }
    for odd in ("\0", "²", "'\"<%ff", "http://[", "x" * 999):
        for cookie in ("sound", "staff", "playing", cookies.TYPED_NAME):
            tablet.cookies[cookie] = odd
        for path, fields in forms.items():
            for field in fields:
                form = {"code": code, "nickname": "Al", field: odd}
                assert tablet.post(path, form, headers={"Referer": odd}).status_code < 500


def test_a_name_that_is_here_already_neither_merges_nor_doubles(tablet):
    tablet.add("Émile")
    ben = tablet.add("Ben")
    assert tablet.post("/who/", {"add": "émile"}).status_code == 422
    assert tablet.post(f"/who/{ben.pk}/", {"name": "ÉMILE"}).status_code == 422
    assert list(tablet.tiles()) == ["Émile", "Ben"]


def test_only_a_browsers_own_players_can_be_chosen_changed_or_removed(tablet):
    other = Visitor()
    amy = other.add("Amy")
    tablet.add("Ben")
    for chosen in (amy.pk, "²"):
        assert "no longer on this" in tablet.post("/who/", {"switch": chosen}, follow=True).text
    tablet.post(f"/who/{amy.pk}/", {"name": "Rude"})
    tablet.post(f"/who/{amy.pk}/remove/")
    assert (tablet.name, other.name) == ("Ben", "Amy")


@pytest.mark.parametrize("onward", ["//elsewhere.example/", "https://elsewhere.example/", "/\n"])
def test_a_switch_leads_only_to_this_site(tablet, onward):
    amy = tablet.add("Amy")
    assert tablet.post("/who/", {"switch": amy.pk, "next": onward}).url == "/"


@pytest.mark.parametrize("kind", ["pupil", "account"])
@pytest.mark.parametrize("is_family", [False, True])
def test_pupils_and_accounts_are_signed_out_unless_it_is_a_family_browser(tablet, kind, is_family):
    tablet.add("Amy")
    tablet.join(Teacher().code) if kind == "pupil" else sign_up(tablet)
    if is_family:
        tablet.mark_as_family()
    warning = words(tablet.page("/who/").select_one("#leaving"))
    assert ("Amy stays" if is_family else "Amy will be signed out") in warning
    tablet.add("Ben")
    assert list(tablet.tiles()) == (["Amy", "Ben"] if is_family else ["Ben"])
    tablet.mark_as_family("no")
    assert list(tablet.tiles()) == ["Ben"]


def test_sound_and_voice_follow_the_profile(tablet):
    def switches():
        return [tablet.cookies[name].value for name in ("sound", "voice")]

    tablet.add("Amy")
    tablet.cookies.load({"sound": "off", "voice": "on"})
    tablet.add("Ben")
    assert switches() == ["", ""]
    tablet.switch("Amy")
    assert switches() == ["off", "on"]


@pytest.mark.parametrize("way", sampled(["add", "join", "not you", "sign in"], every=4))
def test_a_full_browser_asks_whom_to_remove_and_then_carries_on(tablet, way):
    sign_up(Visitor())
    for number in range(profiles.MOST):
        tablet.add(f"P{number}")
    tablet.start(CASE, "tutorial")
    before = tablet.tiles()
    path, form = {
        "add": ("/who/", {"add": "New"}),
        "join": ("/join/", {"code": Teacher().code, "nickname": "New", "who": "new"}),
        "not you": ("/class/not-you/", {}),
        "sign in": (
            "/account/add-progress/",
            {"ticket": soup(sign_in(tablet)).select_one("[name=ticket]")["value"], "add": "no"},
        ),
    }[way]
    count = Player.objects.count()
    question = soup(tablet.post(path, form))
    assert (tablet.tiles(), tablet.name, Player.objects.count()) == (before, "P7", count)
    assert tablet.press(question, f"[value='{before['P2']}']", path).status_code == 303
    arrived = {"not you": None, "sign in": "ada"}.get(way, "New")
    assert tablet.name == arrived
    assert set(tablet.tiles()) ^ set(before) == {"P2", arrived} - {None}


def test_download_sign_up_and_erase_act_on_the_active_profile_alone(tablet):
    tablet.add("Amy")
    amys = tablet.start(SWEEP)
    tablet.add("Ben")
    tablet.start(CASE, "daily")
    data = tablet.get("/progress/download/").json()
    assert (data["player"]["name"], [each["game"] for each in data["matches"]]) == ("Ben", [CASE])
    assert data["browsers"] == [
        {"is_a_familys_own": False, "entered_by_code": False, "switches": {}}
    ]
    sign_up(tablet)
    assert Player.objects.get(user__username="ada").name == "Ben"
    tablet.post("/progress/erase/", {"password": PASSWORD})
    assert (list(tablet.tiles()), tablet.name) == (["Amy"], None)
    assert tablet.switch("Amy").start(SWEEP) == Match.objects.get() == amys


def test_saying_no_at_sign_in_keeps_the_guest_as_a_profile(tablet):
    sign_up(Visitor())
    match = tablet.start(SWEEP)
    answer(tablet, sign_in(tablet), "no")
    tablet.post("/account/sign-out/")
    assert tablet.switch("Guest").start(SWEEP) == match


def test_cleanup_keeps_every_profile_of_a_live_session_and_no_removed_guest(tablet):
    amy, ben, cal = (tablet.add(name) for name in ("Amy", "Ben", "Cal"))
    assert "lost for good" in tablet.page(f"/who/{ben.pk}/remove/").text
    tablet.post(f"/who/{ben.pk}/remove/")
    now = datetime.now(UTC)
    for days, kept in [(300, {amy, cal}), (600, {amy, cal}), (1001, set())]:
        with time_machine.travel(now + timedelta(days=days)):
            tablet.page("/")
            call_command("cleanup", verbosity=0)
        assert set(Player.objects.all()) == kept


class TestATabLeftOpen:
    @pytest.fixture(autouse=True)
    def _amy(self, tablet):
        tablet.add("Amy")
        tablet.start(CASE, "endless")

    def test_its_moves_are_not_played_and_it_says_how_to_get_back(self, tablet):
        tablet.add("Ben")
        refused = tablet.send("surprise")
        assert (refused.status_code, refused["X-Keep-Moves"]) == (404, "1")
        page = soup(tablet.get(tablet.url))
        assert "This is Amy ’s game" in words(page)
        assert (tablet.match.seq, Match.objects.count()) == (0, 1)
        assert tablet.press(page, "[name=switch]").url == tablet.url
        tablet.play("surprise")

    def test_it_does_not_name_a_player_who_was_signed_out(self, tablet):
        sign_up(tablet)
        lobby = tablet.page("/")
        tablet.add("Ben")
        refused = tablet.send("surprise")
        assert refused["X-Keep-Moves"] == "1"
        again = tablet.press(lobby, ".door .primary")
        assert "Amy" not in without_tokens(refused.text + again.text)

    def test_the_moves_of_an_erased_player_are_not_kept(self, tablet):
        tablet.post("/progress/erase/")
        assert "X-Keep-Moves" not in tablet.send("surprise", seq=0)

    @pytest.mark.parametrize(
        ("path", "button"),
        [
            ("/", ".door .primary"),
            (f"/{SWEEP}/", ".ways-in .primary"),
            ("/last-bit-standing/", "#deal"),
            ("/progress/erase/", "button.danger"),
            ("/account/", "[aria-labelledby=sign-up] button"),
            ("/join/", ".handover button"),
        ],
    )
    def test_its_forms_do_nothing_to_the_next_player(self, tablet, path, button):
        page = tablet.page(path)
        ben = tablet.add("Ben")
        account = {"username": "amy", "password1": PASSWORD, "password2": PASSWORD}
        refused = tablet.press(page, button, path, **account)
        assert refused.status_code == 409
        assert "That page was Amy ’s" in words(soup(refused))
        assert (tablet.player, tablet.player.user, ben.matches.count()) == (ben, None, 0)
        assert tablet.switch("Amy").press(page, button, path, **account).status_code == 303

    def test_its_new_game_button_starts_nothing_for_the_next_player(self, tablet):
        fields = {each["name"]: each["value"] for each in tablet.page().select("#new-game input")}
        tablet.add("Ben")
        assert tablet.post(f"/{CASE}/", fields | {"new": "1"}).status_code == 409
        assert tablet.post(f"/{CASE}/", fields | {"playing": "owner-of-²"}).status_code == 409
        assert tablet.switch("Amy").post(f"/{CASE}/", fields | {"new": "1"}).status_code == 303

    def test_its_links_neither_download_nor_erase_the_next_player(self, tablet):
        links = tablet.page("/progress/").select("a[href^='/progress/'].button")
        tablet.add("Ben")
        assert [tablet.get(link["href"]).status_code for link in links] == [409, 409]

    def test_a_slow_request_that_renews_the_session_does_not_undo_a_switch(self, tablet):
        slow = tablet.session
        assert slow.player_id == tablet.player.pk
        tablet.add("Ben")
        slow.save()
        assert tablet.name == "Ben"


class TestALostAnswer:
    def test_at_sign_in_it_costs_no_guest_and_the_old_cookie_gains_nothing(self, tablet):
        sign_up(Visitor())
        tablet.add("Amy")
        tablet.add("Ben")
        question, before = sign_in(tablet), Child()
        before.cookies = twin(tablet).cookies
        answer(tablet, question, "no")
        call_command("cleanup", verbosity=0)
        assert (list(before.tiles()), before.name) == (["Amy", "Ben"], None)
        assert tablet.name == "ada"

    def test_the_old_cookie_is_dead_once_the_new_one_has_been_used(self, tablet):
        tablet.add("Amy")
        tablet.add("Ben")
        before = Child()
        before.cookies = twin(tablet).cookies
        sign_up(tablet)
        assert list(before.tiles()) == ["Amy"]
        tablet.switch("Amy")
        assert before.tiles() == {}
        assert "sessionid" not in before.get("/").cookies  # it would undo the new one
