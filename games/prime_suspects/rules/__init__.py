"""The rules of Prime Suspects: pure, and free of Django."""
