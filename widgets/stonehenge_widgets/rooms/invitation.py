"""The three ways into a room: its QR code, its link and its code."""

import ipaddress
import os
from functools import lru_cache
from urllib.parse import urljoin, urlsplit

from stonehenge_nb.rooms.codes import spaced
from stonehenge_widgets.markup import Html, join, tag
from stonehenge_widgets.screens.browser import Browser


def is_loopback(address: str) -> bool:
    """Whether the address means "this device" to whoever opens it."""
    try:
        host = urlsplit(address).hostname or "localhost"
        if host.rpartition(".")[2] == "localhost":
            return True
        number = ipaddress.ip_address(host)
    except ValueError:
        return False
    return number.is_loopback or number.is_unspecified


def join_address(browser: Browser) -> str:
    """Where guests come in. This page's own address may be one that only this computer reaches."""
    base = os.environ.get("STONEHENGE_ADDRESS") or urljoin(browser.address, browser.base_url)
    return f"{base.rstrip('/')}/join/"


def invitation(code: str, address: str) -> Html:
    url = f"{address}#room/{code}"
    big_code = tag(
        "div", tag("p.sh-label", "Room code"), tag("p.sh-room-code", spaced(code), translate="no")
    )
    whole_link = tag("p.sh-room-link", url, translate="no")
    if is_loopback(address):
        warning = tag(
            "p.sh-advice",
            tag("b", "Other devices cannot reach this address. "),
            "It works only in other browsers on this computer. To let phones on your network in, "
            "stop the server and run ",
            tag("code", "stonehenge serve --host 0.0.0.0"),
            ". This room will still be here.",
        )
        return join(big_code, whole_link, warning)
    advice = "Scan it, send the link, or type the code under “Play with friends”."
    return join(
        tag("div.sh-invitation", qr_code(url), big_code), whole_link, tag("p.sh-small", advice)
    )


@lru_cache(maxsize=512)
def qr_code(url: str) -> Html:
    import segno

    picture = Html(segno.make_qr(url).svg_inline(omitsize=True, light="#fff"))
    return tag("div.sh-qr", picture, role="img", aria_label="The link as a QR code")
