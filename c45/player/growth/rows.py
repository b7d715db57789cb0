"""The rows at a node as a table, grouped by the test being tried, or else by class."""

from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from c45.document import keys, words
from c45.document.blocks import note
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.printers.html import block_html, inline
from c45.document.shortening import MAX_NAME, shorten
from c45.document.text import Sayable, Text, in_turn, say
from c45.language import Phrase, counted, tr
from c45.learner.data import Cases
from c45.learner.growth.filling import training_branches
from c45.learner.tree import Test
from c45.player.growth.icons import names_fit
from c45.teach.context import NodeContext

AT_FIRST = 16  # rows, in all the groups together
AT_ONCE = 400  # where no more can be asked for
MAX_GROUPS = 24  # the last then takes all the rest
PAGE = 200
FEW_COLUMNS = 5
MAX_COLUMNS = 12
ROWS_KEPT = 400

# By node, attribute and group. As a cut moves, nearly all its rows stay as they were written.
_WRITTEN: WeakKeyDictionary[NodeContext, dict[object, dict[int, str]]] = WeakKeyDictionary()


class RowGroup(NamedTuple):
    name: Text
    key: str
    cases: Cases


@dataclass(frozen=True, eq=False)
class RowTable:
    here: NodeContext
    test: Test | None
    name: str = ""  # of the parts that hold more rows, if any; a group and a row are added to it
    at_once: int = AT_ONCE

    def html(self) -> str:
        dataset = self.here.dataset
        count = len(self.here.cases.rows)
        if not count:
            return block_html(note("No row reaches this node."))
        titles = [words.attribute_name(dataset, each, MAX_NAME) for each in self._columns]
        titles += (
            [tr("Weight") if dataset.counts is None else tr("Count")] if self._has_fractions else []
        )
        head = "".join(
            f"<th>{escape(title)}</th>" for title in (*self._labels(), *titles, dataset.target)
        )
        room = AT_FIRST if self.name else self.at_once
        each = count if count <= room else max(room // len(self._groups) - 2, 2)
        groups = "".join(self._first_rows(at, each) for at in range(len(self._groups)))
        return f"{self._notes()}<table><thead><tr>{head}</tr></thead>{groups}</table>"

    def _notes(self) -> str:
        shown = len(self._columns)
        total = len(self.here.dataset.attributes)
        is_recording = self.at_once != AT_ONCE
        # Only the browser knows whether the table is too wide, and so whether to show this.
        sideways = escape(tr("Scroll sideways for more attributes."))
        hint = f'<p class="note sideways">{sideways}</p>'
        if shown == total:
            return hint
        said = Phrase("{shown} of the {total} attributes are here; Data has all.")
        if is_recording:
            said = Phrase("{shown} of the {total} attributes are here.")
        return hint + block_html(note(said, shown=shown, total=total))

    def page(self, group: int, start: int) -> str:
        cases = self._groups[group].cases
        rows = self._rows(group, cases.where(np.arange(len(cases.rows))[start:][:PAGE]))
        if (left := len(cases.rows) - start - PAGE) <= 0:
            return rows
        return rows + self._more(
            group, start + PAGE, tr("Show more of the other {left}", left=left)
        )

    def _first_rows(self, position: int, count: int) -> str:
        name, key, cases = self._groups[position]
        # Each class takes turns, so that a sorted table does not show just its first class.
        labels = self.here.dataset.labels[cases.rows]
        order = labels.argsort(kind="stable")
        turns = np.arange(len(order)) - labels[order].searchsorted(labels[order])
        rows = self._rows(
            position, cases.where(np.sort(order[turns.argsort(kind="stable")[:count]]))
        )
        if len(cases.rows) > count:
            size = say(
                "{group}: {shown} of {rows}.",
                group=name,
                shown=count,
                rows=counted.rows(len(cases.rows)),
            )
            offer = say("Show the rest") if self.name else ()
            rows += self._more(position, 0, in_turn(size, offer))
        return f'<tbody data-keys="{key}">{rows}</tbody>'

    def _labels(self, row: int | None = None) -> list[str]:
        """The labels of a row, or else their headings.

        Its number stays if that is what its icon shows.
        """
        dataset = self.here.dataset
        labels = [] if names_fit(dataset) else ["#" if row is None else str(dataset.number(row))]
        if dataset.row_names:
            name = dataset.row_names.heading if row is None else dataset.name(row)
            labels.append(shorten(name, ()))
        return labels

    def _more(self, group: int, start: int, label: Sayable) -> str:
        button = inline(label)
        if self.name:
            button = f'<button data-rows="{self.name}/{group}/{start}">{button}</button>'
        return f'<tr class="more"><td colspan="{len(self._columns) + 4}">{button}</td></tr>'

    def _rows(self, group: int, cases: Cases) -> str:
        key = self._groups[group].key
        tried = self.test.attribute if self.test else None
        written = _WRITTEN.setdefault(self.here, {}).setdefault((tried, key), {})
        if len(written) > ROWS_KEPT:
            written.clear()
        lines = []
        for row, weight in zip(cases.rows.tolist(), cases.weights.tolist(), strict=True):
            line = written.get(row) or self._row(row, weight, key, tried)
            written[row] = line
            lines.append(line)
        return "".join(lines)

    def _row(self, row: int, weight: float, key: str, tried: int | None) -> str:
        dataset = self.here.dataset
        label = dataset.labels.item(row)
        codes = dataset.cells.codes[row]
        cells = [f"<td>{escape(each)}</td>" for each in self._labels(row)]
        for column in self._columns:
            attribute = dataset.attributes[column]
            value = words.value_name(attribute, attribute.value(codes.item(column)))
            value = escape(shorten(value, attribute.categories))
            cells.append(f"<th>{value}</th>" if column == tried else f"<td>{value}</td>")
        if self._has_fractions:
            cells.append(f"<td>{figure(Count(weight))}</td>")
        cells.append(f"<td>{inline(words.class_name(dataset, label, MAX_NAME))}</td>")
        lit_by = f"{keys.of_row(row)} {keys.of_class(label)} {keys.of_class(label, key)}"
        about = f'data-keys="{lit_by}" data-point="{keys.of_row(row)} {key}" tabindex="0"'
        return f"<tr {about}>{''.join(cells)}</tr>"

    @cached_property
    def _has_fractions(self) -> bool:
        return bool((self.here.cases.weights != 1).any())

    @cached_property
    def _columns(self) -> list[int]:
        """The attributes in order.

        In a wide table the one being tried comes first, to be in view.
        """
        columns = list(range(len(self.here.dataset.attributes)))
        if self.test and len(columns) > FEW_COLUMNS:
            columns.insert(0, columns.pop(self.test.attribute))
        return columns[:MAX_COLUMNS]

    @cached_property
    def _groups(self) -> list[RowGroup]:
        dataset = self.here.dataset
        test = self.test
        rows = self.here.cases.rows
        values = dataset.cells.numbers[rows, test.attribute] if test else rows  # NaN for a category
        cases = self.here.cases.where(np.lexsort((rows, values)))
        numbers = (
            training_branches(test, dataset, cases.rows) if test else dataset.labels[cases.rows]
        )
        parts, unknown = cases.by_branch(numbers)
        groups = [self._group(each, part) for each, part in list(parts.items())[:MAX_GROUPS]]
        if len(parts) > MAX_GROUPS:
            rest = cases.where(numbers >= list(parts)[MAX_GROUPS])
            groups.append(RowGroup(say("All the others"), "rest", rest))
        if unknown.rows.size:
            groups.append(RowGroup(say("Unknown"), keys.UNKNOWN_ROWS, unknown))
        return groups

    def _group(self, number: int, cases: Cases) -> RowGroup:
        dataset = self.here.dataset
        if self.test:
            name = words.branch_name(dataset, self.test, number, MAX_NAME)
            return RowGroup((name,), keys.of_branch(number), cases)
        return RowGroup(
            (words.class_name(dataset, number, MAX_NAME),), keys.of_class(number), cases
        )
