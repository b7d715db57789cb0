"""Data: see and correct the table, make a new one, or open a textbook's."""

from c45.language import tr
from c45.ui.data.counts import counts_form
from c45.ui.data.new_tables import paste_form, textbooks, typing_form
from c45.ui.data.overview import this_table
from c45.ui.forms import show_open_tab
from c45.ui.shell import enter

TABS = {
    "table": (tr("This table"), this_table),
    "paste": (tr("Paste a table"), paste_form),
    "type": (tr("Type a table"), typing_form),
    "counts": (tr("Type counts"), counts_form),
    "textbooks": (tr("Textbooks"), textbooks),
}

enter()
show_open_tab(TABS)
