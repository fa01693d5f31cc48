"""The pages that belong to no one game: home, who is playing, progress, account and privacy."""
