"""Build: grow the tree one step at a time."""

from c45.teach.about_table import introduction, table_notes
from c45.ui.blocks import play, show, this_pages_script
from c45.ui.session import visit
from c45.ui.shell import enter

enter()
play(*this_pages_script())
view = visit().view
about = introduction(view.table, visit().title, visit().reading.dataset, view.main)
show([about, *table_notes(view.table)])
