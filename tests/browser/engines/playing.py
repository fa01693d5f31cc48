"""Each game played to its end in a Window, from what the page shows."""

from tests.facts.playing import value


def is_scripted(window):
    return window.run("return document.documentElement.classList.contains('has-scripts')")


def prime_suspects(window):
    for card in window.table().select("[data-card]")[:6]:
        window.click(f"[data-card='{card['data-card']}'] label")
    window.move("#keep")
    while card := window.table().select_one("button[value^='probe:']:not([aria-disabled])"):
        window.move(f"#{card['id']}")
    window.move("button[value^='accuse:']", *["#confirm-yes"] * is_scripted(window))
    assert window.table()["data-phase"] == "verdict"


def matching(window):
    while (phase := (table := window.table())["data-phase"]) != "final":
        if phase == "play":
            first, *others = table.select("[data-state=open]")
            second = next(tile for tile in others if value(tile.text) == value(first.text))
            window.move(f"#{first['id']}")
            window.move(f"#{second['id']}")
        elif phase == "recall" and "×" in (asked := table.select_one("[data-recall]").text):
            window.type("#answer", str(value(asked)))
            window.move("#check")
        else:
            window.move("#show" if phase == "recall" else "#next")
    first_tries, facts = table.select_one("[data-score]")["data-score"].split("/")
    assert first_tries == facts


def last_bit_standing(window):
    """Plays the first card and calls the first bot, so the game is soon lost."""
    while (phase := window.table()["data-phase"]) != "over":
        moves = {"play": ["#card-0"], "accuse": ["input[name=bot]", "#call"], "reveal": ["#next"]}
        window.move(*moves[phase])


PLAY = {
    "prime-suspects": prime_suspects,
    "fog-sweep": matching,
    "prime-factor": matching,
    "last-bit-standing": last_bit_standing,
}
