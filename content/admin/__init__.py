"""The admin pages, one module for each kind of content."""

from content.admin import bots, facts, probes, questions, sets

__all__ = ["bots", "facts", "probes", "questions", "sets"]
