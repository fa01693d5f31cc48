"""The Liar: eight suspects, ten cards and seven chips, and the culprit may lie once."""
