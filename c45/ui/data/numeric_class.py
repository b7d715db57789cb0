"""A class made of numbers can be taken as categories, or cut into ranges."""

import re

import numpy as np
import streamlit as st

from c45.errors import C45Error
from c45.learner.data import spell
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import NUMERIC_GAPS, is_amount, to_number
from c45.tables.guessing.quantities import Quantities
from c45.ui.state import attempts
from c45.ui.state.session import session
from c45.ui.toolbar.upload import class_of
from c45.ui.widgets import bound

SAMPLE_ROWS = 500
NOT_NUMBERS = "The cuts must be numbers, with spaces between, such as 50 70."
CATEGORIES, RANGES = "Categories", "Ranges"


def numeric_class_controls() -> None:
    edited = attempts.table_being_edited()
    if not edited.table or class_of(edited, edited.table) not in edited.table.names:
        return
    target, cuts = (
        class_of(edited, edited.table),
        edited.overrides.within(edited.table.names).class_cuts,
    )
    cells = set(edited.table.column(target).cells[:SAMPLE_ROWS]) - set(attempts.missing_marks())
    values = [cell for cell in cells if cell and cell.lower() not in NUMERIC_GAPS]
    if not cuts and (len(values) < 3 or not all(map(is_amount, values))):
        return
    is_taken = isinstance(edited, Reading) or target in edited.overrides.categorical
    kind = RANGES if cuts else CATEGORIES if is_taken else None
    st.segmented_control(
        "Take the class's numbers as",
        [CATEGORIES, RANGES],
        required=True,
        **bound("class-kind", kind, lambda chosen: _take(target, chosen), argument="default"),
    )
    if cuts:
        st.text_input(
            "Cut at",
            help="One or more numbers, with spaces between. A number on a cut goes below it.",
            width=150,
            **bound("class-cuts", " ".join(map(spell, cuts)), lambda text: _cut(target, text)),
        )


def _take(target: str, kind: str) -> None:
    attempts.correct("target", target)
    if kind == CATEGORIES:
        attempts.set_use(target, "categorical")
    elif earlier := session().fields.get(_cuts_field(target)):
        attempts.correct("class_cuts", tuple(earlier))
    elif table := (given := attempts.as_given()).table:
        table = with_gaps(table, given.overrides.missing_marks)[0]
        try:
            numbers, _ = Quantities(table, given.overrides.decimal).read(table.column(target))
        except C45Error as error:
            session().messages.append(str(error))
        else:  # the first cut is the middle one, with some rows left above it
            below_top = numbers[numbers < np.nanmax(numbers)]
            middle = min(
                np.nanquantile(numbers, 0.5, method="lower"), max(below_top, default=np.inf)
            )
            attempts.correct("class_cuts", (float(middle),))


def _cut(target: str, text: str) -> None:
    """A comma divides the cuts, unless it is this table's decimal mark."""
    visitor, edited = session(), attempts.table_being_edited()
    has_commas = isinstance(edited, Reading) and edited.table.separator == ";"
    mark = edited.overrides.decimal or ("," if has_commas else ".")
    words = re.split(r"[;\s]+|,(?!\d)" if mark == "," else r"[;,\s]+", text)
    cuts = [to_number(word.replace(",", "."), ".") for word in words if word]
    visitor.messages = [each for each in visitor.messages if each != NOT_NUMBERS]
    if not cuts or None in cuts:
        visitor.messages.append(NOT_NUMBERS)
        return
    visitor.fields[_cuts_field(target)] = rising = sorted({c for c in cuts if c is not None})
    attempts.correct("target", target)
    attempts.correct("class_cuts", tuple(rising))


def _cuts_field(target: str) -> str:
    """Typed cuts are kept while the class is another column, or is taken as categories."""
    return f"cuts-{attempts.as_given().key}-{target}"
