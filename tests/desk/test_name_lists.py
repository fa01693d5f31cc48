"""Class lists, and the seats that are made from them."""

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from games.classes.models import Class, Pupil
from games.core.models import Player
from games.desk.name_lists import read_names
from tests.classes.school import SWEEP, words
from tests.desk.staff import DeskTeacher, Learner
from tests.visitor import soup

TWO = ["Zoë O’Neil", "Sam Li"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë O’Neil\nSam Li",
        "\ufeff  Zoe\u0308\u00a0O’Neil \r\n\r\n\t\r\nSam  Li\t\r\n",
        "Name\nZoë O’Neil\nSam Li\n",
        "1. Zoë O’Neil\r2) Sam Li",
        "• Zoë O’Neil,\n- Sam Li",
        '"Zoë O’Neil"\n"Sam Li"',
        "Zoë\tO’Neil\nSam\tLi",
        "1\tZoë\tO’Neil\n2\tSam\tLi",
        "Surname\tForename\tReg\tDOB\nO’Neil\tZoë\t9B\t01/02/2012\nLi\tSam\t9B\t03/04/2012",
        "Last name,First name\nO’Neil,Zoë\n,\nLi,Sam",
        "No.;Pupil name;Email\n1;Zoë O’Neil;z@school.example\n2;Sam Li;s@school.example",
        "ID\tLegal Surname\tLegal Forename\n1\tO’Neil\tZoë\n2\tLi\tSam",
        "9B Computing, autumn\nName\tGender\nZoë O’Neil\tF\nSam Li\tM",
    ],
)
def test_a_list_reads_the_same_however_it_was_copied(pasted):
    assert read_names(pasted) == TWO


def test_names_stay_as_they_were_written():
    names = ["Li, Sam", "Sam", "Sam", "=1+1", "007", "<b>"]
    assert read_names("\n".join(names)) == names
    assert read_names("Name\nLi, Sam") == ["Li, Sam"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("Wolfeschlegelsteinhausenbergerdorff", "24 characters"),
        ("Amy, Ben, Cara", "several names"),
        ("Amy\t9B", "more than a name"),
        ("Amy\tLee\tF", "more than a name"),
        ("Amy\tF", "more than a name"),
        ("Dupont;Marie", "more than a name"),
        ("Amy Lee <amy@school.example>", "more than a name"),
        ("A\x00my", "cannot be shown"),
    ],
)
def test_a_line_that_is_not_a_name_is_named(line, says):
    with pytest.raises(ValidationError) as refused:
        read_names(f"\nSam\n{line}")
    [message] = refused.value.messages
    assert message.startswith("Line 3")
    assert says in message


def test_whole_names_beside_another_column_are_refused_and_a_double_forename_is_not():
    with pytest.raises(ValidationError, match=r"Line 1.*more than a name"):
        read_names("Ann Lee\tRed\nBob Ray\tBlue")
    assert read_names("Mary Jane\tLee\nBob\tRay") == ["Mary Jane Lee", "Bob Ray"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(max_size=40) | st.text('Name\t,;"\n\r1', max_size=30))
def test_any_text_is_read_or_refused(pasted):
    try:
        assert all(read_names(pasted))
    except ValidationError as refused:
        assert refused.messages[0].startswith("Line ")  # noqa: PT017


@pytest.mark.usefixtures("starter")
class TestSeats:
    def test_a_bad_list_makes_no_class_and_stays_in_its_box(self):
        fields = {"name": "9B", "names": "Amy\nAmy, Ben, Cara"}
        response = DeskTeacher().post("/teach/classes/new/", fields)
        assert "Line 2" in words(soup(response).select_one(".errorlist"))
        assert "Amy, Ben, Cara" in soup(response).textarea.text
        assert not Class.objects.exists()

    def test_a_listed_class_asks_for_a_pupils_own_code_until_newcomers_are_let_in(self):
        teacher = DeskTeacher().make_class(names=TWO)
        teacher.assign(SWEEP)
        refused = Learner().post("/join/", {"code": teacher.code, "nickname": "Bo"})
        assert "your own code" in refused.text
        assert Learner().join(teacher.card_codes()["Sam Li"]).url.startswith("/fog-sweep/")
        assert "1 joined so far" in words(teacher.page())
        teacher.post(teacher.url, {"action": "open"})
        Learner().join(teacher.code, "Bo")
        teacher.post(teacher.url, {"action": "add", "names": "Cy"})
        assert list(teacher.scores()) == [*TWO, "Bo", "Cy"]

    def test_a_register_that_is_pasted_again_adds_only_the_new_names(self):
        teacher = DeskTeacher().make_class(names=["Sam", "sam", "Bo"])
        assert "given a row each time: sam" in words(teacher.page())
        teacher.post(teacher.url, {"action": "add", "names": "SAM\nBo\nBo\nCy"})
        assert "left out: SAM, Bo." in words(teacher.page())
        assert [seat.nickname for seat in Pupil.objects.all()] == ["Sam", "sam", "Bo", "Bo", "Cy"]

    def test_a_child_on_two_lists_is_one_player(self):
        one, two = (DeskTeacher(name).make_class(names=["Sam", "Bo"]) for name in ("one", "two"))
        child = Learner().join(one.card_codes()["Sam"]).join(two.card_codes()["Sam"], who="me")
        assert {seat.player for seat in Pupil.objects.filter(nickname="Sam")} == {child.player}
        assert Player.objects.count() == 3
        child.join(two.card_codes()["Bo"], who="new")
        assert Pupil.objects.get(player=child.player).nickname == "Bo"

    def test_a_replaced_code_shuts_out_whoever_used_the_old_one(self):
        teacher = DeskTeacher().make_class(names=["Sam"])
        child = Learner().join(old := teacher.card_codes()["Sam"])
        teacher.post(f"{teacher.url}pupils/1/", {"action": "replace-code"})
        assert child.get("/class/").url == "/join/"
        assert "replaced" in child.post("/join/", {"code": old}).text
        assert child.join(teacher.card_codes()["Sam"]).url == "/class/"
