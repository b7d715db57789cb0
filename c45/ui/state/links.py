"""The address bar: it holds the table, the settings and the step, under keys that never change."""

from collections.abc import Mapping
from urllib.parse import urlencode

import streamlit as st

from c45.errors import C45Error
from c45.learner.learn import check_cost_names
from c45.learner.settings import DECLARED
from c45.learner.settings.text import COST_PREFIX, parse_settings, spell_settings
from c45.tables.catalogue import catalogue
from c45.tables.saving.packing import pack, unpack
from c45.teach.steps import Address
from c45.ui.state.numbered_links import settings_implied
from c45.ui.state.session import Session, Setup, session
from c45.ui.widgets import component, literal

VERSION = "2"
OWN_TABLE = "own"
STEPPED_PAGES = ("build", "compare", "prune", "lessons")
# For each set of settings: the key of its preset, and what its other keys begin with.
SETUP_KEYS = {"main": ("preset", ""), "left": ("left", "left."), "right": ("right", "right.")}


def open_link(page: str) -> None:
    """A visit's first run reads the address. From then on the address follows the session."""
    if "session" not in st.session_state:
        try:
            st.session_state.session = session_from(st.query_params.to_dict(), page)
        except C45Error as error:
            session().messages.append(
                f"This link cannot be opened, so here is the default view. {error}"
            )


def session_from(query: Mapping[str, str], page: str) -> Session:
    if query.get("link", VERSION) != VERSION:
        raise C45Error("It is in a format that this release does not know.")
    visitor = Session()
    table = query.get("table", visitor.table)
    if "data" in query:
        visitor.use_own(unpack(query["data"]), is_new=True)
        visitor.packed[visitor.table] = query["data"]
    elif table in catalogue():
        visitor.table = table
    elif table == OWN_TABLE:
        raise C45Error(
            "Its table was an upload, which is never stored. "
            "Upload it again, or pack it into a link with Share."
        )
    else:
        raise C45Error(f'There is no table "{table[:60]}".')

    for key, (preset_key, prefix) in SETUP_KEYS.items():
        names = (
            (name.removeprefix(prefix), text)
            for name, text in query.items()
            if name.startswith(prefix)
        )
        changes = parse_settings(
            pair for pair in names if pair[0] in DECLARED or pair[0].startswith(COST_PREFIX)
        )
        preset = query.get(preset_key, visitor.setups[key].preset)
        if key in _setups_on(page):
            changes = settings_implied(query, preset, visitor.dataset) | changes
        visitor.setups[key] = Setup(preset, changes)
        check_cost_names(visitor.dataset, visitor.setups[key].settings)

    if "at" in query:
        visitor.steps[page] = Address.read(query["at"])
    elif (step := query.get("step")) is not None:
        if not (step.isascii() and step.isdigit() and len(step) < 12):
            raise C45Error("Its step is not a whole number.")
        visitor.steps[page] = int(step)
    visitor.presenting = query.get("present") == "1"
    visitor.tabs[page] = query.get("tab", "")
    return visitor


def _setups_on(page: str) -> tuple[str, ...]:
    return ("left", "right") if page == "compare" else ("main",)


def query_of(visitor: Session, page: str) -> str:
    query = {"table": OWN_TABLE if visitor.is_own else visitor.table}
    for key in _setups_on(page):
        (preset_key, prefix), setup = SETUP_KEYS[key], visitor.setups[key]
        query[preset_key] = setup.preset
        query |= {prefix + name: text for name, text in spell_settings(setup.changes).items()}
    step = visitor.steps.get(page, "") if page in STEPPED_PAGES else ""
    optional = {
        "link": VERSION,
        "step" if isinstance(step, int) else "at": str(step),
        "tab": visitor.tabs.get(page, ""),
        "present": "1" if visitor.presenting else "",
        "data": visitor.packed.get(visitor.table, ""),
    }
    return urlencode(query | {key: text for key, text in optional.items() if text})


def update_address(page: str) -> None:
    """The browser rewrites it in place. `st.query_params` would add every step to the history."""
    component("address")(key="address", data={"page": page, "query": query_of(session(), page)})


def share_panel(page: str) -> None:
    panel = st.popover("Share", icon=":material/link:", key="share", on_change="rerun")
    if not panel.open:
        return
    visitor = session()
    with panel, st.container(width=440):
        if visitor.is_own and visitor.table not in visitor.packed:
            st.markdown(
                "A link can only show your own table if the table is packed into it. Anyone with "
                "the link can then read the table. Nothing is stored on the server."
            )
            if st.button("Pack the table into the link", type="primary"):
                try:
                    visitor.packed[visitor.table] = pack(visitor.reading)
                    st.rerun()
                except C45Error as error:
                    st.error(literal(error))
            return
        holds = "It holds your whole table." if visitor.is_own else ""
        st.markdown(f"This link opens the page as you see it now. {holds}")
        st.code(f"{st.context.url or ''}?{query_of(visitor, page)}", language=None)
