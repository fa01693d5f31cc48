"""Joining on a used browser, pupils' own codes, and one seat in a class."""

from urllib.parse import unquote

import pytest
from django.core.management import call_command

from games.classes import code_lookup, codes, seats
from games.classes.models import Mark, Pupil
from games.core.limits import Rate
from games.core.models import Player
from tests.classes.school import CASE, SWEEP, Child, Teacher, hex_label, hex_set
from tests.hub.accounts import PASSWORD, answer, sign_in, sign_up
from tests.prime_suspects.cases import solve
from tests.visitor import soup, words

pytestmark = pytest.mark.usefixtures("starter")
PAGES = ["/", "/who/", "/progress/", "/progress/download/", "/class/", "/join/", "/account/"]
PAGES += ["/last-bit-standing/", "/last-bit-standing/leaderboard/"]
WRONG = "CCCC-CCCC-CCCC"


def everything_seen(browser):
    return " ".join(browser.get(path, follow=True).text for path in PAGES)


def may_download(browser):
    return browser.get("/progress/download/").status_code == 200


@pytest.fixture
def teacher(starter):
    return Teacher(hex_set(range(0x2B, 0x33)))


def test_three_pupils_in_two_classes_use_one_computer_and_one_goes_on_from_her_phone(teacher):
    other, computer, own = Teacher(SWEEP, "other"), Child(), {}

    def take_a_turn(name, code, who):
        computer.join(code, name, who)
        assert computer.name == name
        for earlier, (their_code, match) in own.items():
            if earlier != name:
                refusal = computer.get(match)
                seen = everything_seen(computer) + refusal.text
                assert (refusal.status_code, earlier in seen, their_code in seen) == (404, 0, 0)
        own[name] = computer.code, computer.url

    take_a_turn("Amelia", teacher.code, None)
    amelias = [computer.answer()[0]]
    take_a_turn("Benedict", other.code, "new")
    computer.sweep_a_board()
    take_a_turn("Caspian", teacher.code, "new")
    caspians, _ = computer.answer(right=False)

    code, match = own["Amelia"]
    phone = Child().join(code, "")
    assert (phone.name, phone.url) == ("Amelia", match)
    amelias.append(phone.answer()[0])
    take_a_turn("Amelia", code, "new")
    amelias += [computer.answer()[0], phone.answer()[0]]
    call_command("cleanup", verbosity=0)

    grid = teacher.grid()
    assert grid[1] == {hex_label(value): "right" for value in amelias}
    assert list(grid[2]) == [hex_label(caspians)]
    assert (len(grid), other.marks()) == (2, {1: 16})
    assert not any(name in everything_seen(phone) for name in ("Benedict", "Caspian"))


class TestIsThisYou:
    def test_the_next_child_gets_his_own_case_and_none_of_his_marks_reach_the_account(self):
        teacher, computer = Teacher(CASE), Child()
        amys = computer.start(CASE, "daily")
        solve(computer)
        sign_up(computer, "amy")
        question = computer.post("/join/", {"code": teacher.code, "nickname": "Ben"})
        assert "playing as amy" in words(soup(question))
        assert not Pupil.objects.exists()
        assert computer.join(teacher.code, "Ben", "new").match != amys
        solve(computer)
        sign_in(home := Child(), "amy")
        assert home.get("/progress/download/").json()["records"]["classes.mark"] == []
        home.post("/progress/erase/", {"password": PASSWORD})
        assert teacher.marks() == {1: 1}

    def test_put_back_asks_too_and_drops_nobody(self, teacher):
        Child().join(teacher.code, "Ben").answer()
        computer = Child()
        guests = computer.start(SWEEP)
        computer.join(teacher.return_code(1), who="new").answer()
        assert teacher.marks() == {1: 2}
        assert computer.switch("Guest").start(SWEEP) == guests

    def test_put_back_joins_up_a_pupil_who_had_joined_again(self, teacher):
        old, new = Child().join(teacher.code), Child().join(teacher.code)
        old.answer()
        new.answer()
        new.join(teacher.return_code(1), who="me")
        assert list(teacher.marks()) == [1]
        assert Mark.objects.filter(player=new.player).count() == 2
        assert "has moved" in old.page("/").text

    def test_two_classes_that_play_one_game_each_get_their_own_pupils_marks(self):
        anns, bobs = Teacher(SWEEP, "first"), Teacher(SWEEP, "second")
        Child().join(anns.code, "Ann").join(bobs.code, "Bob", "new").sweep_a_board()
        assert (anns.marks(), bobs.marks()) == ({1: 0}, {1: 16})

    def test_a_profile_with_no_progress_is_not_asked(self, teacher):
        tablet = Child()
        amy = tablet.add("Amy")
        assert tablet.join(teacher.code, "Amy B").player == amy
        assert tablet.name == "Amy"

    def test_another_profile_on_the_browser_can_answer_for_itself(self, teacher):
        tablet = Child()
        ben = tablet.add("Ben")
        tablet.add("Amy")
        tablet.start(SWEEP)
        tablet.join(teacher.code, "Ben", who=ben.pk)
        assert teacher.seat(1).player == tablet.player == ben

    def test_a_yes_that_was_about_someone_else_is_asked_again(self, teacher):
        tablet = Child()
        tablet.start(SWEEP)
        question = soup(tablet.post("/join/", {"code": teacher.code, "nickname": "Amy"}))
        tablet.add("Ben")
        assert "playing as Ben" in words(soup(tablet.press(question, "[value=me]")))
        assert not Pupil.objects.exists()

    @pytest.mark.parametrize(
        ("is_open", "nickname", "status"), [(False, "Ben", 403), (True, "", 422)]
    )
    def test_a_refused_newcomer_signs_nobody_out(self, teacher, is_open, nickname, status):
        computer = Child().join(teacher.code, "Amy")
        teacher.change(CASE, is_open=is_open)
        form = {"code": teacher.code, "nickname": nickname, "who": "new"}
        assert computer.post("/join/", form).status_code == status
        assert computer.name == "Amy"


class TestAPupilsCode:
    @pytest.fixture
    def school(self, teacher):
        return Child().join(teacher.code, "Amy")

    def test_it_is_folded_away_and_read_as_it_is_typed_even_in_a_closed_class(
        self, teacher, school
    ):
        assert school.page("/class/").select_one("details:not([open]) [data-pupil-code]")
        code = school.code
        assert len(codes.normalize(code)) == 12
        teacher.change(CASE, is_open=False)
        for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')} "):
            assert Child().join(typed, "").player == school.player
        assert "Amy" not in Child().page(f"/join/{code}/").text

    def test_it_lets_a_browser_play_but_not_download_erase_or_sign_up(self, school):
        sign_up(Child(), "thief")
        phone = Child().join(school.code)
        account = {"username": "amy", "password1": PASSWORD, "password2": PASSWORD}
        assert not may_download(phone)
        assert phone.post("/progress/erase/").status_code == 403
        assert phone.post("/account/sign-up/", account).status_code == 403
        answer(phone, sign_in(phone, "thief"), "yes")
        assert (school.player.user, school.player.matches.count()) == (None, 1)
        assert may_download(school.join(school.code))

    def test_put_back_gives_such_a_browser_the_rest(self, teacher, school):
        phone = Child().join(school.code).join(teacher.return_code(1))
        seats.replace_code(teacher.seat(1))
        assert phone.player == school.player
        assert may_download(phone)

    def test_put_back_gives_no_seat_to_a_player_known_here_only_by_it(self, teacher, school):
        Child().join(teacher.code, "Ben")
        glimpser = Child().join(school.code)
        form = {"code": teacher.return_code(2), "who": "me"}
        assert glimpser.post("/join/", form).status_code == 403
        assert glimpser.join(form["code"], who="new").name == "Ben"

    def test_replacing_it_signs_out_just_the_browsers_that_came_in_by_it(self, teacher, school):
        old, tablet = school.code, Child()
        tablet.add("Ben")
        tablet.join(old).join(Teacher(name="other").code, "Amy", "me")
        shown = {each.text for each in tablet.page("/class/").select("[data-pupil-code]")}
        assert shown == {old}
        seats.replace_code(teacher.seat(1))
        assert tablet.send("give-up").status_code == 404
        assert (list(tablet.tiles()), school.name) == (["Ben"], "Amy")
        refusal = tablet.post("/join/", {"code": old})
        assert refusal.status_code == 404
        assert "replaced" in soup(refusal).select_one("#code-error").text
        assert tablet.join(teacher.seat(1).code).name == "Amy"

    def test_once_the_pupil_has_an_account_it_asks_for_that(self, school):
        phone = Child().join(code := school.code)
        sign_up(school)
        assert phone.name is None
        page = phone.post("/join/", {"code": code}, follow=True)
        assert "sign in instead" in page.text
        assert "player" not in phone.session

    def test_a_guest_who_says_yes_is_added_to_the_pupil_and_may_only_play(self, school):
        phone = Child()
        own = phone.start(SWEEP)
        phone.join(school.code, who="me")
        assert Player.objects.get() == phone.player
        assert school.start(SWEEP) == own
        assert not may_download(phone)

    @pytest.mark.parametrize("other", ["classmate", "account"])
    def test_it_cannot_add_the_pupil_to_a_classmate_or_an_account(self, teacher, school, other):
        computer = Child()
        computer.join(teacher.code, "Ben") if other == "classmate" else sign_up(computer)
        question = soup(computer.post("/join/", {"code": school.code}))
        assert [each["value"] for each in question.select("[name=who]")] == ["new"]
        assert computer.post("/join/", {"code": school.code, "who": "me"}).status_code == 403
        assert computer.player != school.player

    def test_guessers_are_stopped_and_lock_nobody_out(self, teacher, school, monkeypatch):
        monkeypatch.setattr(code_lookup, "PER_ADDRESS", Rate("wrong codes here", 12))

        def guesses(times, code=WRONG):
            guesser = Child()
            guesser.get("/join/")
            return [guesser.post("/join/", {"code": code}).status_code for _ in range(times)]

        assert guesses(12) == [404] * 10 + [429] * 2
        assert guesses(3) == [404, 404, 429]
        Child().join(teacher.code)
        assert (guesses(10, "CCCCCC") + guesses(3, "CCCCCC"))[-1] == 429
        assert Child().join(school.code).name == "Amy"

    def test_the_download_has_it_and_the_classs_name(self, school):
        [seat] = school.get("/progress/download/").json()["records"]["classes.pupil"]
        assert seat["class_name"] == "Class of teacher"
        assert seat["code"] == codes.normalize(school.code)


class TestOneSeat:
    @pytest.fixture
    def devices(self, teacher):
        both = Child().join(teacher.code, "Amy"), Child().join(teacher.code, "Amy 2")
        for device in both:
            device.answer()
        return both

    def test_signing_in_on_a_second_device_makes_one_row_of_two(self, teacher, devices):
        school, phone = devices
        sign_up(school)
        answer(phone, sign_in(phone), "yes")
        assert [(each.number, each.marks.count()) for each in Pupil.objects.all()] == [(1, 2)]
        assert phone.name == school.name == "Amy"

    def test_a_teachers_merge_leaves_both_browsers_playing_on_one_row(self, teacher, devices):
        glimpser = Child().join(devices[1].code)
        kept = seats.merge(teacher.seat(2), teacher.seat(1))
        for device in devices:
            device.go_to_class(teacher.school_class).answer()
            assert may_download(device)
        assert (Pupil.objects.get(), kept.nickname, kept.marks.count()) == (kept, "Amy", 4)
        assert not may_download(glimpser)
        seats.replace_code(kept)
        assert glimpser.name is None

    def test_a_teachers_merge_opens_no_account_without_its_password(self, teacher, devices):
        school, phone = devices
        sign_up(phone)
        kept = seats.merge(teacher.seat(1), teacher.seat(2))
        assert (kept.number, kept.player, kept.marks.count()) == (1, phone.player, 2)
        assert school.name is None

    def test_two_accounts_stay_apart_and_only_the_marks_move(self, teacher, devices):
        for device, name in zip(devices, ("one", "two"), strict=True):
            sign_up(device, name)
        kept = seats.merge(teacher.seat(1), teacher.seat(2))
        assert Mark.objects.filter(pupil=kept, player=devices[0].player).count() == 2
        assert (devices[1].name, devices[1].player.matches.count()) == ("two", 1)

    def test_seats_of_different_classes_cannot_be_merged(self, teacher, devices):
        other = Teacher(name="other")
        Child().join(other.code)
        for pair in [(teacher.seat(1), other.seat(1)), (teacher.seat(1), teacher.seat(1))]:
            with pytest.raises(ValueError, match="one class"):
                seats.merge(*pair)


def test_a_removed_pupil_is_told_in_their_game_and_once_on_their_next_page(teacher):
    child = Child().join(teacher.code)
    teacher.post(f"{teacher.url}pupils/1/", {"action": "remove"})
    assert unquote(child.send("hint")["X-Notice"]) == seats.REMOVED
    child.get("/apple-touch-icon.png")
    assert seats.REMOVED in child.page().text
    assert seats.REMOVED not in child.page().text


def test_the_name_on_every_page_follows_the_nickname_and_goes_with_the_class(teacher):
    child = Child().join(teacher.code, "Rude")
    teacher.post(f"{teacher.url}pupils/1/", {"action": "rename", "nickname": "Sam"})
    assert child.name == "Sam"
    teacher.school_class.delete()
    assert child.name is None
