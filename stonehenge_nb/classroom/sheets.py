"""The reader, for a caller that holds a `Setup`."""

from stonehenge_nb.classroom import reading
from stonehenge_nb.classroom.setups import Setup


def read_tallies(data: bytes | str, setup: Setup) -> reading.Reading:
    return reading.read_tallies(data, **setup.options)
