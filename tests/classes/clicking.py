"""Double clicks, as a server meets them. The browser keeps only the second answer."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

both_ways = pytest.mark.parametrize("at_once", [False, True], ids=["in turn", "at once"])


def twin(browser):
    """The same browser, with its cookies as they are now."""
    same = Client(enforce_csrf_checks=True)
    same.cookies = deepcopy(browser.cookies)
    return same


def token(browser, path):
    return {"csrfmiddlewaretoken": browser.page(path).select_one("[name^=csrf]")["value"]}


def double_click(browser, path, form, at_once=False):
    """Returns both answers."""
    clicks, start = [twin(browser), twin(browser)], Barrier(2 if at_once else 1)

    def send(click):
        start.wait()
        try:
            return click.post(path, form)
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as threads:
        answers = list(threads.map(send, clicks))
    browser.cookies = clicks[1].cookies
    return answers


def form_on(browser, path):
    """The hidden fields that every form on the page has."""
    page = browser.page(path)
    names = ("csrfmiddlewaretoken", "playing")
    return {name: page.select_one(f"[name={name}]")["value"] for name in names}
