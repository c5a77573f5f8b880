"""Stones: roll, gather stones, and be the first to fill your corner."""
