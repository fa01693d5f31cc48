"""Prepares the pictures of questions, stores and serves them, and clears unused ones away."""
