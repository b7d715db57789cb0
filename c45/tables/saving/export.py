"""A table as the reader understood it, ready to be written out."""

import json
import re
from dataclasses import replace

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.learner.data import spell
from c45.tables.cases import rows_of, text_table
from c45.tables.counts import with_counts
from c45.tables.formats.arff import OUR_NOTES
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import is_number, to_number, without_unit
from c45.tables.guessing.quantities import Quantities
from c45.tables.guessing.target import with_class
from c45.tables.reader import read
from c45.tables.saving.writing import to_csv
from c45.tables.source import Cell, Overrides, Source, TextColumn, TextTable


def csv_file(reading: Reading) -> bytes:
    return to_csv(rows_of(clean_table(reading)))


def lost_in_csv(reading: Reading) -> list[str]:
    """What would be different if the CSV were uploaded again, found by doing just that."""
    if reading.dataset.counts is not None:
        return [tr("that a column holds counts")]
    try:
        again = read(Source("table.csv", csv_file(reading)), Overrides()).dataset
    except C45Error:
        return [tr("that {target} is a class made of categories", target=reading.dataset.target)]
    ours, theirs = ({each.name: each for each in d.attributes} for d in (reading.dataset, again))
    both = [(ours[name], theirs[name]) for name in ours if name in theirs]
    if again.target != reading.dataset.target:
        return [tr("that {target} is the class", target=reading.dataset.target)]
    changes = {
        Phrase("whether {columns} is used"): [
            n for n in reading.table.names if (n in ours) != (n in theirs)
        ],
        Phrase("the kind of {columns}"): [a.name for a, b in both if a.numeric != b.numeric],
        Phrase("the cost of {columns}"): [a.name for a, b in both if a.cost != b.cost],
    }
    lost = [tr(phrase, columns=listed(names)) for phrase, names in changes.items() if names]
    is_same = again.fingerprint == replace(reading.dataset, in_english=None).fingerprint
    return lost or ([] if is_same else [tr("the exact values, or their order")])


def arff_file(reading: Reading) -> bytes:
    """The table as an ARFF file, which is read back as the very same table."""
    table = clean_table(reading)
    dataset = reading.dataset
    used = {dataset.target, *(each.name for each in dataset.attributes)}
    declarations = []
    new_values = {}
    columns = []
    for column in (each for each in table.columns if each.name != table.count):
        kind = "string"
        cells = [_quoted(cell) for cell in column.cells]
        if column.name in used and column.declared == "numeric":
            kind = "numeric"
            cells = [c if c and is_number(c) else "?" for c in column.cells]
        elif column.name in used and isinstance(values := column.declared, tuple):
            # A row with no class may hold a value that the tree never sees. Weka needs it declared.
            allowed = list(dict.fromkeys([*values, *column.values]))
            if len(allowed) > len(values):
                new_values[column.name] = allowed[len(values) :]
            kind = f"{{{','.join(map(_quoted, allowed))}}}" if allowed else kind
        declarations.append(f"@attribute {_quoted(column.name)} {kind}")
        columns.append(cells)
    if table.count:
        columns.append([f"{{{count}}}" for count in table.column(table.count).cells])
    notes = {
        "costs": {each.name: each.cost for each in dataset.attributes if each.cost != 1},
        "ignore": [name for name in table.names if name not in {*used, table.count}],
        "row_names": dataset.row_names.heading if dataset.row_names else "",
        "new_values": new_values,
    }
    opening = [OUR_NOTES + json.dumps(notes), f"@relation {_quoted(reading.source.name)}"]
    rows = map(",".join, zip(*columns, strict=True))
    return "\n".join([*opening, *declarations, "@data", *rows, ""]).encode()


def _quoted(text: Cell) -> str:
    return "?" if text is None else "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


def clean_table(reading: Reading) -> TextTable:
    """All columns, the class last. Those in use get plain numbers and uniform spellings.

    Rows with no class come at the end, so that nothing is lost.
    """
    overrides = reading.overrides.within(reading.table.names)
    target = reading.dataset.target
    table = with_gaps(reading.table, overrides)[0]
    table, _ = with_counts(table, overrides.count, overrides.decimal, overrides.target)
    labelled, unlabelled = with_class(table, target, overrides)
    quantities = Quantities(labelled, reading.overrides.decimal)
    used = {
        column.name: column for column in text_table(replace(reading.dataset, counts=None)).columns
    }

    def cleaned(aside: TextColumn, part: TextColumn) -> TextColumn:
        column = used.get(part.name, part)
        rest = [None if part.name == target else cell for cell in aside.cells]
        if rest and part.name in used and column.declared == "numeric":
            rest = [_plain_number(cell, quantities.mark(part)) for cell in rest]
        return replace(column, cells=[*column.cells, *rest])

    columns = sorted(
        map(cleaned, unlabelled.columns, labelled.columns), key=lambda c: c.name == target
    )
    return replace(table, columns=columns, lines=range(1, len(columns[0].cells) + 1))


def _plain_number(cell: Cell, mark: str) -> Cell:
    number = to_number(without_unit([cell or ""])[0][0], mark)
    return cell if number is None else spell(number)
