"""The views that every game shares."""
