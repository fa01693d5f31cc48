from collections import Counter
from random import Random

import pytest

from content.phrases import Phrase
from content.questions.topics import DIFFICULTIES, TOPICS, fresh, mistake
from content.wording import BOOKS, say
from tests.sampling import sampled
from tests.topics.guessers import success_rates


def test_the_computing_topics_come_in_teaching_order():
    assert " ".join(slug for slug in TOPICS if TOPICS[slug].subject == "computing") == (
        "binary hex characters addition shifts twos-complement logic bits-and-values units "
        "image-size sound-size run-length"
    )


@pytest.mark.parametrize("slug", sampled(TOPICS, every=4))
def test_fresh_gives_thirty_different_questions_of_each_difficulty(slug):
    wanted = list(DIFFICULTIES) * 30
    questions = fresh(slug, wanted, Random(1))
    assert [question.difficulty for question in questions] == wanted
    assert len({question.code for question in questions}) == 90


def test_the_same_seed_gives_the_same_questions():
    for slug in TOPICS:
        assert fresh(slug, DIFFICULTIES, Random(7)) == fresh(slug, DIFFICULTIES, Random(7))


def test_the_nearest_difficulty_stands_in_for_one_that_runs_out():
    questions = fresh("binary", ["easy"] * 110, Random(1))
    counts = Counter(question.difficulty for question in questions)
    assert len({question.code for question in questions}) == 110
    assert counts.keys() == {"easy", "medium"}
    assert counts["easy"] > 80


def test_a_topic_that_runs_out_altogether_says_so(monkeypatch):
    easy = TOPICS["binary"].shapes["easy"][:1]
    tiny = TOPICS["binary"]._replace(shapes=dict.fromkeys(DIFFICULTIES, easy))
    monkeypatch.setitem(TOPICS, "binary", tiny)
    monkeypatch.setattr("content.questions.topics.REPEATS", 20)
    with pytest.raises(ValueError, match="binary ran out"):
        fresh("binary", ["hard"] * 16, Random(1))


def test_a_mistake_is_named_whether_it_is_a_conversions_a_topics_or_two_at_once():
    assert mistake("bits-reversed").name == "bits reversed"
    assert mistake("carry-dropped").name == "a carry dropped"
    assert mistake("rotated+shift-wrong-way").name == "perhaps rotated, and shifted the wrong way"
    assert mistake("bit-dropped+bit-dropped").name == "perhaps a bit dropped, twice"
    assert mistake("") == ("", "")


def test_a_code_names_the_same_mistake_in_every_topic():
    for sentences in BOOKS.values():
        for code in (key.removesuffix(".name") for key in sentences if key.endswith(".name")):
            assert mistake(code) == (sentences[f"{code}.name"], sentences[f"{code}.advice"])


def test_any_book_can_name_a_mistake_and_an_unknown_one_keeps_its_code(monkeypatch):
    assert mistake("odd") == ("odd", "")
    monkeypatch.setitem(BOOKS, "other", {"odd.name": "an oddity", "odd.advice": "Even it out."})
    assert mistake("odd") == ("an oddity", "Even it out.")


def test_fresh_asks_the_skills_wanted_until_one_runs_out():
    skills = ["hex/to-binary", "", "hex/to-decimal"]
    first, _, third, _ = fresh("hex", ["easy"] * 4, Random(1), skills)
    assert [say(Phrase(it.skill)) for it in (first, third)] == ["hex to binary", "hex to decimal"]
    asked = fresh("twos-complement", ["medium"] * 7, Random(1), ["twos-complement/lowest"] * 7)
    assert [it.skill.endswith("/lowest") for it in asked] == [True] * 5 + [False] * 2


def test_the_guessers_catch_cards_that_cluster_round_the_answer():
    hands = [(tuple(map(str, (n * 8, n, n * 64, n * 8 + 1))), 10) for n in range(3, 60)]
    rates = success_rates(hands)
    assert rates["rank", 2] == rates["most", "like the others in any one step"] == 0.75
