"""Shares a test's cases between the quick tests and the slow ones. CI runs them all."""

import pytest


def sampled(cases, every):
    """Keeps the first case and each `every`th after it quick, and marks the others slow."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[pytest.mark.slow] if place % every else [],
        )
        for place, case in enumerate(cases)
    ]
