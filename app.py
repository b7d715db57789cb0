"""The app: one toolbar, above whichever page is open. Run it with `streamlit run app.py`."""

import sys

import streamlit as st

from c45.ui.shell import apply_styles, navigation, run
from c45.ui.state.address import open_link, update_address
from c45.ui.state.attempts import read_submitted
from c45.ui.state.session import session
from c45.ui.toolbar.bar import toolbar
from c45.ui.toolbar.upload import banners

# Visitors share one interpreter, and by default a busy one keeps it for 5 ms at a time.
sys.setswitchinterval(0.0005)
st.set_page_config(page_title="c45: ID3 and C4.5, step by step", layout="wide")
page = navigation()
name = page.url_path or "build"

with st.container(key="top", gap="xsmall"):  # always one element, so the page keeps its place
    address, bar = st.container(key="address-bar"), st.container(gap=None)
    open_link(name)
    if name == "lessons":
        session().end_lesson()
    apply_styles()
    read_submitted()
    session().hold_if_needed()
    with address:
        update_address(name)
    if not session().is_waiting:
        with bar:
            toolbar(name)
        banners(on_data_page=name == "data")
if not session().is_waiting:
    run(page)
