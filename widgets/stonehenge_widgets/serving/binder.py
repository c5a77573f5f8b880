"""Launch links for mybinder.org and Colab, made from the address of the user's own repository."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote, urlsplit

from stonehenge_nb.engine.errors import StonehengeError, quoted

_APP = "voila/render/notebooks/index.ipynb"
_PAGES = {
    "Teacher": "join/#lesson/teacher",
    "App": _APP,
    "Lesson": f"{_APP}#lesson",
    "Lab": "lab/tree/notebooks",
}
_COLAB = "https://colab.research.google.com/github"
_EXAMPLE = "Give the address of its public page, such as https://github.com/OWNER/NAME."


def launch_links(repository: str, ref: str | None = None) -> dict[str, str]:
    """`ref` is a branch, tag or commit: by default the one in the address, else the main branch."""
    spec, ref_in_address = _locate(repository.strip())
    ref = ref or ref_in_address or "HEAD"
    launch = f"https://mybinder.org/v2/{spec}/{quote(ref, safe='')}"
    links = {name: f"{launch}?urlpath={quote(page, safe='')}" for name, page in _PAGES.items()}
    if (name := spec.removeprefix("gh/")) != spec:  # Colab opens notebooks from GitHub alone.
        links["Colab"] = f"{_COLAB}/{name}/blob/{quote(ref)}/notebooks/index.ipynb"
        links["Install"] = f"%pip install git+https://github.com/{name}@{ref}"
    return links


def _locate(typed: str) -> tuple[str, str]:
    """Binder's name for the repository, and the branch if the address has one."""
    scheme, host, path = _split(typed)
    if host == "github.com":
        found = re.fullmatch(r"([\w-]+/[\w.-]+?)(?:\.git)?(?:/(?:tree|commit)/(.+)|/.*)?", path)
        if found:
            return f"gh/{found[1]}", unquote(found[2] or "")
    elif host == "gitlab.com":
        found = re.fullmatch(r"(.+?/.+?)(?:\.git)?(?:/-/(?:tree|commit)/(.+)|/-/.*)?", path)
        if found:
            return f"gl/{quote(found[1], safe='')}", unquote(found[2] or "")
    elif path:
        return f"git/{quote(f'{scheme}://{host}/{path}', safe='')}", ""
    raise StonehengeError(f"That address names no repository on {host}. {_EXAMPLE}")


def _split(typed: str) -> tuple[str, str, str]:
    """Leaves out any user name or token, since the links are for handing out."""
    address = re.sub(r"^git@([^/:]+):", r"https://\1/", typed)
    if re.fullmatch(r"[\w-]+/[\w.-]+/?", address):
        address = f"github.com/{address}"
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").removeprefix("www."), parts.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) or re.search(r"\s", address):
        raise StonehengeError(
            f"{quoted(typed)} is not the address of a repository on the internet. {_EXAMPLE}"
        )
    if parts.scheme in ("http", "https") and port:
        host = f"{host}:{port}"
    return "http" if parts.scheme == "http" else "https", host, parts.path.strip("/")
