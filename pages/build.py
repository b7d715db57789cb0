"""Build: grow the tree one step at a time."""

from c45.teach.about_table import introduction, table_notes
from c45.ui.blocks import play, show, this_pages_script
from c45.ui.session import ui, visit
from c45.ui.shell import enter

enter()
play(*this_pages_script())
view = visit().view
dataset = visit().reading.dataset
about = introduction(view.table, visit().title, dataset, view.main, is_own=visit().is_own)
with ui.container(key="about-table"):  # Ask first hides it, since it may name a winner
    show([about, *table_notes(view.table)])
