"""Every topic plays wherever a source does, and has a page."""

import pytest

from content.questions.topics import TOPICS
from tests.desk.staff import Learner
from tests.last_bit_standing.tables import LOBBY, SLUG, finish
from tests.live.people import Host
from tests.quiz.answering import answer_rightly, answer_wrongly
from tests.sampling import sampled
from tests.visitor import Visitor, words

pytestmark = pytest.mark.usefixtures("starter")
every_topic = pytest.mark.parametrize("slug", sampled(TOPICS, every=4))


@every_topic
def test_its_page_starts_a_practice_that_names_a_mistake_and_keeps_the_standing(slug):
    visitor = Visitor()
    assert visitor.page(f"/topics/{slug}/").select("#example .worked")
    visitor.url = visitor.press(visitor.page("/topics/"), f"#topic-{slug}").url
    assert any(not it.hand for it in visitor.setup.rounds) == (TOPICS[slug].subject == "maths")
    assert answer_wrongly(visitor).select_one("#table")["data-mistake"]
    visitor.play("next")
    while visitor.state.phase != "over":
        assert answer_rightly(visitor).select_one("#table")["data-right"] == "yes"
        visitor.play("next")
    assert "9 of 10 right" in words(visitor.page("/topics/").select_one(f"[data-topic={slug}]"))


@every_topic
def test_it_is_played_at_the_table_audited_and_printed(slug):
    visitor = Visitor()
    visitor.start(SLUG, "table", topic=slug)
    assert {it.question.family for it in visitor.setup.rounds} == {slug}
    finish(visitor)
    visitor.start(SLUG, "audit", topic=slug)
    for _ in range(5):
        assert len(visitor.play("call").select("[data-claim]")) == 5
        page = visitor.play("next")
    assert page.select_one("#table")["data-phase"] == "over"
    assert len(visitor.page(f"{LOBBY}worksheet/?topic={slug}").select("[data-prompt]")) == 10


@every_topic
def test_it_is_played_live_and_as_homework_and_the_teacher_is_told_the_mistake(slug):
    host = Host().make_class()
    (amy,) = host.open_round(f"topic:{slug}", questions=1, typed="0").admit("Amy")
    host.do("start")
    assert amy.answer(right=False)["data-mistake"]
    host.do("next")
    work = host.assign(f"topic:{slug}", questions=1)
    learner = Learner()
    learner.cookies = amy.cookies
    answer_wrongly(learner.do(work))
    assert host.scores() == {"Amy": ["0", "0"]}
    assert work.marks.get().mistake
