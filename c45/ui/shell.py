"""What surrounds every page: its start, its two columns, and the handling of refusals."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

from c45.errors import C45Error
from c45.language import tr
from c45.state.results import StoppedError
from c45.ui.session import session, ui
from c45.ui.widgets import Box


@cache
def asset(path: str) -> str:
    return (Path(__file__).parent / path).read_text(encoding="utf-8")


def enter() -> None:
    """Every page calls this first."""
    session().enter()


@contextmanager
def refusals_shown() -> Iterator[None]:
    try:
        yield
    except C45Error as error:
        ui.text(str(error), "error")
    except StoppedError as error:
        with ui.container(horizontal=True, vertical_alignment="center"):
            ui.text(str(error), "status")
            ui.button(tr("Start again"), session().stopped.clear, key=f"again-{uuid4().hex}")


def two_columns(name: str = "main") -> Sequence[Box]:
    """The tree on the left and one idea on the right, alike on every page."""
    with ui.container(key=f"columns-{name}"):
        return ui.columns((5, 6), gap="medium")


def app_address() -> str:
    """The address at which others can reach this app, or nothing if they cannot."""
    address = session().address()
    host = urlsplit(address).hostname or "localhost"
    is_local = re.fullmatch(r"(.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?", host)
    return "" if is_local else address
