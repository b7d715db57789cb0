"""The controls for validation rows."""

from functools import partial

import streamlit as st

from c45.language import tr
from c45.learner.predicting.dealing import DEFAULT_SHARE
from c45.state import actions, table_actions
from c45.state.view import Validation
from c45.teach.about_table import about_validation_rows
from c45.ui.blocks import show
from c45.ui.session import doing, visit
from c45.ui.widgets import bound, button, file_drop, literal


def validation_controls(place: str) -> None:
    view = visit().view
    keep = doing(actions.keep_rows_back)
    usual = Validation(DEFAULT_SHARE)
    is_forced = view.needs_validation and visit().reading.dataset.validation is None
    now = view.validation_here or (usual if is_forced else Validation())
    st.toggle(
        tr("Set a share of the rows aside"),
        disabled=is_forced and now.share > 0,
        **bound(f"{place}-aside", now.share > 0, lambda is_on: keep(usual if is_on else None)),
    )
    if now.share:
        if is_forced:
            st.caption(tr("This way of pruning needs validation rows. They go when it does."))
        with st.container(horizontal=True):
            percent = min(max(round(100 * now.share), 1), 99)
            share = bound(f"{place}-share", percent, lambda n: keep(Validation(n / 100, now.seed)))
            st.number_input(tr("Per cent"), 1, 99, width=140, **share)
            seed = bound(f"{place}-seed", now.seed, lambda n: keep(Validation(now.share, n)))
            st.number_input(tr("Seed"), 0, 2**31, width=140, **seed)
    file = visit().workspace.validation_files.get(view.table)
    use = table_actions.validate_by
    if file and now.is_from_file:
        button(tr("Stop using {name}", name=literal(file.name)), keep, None, key=f"{place}-stop")
    else:
        if file:
            button(
                tr("Use {name}", name=literal(file.name)), use, visit(), file, key=f"{place}-use"
            )
        label = tr("Or take them from a file with the same columns")
        file_drop(label, f"{place}-file", partial(use, visit()), is_single=True)
    show([about_validation_rows(visit().results.dataset)])
