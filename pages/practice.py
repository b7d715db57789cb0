"""Practice: check your own numbers, or build a tree yourself."""

import streamlit as st

from c45.language import tr
from c45.ui.practice.build_yourself import build_it_yourself
from c45.ui.practice.check_work import check_my_work
from c45.ui.session import visit
from c45.ui.shell import enter
from c45.ui.widgets import button, open_tab

TABS = {"check": tr("Check my work"), "build": tr("Build it yourself")}

enter()
tab = open_tab(TABS)
with st.container():  # always one element, so that the fields keep their place
    is_any_begun = any(each.is_begun for each in visit().workspace.attempts.values())
    if is_any_begun and not visit().attempt.is_begun:
        st.caption(
            tr(
                "Your earlier work was on other rows or settings. "
                "It is kept, and returns with them."
            )
        )
if tab == "check":
    check_my_work()
else:
    build_it_yourself()
if is_any_begun:
    with st.popover(tr("Remove my answers"), type="tertiary", icon=":material/delete:"):
        st.markdown(tr("This browser keeps your answers for every table, until you remove them."))
        st.markdown(tr("To remove a table that you typed, press Close on Data."))
        button(tr("Remove them all"), visit().workspace.forget_attempts, type="primary")
