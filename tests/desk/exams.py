"""A teacher's own set of questions, and a pupil who sits it as a test."""

from content.models import Question, QuestionSet
from games.quiz.rules.rounds import PLAY
from tests.desk.staff import Learner

QUESTIONS = {
    "The capital of Peru?": {"answer": "Lima", "wrong_1": "Cusco", "wrong_2": "Quito"},
    "Simplify 6/8.": {"answer": "3/4", "answer_form": "fraction"},
    "The colour of chlorophyll?": {"answer": "green", "answer_form": "words"},
    "Seven eights?": {"answer": "56", "answer_form": "number"},
}
PERU, FRACTION, COLOUR, EIGHTS = QUESTIONS


def own_set(teacher, **fields):
    made = QuestionSet.objects.create(
        name="Mixed", slug="mixed-link", owner=teacher.user, status="published", **fields
    )
    for number, (prompt, answers) in enumerate(QUESTIONS.items()):
        made.questions.add(
            Question.objects.create(
                code=f"q{number}",
                owner=teacher.user,
                status="published",
                prompt=prompt,
                answer_as="text",
                reveal=f"Working {number}.",
                **answers,
            )
        )
    return made


class Sitter(Learner):
    def number_of(self, prompt):
        return [it.question.prompt for it in self.setup.rounds].index(prompt) + 1

    def write(self, answers):
        """Goes to each question by its prompt, and gives it an answer."""
        for prompt, answer in answers.items():
            self.play(f"go:{self.number_of(prompt)}")
            self.give(answer)
        return self

    def give(self, answer):
        if faces := [card.face for card in self.setup.rounds[self.state.place].hand]:
            return self.play(f"play:{faces.index(answer)}")
        return self.play("answer", answer=answer)

    def answer_all(self, *rights):
        for dealt, is_right in zip(self.setup.rounds, rights, strict=True):
            foreseen = [it.face for it in (*dealt.hand, *dealt.question.wrong)]
            wrong = next((it for it in foreseen if not dealt.question.is_right(it)), "1")
            self.give(dealt.question.answer if is_right else wrong)
        return self

    def hand_in(self):
        assert self.state.phase == PLAY
        self.play("hand-in")
        return self


def report_url(teacher, work):
    return f"{teacher.url}assignments/{work.pk}/"


def press(teacher, work, action, **fields):
    """Presses a button on a report, and returns what the next page says of it."""
    response = teacher.post(report_url(teacher, work), {"action": action, **fields}, follow=True)
    return " ".join(map(str, response.context["messages"]))
