"""The pure rules of Today: the path, a child's place on it, her session and her island."""
