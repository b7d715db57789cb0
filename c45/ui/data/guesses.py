"""The reader's guesses, each with a control to override it."""

from collections.abc import Sequence
from functools import partial

from c45.language import Phrase, tr
from c45.state.table_actions import correct, missing_marks
from c45.state.workspace import Draft
from c45.tables.formats.decoding import ENCODINGS
from c45.tables.formats.workbook import OLE, ZIP, sheet_names
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.session import per_session, ui, visit
from c45.ui.widgets import Change, Looks, Titles

SAMPLE_ROWS = 20
MENU_WIDTH = 185
GUESS = Phrase("Guess")
SEPARATORS = {
    "\t": Phrase("Tab"),
    ";": Phrase("Semicolon"),
    "|": Phrase("Bar"),
    ",": Phrase("Comma"),
    " ": Phrase("Spaces"),
}


def table_guesses() -> None:
    edited = visit().edited
    label = tr("Correct how it is read: separator, first row, missing values and counts")
    doubted: set[str] = per_session("doubted", set)
    if _is_in_doubt(edited):
        doubted.add(visit().edited_key)
    is_open = visit().edited_key in doubted  # it stays open, since a correction may be wrong too
    fold = ui.fold(label, f"guesses-{is_open}", is_open=is_open)
    with fold, ui.container(horizontal=True, gap="small", vertical_alignment="bottom"):
        file_menus(edited.source, edited.overrides, edited.table, partial(correct, visit()))
        titles = {True: tr("The same"), False: tr("Different")}
        change = partial(correct, visit(), "merge_case")
        label = tr("“yes” and “Yes” are")
        merges = edited.overrides.merge_case
        ui.menu(label, "guess-merge_case", titles, merges, change, width=MENU_WIDTH)
        if edited.table:
            _missing_marks(edited)
            _counts(edited.table, edited.overrides)
        if edited.table and edited.table.format == "typed" and edited.table.separator:
            ui.text(
                tr("You have edited cells, so the separator and the first row are now fixed."),
                "caption",
                width=260,
            )


def _is_in_doubt(edited: Reading | Draft) -> bool:
    """Whether the reader refused the file, or had to guess how it is written."""
    if isinstance(edited, Draft):
        return not edited.is_blank
    return bool(edited.table.notices or edited.possible_marks)


def file_menus(
    source: Source,
    overrides: Overrides,
    table: TextTable | None,
    change: Change,
    no_mark: Phrase = GUESS,
) -> None:
    """Offer the guesses that can be corrected for this kind of file.

    `change` gets the name of an override, and its new value.
    """

    def menu(label: str, name: str, titles: Titles) -> None:
        value = getattr(overrides, name)
        if value is None:
            value = getattr(table, name, None)
        if value not in titles:
            titles = {value: GUESS if value is None else str(value), **titles}
        ui.menu(label, f"guess-{name}", titles, value, partial(change, name), width=MENU_WIDTH)

    is_file = bool(source.content) and not (table and table.format == "typed")
    is_text = is_file and not source.content.startswith((ZIP, OLE))
    if is_text:
        menu(tr("Encoding"), "encoding", ENCODINGS)
    if is_text and (table is None or table.format == "delimited"):
        menu(tr("Separator"), "separator", SEPARATORS)
    if is_file and (table is None or table.header is not None):
        menu(tr("First row"), "header", {True: tr("Column names"), False: tr("Data")})
        margins = {True: tr("Left out"), False: tr("Kept as rows")}
        menu(tr("Titles, totals and notes"), "trim", margins)
    sheets = table.sheets if table else sheet_names(source) if overrides.sheet else ()
    if sheets and source.content:
        menu(tr("Sheet"), "sheet", {name: name for name in sheets})
    marks = {None: tr(no_mark), ".": tr("Point: 2.5"), ",": tr("Comma: 2,5")}
    menu(tr("Decimal mark"), "decimal", marks)


def _missing_marks(edited: Reading | Draft) -> None:
    marks = missing_marks(edited)
    offered = [*(edited.possible_marks if isinstance(edited, Reading) else ()), "NA", "-"]
    _several(
        tr("Missing marks"),
        "missing_marks",
        marks,
        offered,
        accept_new_options=True,
        placeholder=tr("? and blanks"),
        help=tr("What else stands for a missing value. Choose a mark, or type one."),
        width=230,
    )


def _counts(table: TextTable, overrides: Overrides) -> None:
    chosen = table.count_columns(overrides)
    numbers = [c.name for c in table.columns if are_amounts(c.cells[:SAMPLE_ROWS])]
    if chosen or numbers:
        _several(
            tr("Counts"),
            "count",
            chosen,
            numbers,
            placeholder=tr("Each row once"),
            help=tr("A column that says how often each row occurs, or one column for each class."),
            width=200,
        )


def _several(
    label: str, name: str, chosen: Sequence[str], others: Sequence[str], **looks: Looks
) -> None:
    def change(values: list[str]) -> None:
        correct(visit(), name, tuple(values))

    ui.several(label, name, list(dict.fromkeys([*chosen, *others])), chosen, change, **looks)
