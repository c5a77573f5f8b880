"""The game of the notebook, as the file that its reader would make."""

from pathlib import Path

import nbformat

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "inventing.ipynb"


def procession_file(folder):
    cells = nbformat.read(NOTEBOOK, 4).cells
    code = (cell.source for cell in cells if "game" in cell.metadata.get("tags", ()))
    (file := folder / "procession.py").write_text("\n\n".join(code), encoding="utf-8")
    return file
