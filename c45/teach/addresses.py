"""Links from a handout into the app. `docs/reference.md` describes their keys."""

import re
from urllib.parse import quote, urlencode, urlsplit

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.learner.settings.text import spell_settings
from c45.tables.saving.packing import content_of, packed
from c45.teach.setup import Setup
from c45.teach.steps import Address

LINK_FORMAT = "2"


def check_app(app: str) -> None:
    """Refuse an app's address that a link could not open. An empty one asks for no links."""
    if app and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", app, re.IGNORECASE):
        raise C45Error(
            tr(
                "The app's address must start with https:// or http://, "
                "and end before any ? or #. {address} does not.",
                address=repr(app[:80]),
            )
        )


def is_local(address: str) -> bool:
    """Whether this address leads every reader to their own computer."""
    host = urlsplit(address).hostname or "localhost"
    return bool(re.fullmatch(r"(.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?", host))


def lesson_address(app: str, lesson: str) -> str:
    return _address(app, "lessons", {"at": lesson})


def build_address(
    app: str, dataset: Dataset, name: str, setup: Setup, step: Address | None = None
) -> str:
    """A link with the table packed into it. It is empty if the table is too large for that."""
    data = packed(content_of(dataset, name))
    query = {"table": "own", "preset": setup.preset, **spell_settings(setup.changes)}
    query |= {"at": str(step)} if step else {}
    return _address(app, "", query | {"data": data}) if data else ""  # Build is the front page


def _address(app: str, page: str, query: dict[str, str]) -> str:
    if not app:
        return ""
    base = quote(app.rstrip("/"), safe=":/%[]")
    if language().code != "en":
        query = {"lang": language().code, **query}
    return f"{base}/{page}?{urlencode({'link': LINK_FORMAT, **query})}"
