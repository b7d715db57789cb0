"""The link to the view. The browser writes it, since only the browser knows the step."""

import streamlit as st

from c45.errors import C45Error
from c45.tables.saving.packing import pack
from c45.ui.state.session import session
from c45.ui.widgets import component, literal


def share_panel() -> None:
    panel = st.popover("Share", icon=":material/link:", key="share", on_change="rerun")
    if not panel.open:
        return
    visitor = session()
    with panel, st.container(width=440):
        if visitor.is_own and visitor.table not in visitor.packed:
            st.markdown(
                "A link can only show your own table if the table is packed into it. Anyone with "
                "the link can then read the table."
            )
            if st.button("Pack the table into the link", type="primary"):
                try:
                    visitor.packed[visitor.table] = pack(visitor.reading)
                    st.rerun()
                except C45Error as error:
                    st.error(literal(error))
            return
        holds = "It holds your whole table." if visitor.is_own else ""
        if visitor.held.file and not visitor.held.share:
            holds += " It cannot hold your file of validation rows."
        st.markdown(f"This link opens this page with the same table, settings and step. {holds}")
        component("share")(key="share-link")
