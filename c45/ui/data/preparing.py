"""Preparing a table: cutting numbers into ranges, joining values, and drawing a sample."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.language.current import in_digits, language
from c45.learner.data import Floats, spell
from c45.state import table_actions
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.guessing.quantities import Quantities
from c45.tables.preparing import (
    BIN_COUNTS,
    OR,
    equal_cuts,
    middle_cut,
    training_numbers,
    typed_cuts,
)
from c45.tables.source import TextColumn, TextTable
from c45.ui.forms import SEEDS, from_to, name_menu, number_field, stored
from c45.ui.session import ui, visit

MOST_VALUES = 200  # that are offered for joining
SAMPLE_SIZE = 14
KINDS = {
    "categorical": Phrase("Categories"),
    "numeric": Phrase("Numbers"),
    "ranges": Phrase("Ranges"),
}


def can_be_cut(column: TextColumn) -> bool:
    marks = table_actions.missing_marks(visit().edited)
    values = [text for text in column.texts[:MOST_VALUES] if text not in marks]
    return len(values) > 2 and are_amounts(values)


def set_kind(table: TextTable, name: str, kind: str) -> None:
    """Change a column's kind. Typed cuts return when it is cut again."""
    if kind != "ranges":
        table_actions.set_groups(visit(), name, [])
        return table_actions.set_use(visit(), name, kind)
    typed = visit().workspace.fields.get(_cuts_field(name))
    table_actions.set_cuts(visit(), name, typed or [middle_cut(_numbers(table, name))])


def class_kind(table: TextTable) -> None:
    """A class made of numbers can be taken as categories, or cut into ranges."""
    edited = visit().edited
    target = table_actions.class_of(edited, table)
    is_cut = edited.overrides.is_cut(target)
    if target not in table.names or not (is_cut or can_be_cut(table.column(target))):
        return

    def take(kind: str) -> None:
        table_actions.correct(visit(), "target", target)
        set_kind(table, target, kind)

    is_taken = isinstance(edited, Reading) or target in edited.overrides.categorical
    kind = "ranges" if is_cut else "categorical" if is_taken else None
    titles = {each: KINDS[each] for each in ("categorical", "ranges")}
    ui.menu(tr("Take the class's numbers as"), "class-kind", titles, kind, take, style="segments")
    if is_cut:
        cut_fields(table, target)


def cut_fields(table: TextTable, name: str) -> None:
    overrides = visit().edited.overrides
    cuts = tuple(overrides.cuts[name])

    def cut_at(new: tuple[float, ...]) -> None:
        visit().workspace.set_field(_cuts_field(name), new)
        table_actions.set_cuts(visit(), name, new)

    def read(text: str) -> None:
        mark = overrides.decimal or ("," if table.separator == ";" else language().decimal_mark)
        cut_at(typed_cuts(text, _numbers(table, name), mark))

    def cut_equally(bins: int | None) -> None:
        if bins:
            cut_at(equal_cuts(_numbers(table, name), bins))

    column = shorten(name, table.names)
    advice = tr("One or more numbers, with spaces between. A number on a cut goes below it.")
    text = " ".join(in_digits(spell(cut)) for cut in cuts)
    label = tr("Cut {column} at", column=column)
    ui.field(label, f"cuts-{name}", text, read, help=advice, width=190)
    bins = None
    with suppress(C45Error):  # the banner says what is wrong with the column
        bins = len(cuts) + 1 if equal_cuts(_numbers(table, name), len(cuts) + 1) == cuts else None
    looks = {"placeholder": tr("How many?"), "width": 210}
    ui.number(tr("Or into equal ranges"), f"bins-{name}", bins, cut_equally, BIN_COUNTS, **looks)


def _numbers(table: TextTable, name: str) -> Floats:
    edited = visit().edited
    quantities = Quantities(with_gaps(table, edited.overrides)[0], edited.overrides.decimal)
    return training_numbers(quantities, name, table_actions.class_of(edited, table))


def _cuts_field(name: str) -> str:
    return f"cuts-{visit().edited_key}-{name}"


def joining_fold(reading: Reading) -> None:
    dataset = reading.dataset
    columns = {each.name: each.categories for each in dataset.attributes if not each.numeric}
    columns = {dataset.target: dataset.classes, **columns}
    label = tr("Join values, or set one class against the rest")
    with ui.fold(label, "joining"):
        column = name_menu(tr("Column"), "join-column", list(columns), width=250)
        _groups(column, columns[column], reading.overrides.joins.get(column, []))


def _groups(column: str, values: Sequence[str], groups: Sequence[Sequence[str]]) -> None:
    """Offer a column's values. Some may be groups already, and they can be joined further."""
    members = {OR.join(group): list(group) for group in groups}
    key, chosen, change = stored(f"join-{visit().edited_key}-{column}", [])
    chosen = [value for value in chosen if value in values]

    def join(names: Sequence[str]) -> None:
        group = [value for name in names for value in members.get(name, [name])]
        kept = [its for name, its in members.items() if name not in names]
        table_actions.set_groups(visit(), column, [*kept, group])
        change([])

    advice = tr("Choose those to join, or the one to keep apart")
    ui.several(tr("Values"), key, values[:MOST_VALUES], chosen, change, placeholder=advice)
    rest = [value for value in values if value not in chosen]
    with ui.container(horizontal=True, gap="xsmall"):
        ui.button(tr("Join them"), join, chosen, disabled=len(chosen) < 2 or not rest)
        ui.button(tr("Join all the others"), join, rest, disabled=len(rest) < 2 or not chosen)
        for name in members:
            kept = [its for other, its in members.items() if other != name]
            undo = partial(table_actions.set_groups, visit(), column, kept)
            ui.button(tr("Undo “{group}”", group=shorten(name, members)), undo, key=f"undo-{name}")


def sample_fold(reading: Reading) -> None:
    rows = int(reading.dataset.weight)
    if rows <= SAMPLE_SIZE:
        return
    with ui.fold(tr("Draw a small sample, to work by hand"), "sample"):
        advice = tr("The sample has the same mix of classes, and opens as a new table.")
        ui.text(advice, "caption")
        with ui.container(horizontal=True, vertical_alignment="bottom"):
            size = number_field(tr("Rows"), "sample", SAMPLE_SIZE, from_to(2, rows - 1), width=140)
            seed = number_field(tr("Seed"), "sample-seed", 1, SEEDS, width=140)
            ui.button(tr("Draw the sample"), table_actions.draw_sample, visit(), size, seed)
