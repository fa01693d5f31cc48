"""An editor's figures as release 1.1.0 stored them."""

from importlib import import_module
from types import SimpleNamespace

from games.quiz import figures
from games.quiz.models import QuestionCount

migration = import_module("games.quiz.migrations.0003_a_row_for_each_count")


def test_a_questions_figures_read_the_same_once_each_has_a_row(db):
    stored = SimpleNamespace(
        question_id=7, right=1, lamps=5, seconds={"2": 1, "9": 3}, traps={":12": 2, ":a:b": 1}
    )
    models = {
        "QuestionFigures": SimpleNamespace(objects=SimpleNamespace(all=lambda: [stored])),
        "QuestionCount": QuestionCount,
    }
    migration.part_the_figures(SimpleNamespace(get_model=lambda app, name: models[name]), None)
    assert figures.for_questions([7, 8]) == {
        7: ("4", "25%", "9 s", "5", "12"),
        8: ("0", "–", "–", "0", "–"),
    }
