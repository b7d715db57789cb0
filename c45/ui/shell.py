"""What surrounds every page: navigation, styles, and the handling of refusals."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from c45.document.printers.html import STYLE
from c45.document.words import PAGE_NAMES
from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language
from c45.paths import ROOT
from c45.state.results import StoppedError
from c45.state.view import PAGES
from c45.ui.session import session, visit
from c45.ui.widgets import asset, button, literal


def page_named(name: str) -> st.Page:
    title = tr(PAGE_NAMES[name])
    return st.Page(ROOT / "pages" / f"{name}.py", title=title, default=name == "build")


def navigation() -> st.Page:
    return st.navigation([page_named(name) for name in PAGES], position="top")


def run(page: st.Page) -> None:
    st.session_state.entered = True
    with refusals_shown():
        page.run()


def enter() -> None:
    """Every page calls this first. A new server runs a deep link's page without `app.py`."""
    if not st.session_state.pop("entered", False):
        navigation()
        st.rerun()


def apply_styles() -> None:
    sheets = [STYLE, asset("../internals/streamlit.css"), asset("app.css")]
    if language().code != "en":
        sheets.append(_streamlits_words())
    if visit().view.presenting:
        sheets.append(asset("presenting.css"))
    st.logo(asset("logo.svg"), size="small")
    st.html(f"<style>{''.join(sheets)}</style>")


def _streamlits_words() -> str:
    """The styles that put our words in place of Streamlit's, which are always in English."""
    upload = json.dumps(tr("Upload"), ensure_ascii=False).replace("<", "")
    return f":root {{ --upload: {upload}; }}{asset('../internals/translated.css')}"


@contextmanager
def refusals_shown() -> Iterator[None]:
    try:
        yield
    except C45Error as error:
        st.error(literal(error))
    except StoppedError as error:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(str(error))
            button(tr("Start again"), session().stopped.clear, key=f"again-{uuid4().hex}")


def two_columns(name: str = "main") -> Sequence[DeltaGenerator]:
    """The tree on the left and one idea on the right, alike on every page."""
    return st.container(key=f"columns-{name}").columns((5, 6), gap="medium")


def app_address() -> str:
    """The address at which others can reach this app, or nothing if they cannot."""
    address = (st.context.url or "").rstrip("/").removesuffix(f"/{visit().view.page}")
    return "" if _is_local(address) else address


def _is_local(address: str) -> bool:
    """Whether this address leads every reader to their own computer."""
    host = urlsplit(address).hostname or "localhost"
    return bool(re.fullmatch(r"(.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?", host))
