"""Checks that the projector must pass in every phase."""

import os
from pathlib import Path

from tests.browser.looking import FINISH_ANIMATIONS, look
from tests.browser.screens import FAULTS, wait_for_all

# All the text that is drawn under 20 px, including any that a style sheet adds.
SMALL_TEXT = """() => [...document.body.querySelectorAll("*")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !element.closest(".visually-hidden, .worked-spoken"))
    .flatMap((element) => [null, "::before", "::after"].map((part) => {
        const { content, fontSize } = getComputedStyle(element, part);
        const own = [...element.childNodes].map((node) => node.nodeType === 3 ? node.data : "");
        const text = (part ? content.replace(/^(none|normal|"")$/, "") : own.join("")).trim();
        return text && parseFloat(fontSize) < 20 ? `"${text}" is ${fontSize}` : "";
    }))
    .filter(Boolean)"""
BELOW_THE_SCREEN = "document.documentElement.scrollHeight - innerHeight"


def projected(page, name, *selectors, with_axe=True, buttons="#foot .button"):
    """At 1280 × 720 there is nothing to scroll to, and no text is under 20 px."""
    wait_for_all(page, selectors)
    page.evaluate(FINISH_ANIMATIONS)
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-projector.png", caret="initial")
    assert page.evaluate(FAULTS, [*selectors, buttons, "#controls .button"]) == [], name
    assert page.evaluate(SMALL_TEXT) == [], name
    assert page.evaluate(BELOW_THE_SCREEN) <= 0, name
    if with_axe:
        look(page, name)
