"""Stonehenge Hippie Festival: shop, dance and steal your way to a secret goal."""
