import pytest
import segno
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User

from games.classes.models import Assignment, Class, Mark, Pupil
from games.hub import player_data
from tests.classes.school import (
    CLASSES,
    SWEEP,
    Child,
    Teacher,
    choice,
    current_card,
    hex_set,
    words,
)
from tests.sampling import sampled
from tests.visitor import soup

pytestmark = pytest.mark.usefixtures("starter")
PAGES = ("", "assign/", "cards/", "projector/", "report/", "report.csv", "pupils/1/")


@pytest.mark.parametrize("is_superuser", sampled([False, True], every=2))
def test_one_editor_cannot_see_or_change_anothers_class(is_superuser):
    owner, other = Teacher(name="owner"), Teacher(name="other")
    User.objects.filter(username="other").update(is_superuser=is_superuser)
    Child().join(owner.code, "Zoë")
    before = [list(model.objects.values()) for model in (Class, Assignment, Pupil)]
    everything = {"name": "Mine", "plays": SWEEP, "post": "yes", "nickname": "X"}

    responses = [other.get("/teach/"), other.get("/admin/")]
    for page in PAGES:
        assert owner.get(owner.url + page).status_code == 200
        assert other.get(owner.url + page).status_code in (302, 404)
        responses.append(other.get(owner.url + page, follow=True))
        for action in ("rename", "remove", "new-card", "delete"):
            responses.append(other.post(owner.url + page, everything | {"action": action}))
    assert (
        other.get(
            f"{other.url}report/?lesson={owner.school_class.newest_assignment().pk}"
        ).status_code
        == 404
    )

    for secret in ("Class of owner", owner.code, "Zoë"):
        assert not any(secret in words(soup(response)) for response in responses)
    assert [list(model.objects.values()) for model in (Class, Assignment, Pupil)] == before


def test_a_pupil_sees_no_other_pupil():
    teacher = Teacher()
    Child().join(teacher.code, "Zoë")
    child = Child().join(teacher.code, "Sam")
    for page in ("/", "/join/", f"/join/{teacher.code}/", "/class/", "/progress/", child.url):
        assert "Zoë" not in child.get(page, follow=True).text
    assert [
        row["nickname"] for row in player_data.export(child.player)["records"]["classes.pupil"]
    ] == ["Sam"]
    for page in PAGES:
        assert child.get(teacher.url + page).url.startswith("/admin/login/")


def test_staff_need_the_permissions():
    teacher = Teacher()
    Child().join(teacher.code)
    user = teacher.school_class.teacher
    user.groups.clear()
    assert teacher.get(f"{teacher.url}report/").status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="view_class"))
    for page in ("", "report/", "pupils/1/"):
        assert teacher.get(teacher.url + page).status_code == 200
    assert teacher.post(f"{teacher.url}pupils/1/", {"action": "new-card"}).status_code == 403


def test_a_set_with_nothing_to_ask_cannot_be_given():
    teacher = Teacher()
    fields = {"plays": choice(hex_set([]))}
    assert "no published questions" in teacher.post(f"{teacher.url}assign/", fields).text


def test_a_teacher_who_may_only_view_is_shown_no_card():
    teacher = Teacher()
    Child().join(teacher.code)
    card = current_card(teacher.pupil(1))
    pages = [teacher.url + page for page in (*PAGES, "cards/?pupil=1", "pupils/1/download/")]

    def showing_it():
        texts = {page: teacher.get(page).text for page in pages}
        return [page for page, text in texts.items() if card.code in text.replace("-", "")]

    assert len(showing_it()) == 4
    teacher.user.groups.clear()
    teacher.user.user_permissions.add(Permission.objects.get(codename="view_class"))
    assert showing_it() == []
    assert teacher.get(f"{teacher.url}cards/").status_code == 403
    assert "Print their cards" not in teacher.get(teacher.url).text


def test_a_pupil_is_renamed_or_removed():
    teacher = Teacher(hex_set())
    child = Child().join(teacher.code, "Rude")
    child.answer()
    page = f"{teacher.url}pupils/1/"
    assert teacher.post(page, {"action": "rename", "nickname": "\0"}).status_code == 422
    teacher.post(page, {"action": "rename", "nickname": "Ruth"})
    assert child.page("/class/").select_one(".name bdi").text == "Ruth"

    teacher.post(page, {"action": "remove"})
    child.answer()
    assert not Mark.objects.exists()
    Child().join(teacher.code)
    assert teacher.grid() == {2: {}}  # a number is never given twice


def test_addresses_that_name_nothing_are_not_found():
    teacher = Teacher()
    huge = "9" * 30
    for page in (
        f"pupils/{huge}/",
        "report.pdf",
        "report/?lesson=%00",
        f"report.csv?lesson={huge}",
    ):
        assert teacher.get(teacher.url + page, follow=True).status_code == 404
    assert teacher.get(f"{CLASSES}{huge}/report/").status_code == 404


def test_deleting_a_class_removes_its_names_and_reports_and_leaves_progress():
    teacher = Teacher(hex_set())
    child = Child().join(teacher.code, "Zoë")
    child.answer(right=False)
    before = player_data.export(child.player)
    assert before["records"]["classes.mark"]
    assert before["records"]["last_bit_standing.answer"]

    assert (
        "keep their own progress"
        in teacher.post(teacher.url, {"action": "delete"}, follow=True).text
    )
    assert not any(model.objects.exists() for model in (Class, Assignment, Pupil, Mark, LogEntry))
    before["records"] |= {"classes.pupil": [], "classes.attempt": [], "classes.mark": []}
    assert player_data.export(child.player) == before
    child.answer()


@pytest.mark.parametrize(
    ("host", "classroom", "site", "warns"),
    [
        ("laptop.test:8000", "http://192.0.2.7:8000", "http://laptop.test:8000", False),
        ("localhost:8000", "http://192.0.2.7:8000", "http://192.0.2.7:8000", False),
        ("[::1]:8000", "http://192.0.2.7:8000", "http://192.0.2.7:8000", False),
        ("127.0.0.1:8000", "", "http://127.0.0.1:8000", True),
    ],
)
def test_the_projector_shows_an_address_that_pupils_can_use(settings, host, classroom, site, warns):
    settings.CLASSROOM_URL = classroom
    teacher = Teacher()
    page = soup(teacher.get(f"{teacher.url}projector/", headers={"Host": host}))
    assert f"http://{page.select_one('#address').text}" == f"{site}/join"
    assert ("this computer only" in page.text) == warns
    drawn = page.select(".qr path")[-1]["d"]
    assert drawn in segno.make_qr(f"{site}/join/{teacher.code}/", error="m").svg_inline()


def test_the_projector_can_hide_nicknames():
    teacher = Teacher()
    Child().join(teacher.code, "Zoë")
    page = teacher.page(f"{teacher.url}projector/?names=off")
    assert "Zoë" not in page.text
    assert words(page.select_one("#count")).startswith("1 in today")


def test_joining_can_be_closed_after_the_classs_set_is_retired():
    of_set = hex_set()
    teacher = Teacher(of_set)
    of_set.status = "retired"
    of_set.save()
    teacher.set_open(False)
    assert not Class.objects.get().is_open
    assert Assignment.objects.get().question_set == of_set
