"""A staff sign-in ends, and it and the browser's players leave each other alone."""

from datetime import timedelta

import pytest
import time_machine
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.utils import timezone

from games.classes.models import Class
from games.core.models import Player
from tests.classes.school import Child, Teacher
from tests.factories import UserFactory
from tests.hub.accounts import PASSWORD, sign_in, sign_up
from tests.visitor import Visitor


def log_in(browser, name="head", password=PASSWORD):
    return browser.post("/admin/login/", {"username": name, "password": password})


def is_staff(browser):
    return browser.get("/admin/").status_code == 200


@pytest.fixture
def laptop(starter):
    UserFactory(username="head", password=PASSWORD, superuser=True)
    laptop = Child()
    laptop.add("Amy")
    log_in(laptop)
    return laptop


def test_it_ends_after_twelve_hours_however_busy_and_the_player_stays(laptop):
    start = timezone.now()
    for hours, is_in in [(6, True), (11.9, True), (12.1, False), (390 * 24, False)]:
        with time_machine.travel(start + timedelta(hours=hours)):
            assert (is_staff(laptop), laptop.name) == (is_in, "Amy")
    with time_machine.travel(start + timedelta(days=390)):
        log_in(laptop)
        assert is_staff(laptop)


def test_it_ends_when_the_browser_closes_and_the_player_stays(laptop):
    for name in [name for name, cookie in laptop.cookies.items() if not cookie["max-age"]]:
        del laptop.cookies[name]
    assert (is_staff(laptop), laptop.name) == (False, "Amy")


def test_nothing_that_a_player_does_touches_it(laptop):
    code = Teacher().code
    new = {"new_password1": "violet-abacus-7", "new_password2": "violet-abacus-7"}
    for step in [
        lambda: sign_up(laptop),
        lambda: laptop.post("/account/password/", new | {"old_password": PASSWORD}),
        lambda: laptop.post("/account/sign-out/"),
        lambda: laptop.join(code),
        lambda: laptop.post("/class/not-you/"),
        lambda: laptop.add("Ben"),
        lambda: laptop.post("/progress/erase/"),
    ]:
        step()
        assert is_staff(laptop)


def test_logging_out_ends_it_for_a_copy_of_the_cookies_too_and_keeps_every_profile(laptop):
    laptop.add("Ben")
    copy = Visitor()
    copy.cookies.load({name: cookie.value for name, cookie in laptop.cookies.items()})
    assert is_staff(copy)
    laptop.post("/admin/logout/")
    assert (is_staff(laptop), is_staff(copy)) == (False, False)
    assert (list(laptop.tiles()), laptop.name) == (["Amy", "Ben"], "Ben")


def test_wrong_passwords_at_the_players_sign_in_never_lock_a_teacher_out(laptop):
    for _ in range(11):
        refusal = sign_in(Visitor(), "head", "guess")
    assert "too many failed sign-ins" in refusal.text
    assert log_in(Visitor()).status_code == 302
    for _ in range(10):
        log_in(Visitor(), password="guess")
    assert "too many failed sign-ins" in log_in(Visitor()).text


def test_a_username_is_one_name_in_any_case_at_every_door(laptop):
    sign_up(Visitor(), "Émile")
    form = {"username": "émile", "password1": PASSWORD, "password2": PASSWORD}
    assert "already exists" in Visitor().post("/account/sign-up/", form).text
    assert "already exists" in laptop.post("/admin/auth/user/add/", form).text
    assert sign_in(Visitor(), "éMILE").status_code == 303
    assert log_in(Visitor(), "Head").status_code == 302


def test_two_old_usernames_that_differ_only_in_case_each_still_sign_in(starter):
    for name in ("Émile", "émile"):
        UserFactory(username=name, password=PASSWORD)
    for name in ("Émile", "émile"):
        sign_in(browser := Visitor(), name)
        assert browser.name == name


def test_deleting_a_user_shows_no_session_key_and_spares_the_browsers_other_players(laptop):
    tablet = Visitor()
    tablet.add("Ben")
    tablet.add("Cal")
    sign_up(tablet)
    path = f"/admin/auth/user/{tablet.player.user_id}/delete/"
    assert tablet.session.session_key not in laptop.get(path).text
    laptop.post(path, {"post": "yes"})
    assert list(tablet.tiles()) == ["Ben"]


def test_erasure_takes_the_username_out_of_the_admins_log(laptop):
    sign_up(ada := Visitor())
    new = {"password1": "violet-abacus-7", "password2": "violet-abacus-7"}
    laptop.post(f"/admin/auth/user/{ada.player.user_id}/password/", new)
    assert LogEntry.objects.get().object_repr == "ada"
    sign_in(ada, password=new["password1"])
    ada.post("/progress/erase/", {"password": new["password1"]})
    assert not LogEntry.objects.exists()
    assert not User.objects.filter(username="ada").exists()


@pytest.mark.parametrize("is_still_staff", [True, False])
def test_erasing_a_teachers_progress_deletes_no_class(starter, is_still_staff):
    teacher = Teacher()
    teacher.user.set_password(PASSWORD)
    teacher.user.is_staff = is_still_staff
    teacher.user.save()
    sign_in(home := Visitor(), "teacher")
    assert "Your sign-in stays" in home.page("/progress/erase/").text
    home.post("/progress/erase/", {"password": PASSWORD})
    assert not Player.objects.exists()
    assert Class.objects.get().teacher.username == "teacher"
