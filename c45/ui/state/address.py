"""The address bar. The browser's side, and why it is so, is in `assets/address.js`."""

from functools import cache
from urllib.parse import parse_qsl

import streamlit as st

from c45.errors import C45Error
from c45.player.assets import one_module, styles
from c45.tables.catalogue import FIRST_TABLE
from c45.ui.shell import PAGES
from c45.ui.state.links import follow_link, query_of, session_from
from c45.ui.state.session import Session, session
from c45.ui.widgets import ASSETS, component

KEY = "address"


def open_link(page: str) -> None:
    """A visit's first run reads the address. Later the browser asks, after Back or Forward."""
    if "session" not in st.session_state:
        try:
            st.session_state.session = session_from(st.query_params.to_dict(), page)
        except C45Error as error:
            st.session_state.session = Session(table=FIRST_TABLE)
            session().messages.append(
                f"This link cannot be opened, so here is the default view. {error}"
            )
        return
    visitor, asked = session(), st.session_state.get(KEY, {}).get("open")
    is_ours = isinstance(asked, dict) and (asked["session"], asked["page"]) == (visitor.id, page)
    if is_ours and asked["request"] != visitor.opened:
        visitor.opened = asked["request"]
        try:
            follow_link(visitor, dict(parse_qsl(asked["query"])), page, asked["table"])
        except C45Error as error:
            visitor.messages.append(f"That view cannot be opened again. {error}")


def update_address(page: str) -> None:
    """The browser rewrites it in place. `st.query_params` would add every change to the history."""
    visitor, (code, sheets) = session(), _browser_code()
    data = {"pages": PAGES, "page": page, "query": query_of(visitor, page), "table": visitor.table}
    component(KEY, code)(
        key=KEY,
        data=data | visitor.stamp | {"styles": sheets},
        on_open_change=lambda: None,
        on_wake_change=lambda: None,
    )


@cache
def _browser_code() -> tuple[str, str]:
    return one_module(ASSETS / "main.js"), styles()
