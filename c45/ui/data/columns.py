"""Each column's use in the tree, and a chart of its values."""

from collections.abc import Collection
from functools import partial

from c45.document import words
from c45.document.blocks import heading, note
from c45.document.charts import column_plot
from c45.document.shortening import shorten
from c45.language import Plural, listed, tr
from c45.learner.data import Dataset
from c45.state.table_actions import class_of, set_use, use_of
from c45.tables.guessing.infer import Reading
from c45.tables.source import TextColumn, TextTable
from c45.teach.about_table import tallies
from c45.ui.blocks import show
from c45.ui.data.preparing import KINDS, can_be_cut, class_kind, cut_fields, set_kind
from c45.ui.forms import PAGE_OF_COLUMNS, page_of
from c45.ui.session import ui, visit
from c45.ui.toolbar.sharing import class_picker

COLUMNS_PER_PAGE = 12


def column_uses() -> list[str]:
    """Offer the class, and the use of one page of the other columns. Return their names."""
    edited = visit().edited
    table = edited.table
    if table is None:
        return []
    show([heading("Which columns may the tree use?")])
    with ui.container(horizontal=True, vertical_alignment="bottom"):
        with ui.container(width=200):
            class_picker("data")
        class_kind(table)
    taken = (class_of(edited, table), *table.count_columns(edited.overrides))
    columns = [column for column in table.columns if column.name not in taken]
    shown = [
        columns[at] for at in page_of(len(columns), COLUMNS_PER_PAGE, PAGE_OF_COLUMNS, "cards")
    ]
    with ui.container(gap="xxsmall"):
        for column in shown:
            with ui.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                _use_controls(table, column)
            if edited.overrides.is_cut(column.name) and column.name not in edited.overrides.ignore:
                with ui.container(horizontal=True, vertical_alignment="bottom", border=True):
                    cut_fields(table, column.name)
    return [column.name for column in shown]


def _use_controls(table: TextTable, column: TextColumn) -> None:
    label = shorten(column.name, table.names)
    edited = visit().edited
    name = column.name
    kind, is_used = use_of(
        column, edited.overrides, edited if isinstance(edited, Reading) else None
    )
    ui.switch(label, f"use-{name}", is_used, partial(set_use, visit(), name, kind), width=170)
    looks = {"style": "segments", "disabled": not is_used, "label_visibility": "collapsed"}
    kinds = dict(KINDS)
    if not (kind == "ranges" or can_be_cut(column)):
        del kinds["ranges"]
    change = partial(set_kind, table, name)
    ui.menu(tr("Kind of {column}", column=label), f"kind-{name}", kinds, kind, change, **looks)
    attributes = edited.dataset.attributes if isinstance(edited, Reading) else ()
    count = next((each.value_count for each in attributes if each.name == name), len(column.values))
    values = Plural("{count} different value.", "{count} different values.", count)
    ui.text(tr(values) if is_used else tr("Left out of the tree."), "caption", width="content")


def column_charts(dataset: Dataset, names: Collection[str]) -> None:
    classes = [words.class_name(dataset, label) for label in range(len(dataset.classes))]
    about = note(
        "Each bar counts the rows with a value, coloured by class: {classes}.",
        classes=listed(classes, most=12),
    )
    show([heading("Which values go with which class?"), about])
    with ui.container(horizontal=True):
        for position, attribute in enumerate(dataset.attributes):
            if attribute.name in names:
                with ui.container(border=True, width=316, height="stretch", gap="xsmall"):
                    ui.text(shorten(attribute.name, names))
                    ui.chart(column_plot(tallies(dataset, position), dataset.classes))
