"""Practice: check your own numbers, or build a tree yourself."""

from c45.ui.practice.build_yourself import build_it_yourself
from c45.ui.practice.check_work import check_my_work
from c45.ui.shell import enter
from c45.ui.widgets import open_tab

TABS = {"check": "Check my work", "build": "Build it yourself"}

enter()
if open_tab("practice", TABS) == "check":
    check_my_work()
else:
    build_it_yourself()
