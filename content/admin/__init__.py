"""The admin pages, one module for each kind of content."""

from content.admin import probes

__all__ = ["probes"]
