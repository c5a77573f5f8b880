"""Chances as the coach says them."""


def percent(chance: float) -> str:
    """A whole percentage, which is 0% or 100% only for a certainty."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"
