"""Invitations, and the way to the desk."""

from datetime import timedelta
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.desk.models import Invitation
from tests.classes.school import words
from tests.content.editors import PASSWORD
from tests.desk.staff import DeskTeacher
from tests.factories import UserFactory
from tests.visitor import Visitor, soup

pytestmark = pytest.mark.django_db


def accept(link, name="ms-lee", password=PASSWORD, visitor=None):
    return (visitor or Visitor()).post(link, {"username": name, "password": password})


def test_the_command_prints_a_link_that_signs_many_teachers_in():
    call_command("invite", stdout=(printed := StringIO()))
    [link] = printed.getvalue().splitlines()
    for name in ("one", "two"):
        visitor = Visitor()
        assert accept(urlsplit(link).path, name, visitor=visitor).url == "/teach/"
        assert "Make your first class" in words(visitor.page("/teach/"))
    assert not User.objects.filter(is_superuser=True).exists()
    with pytest.raises(CommandError, match="--days"):
        call_command("invite", days="0")


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ({"is_withdrawn": True}, "has been withdrawn"),
        ({"expires": timezone.now() - timedelta(days=1)}, "has expired"),
        ({"places": 1, "taken": 1}, "as many people as it was made for"),
    ],
)
def test_a_spent_invitation_says_why_and_makes_nobody(fault, says):
    link = Invitation.objects.create(**fault).get_absolute_url()
    for response in (Visitor().get(link), accept(link)):
        assert (response.status_code, says in response.text) == (410, True)
    assert not User.objects.exists()
    assert "copied all of it" in Visitor().get(link[:-3] + "/").text


def test_a_double_click_takes_one_place_even_if_it_was_the_last():
    invitation = Invitation.objects.create(places=1)
    assert [accept(invitation.get_absolute_url()).url for _ in range(2)] == ["/teach/"] * 2
    assert (User.objects.count(), Invitation.objects.get().taken) == (1, 1)


def test_a_taken_name_or_a_weak_password_is_refused_and_an_own_account_is_promoted():
    link = Invitation.objects.create().get_absolute_url()
    UserFactory(username="sam", password=PASSWORD)
    assert "already exists" in accept(link, "Sam", "another long one").text
    assert "too common" in accept(link, "new", "password").text
    assert not User.objects.filter(is_staff=True).exists()
    assert accept(link, "sam").url == "/teach/"
    assert User.objects.get().is_staff


def test_a_stranger_is_told_what_the_desk_is_and_how_to_get_in(settings):
    settings.PARLOR_CONTACT = "it@school.example"
    assert "it@school.example" in words(Visitor().page("/teach/"))
    home = Visitor().page("/").main
    assert home.select_one("a[href='/teach/']").text == "For teachers"
    assert home.select_one("form[action='/join/'] [name=code]")


def test_only_a_superuser_invites_and_withdraws(admin_client):
    assert DeskTeacher().get("/teach/people/").status_code == 403
    fields = {"action": "invite", "days": 7, "places": 3, "note": "Maths"}
    page = soup(admin_client.post("/teach/people/", fields, follow=True))
    link = urlsplit(page.select_one("input[readonly]")["value"]).path
    assert Visitor().get(link).status_code == 200
    admin_client.post("/teach/people/", {"withdraw": page.select_one("[name=withdraw]")["value"]})
    assert Visitor().get(link).status_code == 410
