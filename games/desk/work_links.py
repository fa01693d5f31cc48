"""Where a piece of work leads: to its worksheet, and to the form that sets it again."""

from django.urls import reverse

from games.classes.activities import VARIANT, Offer
from games.classes.models import Assignment
from games.facts.rules import times_tables

SETTINGS = ("difficulty", "questions", "typed", "tables", "seconds")


def worksheet_url(work: Offer | Assignment) -> str:
    """Blank if it has no worksheet."""
    options = work.options
    if isinstance(work, Assignment) and work.is_withdrawn:
        return ""
    if work.question_set:
        return reverse("last_bit_standing:worksheet", query={"set": work.question_set.slug})
    if "topic" in options:
        query = {name: options[name] for name in ("topic", "difficulty") if name in options}
        return reverse("last_bit_standing:worksheet", query=query)
    if VARIANT not in options:
        return ""
    if "again" in options:
        query = {"facts": options["again"].replace(" ", ",")}
    else:
        query = {"tables": options.get("tables") or times_tables.write(times_tables.ALL)}
    return reverse("prime_factor:worksheet", query=query)


def set_again_url(assignment: Assignment) -> str:
    """Set work, with the same choices made. Blank for a follow-up, or if its set has gone."""
    options = assignment.options
    if assignment.is_withdrawn or "again" in options:
        return ""
    if assignment.question_set:
        plays = f"set:{assignment.question_set.pk}"
    elif "topic" in options:
        plays = f"topic:{options['topic']}"
    else:
        plays = options.get(VARIANT, assignment.game)
    query = {"plays": plays} | {name: options[name] for name in SETTINGS if name in options}
    return reverse("desk:assign", args=[assignment.school_class_id], query=query)
