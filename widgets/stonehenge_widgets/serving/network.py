"""Taking a port, and finding the address at which other devices reach it."""

from __future__ import annotations

import contextlib
import errno
import ipaddress
import re
import socket
import sys
from urllib.parse import quote, unquote

import psutil
from tornado.netutil import bind_sockets

from stonehenge_nb.engine.errors import StonehengeError, quoted

# By their names on Linux, macOS and Windows. A tunnel may well hold the default route.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wireguard|tailscale|zerotier|anyconnect|warp|lynx"
)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|lx[cd])|vmnet|vmware|virtual|bluetooth")
# Set aside for documentation, so only a default route leads there.
_BEYOND = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def listen(host: str, port: int) -> list[socket.socket]:
    if not host.strip():  # Tornado would take this to mean every network.
        raise StonehengeError("The host is empty. Use 127.0.0.1, or 0.0.0.0 for other devices.")
    try:
        sockets = bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        raise StonehengeError(_why_not(error, host, port)) from error
    if not sockets:
        raise StonehengeError(_not_this_computer(host))
    return sockets


def _why_not(error: Exception, host: str, port: int) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use, perhaps by another Stonehenge or Jupyter. "
            f"Stop that program, or choose another port: --port {port % 65535 + 1}"
        )
    if code == errno.EACCES:
        return f"You are not allowed to use port {port}. Choose another, above 1023, with --port."
    if code == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror | UnicodeError):
        return _not_this_computer(host)
    return f"Cannot listen on {host}, port {port}: {error}"


def _not_this_computer(host: str) -> str:
    return (
        f"{quoted(host)} is not an address of this computer. "
        "Use --host 0.0.0.0 to let other devices on your network in."
    )


def most_connections() -> int:
    """How many this computer allows, after asking for all that it will give."""
    if sys.platform == "win32":
        return 512  # in one call of `select`, fixed when Python is built
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS starts a program with 256, and gives no more than this whatever it says.
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(soft, wanted)


def url(host: str, port: int, base_url: str) -> str:
    return f"http://[{host}]:{port}{base_url}" if ":" in host else f"http://{host}:{port}{base_url}"


def read_base_url(typed: str) -> str:
    words = [word for word in unquote(typed.strip()).split("/") if word]
    if re.search(r"[:?#\\]", typed) or {".", ".."} & set(words):
        raise StonehengeError(f"--base-url is {quoted(typed)}. Give a path alone, such as /games/.")
    return "".join(f"/{quote(word)}" for word in words) + "/"


def read_address(typed: str, port: int, base_url: str = "/") -> str:
    """It goes into links and QR codes, so a phone must be able to open it."""
    address = typed.strip()
    with contextlib.suppress(ValueError):
        return url(str(ipaddress.ip_address(address)), port, base_url)
    if not re.fullmatch(r"https?://[^\s/#?]+[^\s#?]*", address, re.IGNORECASE):
        raise StonehengeError(
            f"--address or STONEHENGE_ADDRESS is {quoted(typed)}, which a browser cannot open as "
            "the app. Give 192.168.1.23, or a whole address with no # or ?: http://laptop:8866/."
        )
    address = address.rstrip("/")
    return address + (base_url if address.count("/") == 2 else "/")


def is_loopback(bound: str) -> bool:
    return ipaddress.ip_address(bound).is_loopback


def own_host(bound: str) -> str:
    """Where a browser on this computer finds a server that is bound to `bound`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)


def public_hosts(bound: str) -> list[str]:
    """Where other devices may find it, the likeliest address first."""
    address = ipaddress.ip_address(bound)
    if address.is_loopback:
        return []
    if not address.is_unspecified:
        return [bound]
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    usual, up = default_host(family), psutil.net_if_stats()
    found = [
        (name.lower(), ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and up[name].isup and entry.family == family
    ]
    ranked = sorted(
        (bool(_TUNNEL.search(name)), str(ip) != usual, bool(_VIRTUAL.search(name)), str(ip))
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [ip for *_, ip in ranked]


def default_host(family: socket.AddressFamily) -> str | None:
    """Our address on the default route. Connecting a UDP socket picks it, and sends nothing."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as unused:
            unused.connect((_BEYOND[family], 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None
