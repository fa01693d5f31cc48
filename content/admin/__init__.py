"""The admin pages, one module for each kind of content."""
