"""The admin pages, one module for each kind of content."""

from content.admin import bots, probes

__all__ = ["bots", "probes"]
