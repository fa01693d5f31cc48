"""Ways to set up and play a table, for the tests of this game."""

from games.last_bit_standing.rules.state import on_the_felt


def right_card(setup, state):
    question, hand = on_the_felt(setup, state)
    return [card.face for card in hand].index(question.answer)


def wrong_card(setup, state):
    """A trap with a named mistake; every hand has one."""
    return next(place for place, card in enumerate(on_the_felt(setup, state)[1]) if card.mistake)


def wrong_bots(setup, state):
    seats = zip(setup.bots, setup.rounds[state.round - 1].picks, state.bot_lives, strict=True)
    return [bot.slug for bot, pick, lives in seats if lives and pick != right_card(setup, state)]
