"""Picture files, and a question that has a picture, a fraction and a program."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from content.models import Question
from content.pictures import store
from content.pictures.preparing import prepare
from tests.factories import QuestionSetFactory

ADD = "/admin/content/question/add/"
WORDS = "A bar in four equal parts, with three of them shaded"
EXAM = {
    "prompt": "The bar shows \\(\\frac{3}{4}\\). What is `left`?\n"
    "```python\nleft = 1\nfor part in range(3):\n    left -= 1 / 4\n```",
    "picture_words": WORDS,
    "answer": r"\(\frac{1}{4}\)",
    "wrong_1": r"\(\frac{3}{4}\)",
    "why_1": r"That is the shaded part. Take it from \(1\).",
    "wrong_2": r"\(\sqrt{x^2+1}\)",
    "wrong_3": "`None`",
    "hint_1": "Follow `left` round the loop.",
    "reveal": r"\(1 - 3 \times \frac{1}{4} = \frac{1}{4}\)",
}


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def bar(shaded=3):
    """Black lines on nothing, as a drawing program saves them."""
    image = Image.new("RGBA", (600, 300))
    for part in range(4):
        box = (20 + 140 * part, 70, 160 + 140 * part, 230)
        ImageDraw.Draw(image).rectangle(box, "teal" if part < shaded else None, "black", 5)
    return saved(image)


def upload(data):
    return SimpleUploadedFile("diagram.png", data)


def keep(data):
    picture = store.named(prepare(data))
    store.keep([picture], None)
    return picture.name


def exam_set(owner=None):
    """Makes a set with the one question."""
    question = Question(**EXAM, answer_as="text", formatted=True, picture=keep(bar()), owner=owner)
    question.full_clean()
    question.save()
    return QuestionSetFactory(name="Exam", slug="exam", questions=[question], owner=owner)
