"""A class made of numbers can be taken as categories, or cut into ranges."""

from functools import partial

from c45.language import tr
from c45.learner.data import spell
from c45.state.table_actions import class_of, correct, missing_marks, set_use
from c45.tables.class_cuts import can_be_cut, middle_cut, typed_cuts
from c45.tables.guessing.infer import Reading
from c45.tables.source import TextTable
from c45.ui.session import ui, visit

CATEGORIES = "categories"
RANGES = "ranges"


def numeric_class_controls() -> None:
    edited = visit().edited
    table = edited.table
    if table is None or (target := class_of(edited, table)) not in table.names:
        return
    cuts = edited.overrides.within(table.names).class_cuts
    if not (cuts or can_be_cut(table, target, missing_marks(visit().edited))):
        return
    is_taken = isinstance(edited, Reading) or target in edited.overrides.categorical
    kind = RANGES if cuts else CATEGORIES if is_taken else None
    label = tr("Take the class's numbers as")
    titles = {CATEGORIES: tr("Categories"), RANGES: tr("Ranges")}
    ui.menu(label, "class-kind", titles, kind, partial(_take, table, target), style="segments")
    if cuts:
        advice = tr("One or more numbers, with spaces between. A number on a cut goes below it.")
        text = " ".join(map(spell, cuts))
        change = partial(_cut, table, target)
        ui.field(tr("Cut at"), "class-cuts", text, change, help=advice, width=150)


def _take(table: TextTable, target: str, kind: str) -> None:
    correct(visit(), "target", target)
    if kind == CATEGORIES:
        set_use(visit(), target, "categorical")
    else:
        typed = visit().workspace.fields.get(_cuts_field(target))
        cuts = typed or [middle_cut(table, target, visit().edited.overrides)]
        correct(visit(), "class_cuts", tuple(cuts))


def _cut(table: TextTable, target: str, text: str) -> None:
    cuts = typed_cuts(text, table, visit().edited.overrides)
    visit().workspace.fields[_cuts_field(target)] = cuts
    _take(table, target, RANGES)


def _cuts_field(target: str) -> str:
    """The name of the field for a class's cuts.

    Typed cuts are kept while the class is another column, or is taken as categories.
    """
    return f"cuts-{visit().edited_key}-{target}"
