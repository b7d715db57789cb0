"""The two sides of a comparison."""

from dataclasses import replace
from typing import NamedTuple

import streamlit as st

from c45.document.blocks import heading, remark
from c45.document.text import counted
from c45.errors import C45Error
from c45.learner.learn import learn
from c45.player.trees import pane
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.teach.comparing.comparison import Side
from c45.teach.comparing.differences import first_difference
from c45.teach.comparing.steps import SIDES
from c45.teach.presets import changes_in_words
from c45.teach.setup import DEFAULT_SETUPS, Setup, side_names
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.player import show_trees
from c45.ui.state import results
from c45.ui.state.session import bundled, session
from c45.ui.toolbar.settings_form import setup_controls


def side_controls() -> None:
    for column, key in zip(st.columns(2), SIDES, strict=True):
        with column, st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.caption(key.title(), width=36)
            setup_controls(key)


class Failure(NamedTuple):
    name: str
    reason: str  # it says what to change


def both_sides() -> list[Side | Failure]:
    setups = [session().setups[key] for key in SIDES]
    return list(map(_attempt, side_names(setups), setups))


def _attempt(name: str, setup: Setup) -> Side | Failure:
    try:
        return Side(name, results.learned(setup.settings), changes_in_words(setup.changes))
    except C45Error as refusal:
        return Failure(name, str(refusal))


def show_what_grew(outcomes: list[Side | Failure]) -> None:
    for column, key, outcome in zip(st.columns(2), SIDES, outcomes, strict=True):
        with column:
            if isinstance(outcome, Side):
                tree = outcome.learned.tree
                show([heading("{} grew a tree of {}", outcome.name, counted(len(tree), "node"))])
                show_trees(
                    f"{key}-tree", pane(TreeView(tree, None), outcome.learned.dataset), height=440
                )
            else:
                where = (
                    "Its settings are above."
                    if not session().presenting
                    else "Turn Present off to reach its settings."
                )
                show(
                    [
                        heading("{} cannot grow a tree on this table", outcome.name),
                        remark("{} {}", outcome.reason, where),
                    ]
                )


def offer_a_difference() -> None:
    visitor = session()
    settings = [replace(visitor.setups[key].settings, costs={}, choices={}) for key in SIDES]

    def differs(table: str) -> bool:
        return bool(
            first_difference(*(learn(bundled(table).dataset, each).tree for each in settings))
        )

    def search() -> str | None:
        is_open = settings[0] != settings[1] and not any(s.needs_validation for s in settings)
        return next(filter(differs, catalogue()), None) if is_open else None

    if table := results.remember(("a difference", settings), search):
        label = f"They differ on “{catalogue()[table].full_title}”: show me"
        st.button(label, type="primary", on_click=visitor.choose_table, args=(table,))
    else:
        st.button(
            "Show ID3 beside C4.5, on a table where they differ", on_click=_default_comparison
        )


def _default_comparison() -> None:
    session().setups |= {key: DEFAULT_SETUPS[key] for key in SIDES}
    session().choose_table(DEFAULT_TABLE)
