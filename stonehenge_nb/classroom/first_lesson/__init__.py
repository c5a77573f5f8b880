"""The lessons for ages 12 to 14. Each step is one function in `core` or `further`."""
