"""Every speed figure beside its peer, in about twenty minutes. Close other programs first.

python -m benchmarks
"""

import subprocess
import sys

for name in ("steps", "clicks", "first_board", "site", "everything"):
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
