"""The address bar. The browser's side, and why it is so, is in `assets/address.js`."""

from functools import cache
from urllib.parse import parse_qsl

import streamlit as st

from c45.errors import C45Error
from c45.player.assets import one_module, styles
from c45.tables.catalogue import FIRST_TABLE
from c45.ui.shell import PAGES
from c45.ui.state import storage
from c45.ui.state.links import OWN_TABLE, Query, follow_link, query_of, session_from, setups_on
from c45.ui.state.session import Session, session
from c45.ui.widgets import ASSETS, PAGE_IS_STALE, component, page_changed

KEY = "address"


def open_link(page: str) -> None:
    """A visit's first run reads the address. Later the browser asks, after Back or Forward."""
    st.session_state.pop(PAGE_IS_STALE, None)
    if "session" not in st.session_state:
        st.session_state.session = _first_session(st.query_params.to_dict(), page)
        return
    visitor, heard = session(), st.session_state.get(KEY, {})
    storage.restore(heard.get("restore"), setups_on(page))
    if heard.get("full"):
        visitor.messages.append("This browser will not keep your work, so a reload would lose it.")
    asked = heard.get("open")
    is_ours = isinstance(asked, dict) and (asked["session"], asked["page"]) == (visitor.id, page)
    if not is_ours or asked["request"] == visitor.opened:
        return
    if asked["isAfterRestore"] and not storage.exchange().is_restored:
        return
    visitor.opened, in_front = asked["request"], visitor.in_front
    try:
        follow_link(visitor, dict(parse_qsl(asked["query"])), page, asked["table"])
    except C45Error as error:
        visitor.messages.append(f"That view cannot be opened. {error}")
        visitor.setups = {key: s.for_table(visitor.dataset) for key, s in visitor.setups.items()}
    if asked["isAfterRestore"]:
        visitor.in_front = [key for key in in_front if key in visitor.drafts]
    visitor.is_waiting = False


def _first_session(query: Query, page: str) -> Session:
    if query.get("table") == OWN_TABLE and "data" not in query:
        return Session(table=FIRST_TABLE, is_waiting=True)
    try:
        return session_from(query, page)
    except C45Error as error:
        message = f"This link cannot be opened, so here is the default view. {error}"
        return Session(table=FIRST_TABLE, messages=[message])


def update_address(page: str) -> None:
    """The browser rewrites it in place. `st.query_params` would add every change to the history."""
    visitor, (code, sheets) = session(), _browser_code()
    data = {"pages": PAGES, "page": page, "query": query_of(visitor, page), "table": visitor.table}
    work = storage.to_store(st.session_state.get(KEY, {}).get("need") or ())
    heard = ("open", "wake", "restore", "need", "full")
    component(KEY, code)(
        key=KEY,
        data=data
        | visitor.stamp
        | {"styles": sheets, "work": work, "isWaiting": visitor.is_waiting},
        **{f"on_{name}_change": page_changed for name in heard},
    )


@cache
def _browser_code() -> tuple[str, str]:
    return one_module(ASSETS / "main.js"), styles()
