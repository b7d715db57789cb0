"""The app: one toolbar, above whichever page is open. Run it with `streamlit run app.py`."""

import os
import sys

# Our arrays are too small for NumPy's threads, and starting them delays the first page.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import streamlit as st

from c45.language import tr
from c45.language.current import language, write_in
from c45.ui.channel import channel
from c45.ui.shell import refusals_shown
from c45.ui.streamlit.frame import apply_styles, navigation, page_named
from c45.ui.streamlit.session import current
from c45.ui.toolbar.bar import top_of_every_page
from c45.ui.toolbar.downloads import finish_downloads

# Visitors share one interpreter, and by default a busy one keeps it for 5 ms at a time.
# Windows counts whole milliseconds, and would round a shorter turn down to nothing.
sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
session = current()
write_in(session.visit.language)
st.set_page_config(page_title=tr("c45: ID3 and C4.5, step by step"), layout="wide")
page = navigation()
name = page.url_path or "build"

language_of_the_menu = language()
session.receive(name)
if session.visit.view.page != name:
    st.switch_page(page_named(session.visit.view.page))
if language() is not language_of_the_menu:
    st.rerun()

top_of_every_page()
apply_styles()
if channel().is_open:
    session.has_entered = True
    with refusals_shown():
        page.run()
finish_downloads()
