"""Links from a handout into the app. `docs/reference.md` describes their keys."""

import re
from urllib.parse import quote, urlencode

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.learner.settings.text import spell_settings
from c45.state.links import LINK_FORMAT
from c45.tables.saving.packing import content_of, packed
from c45.teach.algorithm import Algorithm
from c45.teach.steps import Address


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


def lesson_address(app: str, lesson: str) -> str:
    return _address(app, "lessons", {"at": lesson})


def build_address(
    app: str, dataset: Dataset, name: str, algorithm: Algorithm, step: Address | None = None
) -> str:
    """A link with the table packed into it. It is empty if the table is too large for that."""
    data = packed(content_of(dataset, name))
    query = {"table": "own", "preset": algorithm.preset, **spell_settings(algorithm.changes)}
    query |= {"at": str(step)} if step else {}
    return _address(app, "", query | {"data": data}) if data else ""  # Build is the front page


def _address(app: str, page: str, query: dict[str, str]) -> str:
    if not app:
        return ""
    base = quote(app.rstrip("/"), safe=":/%[]")
    if language().code != "en":
        query = {"lang": language().code, **query}
    return f"{base}/{page}?{urlencode({'link': LINK_FORMAT, **query})}"
