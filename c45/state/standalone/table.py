"""The visitor's one table: reading it within the page's limits, and the form that corrects it."""

from collections.abc import Iterator
from html import escape

from c45.document.blocks import Block, Sentence, Table, heading, note
from c45.document.printers.html import to_html
from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import InContext, counted, tr
from c45.progress import Progress
from c45.state.guesses import KINDS, case_guess, file_guesses, use_of
from c45.state.standalone.controls import button, menu
from c45.state.table_actions import class_of, missing_marks
from c45.state.workspace import Draft
from c45.tables.attempt import Refused, attempt
from c45.tables.class_cuts import can_be_cut
from c45.tables.guessing.infer import Reading, offered_counts
from c45.tables.limits import BROWSER_CELLS, BROWSER_ROWS
from c45.tables.reader import read_table
from c45.tables.source import Overrides, Source, TextTable
from c45.teach.about_table import how_it_was_read

LEFT_OUT = "ignore"
ROWS_SHOWN = 50


def read_within_limits(
    source: Source, overrides: Overrides, progress: Progress
) -> Reading | Refused:
    try:
        table = read_table(source, overrides)
    except C45Error as error:
        return Refused(None, str(error))
    if len(table.lines) > BROWSER_ROWS or table.cell_count > BROWSER_CELLS:
        problem = tr(
            "It has {rows} and {columns}, "
            "and this page takes up to {most_rows} rows and {most_cells} cells. "
            "Keep a sample of the rows, or use the c45 app.",
            rows=counted.rows(len(table.lines)),
            columns=counted.columns(len(table.columns)),
            most_rows=BROWSER_ROWS,
            most_cells=BROWSER_CELLS,
        )
        return Refused(table, problem)
    return attempt(source, overrides, table, progress)


def table_form(edited: Reading | Draft) -> str:
    form = ""
    if isinstance(edited, Reading):
        notices = (Sentence((each,), "remark") for each in edited.dataset.notices)
        form += to_html([*how_it_was_read(edited.source.name, edited.dataset), *notices])
    if edited.table:
        form += f'<p class="controls">{"".join(_about_the_class(edited, edited.table))}</p>'
        form += to_html([heading("Which columns may the tree use?")])
        form += f'<p class="controls">{"".join(_columns(edited, edited.table))}</p>'
        form += to_html(_first_rows(edited.table))
    guesses = [
        *file_guesses(edited.source, edited.overrides, edited.table),
        case_guess(edited.overrides),
    ]
    menus = (
        menu(label, ["correct", name], titles, value) for label, name, titles, value in guesses
    )
    form += to_html([heading("How is the file written?")])
    return form + f'<p class="controls">{"".join(menus)}</p>'


def guesses_in_brief(reading: Reading) -> str:
    """The reader's guesses, for the first screen of a new table."""
    dataset = reading.dataset
    sentences = [tr("The class is {target}.", target=dataset.target), *dataset.notices]
    if reading.overrides.within(reading.table.names) != Overrides():
        sentences.append(tr("Your earlier choices for the columns were kept."))
    said = " ".join(sentences)
    correct = button(tr("Correct this"), ["open_page", "data"])
    return f'<p class="notice">{escape(said)} {correct} {button(tr("OK"), ["redraw"])}</p>'


def _about_the_class(edited: Reading | Draft, table: TextTable) -> Iterator[str]:
    names = {name: shorten(name, table.names) for name in table.names}
    target = class_of(edited, table)
    yield menu(tr("Class column"), ["correct", "target"], names, target)
    if isinstance(edited, Draft) and target in names and can_be_cut(table, target, ()):
        yield button(tr("Take its numbers as categories"), ["use", target, "categorical"])
        yield button(tr("Cut it into two ranges"), ["cut_class"])
    counts = [*table.count_columns(edited.overrides), *offered_counts(table, edited.overrides)]
    if counts:
        titles = {(): tr("Each row once")} | {(name,): names[name] for name in counts}
        yield menu(
            tr("Counts"), ["correct", "count"], titles, table.count_columns(edited.overrides)
        )
    marks = missing_marks(edited)
    for mark in edited.possible_marks if isinstance(edited, Reading) else ():
        label = tr("Read “{mark}” as missing", mark=mark)
        yield button(label, ["mark_as_missing", *marks, mark])
    for mark in marks:
        others = (each for each in marks if each != mark)
        yield button(tr("Read “{mark}” as a value", mark=mark), ["mark_as_missing", *others])


def _columns(edited: Reading | Draft, table: TextTable) -> Iterator[str]:
    reading = edited if isinstance(edited, Reading) else None
    taken = (class_of(edited, table), *table.count_columns(edited.overrides))
    titles = KINDS | {LEFT_OUT: InContext("column", "Left out")}
    for column in table.columns:
        if column.name not in taken:
            kind, is_used = use_of(column, edited.overrides, reading)
            label = shorten(column.name, table.names)
            yield menu(label, ["use", column.name], titles, kind if is_used else LEFT_OUT)


def _first_rows(table: TextTable) -> Iterator[Block]:
    shown = min(len(table.lines), ROWS_SHOWN)
    header = [shorten(name, table.names) for name in table.names]
    rows = [[shorten(each.cells[row] or "?", ()) for each in table.columns] for row in range(shown)]
    yield Table(header, rows)
    if shown < len(table.lines):
        yield note("The first {shown} of {total} rows.", shown=shown, total=len(table.lines))
