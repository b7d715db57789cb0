"""Streamlit's frame around our pages: the menu of pages, the logo and the styles."""

import json

import streamlit as st

from c45.document.printers.html import STYLE
from c45.document.words import PAGE_NAMES
from c45.language import tr
from c45.language.current import language
from c45.paths import ROOT
from c45.state.view import PAGES
from c45.ui.shell import asset


def page_named(name: str) -> st.Page:
    title = tr(PAGE_NAMES[name])
    return st.Page(ROOT / "pages" / f"{name}.py", title=title, default=name == "build")


def navigation() -> st.Page:
    return st.navigation([page_named(name) for name in PAGES], position="top")


def apply_styles() -> None:
    sheets = [STYLE, asset("streamlit/internals/streamlit.css"), asset("assets/app.css")]
    if language().code != "en":
        sheets.append(_streamlits_words())
    st.logo(asset("assets/logo.svg"), size="small")
    st.html(f"<style>{''.join(sheets)}</style>")


def _streamlits_words() -> str:
    """The styles that put our words in place of Streamlit's, which are always in English."""
    upload = json.dumps(tr("Upload"), ensure_ascii=False).replace("<", "")
    return f":root {{ --upload: {upload}; }}{asset('streamlit/internals/translated.css')}"
