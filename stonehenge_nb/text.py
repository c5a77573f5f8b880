"""A file's bytes as text."""

import json


def decode(data: bytes) -> str:
    """As Unicode, or else as Windows saves it in the West."""
    from charset_normalizer import from_bytes

    # A name or two among digits is too little to judge by its look, so only validity is judged.
    allowed = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    return str(from_bytes(data, steps=1, chunk_size=1, threshold=99, cp_isolation=allowed).best())
