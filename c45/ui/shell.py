"""What surrounds every page: navigation, styles, and the handling of refusals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import StreamlitPage

from c45.document.printers.html import STYLE
from c45.errors import C45Error
from c45.paths import ROOT
from c45.ui.state.results import CancelledError
from c45.ui.state.session import session
from c45.ui.widgets import asset, literal

PAGES = ("build", "compare", "prune", "predict", "practice", "lessons", "handouts", "data")


def page_named(name: str) -> StreamlitPage:
    return st.Page(ROOT / "pages" / f"{name}.py", title=name.title(), default=name == PAGES[0])


def navigation() -> StreamlitPage:
    return st.navigation([page_named(name) for name in PAGES], position="top")


def run(page: StreamlitPage) -> None:
    st.session_state.entered = True
    with refusals_shown():
        page.run()


def apply_styles() -> None:
    sheets = [STYLE, asset("app.css"), asset("presenting.css") if session().presenting else ""]
    st.logo(asset("logo.svg"), size="small")
    st.html(f"<style>{''.join(sheets)}</style>")


def enter() -> None:
    """Every page calls this first. A new server runs a deep link's page without `app.py`."""
    if not st.session_state.pop("entered", False):
        navigation()
        st.rerun()


@contextmanager
def refusals_shown() -> Iterator[None]:
    try:
        yield
    except C45Error as error:
        st.error(literal(error))
    except CancelledError:
        pass


def two_columns(name: str = "main", ratio: tuple[int, int] = (5, 6)) -> Sequence[DeltaGenerator]:
    """The tree on the left and one idea on the right, alike on every page."""
    return st.container(key=f"columns-{name}").columns(ratio, gap="medium")
