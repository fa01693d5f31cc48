"""Published content, as the plain values that dealing takes."""

from collections.abc import Sequence

from django.core.validators import slug_re
from django.db.models import QuerySet

from content import models as content
from content.meaning.encodings import ENCODINGS, family_of
from content.meaning.question import Question
from games.core.game import BadStart
from games.last_bit_standing.rules.bots import SEATS
from games.last_bit_standing.rules.dealing import Bank
from games.last_bit_standing.rules.setup import Bot


def question_set(slug: str) -> content.QuestionSet | None:
    """A blank slug is the public game."""
    if not slug:
        return None
    sets = content.QuestionSet.objects.published()
    found: content.QuestionSet | None = (
        sets.filter(slug=slug).first() if slug_re.match(slug) else None
    )
    if not found:
        raise BadStart("No question set has this link. Ask whoever sent it for a new one.")
    return found


def on_offer(of_set: content.QuestionSet | None) -> QuerySet[content.Question]:
    rows = content.Question.objects
    return rows.published().filter(sets=of_set) if of_set else rows.public()


def bank(of_set: content.QuestionSet | None, family: str = "") -> Bank:
    listed = (
        on_offer(of_set).order_by("pk").values_list("pk", "difficulty", "given_as", "answer_as")
    )
    return {
        pk: difficulty
        for pk, difficulty, given_as, answer_as in listed
        if not family or family == family_of(ENCODINGS[given_as or answer_as], ENCODINGS[answer_as])
    }


def questions(ids: Sequence[int]) -> list[Question]:
    rows = content.Question.objects.in_bulk(ids)
    return [question(rows[pk]) for pk in ids]


def question(row: content.Question) -> Question:
    method, push, working = row.hints
    return Question(
        id=row.pk or 0,
        code=row.code,
        family=row.family.value,
        prompt=row.wording,
        given=row.given,
        given_as=row.given_as,
        answer=row.answer_encoding.write(row.value),
        answer_as=row.answer_as,
        hints=(method, push, working),
        traps=tuple(map(row.answer_encoding.write, row.trap_values)),
    )


def seated() -> QuerySet[content.Bot]:
    return content.Bot.objects.published()[:SEATS]


def bot(row: content.Bot) -> Bot:
    return Bot(
        slug=row.slug,
        name=row.name,
        portrait=row.portrait,
        specialty=row.specialty,
        accuracy=row.accuracy,
        notice=row.notice,
        panic=row.panic,
        speed=row.speed,
        off_by_one=row.off_by_one,
        talk=row.talk,
    )
