"""Build: grow the tree one step at a time."""

from c45.ui.blocks import play, this_pages_script
from c45.ui.shell import enter
from c45.ui.toolbar.bar import introduction, table_notes

enter()
play(*this_pages_script())
introduction()
table_notes()
