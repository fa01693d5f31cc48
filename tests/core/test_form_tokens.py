import re

from django.conf import settings
from django.template import Context, Template

TEMPLATES = settings.BASE_DIR / "templates"
POST_FORM = re.compile(r"""<form[^<]*?method=["']?post.*?</form>""", re.DOTALL | re.IGNORECASE)


def has_tokens(markup):
    included = re.findall(r'{% include "([^"#]+)"', markup)
    return "{% form_tokens %}" in markup or any(
        has_tokens((TEMPLATES / name).read_text()) for name in included
    )


def test_every_post_form_says_for_whom_it_was_drawn():
    forms = [
        (file.relative_to(TEMPLATES), form)
        for file in TEMPLATES.rglob("*.html")
        for form in POST_FORM.findall(file.read_text())
    ]
    assert len(forms) > 50
    assert [name for name, form in forms if not has_tokens(form)] == []


def test_the_csrf_tag_is_djangos_own():
    node = Template("{% csrf_token %}").nodelist[0]
    assert type(node).__module__ == "django.template.defaulttags"
    assert node.render(Context({"csrf_token": "abc"})).count("<input") == 1


def test_a_table_is_redrawn_with_a_token_only_once_its_form_can_be_posted_without_the_script(
    visitor,
):
    visitor.start("prime-suspects", "daily")
    assert visitor.page().select_one("#table [name=csrfmiddlewaretoken]")
    in_play = visitor.send("surprise")
    assert "csrfmiddlewaretoken" not in in_play.text
    assert not in_play.cookies
    closed = visitor.play("give-up")
    assert closed.select_one("[formaction]")
    assert closed.select_one("#table [name=csrfmiddlewaretoken]")
