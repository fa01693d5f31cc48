"""GIFT, Aiken, Moodle XML and flashcards, each read as its own documentation describes it."""

from base64 import b64encode
from html import escape
from random import Random

import pytest

from content.models import Picture, Question, QuestionSet
from content.pictures import store
from content.questions import answers
from content.spreadsheets.errors import ImportRefused
from tests.content.editors import IMPORT, Editor, said
from tests.content.pictured import bar
from tests.content.spreadsheets import import_file
from tests.desk.staff import DeskTeacher

pytestmark = pytest.mark.django_db

SUM = "Sum? {=4 ~5}\n\n"


def asked(data, name):
    """Each question's prompt, right answers and wrong ones, in the file's order."""
    rows = (change.question for change in import_file(data, name).changes)
    return [(it.prompt, it.right_cards, it.wrong_cards) for it in rows]


def xml(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>{"".join(questions)}</quiz>'


def question(kind, html, *more, files=""):
    text = f'<questiontext format="html"><text><![CDATA[{html}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{text}{"".join(more)}</question>'


def answer(text, share=100, more=""):
    return f'<answer fraction="{share}"><text>{text}</text>{more}</answer>'


def choice(html, **files):
    return question("multichoice", html, answer("a"), answer("b", 0), **files)


def embedded(data):
    return f'<file name="a bar.png" path="/" encoding="base64">{b64encode(data).decode()}</file>'


def is_right(typed):
    dealt = Question.objects.get().dealt
    return dealt.is_right(answers.read(dealt, typed))


GIFT = {
    "// note\n::T:: Bits? {~4#Half. =8 ~16}": ("Bits?", ["8"], {"4": "Half.", "16": ""}),
    "A {~bit =byte} is eight.": ("A _____ is eight.", ["byte"], {"bit": ""}),
    "2 is odd.{FALSE#It halves.#Yes.}": ("2 is odd.", ["False"], {"True": "It halves."}),
    "Four bits? {=nibble =%100%nybble}": ("Four bits?", ["nibble", "nybble"], {}),
    "Bits? {4 ~6 =8}": ("Bits?", ["8"], {"4": "", "6": ""}),
    "Four bits? {nibble}": ("Four bits?", ["nibble"], {}),
    "City? {=Rome =%0%Italy#A country.}": ("City?", ["Rome"], {"Italy": "A country."}),
    r"1\=\{a\}\:\#\\? {=\~ ~a\nb}": ("1={a}:#\\?", ["~"], {"a\nb": ""}),
    "Solve. {\n=x = 3\n~x = 4 # 4 = 2 + 2\n}": ("Solve.", ["x = 3"], {"x = 4": "4 = 2 + 2"}),
    r"\(\frac{1}{2} \neq x\)? {=a ~b}": (r"\(\frac{1}{2} \neq x\)?", ["a"], {"b": ""}),
    r"\\(\\frac\{1\}\{2\}\\)? {=a ~b}": (r"\(\frac{1}{2}\)?", ["a"], {"b": ""}),
    "[html]<p>2<sup>8</sup> &lt;?</p>{=<b>a</b> ~b}": ("2⁸ <?", ["a"], {"b": ""}),
    "[html]<p>One. </p> <p>Two?</p>{=a ~b}": ("One.\nTwo?", ["a"], {"b": ""}),
    "What is <b>? {=<i> ~<u>}": ("What is <b>?", ["<i>"], {"<u>": ""}),
    "After e? {f}": ("After e?", ["f"], {}),
    r"$$\frac{1}{2} \neq x$$? {=a ~b}": (r"\(\frac{1}{2} \neq x\)?", ["a"], {"b": ""}),
    "Two? {= two = 2}": ("Two?", ["two", "2"], {}),
    "Bits? {~4=8~16}": ("Bits?", ["8"], {"4": "", "16": ""}),
    "Third note? {\n\t=%100%C#\n}": ("Third note?", ["C"], {}),
    "Half? {=a ~%50%b ~%-25%c}": ("Half?", ["a"], {"b": "", "c": ""}),
}


@pytest.mark.parametrize(("written", "meant"), GIFT.items())
def test_gift_is_read(written, meant):
    assert asked(written, "a.gift") == [meant]


@pytest.mark.parametrize("written", ["3.14:0.005", "3.135..3.145", "=3.14:0.005 =%50%3.14:1"])
def test_a_tolerance_is_kept_to_its_very_ends(written):
    import_file(f"Pi? {{#{written}}}", "a.gift")
    typed = ["3.1349", "3.135", "3.14", "3.145", "3.1451"]
    assert [it for it in typed if is_right(it)] == typed[1:-1]


def test_gift_brings_its_categories_and_feedback():
    text = "$CATEGORY: $course$/top/Y7/A//B\nOne? {=a#Yes. ~b ####Because.}\n\n"
    import_file(f"{text}$CATEGORY: Y8/A//B\n\n{SUM}$CATEGORY: Y9/Sums\nTwo?{{T}}", "a.txt")
    held = QuestionSet.objects.values_list("name", "questions__prompt", "questions__reveal")
    assert list(held) == [
        ("Sums", "Two?", ""),
        ("Y7 / A/B", "One?", "Yes. Because."),
        ("Y8 / A/B", "Sum?", ""),
    ]


LEFT_OUT = {
    "Discuss. {}": "open answer",
    "Only words.": "not a question",
    "Pair. {=a -> 1 =b -> 2}": "matching",
    "Both? {~%50%a ~%50%b ~c}": "Tick all",
    "None? {~a ~b}": "No answer is marked",
    "Any? {=colo*r}": "for any text",
    "One? {=a ~b}\nTwo? {=a ~b}": "blank line between",
    f"{'Long ' * 3000}{{T}}": "far too long",
    "Line? {=y = 2x + 1}": r"write \=",
    "True? {=2+2=4 ~2+3=6}": r"write \=",
    "Solve. {\n=x = 3\n}": r"write \=",
    "Language? {=C# ~Java}": r"write \#",
    "[html]Name the underlined word: a <u>big</u> dog. {=adjective}": "plain here",
    "Size? {#big}": "should be a number",
    r"\(\nope\) {=a ~b}": r"\nope is not known",
    f"{'Long ' * 70}{{=a ~b}}": "Shorten this",
}


@pytest.mark.parametrize(("written", "why"), LEFT_OUT.items(), ids=LEFT_OUT.values())
def test_gift_that_cannot_be_asked_is_listed_by_its_line(written, why):
    plan = import_file(SUM + written, "a.gift")
    assert plan.summary == "1 new, 0 changed, 0 unchanged, 1 left out"
    assert str(plan.left_out[0]).startswith("Line 3")
    assert why in plan.left_out[0].message


def test_aiken_is_read_and_a_broken_question_spoils_no_other():
    text = (
        "No key?\nA. x\nB. y\nTuring, or who?\nA) Ada\nB) Alan\nANSWER: B\n\n"
        "Bad key?\nA. x\nB. y\nANSWER: C\nBits, please?\n\nA. 8\nB. 4\n\nanswer: a\n"
    )
    assert asked(text, "a.txt") == [
        ("Turing, or who?", ["Alan"], {"Ada": ""}),
        ("Bits, please?", ["8"], {"4": ""}),
    ]
    assert [it.row for it in import_file(text, "a.txt").left_out] == [1, 9]


def test_what_stands_between_aiken_questions_joins_none_unseen():
    text = (
        "Quiz 1\n\nBits?\nA. 4\nB. 8\nANSWER: B) 8\nExplanation: Two nibbles.\n\n"
        "Half?\nA. 4\nB. 8\nANSWER: A\n\nTorn?\nA. 4\nB. 8\nANSWER: A) 8"
    )
    plan = import_file(text, "a.txt")
    assert [(it.question.prompt, it.question.reveal) for it in plan.changes] == [
        ("Quiz 1\n\nBits?", "Two nibbles."),
        ("Half?", ""),
    ]
    assert [(it.row, it.value) for it in plan.warnings] == [(1, "Quiz 1")]
    assert [it.value for it in plan.left_out] == ["Torn?"]


def test_cards_that_name_others_keep_their_order():
    import_file("Memory?\nA. RAM\nB. ROM\nC. Both A and B\nD. CPU\nANSWER: C", "a.txt")
    assert Question.objects.get().dealt.order == ("RAM", "ROM", "Both A and B", "CPU")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Eight, in all\tbits\nwhite\t{#fff}\n"),
        ("a.csv", '"Eight, in all",bits,\r\nwhite,{#fff},\r\n'),
        ("a.txt", "Term;Definition\nEight, in all;bits\nwhite;{#fff}"),
        (
            "a.txt",
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
            "D\tEight,&nbsp;in all\t<b>bits</b>\tt\nD\twhite\t{#fff}\t\nD\t<img src=a>\tx\t",
        ),
    ],
)
def test_two_columns_are_typed_questions(name, text):
    assert asked(text, name) == [("Eight, in all", ["bits"], {}), ("white", ["{#fff}"], {})]


def test_a_flashcard_keeps_its_own_quotes_and_a_broken_one_is_pointed_out():
    text = '"To be" is whose?\tHamlet\nCPU\tfetches\nand runs\n"Say ""hi"" back"\thi\n'
    assert [it[0] for it in asked(text, "a.txt")] == ['"To be" is whose?', "CPU", 'Say "hi" back']
    assert [it.row for it in import_file(text, "a.txt").warnings if "join" in it.message] == [3]


@pytest.mark.parametrize("text", ["cat\tchat;dog\tchien", "cat,chat;dog,chien;cow,vache;"])
def test_cards_that_share_a_line_are_refused_with_that_cause(text):
    with pytest.raises(ImportRefused, match="all on one line"):
        import_file(text, "a.txt")


def test_headings_with_one_missing_are_not_taken_for_a_card():
    with pytest.raises(ImportRefused, match="“answer” is missing"):
        import_file("Question,Notes\nBits?,8")


def test_pasted_text_goes_through_the_preview(editor):
    preview = editor.send(IMPORT, {"text": "3+4,7\r\n9-2,7", "set": "Sums"})
    assert "It has no headings" in said(preview)
    assert not Question.objects.exists()
    assert "2 new" in said(editor.confirm(preview))
    assert "A file is required" in said(editor.send(IMPORT, {"text": " "}))


def test_moodle_xml_is_read():
    why = "<feedback><text>It halves.</text></feedback>"
    text = xml(
        choice("<p>Is  $$x^2$$ <code>List&lt;int&gt;</code>?</p><pre>a\n  b</pre><style>x"),
        question("truefalse", "2 is odd.", answer("true", 0, why), answer("false")),
        question("shortanswer", "Sign?", answer("a\\*b"), answer("*", 0)),
        question("numerical", "Far?", answer("1.5e3"), "<units><unit><multiplier>1</multiplier>"
                 "<unit_name>m</unit_name></unit></units>"),
    )  # fmt: skip
    assert asked(text, "a.xml") == [
        ("Is \\(x^2\\) `List<int>`?\n```\na\n  b\n```", ["a"], {"b": ""}),
        ("2 is odd.", ["False"], {"True": "It halves."}),
        ("Sign?", ["a*b"], {}),
        ("Far?", ["1500 m"], {}),
    ]
    assert Question.objects.filter(formatted=True).count() == 1


HTML = {
    '<meta charset="utf-8">2<span style="vertical-align: super;"><span>1</span>0</span>?': "2¹⁰?",
    "<code>1010<sub>2</sub></code>": "`1010₂`",
    "e<sup>x<sup>2</sup></sup>": "e^(x²)",
    "<pre><code>a\n  b</code></pre>": "```\na\n  b\n```",
    'Seen<span style="display:none"> and not</span>?': "Seen?",
    '<ol type="I"><li><p>One</p></li><li>Two</ol>': "I. One\nII. Two",
    '<ol style="list-style-type: lower-alpha" start="2"><li>Two</ol>': "b. Two",
    "<table><tr><td></td><td>A</td></tr>\n<tr><td><p>x</p></td> <td><p>1</p></td></tr></table>": (
        "| A\nx | 1"
    ),
}


@pytest.mark.parametrize(("html", "shown"), HTML.items())
def test_html_says_what_a_browser_would_show(html, shown):
    assert asked(xml(choice(html)), "a.xml")[0][0] == shown


@pytest.mark.parametrize(("usecase", "passes"), [(0, True), (1, False)])
def test_case_counts_if_moodle_says_so(usecase, passes):
    written = question("shortanswer", "Salt?", answer("NaCl"), f"<usecase>{usecase}</usecase>")
    import_file(xml(written), "a.xml")
    assert is_right("nacl") == passes


def test_embedded_pictures_come_and_others_are_listed():
    image = 'How much? <img src="@@PLUGINFILE@@/a%20bar.png?time=1" alt="A bar">'
    text = xml(
        choice(image, files=embedded(bar())),
        choice(image, files=embedded(bar(1))),
        choice(image, files=embedded(b"words")),
        choice(image),
        choice('Where? <img src="https://pictures.invalid/a.png">'),
        question("cloze", "Gaps"),
    )
    plan = import_file(text, "a.xml")
    causes = ["not a PNG", "not in the file", "never fetched", "cloze"]
    assert [it.row for it in plan.left_out] == [3, 4, 5, 6]
    assert all(cause in it.message for cause, it in zip(causes, plan.left_out, strict=True))
    assert set(Question.objects.values_list("picture", "picture_words")) == {
        (it.name, "A bar") for it in Picture.objects.all()
    }
    assert import_file(text, "a.xml").summary.startswith("0 new, 0 changed, 2 unchanged")


def test_importing_again_keeps_a_picture_and_words_that_were_added_since():
    text = xml(
        choice('Part? <img src="@@PLUGINFILE@@/a bar.png">', files=embedded(bar())), choice("Bar?")
    )
    import_file(text, "a.xml")
    assert Question.objects.get(prompt="Part?").picture_words == "A picture"
    Question.objects.update(picture=Picture.objects.get().name, picture_words="A bar")
    assert import_file(text, "a.xml").summary == "0 new, 0 changed, 2 unchanged"


def test_an_import_keeps_to_the_quota(monkeypatch):
    monkeypatch.setattr(store, "QUOTA", 100)
    text = xml(choice('A <img src="@@PLUGINFILE@@/a bar.png">', files=embedded(bar())))
    assert "quota" in said(Editor(DeskTeacher().user).upload(text, "a.xml"))


REFUSED = {
    "defines an entity": lambda: (
        '<!DOCTYPE quiz [<!ENTITY a "b">]>' + f"<quiz>{choice('x')}&a;</quiz>"
    ),
    "broken at line 3": lambda: "\n<quiz>\n<question></quiz>",
    "not Moodle XML": lambda: "<html/>",
    "no questions": lambda: "<quiz/>",
    "more than 5,000": lambda: xml("<question/>" * 5001),
    "too much in it": lambda: xml("<a/>" * 1_000_000),
    "larger than 20 MB": lambda: " " * 21_000_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_xml_is_refused_with_its_cause(cause):
    with pytest.raises(ImportRefused, match=cause):
        import_file(REFUSED[cause](), "a.xml")


SCRAPS = [
    *"{}=~#%:\\\n\t,;\"`*.&<>0", "\n\n", "::", "..", "####", "->", "\\(", "\\)", "$$", "```\n", "T",
    *("1e99", "[html]", "[markdown]", "<pre>", "</pre>", "<code>", "<sup>", "<li>", "<td>", "<!["),
    *("<img src=data:;base64,A>", "&#0;", "&#xD800;", "A. ", "\nB) ", "\nANSWER: ", "#html:true\n"),
]  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_any_text_is_imported_or_refused_with_a_message(seed):
    random = Random(seed)
    for _ in range(60):
        one, two = ("".join(random.choices(SCRAPS, k=random.randint(0, 6))) for _ in range(2))
        kind = random.choice(["multichoice", "shortanswer", "numerical", "truefalse"])
        files = {
            "a.gift": f"{one}? {{{random.choice(['=a ~', '=', '#', ''])}{two}}}",
            "a.xml": xml(question(kind, one, answer(escape(two)), answer("1", 0))),
            "a.txt": f"{one}\t{two}",
        }
        for name, text in files.items():
            try:
                assert import_file(text, name).changes
            except ImportRefused as refusal:
                assert all(it.message for it in refusal.problems)  # noqa: PT017
