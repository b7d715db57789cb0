"""Links from homework and feedback into the app."""

import re
from dataclasses import replace
from urllib.parse import quote

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.state.links import link_of
from c45.state.options import BuildOptions, PlayerOptions
from c45.state.view import View
from c45.state.workspace import OWN, Workspace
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
    view = View("lessons", lessons=PlayerOptions(Address((), lesson)))
    return _address(app, view, Workspace())


def build_address(
    app: str, dataset: Dataset, name: str, algorithm: Algorithm, step: Address | None = None
) -> str:
    """A link with the table packed into it. It is empty if the table is too large for that."""
    if not (app and (data := packed(content_of(dataset, name)))):
        return ""
    view = View(table=OWN, main=algorithm, build=BuildOptions(step))
    return _address(app, view, Workspace(packed={OWN: data}))


def _address(app: str, view: View, workspace: Workspace) -> str:
    if language().code != "en":
        view = replace(view, language=language().code)
    path = "" if view.page == "build" else view.page
    return f"{quote(app.rstrip('/'), safe=':/%[]')}/{path}?{link_of(view, workspace)}"
