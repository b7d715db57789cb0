"""The app: one toolbar, above whichever page is open. Run it with `streamlit run app.py`."""

import streamlit as st

from c45.ui.shell import apply_styles, navigation, refusals_shown
from c45.ui.toolbar import toolbar

st.set_page_config(page_title="c45: ID3 and C4.5, step by step", layout="wide")
page = navigation()
apply_styles()
toolbar()
with refusals_shown():
    page.run()
