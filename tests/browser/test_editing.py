"""An editor's day, in a real browser, as a member of the Editors group and no more."""

import pytest
from playwright.sync_api import expect

from content.models import Question
from tests.browser.looking import look
from tests.content.editors import PASSWORD, make_editor


@pytest.fixture
def page(open_page):
    page = open_page("/admin/")
    page.get_by_label("Username").fill(make_editor().username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The editing room")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
