"""The pages that belong to no one game: home, progress, account and privacy."""
