"""Practice: check your own numbers, or build a tree yourself."""

from c45.language import tr
from c45.ui.forms import open_tab
from c45.ui.practice.build_yourself import build_it_yourself
from c45.ui.practice.check_work import check_my_work
from c45.ui.session import ui, visit
from c45.ui.shell import enter

TABS = {"check": tr("Check my work"), "build": tr("Build it yourself")}

enter()
tab = open_tab(TABS)
with ui.container():  # always one element, so that the fields keep their place
    is_any_begun = any(each.is_begun for each in visit().workspace.attempts.values())
    if is_any_begun and not visit().attempt.is_begun:
        ui.text(
            tr(
                "Your earlier work was on other rows or settings. "
                "It is kept, and returns with them."
            ),
            "caption",
        )
if tab == "check":
    check_my_work()
else:
    build_it_yourself()
if is_any_begun:
    with ui.panel(tr("Remove my answers"), "forgetting", type="tertiary", icon=":material/delete:"):
        ui.text(tr("This browser keeps your answers for every table, until you remove them."))
        ui.text(tr("To remove a table that you typed, press Close on Data."))
        ui.button(tr("Remove them all"), visit().workspace.forget_attempts, type="primary")
