"""The player, and trees without steps, on a page. The browser's side is in `assets/host.js`."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from c45.player.script import NoSuchPartError, Part, Script
from c45.player.trees import panes
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.widgets import PAGE_IS_STALE, component

MAX_WANTED = 16


def play(
    page: str, about: object, make: Callable[[], Script], act: Callable[[str], object] | None = None
) -> None:
    """`about` is what the script depends on beside the table, or None if not even on that.

    `act` hears the script's own buttons.
    """
    name = page if about is None else repr((page, session().dataset.fingerprint, about))
    script = results.remember(("script", page, about), make)
    _player(page, hashlib.sha256(name.encode()).hexdigest()[:16], script, act)


@st.fragment
def _player(page: str, name: str, script: Script, act: Callable[[str], object] | None) -> None:
    """The browser owns the step. We hear from it only when it wants more of the script."""
    if st.session_state.pop(PAGE_IS_STALE, False):
        st.rerun()
    visitor, key = session(), f"player-{page}"
    step, jump = visitor.step_on(page, script.steps), visitor.last_jump(page)
    want = st.session_state.get(key, {}).get("want")
    names = [f"step/{step}"]
    if isinstance(want, dict) and want.get("script") == name:
        names = [*([] if want.get("jump") == jump else names), *map(str, want.get("names", ()))]
    within = visitor.within_step.get(page, {})
    data: dict[str, Any] = {
        "script": name,
        "page": page,
        "cover": script.cover(),
        "place": {"step": step, "cut": within.get("cut"), "isUnfolded": "more" in within},
        "jump": jump,
        "bundles": {each: _bundle(script, each) for each in names[-MAX_WANTED:]},
    }
    heard = component("player")(
        key=key, data=data | visitor.stamp, on_want_change=_nothing, on_act_change=_nothing
    )
    if act and heard.get("act"):
        act(str(heard["act"]))


def _bundle(script: Script, name: str) -> str:
    """A link may name a cut at a step that has none."""
    try:
        return script.bundle(name)
    except NoSuchPartError:
        return ""


def _nothing() -> None:
    """Streamlit only passes on the state that has a callback."""


def show_trees(
    key: str,
    *drawn: tuple[str, Part],
    height: int,
    case: Mapping[int, str] | None = None,
    pick: Callable[[int], object] = lambda step: None,
) -> None:
    """Side by side and at one scale. `case` has the marks that travel down the tree."""

    def picked() -> None:
        if isinstance(step := st.session_state[key].get("pick"), int) and step >= 0:
            pick(step)

    data = panes(*drawn) | {"height": height, "docked": case or {}}
    component("trees")(key=key, data=data, on_pick_change=picked)


def show_node(key: str, picture: Part) -> None:
    component("node")(key=key, data=picture)
