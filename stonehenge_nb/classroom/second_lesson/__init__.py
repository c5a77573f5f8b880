"""The second lesson, for ages 15 to 18: the one source of its notebooks and its printed pages."""
