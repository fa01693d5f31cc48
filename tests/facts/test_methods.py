import re

import pytest

from content.meaning.deck import FACTORS
from games.facts.rules.deck import Fact
from games.facts.rules.diagrams import HEIGHT, WIDTH
from games.facts.rules.methods import methods
from games.facts.wording import words
from tests.facts.playing import PAIRS, evaluate


def test_every_step_of_every_method_is_true_for_any_fact_an_editor_may_add():
    for a in FACTORS:
        for b in range(a, FACTORS.stop):
            found = methods(Fact(a, b))
            assert any(method.slug != "square" for method in found)
            for method in found:
                assert {evaluate(step) for step in method.steps} == {a * b}, (a, b, method)
                for left, right in re.findall(r"(\d+) = ([\d²×+− ]+)", words(method.way_back)):
                    assert int(left) == evaluate(right) == a * b


@pytest.mark.parametrize(
    ("fact", "name", "steps"),
    [
        (Fact(17, 17), "Square anchors", ("17²",)),
        (Fact(17, 18), "Next door", ("17² + 17", "289 + 17")),
        (Fact(17, 13), "Straddle", ("15² − 2²", "225 − 4")),
        (Fact(16, 13), "Halve and double", ("8 × 26", "4 × 52")),
        (Fact(7, 17), "Split at ten", ("7 × 10 + 7 × 7", "70 + 49")),
        (Fact(11, 19), "Split at ten", ("19 × 10 + 19 × 1", "190 + 19")),
        (Fact(15, 18), "Halve and double", ("9 × 30",)),
    ],
)
def test_the_handiest_method_comes_first(fact, name, steps):
    assert (words(methods(fact)[0].name), methods(fact)[0].steps) == (name, steps)


def test_no_method_only_says_the_fact_again():
    for a, b in PAIRS:
        for method in methods(Fact(a, b)):
            assert not {f"{a} × {b}", f"{b} × {a}"} & set(method.steps), method


def test_every_diagram_is_drawn_to_scale_inside_its_box():
    for a, b in PAIRS:
        for method in methods(Fact(a, b)):
            areas, labels = method.diagram.areas, method.diagram.labels
            assert all(0 <= area.x <= area.x + area.width <= WIDTH for area in areas)
            assert all(0 <= area.y <= area.y + area.height <= HEIGHT for area in areas)
            assert all(7 <= label.x <= WIDTH - 7 and 7 <= label.y <= HEIGHT for label in labels)
            left, top = areas[0].x, areas[0].y
            across = sum(int(label.text) for label in labels if label.y < top)
            scale = (max(area.x + area.width for area in areas) - left) / across
            filled = sum(area.width * area.height for area in areas if area.kind in "main extra")
            assert filled / scale**2 == pytest.approx(a * b, rel=0.03)
