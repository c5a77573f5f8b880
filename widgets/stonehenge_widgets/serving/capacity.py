"""How many kernels this computer's sockets allow."""

import sys
from dataclasses import dataclass

_SELECT_ON_WINDOWS = 512  # sockets in one call, fixed when Python is built
_OWN = 32  # the server's own files and sockets
_BROWSER = 6  # connections over which a browser loads a page


@dataclass(frozen=True)
class Capacity:
    sockets: int = sys.maxsize
    each: int = 1  # of a kernel and its tab

    def fits(self, kernels: int, loading: int = 0) -> bool:
        return _OWN + self.each * kernels + _BROWSER * loading <= self.sockets

    @property
    def kernels(self) -> int:
        return (self.sockets - _OWN - _BROWSER) // self.each


def raised() -> Capacity:
    """After asking for all that the system will give."""
    if sys.platform == "win32":  # Six of ZeroMQ's and a websocket are watched for each tab.
        return Capacity(_SELECT_ON_WINDOWS, 7)
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS starts a program with 256, and gives no more than this whatever it says.
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    if soft == resource.RLIM_INFINITY:
        return Capacity()
    if soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return Capacity(max(soft, wanted), 20)
