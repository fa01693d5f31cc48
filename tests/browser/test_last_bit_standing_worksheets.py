"""A worksheet as it prints."""

import re

from tests.last_bit_standing.test_worksheets import WORKSHEET

PX_A_MM = 96 / 25.4


def test_ten_short_questions_fill_one_page_and_their_key_another(open_page):
    page = open_page(f"{WORKSHEET}?topic=binary&sheet=7")
    page.emulate_media(media="print")
    assert page.locator(".paper").first.bounding_box()["height"] > 240 * PX_A_MM
    assert page.locator("#questions").bounding_box()["x"] >= 5 * PX_A_MM
    printed = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"))
    assert len(re.findall(rb"/Type /Page\b", printed)) == 2
