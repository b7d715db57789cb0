"""Streamlit's frame around our pages: the menu of pages, the logo and the styles."""

import json

import streamlit as st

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
    """Add the logo, and the styles that depend on the language. Our JavaScript holds the rest."""
    sheets = [_variables(upload=tr("Upload"), pages=tr("Pages"))]
    if language().code != "en":  # Streamlit's own words are always in English
        sheets.append(asset("streamlit/internals/translated.css"))
    st.logo(asset("assets/logo.svg"), size="small")
    st.html(f"<style>{''.join(sheets)}</style>")


def _variables(**words: str) -> str:
    """Words for the styles to put on Streamlit's own buttons."""
    texts = (f"--{name}: {json.dumps(text, ensure_ascii=False)};" for name, text in words.items())
    return f":root {{ {' '.join(texts).replace('<', '')} }}"
