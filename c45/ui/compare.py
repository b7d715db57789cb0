"""The two sides of a comparison."""

from dataclasses import replace

import streamlit as st

from c45.learner.learn import learn
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.teach.comparing.comparison import Side
from c45.teach.comparing.differences import first_difference
from c45.teach.comparing.steps import SIDES
from c45.ui.state import results
from c45.ui.state.session import DEFAULT_SETUPS, bundled, session
from c45.ui.toolbar.settings_form import setup_controls


def side_controls() -> None:
    for column, key in zip(st.columns(2), SIDES, strict=True):
        with column, st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.caption(key.title(), width=36)
            setup_controls(key)


def both_sides() -> list[Side]:
    setups = [session().setups[key] for key in SIDES]
    names = [setup.name for setup in setups]
    if names[0] == names[1]:
        names = [f"{name} on the {key}" for name, key in zip(names, SIDES, strict=True)]
    return [
        Side(name, results.learned(setup.settings))
        for name, setup in zip(names, setups, strict=True)
    ]


def offer_a_difference() -> None:
    visitor = session()
    settings = [replace(visitor.setups[key].settings, costs={}) for key in SIDES]

    def differs(table: str) -> bool:
        return bool(
            first_difference(*(learn(bundled(table).dataset, each).tree for each in settings))
        )

    def search(_: object) -> str | None:
        return next(filter(differs, catalogue()), None) if settings[0] != settings[1] else None

    if table := results.remember(("a difference", settings), "", search):
        label = f"They differ on “{catalogue()[table].title}”: show me"
        st.button(label, type="primary", on_click=visitor.choose_table, args=(table,))
    else:
        st.button(
            "Show ID3 beside C4.5, on a table where they differ", on_click=_default_comparison
        )


def _default_comparison() -> None:
    session().setups |= {key: DEFAULT_SETUPS[key] for key in SIDES}
    session().choose_table(DEFAULT_TABLE)
