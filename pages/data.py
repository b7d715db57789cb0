"""Data: see and correct the table, make a new one, or open a textbook's."""

from c45.language import tr
from c45.ui.data.counts import counts_form
from c45.ui.data.new_tables import paste_form, textbooks, typing_form
from c45.ui.data.overview import this_table
from c45.ui.forms import open_tab
from c45.ui.shell import enter

TABS = {
    "table": tr("This table"),
    "paste": tr("Paste a table"),
    "type": tr("Type a table"),
    "counts": tr("Type counts"),
    "textbooks": tr("Textbooks"),
}

enter()
match open_tab(TABS):
    case "table":
        this_table()
    case "paste":
        paste_form()
    case "type":
        typing_form()
    case "counts":
        counts_form()
    case "textbooks":
        textbooks()
