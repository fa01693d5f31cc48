"""Importing 500 and 5,000 questions through the admin: the preview, then its confirmation."""

import time
import tracemalloc
from itertools import product

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.db.models import Q
from django.test.utils import setup_databases, teardown_databases

from content.models import Question
from content.starter import load_starter_content
from tests.content.editors import IMPORT, Editor, filled, make_editor
from tests.content.spreadsheets import text, workbook
from tests.hosting.guide import REQUEST_TIMEOUT_SECONDS
from tests.visitor import soup

SIZES = (500, 5000)
FORMATS = {"csv": lambda rows: text(rows).encode(), "xlsx": workbook}
HEADER = [
    "code",
    "prompt",
    "given",
    "given_as",
    "answer",
    "answer_as",
    "hint_1",
    "hint_2",
    "reveal",
]


def sheet(size, wording):
    """Every row has its own value and its own words, so that no cache flatters the larger file."""
    rows = [
        [
            *(f"crate-{n}", f"{wording} {n:b} is labelled in hex. How many are in it?"),
            *(f"{n:X}", "hex", str(n), "decimal"),
            f"Write 4096 256 16 1 over the digits of {n:X}h.",
            f"The last digit is worth {n % 16}. Now add the other three.",
            f"{n - n % 16} + {n % 16} = {n}.",
        ]
        for n in range(20_000, 20_000 + size)
    ]
    return [HEADER, *rows]


def quiz(size, wording):
    """Choice questions in Quizizz's layout. They have no codes, so only the explanation changes."""
    header = ["Question Text", "Question Type", *(f"Option {n}" for n in range(1, 5))]
    rows = [
        [
            *(f"Crate {n:b} holds {n} bits. How many bytes is that?", "Multiple Choice"),
            *(f"{n * 8} bytes", f"{n / 8} bytes", f"{n} bytes", f"{n / 4} bytes", "2", "20"),
            f"{wording} {n} holds {n} ÷ 8 bytes.",
        ]
        for n in range(20_000, 20_000 + size)
    ]
    return [[*header, "Correct Answer", "Time in seconds", "Answer explanation"], *rows]


def choices(size, wording):
    """The same questions, as a prompt, four cards of which the second is right, and a reveal."""
    return [(row[0], row[2:6], row[8]) for row in quiz(size, wording)[1:]]


def moodle_xml(size, wording):
    def part(tag, words, more=""):
        return f'<{tag} format="html"{more}><text><![CDATA[<p>{words}</p>]]></text></{tag}>'

    questions = (
        '<question type="multichoice"><name><text>Crate</text></name>'
        + part("questiontext", prompt)
        + part("generalfeedback", reveal)
        + "".join(part("answer", it, f' fraction="{100 * (it == cards[1])}"') for it in cards)
        + "<single>true</single><shuffleanswers>true</shuffleanswers></question>"
        for prompt, cards, reveal in choices(size, wording)
    )
    return f"<quiz>{''.join(questions)}</quiz>"


def gift(size, wording):
    written = "{} {{~{} ={} ~{} ~{} ####{}}}".format
    return "\n\n".join(written(it[0], *it[1], it[2]) for it in choices(size, wording))


def aiken(size, wording):
    """It has no explanations, so new wording makes new questions."""
    written = "{} {}\nA. {}\nB. {}\nC. {}\nD. {}\nANSWER: B\n".format
    return "".join(written(wording, it[0], *it[1]) for it in choices(size, wording))


def flashcards(size, wording):
    return "".join(f"{wording} {it[0]}\t{it[1][1]}\n" for it in choices(size, wording))


OTHERS = {
    "Moodle XML": (moodle_xml, "xml"),
    "GIFT": (gift, "gift"),
    "Aiken": (aiken, "txt"),
    "two columns": (flashcards, "txt"),
}


def import_through_admin(editor, name, data):
    """The processor seconds that the preview and the confirmation each took."""
    start = time.process_time()
    preview = editor.post(IMPORT, {"file": SimpleUploadedFile(name, data), "set": "Crates"})
    previewing = time.process_time() - start
    preview.content = preview.content.partition(b"<table")[0]
    confirmation = filled(soup(preview).select_one("main form"))
    start = time.process_time()
    assert editor.post(IMPORT, confirmation).status_code == 302
    return previewing, time.process_time() - start


@transaction.atomic
def measure(editor, rows, suffix, size):
    name = f"crates.{suffix}"
    files = [FORMATS[suffix](rows(size, wording)) for wording in ("Crate", "Box", "Tub")]
    new = import_through_admin(editor, name, files[0])
    changed = import_through_admin(editor, name, files[1])
    tracemalloc.start()
    import_through_admin(editor, name, files[2])
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    newest = Q(prompt__startswith="Tub ") | Q(reveal__startswith="Tub ")
    assert Question.objects.filter(newest).count() == size
    transaction.set_rollback(True)
    return *new, *changed, peak


@transaction.atomic
def seconds_for(editor, name, written):
    seconds = sum(import_through_admin(editor, name, written.encode()))
    assert Question.objects.filter(sets__name="Crates").count() == SIZES[-1]
    transaction.set_rollback(True)
    return seconds


def compare_formats(editor):
    """Prints the time of each other format, beside that of the same questions in a CSV file."""
    size = SIZES[-1]
    of_a_sheet = seconds_for(editor, "crates.csv", text(quiz(size, "Crate")))
    print(f"  {size:,} new questions, preview and confirm: as CSV {of_a_sheet:.2f} s")
    for name, (write, suffix) in OTHERS.items():
        seconds = seconds_for(editor, f"crates.{suffix}", write(size, "Crate"))
        print(f"  {name:12}{seconds:>6.2f} s, {seconds / of_a_sheet:.2f} times that (at most 2)")


def main():
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        load_starter_content()
        editor = Editor(make_editor())
        measure(editor, sheet, "xlsx", 10)  # compiles the templates
        print(
            "                     rows  new: preview  confirm  changed: preview  confirm      peak"
        )
        for (kind, rows), suffix in product({"conversion": sheet, "choice": quiz}.items(), FORMATS):
            small, large = (measure(editor, rows, suffix, size) for size in SIZES)
            for size, figures in zip(SIZES, (small, large), strict=True):
                line = "{:>12.2f} s{:>7.2f} s{:>16.2f} s{:>7.2f} s{:>7.1f} MB".format(*figures)
                print(f"  {kind:11}{suffix:5}{size:>7,}{line}")
            times, memory = sum(large[:4]) / sum(small[:4]), large[4] / small[4]
            print(
                f"  ten times the rows: {times:.1f} times the time, {memory:.1f} times the memory"
            )
        compare_formats(editor)
        print(f"  a request may take {REQUEST_TIMEOUT_SECONDS} s")
    finally:
        teardown_databases(databases, verbosity=0)
