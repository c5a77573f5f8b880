"""The Star Gate: work out a hidden card from a few yes-or-no answers."""
