"""The rules of a test, in which nothing is judged until the paper is handed in."""
