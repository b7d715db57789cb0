"""A table's cells for editing, each as a box to type in."""

from collections.abc import Callable
from functools import partial
from html import escape

from c45.document.shortening import shorten
from c45.language import tr
from c45.state.workspace import origin_of
from c45.tables.editing import edited
from c45.tables.source import TextTable
from c45.ui.html.markup import tag, typing_box
from c45.ui.session import session, visit
from c45.ui.widgets import Change

DELETION = "deletion"  # the table before and after the last one, which takes only one click
ControlMaker = Callable[[str, Change], dict[str, str]]  # from a key and an action to attributes


def grid_html(
    table: TextTable, rows: range, columns: range, change: Change, control_for: ControlMaker
) -> str:
    key = origin_of(visit().edited_key)  # the first edit makes a copy, which is the same grid
    count = len(table.lines)
    names = [shorten(name, table.names) for name in table.names]

    def set_cell(row: int, at: int, text: str) -> None:
        if row < count:
            change(edited(table, {row: {at: text}}, (), ()))
        else:
            change(edited(table, {}, [{at: text}], ()))

    def delete_row(row: int) -> None:
        after = edited(table, {}, (), {row})
        session().kept[DELETION] = table, after
        change(after)

    def cell(row: int, at: int) -> str:
        control = control_for(f"{key} {row} {at}", partial(set_cell, row, at))
        text = table.columns[at].cells[row] if row < count else ""
        label = tr("{column}, row {row}", column=names[at], row=row + 1)
        looks = {"placeholder": "?" if row < count else "+"}
        return tag("td", tag("input", value=text, **control, **typing_box(label, looks)))

    def line(row: int) -> str:
        control = control_for(f"{key} {row}", lambda _: delete_row(row))
        label = tr("Delete row {row}", row=row + 1)
        delete = tag("button", "✕", class_="tertiary", aria_label=label, title=label, **control)
        cells = (cell(row, at) for at in columns)
        return tag("tr", *cells, tag("td", delete if row < count else ""))

    header = tag("tr", *(tag("th", escape(names[at])) for at in columns), tag("td"))
    lines = [*rows, count] if rows.stop == count else rows  # with an empty one, to add a row
    grid = tag("div", tag("table", header, *map(line, lines)), class_="grid")
    before, after = session().kept.get(DELETION, (None, None))
    if after is not table:
        return grid
    control = control_for(DELETION, lambda _: change(before))
    return grid + tag("button", escape(tr("Bring the deleted row back")), class_="fits", **control)
