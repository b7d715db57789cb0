"""Data's tab for an exercise that gives only counts. It shows how they are read before use."""

from collections.abc import Sequence
from functools import partial

from c45.document.blocks import heading, sentence
from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.state import actions, table_actions
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.typed.cross_tables import Corrections, CrossTable, cross_tables
from c45.teach.typed_counts import as_understood, scores
from c45.ui.blocks import show
from c45.ui.figures import show_working
from c45.ui.forms import checkbox, stored
from c45.ui.session import ui, visit
from c45.ui.shell import refusals_shown

EXAMPLES = (
    Phrase("Wind: Weak [6 yes, 2 no], Strong [3 yes, 3 no]"),
    Phrase("Wind Yes No\nWeak 6 2\nStrong 3 3"),
)
CORRECTIONS = ("counts-classes", "counts-swapped", "counts-sums")


def counts_form() -> None:
    show([heading("Does your exercise give only counts?")])
    left, right = ui.columns((5, 6), gap="medium")
    with left:
        text = _box()
    with right, refusals_shown():
        if text.strip():
            _reading(text)
        else:
            ui.text(tr("The box is empty. Type your counts, or press an example."), "caption")


def _box() -> str:
    key, text, _ = stored("counts", "")
    label = tr("A cross-table, or each branch's counts by class")
    ui.field(label, key, text, _type, height=190)
    with ui.container(horizontal=True, gap="xsmall"):
        # Pressing it leaves the box, which is what sends the text.
        ui.button(tr("Read the counts"), lambda: None, type="secondary" if text else "primary")
        if text in ("", *map(tr, EXAMPLES)):  # so that none writes over the visitor's own
            ui.button(tr("Example: brackets"), _type, tr(EXAMPLES[0]))
            ui.button(tr("Example: a table"), _type, tr(EXAMPLES[1]))
    advice = tr(
        "Write a table with a column for each class, or brackets such as [6, 2] and [3, 3]. "
        "One bracket is one node. You may give several attributes, one under another."
    )
    ui.text(advice, "caption")
    return str(text)


def _type(text: str) -> None:
    """New counts are read afresh, unless only some of them were corrected."""
    fields = visit().workspace.fields
    if text.partition("\n")[0] != fields.get("counts", "").partition("\n")[0]:
        for key in CORRECTIONS:
            fields.pop(key, None)
    fields["counts"] = text


def _reading(text: str) -> None:
    show([heading("Is this what you meant?")])
    understood = ui.container()
    classes = stored("counts-classes", [])
    with ui.container(horizontal=True, vertical_alignment="bottom"):
        is_swapped = checkbox(tr("Swap rows with columns"), "counts-swapped")
        keeps_sums = bool(stored("counts-sums", False).value)
        tables = cross_tables(text, Corrections(classes.value, is_swapped, keeps_sums))
        if keeps_sums or any(each.sums for each in tables):
            checkbox(tr("Keep what was left out"), "counts-sums")
        _class_columns(tables[0])
    readings = [each.read() for each in tables]
    with understood:
        show([sentence("The classes are {classes}.", classes=listed(tables[0].classes))])
        show(block for each in tables for block in as_understood(each))
    _use_buttons(readings)
    show_working("counts-scores", scores([reading.dataset for reading in readings]))


def _class_columns(typed: CrossTable) -> None:
    numeric = [column.name for column in typed.table.columns[1:] if are_amounts(column.cells)]
    if len(numeric) > 2:
        label = tr("Columns that are classes")
        ui.several(label, "counts-classes", numeric, typed.classes, _choose, placeholder=label)


def _choose(classes: list[str]) -> None:
    if len(classes) < 2:
        raise C45Error(tr("At least two columns must be classes."))
    visit().workspace.set_field("counts-classes", classes)


def _use_buttons(readings: Sequence[Reading]) -> None:
    names = [reading.table.names[0] for reading in readings]
    with ui.container(horizontal=True, gap="xsmall"):
        for number, (name, reading) in enumerate(zip(names, readings, strict=True)):
            label = tr("Use these counts")
            if len(readings) > 1:
                label = tr("Use the counts of {attribute}", attribute=shorten(name, names))
            ui.button(label, partial(_use, reading), key=f"use-counts-{number}", type="primary")


def _use(reading: Reading) -> None:
    table_actions.submit_new(visit(), reading.source, reading.table, reading.overrides)
    visit().do(actions.open_page, "build")
