"""The `--release VENV` option, which measures an installed release beside this tree."""

from pathlib import Path


def add_option(parser):
    parser.add_argument(
        "--release",
        type=lambda venv: Path(venv).absolute() / "bin" / "python",
        metavar="VENV",
        help="a virtual environment that has a release installed, to measure beside this tree",
    )


def script(python, file, *arguments):
    """The command that runs a benchmark's file on that Python's own packages."""
    return [python, "-I", file, *arguments]
