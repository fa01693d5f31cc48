"""The rules of Prime Factor 64, in pure Python. Taps and the clock are in `games.facts.rules`."""
