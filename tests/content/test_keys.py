"""How the answers in a sheet with options point to their cards."""

from contextlib import suppress
from random import Random

import pytest
from django.core.management import CommandError, call_command

from content.exchange.files import read_table
from content.models import Question
from content.spreadsheets.errors import ImportRefused
from tests.content.editors import IMPORT, said
from tests.content.spreadsheets import import_file

pytestmark = pytest.mark.django_db
HEADER = "Question,Option 1,Option 2,Option 3,Answer"
QUIZ_SITE = "Question Text,Answer 1,Answer 2,Answer 3,Correct Answer,Time Limit"


def sheet(rows, header=HEADER):
    return "\n".join([header, *(f"Q{n}?,{row}" for n, row in enumerate(rows.split(" | ")))])


def answers():
    return " ".join(Question.objects.order_by("pk").values_list("answer", flat=True))


@pytest.mark.parametrize(
    ("rows", "right", "warning"),
    [
        ("2,4,6,2 | cat,dog,eel,3", "4 eel", ""),
        ("2,4,6,2 | cat,dog,eel,dog", "2 dog", ""),
        ("3,7,9,0 | red,oval,loud,1 | May,noon,Monday,2", "3 oval Monday", "from 0"),
        ("5,0,7,0 | red,oval,loud,1", "5 oval", "from 0"),
        ("5,0,7,0 | 3,1,2,1 | cat,dog,eel,eel", "0 1 eel", ""),
        ("2,4,5,C | 6,7,8,A | 2,4,8,2", "5 6 2", ""),
        ("2.0,4.0,5.0,C | 2.0,4.0,8.0,2", "5.0 2.0", ""),
        ("cat,dog,eel,0E+00 | cat,dog,ant,2.0", "cat ant", "from 0"),
        ("Go,C,Lua,C | cat,dog,eel,A", "Lua cat", ""),
        ("Go,C,Lua,C | cat,dog,eel,cat", "C cat", ""),
        ("Rome,Oslo,Bern,B) Oslo", "Oslo", ""),
        ("cat,dog,eel,cat | 10,20,30,3", "cat 30", "No option says this"),
        ("ten,six,,eleven | 8,10,,9", "eleven 9", "options as wrong cards"),
        ("3,8,5,8 | ,,,four", "8 four", ""),
        ("3,8,5,B | ,,,4", "8 4", ""),
        ("3,8,5,3 | a,b,c,3 | ,,,4", "5 c 4", "pupils will type it"),
    ],
)
def test_the_rows_that_are_clear_show_how_the_rest_are_meant(rows, right, warning):
    plan = import_file(sheet(rows))
    assert (answers(), plan.left_out) == (right, [])
    assert [warning in it.message for it in plan.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("header", "rows", "right"),
    [
        (QUIZ_SITE, "cat,dog,eel,0 | cat,dog,ant,2", "cat ant"),
        (QUIZ_SITE, "cat,dog,eel,A | 2,4,8,2", "cat 2"),
        ("Question,Option 0,Option 1,Option 2,Answer", "cat,dog,eel,1", "dog"),
        (f"{HEADER},Type", "3,8,5,8,mcq | ,,,4,short | 3,8,5,5,short answer", "8 4 5"),
    ],
)
def test_so_they_do_under_other_headings(header, rows, right):
    import_file(sheet(rows, header))
    assert answers() == right
    assert not Question.objects.exclude(also_1="").exists()


@pytest.mark.parametrize(
    "rows",
    [
        "2,4,6,2 | 1,5,9,1",
        "cat,dog,eel,1 | cat,dog,ant,2",
        "cat,dog,eel,0 | cat,dog,ant,3",
        "5,0,7,0 | 3,2,1,2",
        "2,4,6,2 | cat,dog,eel,dog | cat,dog,ant,1",
        "Go,C,Lua,C",
        "5,7,9,2 | 5,7,9,1 | 10,11,13,12",
        "Rome,Oslo,Bern,Oslo.",
        "30,300,3000,3000 MB",
        "True,False,,T",
    ],
)
def test_a_key_that_can_be_read_two_ways_is_not_guessed(rows):
    with pytest.raises(ImportRefused, match="more than one way"):
        import_file(sheet(rows))


def test_the_admin_asks_how_a_key_is_meant_and_shows_what_each_way_gives(editor):
    asked = editor.upload(sheet("2,4,6,2"))
    offers = {it.text.strip(): it["value"] for it in asked.select("button[name=key]")}
    assert list(offers) == ["“4” is right", "“2” is right"]
    preview = editor.submit(IMPORT, asked, key=offers["“2” is right"])
    assert answers() == ""
    assert "1 new" in said(editor.confirm(preview))
    assert answers() == "2"


def test_once_a_key_is_read_another_way_the_old_preview_saves_nothing(editor):
    asked = editor.upload(sheet("cat,dog,eel,1"))
    first, second = (editor.submit(IMPORT, asked, key=it) for it in ("from-1", "from-0"))
    assert "Check them again" in said(editor.confirm(first))
    editor.confirm(second)
    assert answers() == "dog"


def test_the_command_asks_for_a_flag(tmp_path):
    (file := tmp_path / "quiz.csv").write_text(sheet("2,4,6,2"))
    with pytest.raises(CommandError, match=r"--key from-1: .* “4”\.\n.*--key text: .* “2”\."):
        call_command("import_questions", file)
    call_command("import_questions", file, "--key", "from-1")
    assert answers() == "4"


def test_letters_with_no_options_to_point_to_are_doubted():
    plan = import_file("Question,Options,Answer\nPet?,cat / eel,A\nFish?,cat / eel,B")
    assert "Every answer is a letter" in " ".join(map(str, plan.warnings))


def test_a_row_that_only_describes_the_columns_is_not_listed_as_left_out():
    header = "Question Text,Question Type,Option 1,Option 2,Correct Answer\n"
    notes = "The question (required),Question Type,First,Second,Correct Answer\n"
    plan = import_file(f"{header}{notes}Even?,Multiple Choice,one,six,2")
    assert (answers(), plan.left_out) == ("six", [])


@pytest.mark.parametrize("style", ["letter", "from 1", "from 0", "text", "beside"])
def test_no_sheet_of_small_numbers_is_misread_in_silence(style):
    random, read = Random(style), 0
    for _ in range(300):
        rows, rights = [], []
        for _ in range(random.randint(3, 6)):
            *cards, other = map(str, random.sample(range(13), 4))
            place = random.randrange(3)
            rights.append(other if style == "beside" else cards[place])
            key = {"letter": "ABC"[place], "from 1": place + 1, "from 0": place}
            rows.append(",".join([*cards, str(key.get(style, rights[-1]))]))
        with suppress(ImportRefused):
            table = read_table("a.csv", sheet(" | ".join(rows)).encode())
            is_right = [row["answer"] for row in table.rows.values()] == rights
            assert is_right, rows
            read += is_right
    assert read > 50  # so it has not passed by asking about them all


def test_a_row_of_totals_is_not_a_typed_question():
    plan = import_file(sheet("cat,dog,eel,3") + "\nTotal,,,,3")
    assert (answers(), [it.row for it in plan.left_out]) == ("eel", [3])


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        ("4,6,8,2 | 5,7,9,1 | 10,12,14,3", "2 1 3"),
        ("4 bits,6 bits,8 bits,3 | None,Five,Six,1", "3 1"),
        ("4,6,8,0 | 5,7,9,1", "0 1"),
        ("4,6,8,2 | 5,7,9,1 | 6 kB,7 kB,,3", "2 1 3"),
        ("D,E,F,A | E,F,9,B", "A B"),
    ],
)
def test_answers_that_may_be_places_or_cards_beside_their_options_are_asked_about(rows, right):
    with pytest.raises(ImportRefused, match="more than one way") as asked:
        import_file(sheet(rows))
    assert {"from-1", "beside"} <= {it.name for it in asked.value.offers}
    table = read_table("a.csv", sheet(rows).encode(), "beside")
    assert [row["answer"] for row in table.rows.values()] == right.split()


CARDS = "Question,Answer,Wrong,Wrong"
BLOOKET = "Question #,Question Text,Answer 1,Answer 2,Answer 3,Time Limit,Correct Answer(s),,"


@pytest.mark.parametrize(
    ("file", "saved", "left_out"),
    [
        (f"{CARDS}\nA?,a,b,\nWell, B?,c,d,", "a", [3]),
        (f"{CARDS}\nA?,a,b,\nMetres in a km?,1,000,100,", "a", [3]),
        (f"{CARDS}\nA?,a,b\nWell, B?,c,d\nMetres in a km?,1,000,100", "a", [3, 4]),
        (f"{CARDS}\nA?,a,b,,\nIn hex, write ten,A,B,\nValues?,65,536,16,", "a", [3, 4]),
        (f"{BLOOKET}\n1,A?,a,b,c,20,2,,\n2,B?,a,b,c,20,1,3,,\n3,C?,a,b,c,20,1,3", "b", [3, 4]),
        (f"{CARDS}\nA?,a,b,c,\nB?,d,e,,", "a d", []),
        (f'{CARDS}\nA?,a,b\n"Well, B?", "1,000",c\nC, d, e, f\nD?, 8,256,16', "a 1,000 d 8", []),
    ],
)
def test_a_row_that_a_comma_without_its_quotes_may_have_shifted_is_left_out(file, saved, left_out):
    plan = import_file(file)
    assert (answers(), [it.row for it in plan.left_out]) == (saved, left_out)
    assert all("double quotes" in it.message for it in plan.left_out)


def test_in_our_own_layout_such_a_row_refuses_the_file():
    rows = "prompt,answer,answer_as,wrong_1,wrong_2,wrong_3\nA?,a,text,b,,\nB?,30,text,3,000,,"
    with pytest.raises(ImportRefused, match=r"Row 3.*double quotes"):
        import_file(rows)
