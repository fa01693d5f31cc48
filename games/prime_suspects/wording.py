"""The English for the codes that the rules give."""

from functools import lru_cache

from content.meaning.probes import Tier
from games.core.phrases import Phrase
from games.core.wording import Sentences, say
from games.prime_suspects.rules.closing import Share

WORKINGS: Sentences = {
    "says-yes": "{n} says yes",
    "says-no": "{n} says no",
    "is-named": "{n} is the one named",
    "is-not-named": "{n} is not the one named",
    "is-at-least": "{n} is {limit} or more",
    "is-under": "{n} is less than {limit}",
    "is-over": "{n} is more than {limit}",
    "is-not-over": "{n} is not more than {limit}",
    "divides": "{n} = {by} × {times}",
    "leaves": "{n} = {by} × {times} + {left}",
    "plus": "{first} + {rest}",
    "times": "{first} × {rest}",
    "equals": "{n} = {terms}",
    "is-prime": "{n} is prime",
    "prime-and": "{n} is prime, and backwards, {backwards}",
    "factor-sum": "{n} has other factors that add to {total}",
    "has-digits": "{n} has the digits {digits}",
    "digit-sum": "{n} gives {terms} = {total}",
    "ends-in": "{n} ends in {last}",
    "ends": "{n} starts with {first} and ends in {last}",
    "stalls": "{n} does not rise from {first} to {then}",
    "backwards": "{n} backwards is {backwards}",
    "is-square": "{n} = {place} × {place}",
    "is-cube": "{n} = {place} × {place} × {place}",
    "is-power-of-two": "{n} is 2 to the power of {place}",
    "is-triangular": "{n} = 1 + 2 + … + {place}",
    "is-fibonacci": "{n} follows the Fibonacci numbers {less} and {more}",
    "between-square": "{n} falls between the squares {below} and {above}",
    "between-cube": "{n} falls between the cubes {below} and {above}",
    "between-power-of-two": "{n} falls between the powers {below} and {above}",
    "between-triangular": "{n} falls between the triangular numbers {below} and {above}",
    "between-fibonacci": "{n} falls between the Fibonacci numbers {below} and {above}",
}

SENTENCES: Sentences = {
    "as-written": "{text}",
    # Refusals
    "already-drafted": "You have already drafted your cards.",
    "not-drafted": "Draft your six cards first.",
    "not-dealt": "You can keep only cards that were dealt.",
    "not-six": "Keep exactly six different cards. You chose {chosen}.",
    "no-kit": "You have no cards from a last game in this deal.",
    "no-draft": "The Liar has no draft: all ten cards are yours.",
    "no-pencil": "Pencil marks are for Hard-boiled and The Liar. Here the house crosses out.",
    "no-such-suspect": "Name a suspect who is still in the room.",
    "not-in-hand": "That card is not in your hand.",
    "needs-a-suspect": "{card} needs a suspect to name.",
    "already-played": "You have already played {card}.",
    "no-chips": "You are out of chips. Name the culprit.",
    "dead-card": "{card} cannot split the room, so you keep your chip.",
    # Why no case can be dealt, as the end of a sentence
    "no-fair-lineup": "no fair lineup was found for these probes",
    "too-few-cards": "a deal needs {need} {tier} cards, and there would be {have}",
    "too-few-questions": "The Liar needs {need} yes-or-no cards, and there are {have}",
    **{tier.value: tier.label.lower() for tier in Tier},
    # A case's name, and its stamps
    "case-number": "Case No. {number}",
    "liar-number": "Liar No. {number}",
    "endless": "Endless",
    "liar": "The Liar",
    "liar-tutorial": "Tutorial",
    "challenge": "Challenge",
    "tutorial": "Tutorial",
    "stamp-out": "Crossed out",
    "stamp-wrong": "Wrong name",
    "stamp-guilty": "Guilty",
    # What to do
    "draft": "Keep six cards that would split this lineup well.",
    "play-or-accuse": "{count} left. Play a card, or press a suspect to accuse.",
    "only-accuse": "{count} left, and no more questions. Press a suspect to accuse.",
    "one-left": "One left. Press the suspect to accuse.",
    "coach-4-left": (
        "Two suspects are even and two are odd. Play Even Steven: either answer halves the room."
    ),
    "coach-3-left": (
        "Only one walked, because that question was lopsided. Try one that splits the rest."
    ),
    "coach-2-left": (
        "Two left. Play a card they would answer differently. A DEAD card cannot tell them apart."
    ),
    "coach-1-left": "One left, so that is your culprit. Press the suspect to accuse.",
    "hard-draft": "Keep six cards. Hard-boiled: you will do the crossing out.",
    "hard-first": "Play a card. Nobody is crossed out for you.",
    "hard-next": "Press whoever does not fit, to pencil them out. Then ask again, or accuse.",
    "hard-last": "No more questions. Pencil out whoever does not fit, and accuse.",
    "liar-first": "Play a card. One answer in the whole case may be a lie.",
    "liar-next": "Press whoever does not fit: two strikes clear them. Then ask again, or accuse.",
    "liar-last": "No more questions. Finish your strikes, and accuse whoever has under two.",
    "coach-may-lie": "One of these three did it, and may lie once. Play any card.",
    "coach-strike": (
        "{suspects} would have answered the other way. Press {suspects} to pencil in a strike.",
        "{suspects} would have answered the other way. Press each to pencil in a strike.",
    ),
    "coach-rub-out": "{suspect} has a strike too many. Keep pressing {suspect} to rub it out.",
    "coach-ask-again": "One strike may be the lie, so it takes two to clear. Play another card.",
    "coach-accuse": "Only {suspect} has under two strikes, and that is proof. Press Accuse.",
    # What has just happened
    "kit-ticked": "Ticked from your last kit: {count} of 6.",
    "kit-dropped": "No fair case could be found for your last kit, so this deal is a fresh one.",
    "kit-short": "Your last kit is {count} short: retired, or no longer within a tier’s share.",
    "no-clues": "Nobody is talking. Yet.",
    "are-you": "Are you {number}?",
    "are-you-at-least": "Are you {number} or more?",
    "confession": "That one was a confession. Nobody walks: work out whom it fits.",
    "walked-for-yes": (
        "{suspects} would have said yes, and walks.",
        "{suspects} would have said yes, and walk.",
    ),
    "walked-for-no": (
        "{suspects} would have said no, and walks.",
        "{suspects} would have said no, and walk.",
    ),
    # The verdict
    "under-par": "Solved, under par",
    "on-par": "Solved, on par",
    "over-par": "Solved, over par",
    "got-away": "The culprit got away",
    "proved": "Proved, beyond doubt",
    "guessed": "Right, but not proved",
    "cold-case": "The case goes cold",
    "gave-up": "It was {culprit} all along.",
    "confessed": ("{culprit} confessed after 1 chip.", "{culprit} confessed after {count} chips."),
    "wrong-name": (
        "It was {culprit}, not {accused}. One question tells them apart: "
        "“{question}” {yes} says yes, and {no} says no."
    ),
    "not-the-liar": "It was {culprit}, not {accused}.",
    # The debrief
    "lucky": (
        "No guesswork: only one suspect fitted your dossier.",
        "Luck was on your side: {count} suspects fitted your dossier.",
    ),
    "unlucky": "No luck: {count} suspects fitted your dossier.",
    "stopped-early": "{luck} Your cards could still have narrowed them down.",
    "did-not-fit": "{accused} did not fit your dossier:",
    "cleared-twice": "{accused} did not fit your dossier. Two answers were against them:",
    "liars-left": (
        "No guesswork: everyone but {suspects} had two answers against them.",
        "It was a guess: {suspects} each had under two answers against them.",
    ),
    "card": "{card}",
    "card-on-suspect": "{card} on {n}",
    "card-cutting-at": "{card}, pencilled to cut at {n}",
    "solves-more": "Goes on to catch {best} of the {of}; yours, {yours}.",
    "makes-par-more": "Goes on to make par against {best} of the {of}; yours, {yours}.",
    "beats-par-more": "Goes on to beat par against {best} of the {of}; yours, {yours}.",
    "already-named": "The dossier already named the culprit.",
    "none-splits": "No card in hand could narrow them down.",
    "the-lie": "Answer {turn} was the lie. “{question}” {culprit} said {said}, but {working}.",
    "no-lie": "{culprit} told you no lie: every answer that you heard was true.",
    "nothing-asked": "You asked nothing, so {culprit} had no chance to lie.",
    "yes": "yes",
    "no": "no",
    "kept-sure": "Safe",
    "was-a-gamble": "A gamble. {card} would have kept a proof certain.",
    "none-was-sure": "By now no card made a proof certain.",
    "already-proved": "The dossier already had its proof.",
    "wrong-mark": "Pencilled out, but fits every answer.",
    "missing-mark": "Not pencilled out, but does not fit:",
    "too-many-strikes": (
        "You struck twice, but only one answer is against them. They fit the others.",
        "You struck them, but no answer is against them.",
    ),
    "too-few-strikes": (
        "A strike was missing:",
        "Two answers were against them, and your pencil had {made}:",
    ),
    **WORKINGS,
}


@lru_cache(maxsize=4096)
def words(phrase: Phrase | None) -> str:
    return say(phrase, SENTENCES)


def share_text(share: Share) -> str:
    stars = "★" * share.stars + "☆" * (3 - share.stars)
    result = f"{stars} · Skill {share.grade}" if share.grade else stars
    result += " · Hard-boiled" if share.is_hard else ""
    rows = ("🟨" * left + "⬛" * (share.left[0] - left) for left in share.left)
    return "\n".join([f"Prime Suspects · {words(share.name)}", result, *rows])
