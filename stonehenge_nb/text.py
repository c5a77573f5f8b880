"""A file's bytes as text."""

import json
import math


def decode(data: bytes, encoding: str = "") -> str:
    """In `encoding`, if one is named. Else as Unicode, or as Windows saves it in the West."""
    if encoding:
        return data.decode(encoding, errors="replace")
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import iana_name

    # A name or two among digits is too little to guess from, so the library is given an order.
    order = [iana_name(json.detect_encoding(data).removesuffix("-sig")), "cp1252", "latin_1"]
    fits = from_bytes(data, cp_isolation=order, threshold=math.inf, preemptive_behaviour=False)
    return str(min(fits, key=lambda fit: order.index(fit.encoding)))
