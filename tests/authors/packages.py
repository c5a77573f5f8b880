"""Pig as a package of its own."""

import subprocess
import sys
from pathlib import Path


def install_pig(folder):
    """With pip, and no network. A process finds it when `folder` is on its PYTHONPATH."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, *offline, "--target", folder, Path(__file__).parent / "pig"], check=True)
    return folder
