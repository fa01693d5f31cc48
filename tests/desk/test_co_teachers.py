"""Who may open each address of a class: its owner, a co-teacher, and nobody else."""

import re
from urllib.parse import urlencode

import pytest

from games.classes.models import Class
from games.desk.urls import urlpatterns
from tests.desk.staff import Learner
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.live.people import LOBBY, Host
from tests.visitor import words


@pytest.fixture
def owner(starter):
    owner = Host("owner").make_class("Oak", ["Amelia", "Benedict"])
    questions = [QuestionFactory(owner=owner.user)]
    owner.own_set = QuestionSetFactory(owner=owner.user, questions=questions)
    owner.work = owner.assign(f"set:{owner.own_set.pk}")
    Learner().join(owner.card_of(1).code).work(False)
    return owner


@pytest.fixture
def colleague(owner):
    colleague = Host("colleague")
    assert owner.post(f"{owner.url}teachers/", {"username": "Colleague"}).status_code == 303
    colleague.url, colleague.school_class = owner.url, owner.school_class
    return colleague


def addresses(owner):
    """Every route that names a class, so that a new one cannot be forgotten."""
    query = urlencode({"other": 2, "key": owner.work.marks.get().key})
    for route in (str(it.pattern) for it in urlpatterns if "<int:pk>" in str(it.pattern)):
        number = owner.work.pk if "assignments" in route else 1
        address = route.replace("<int:pk>", str(owner.school_class.pk))
        address = "/" + address.replace("<int:number>", str(number)).replace("<slug:slug>", "notes")
        for suffix in ("csv", "xlsx") if "suffix" in route else ("",):
            yield re.sub("<slug:suffix>", suffix, address) + "?" + query


def test_a_co_teacher_opens_all_that_the_owner_does_until_she_is_removed(owner, colleague):
    stranger, every = Host("stranger"), list(addresses(owner))
    room = owner.open_round().room_url
    assert len(every) >= 16
    for address in every:
        statuses = [each.get(address).status_code for each in (owner, colleague)]
        assert statuses == [405 if "follow-up" in address else 200] * 2, address
    assert colleague.page(room).select("#start")
    assert "Oak" in words(colleague.page("/teach/"))

    removal = owner.post(f"{owner.url}teachers/", {"remove": colleague.user.pk}, follow=True)
    assert "New cards for everyone" in removal.text
    for outsider, status in ((colleague, 404), (stranger, 404), (Learner(), 302)):
        for address in every:
            answers = outsider.get(address), outsider.post(address, {"action": "merge", "other": 2})
            assert [it.status_code for it in answers] == [status] * 2, address
        assert not outsider.page(room).select("#start")
        assert "Oak" not in words(outsider.page("/teach/"))


def test_she_does_all_but_delete_it_and_change_its_teachers(owner, colleague):
    colleague.assign("topic:units")
    colleague.paste("Caspian")
    colleague.merge(2, 3)
    Host("third")
    for path, form in (
        ("", {"action": "delete"}),
        ("teachers/", {"username": "third"}),
        ("teachers/", {"remove": colleague.user.pk}),
    ):
        assert colleague.post(owner.url + path, form).status_code == 403
    assert list(Class.objects.get().co_teachers.all()) == [colleague.user]


def test_she_sees_the_owners_set_only_as_far_as_its_work_shows_it(owner, colleague):
    report = colleague.page(f"{owner.url}assignments/{owner.work.pk}/")
    assert report.select("#grid [data-mark=wrong]")
    assert owner.own_set.slug not in str(report)
    assert not colleague.page(f"{owner.url}assign/").select(f"[value='set:{owner.own_set.pk}']")
    assert colleague.get(f"{LOBBY}worksheet/?set={owner.own_set.slug}").status_code == 404


@pytest.mark.parametrize("username", ["nobody", "owner", "a-player"])
def test_only_another_teacher_can_be_added(owner, django_user_model, username):
    django_user_model.objects.create(username="a-player")
    assert owner.post(f"{owner.url}teachers/", {"username": username}).status_code == 422


def test_handing_classes_over_joins_nobody(owner, colleague):
    colleague.make_class("Elm", ["Amelia"])
    owner.user.is_superuser = True
    owner.user.save()
    form = {"action": "hand-over", "leaver": owner.user.pk, "heir": colleague.user.pk}
    owner.post("/teach/people/", form)
    assert colleague.card_of(1).player != owner.card_of(1).player
    assert not owner.school_class.co_teachers.exists()
