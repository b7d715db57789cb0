"""The app: one toolbar, above whichever page is open. Run it with `streamlit run app.py`."""

import streamlit as st

from c45.ui.attempts import read_submitted
from c45.ui.shell import apply_styles, navigation, run
from c45.ui.toolbar import toolbar
from c45.ui.upload import banners

st.set_page_config(page_title="c45: ID3 and C4.5, step by step", layout="wide")
page = navigation()
apply_styles()
with st.container(
    key="top", gap="xsmall"
):  # always one element, so that the page below keeps its place
    bar = st.container()
    read_submitted()
    with bar:
        toolbar()
    banners(on_data_page=page.url_path == "data")
run(page)
