"""The ways to play together, as rooms see them."""
