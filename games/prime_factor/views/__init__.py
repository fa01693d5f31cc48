"""The pages beyond a match."""
