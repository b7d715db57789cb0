"""The rows at a node as a table, grouped by the test being tried, or else by class."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from typing import NamedTuple

import numpy as np

from c45.document import keys, words
from c45.document.blocks import note
from c45.document.caching import cached_per_object
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.printers.html import block_html, inline
from c45.document.shortening import MAX_NAME, shorten
from c45.document.text import Sayable, Text, in_turn, say
from c45.language import Phrase, counted, tr
from c45.learner.data import Attribute, Cases, Dataset
from c45.learner.growth.filling import training_branches
from c45.learner.tree import Test
from c45.player.growth.icons import names_fit
from c45.player.slots import NO_SLOTS, Slots
from c45.teach.context import NodeContext

AT_FIRST = 16  # rows, in all the groups together
AT_ONCE = 400  # where no more can be asked for
MAX_GROUPS = 24  # the last then takes all the rest
PAGE = 200
FEW_COLUMNS = 5
MAX_COLUMNS = 12
ROWS_KEPT = 1000  # as a cut moves, nearly all its rows stay as they were written
OF_A_BRANCH = Phrase("{group}: {shown} of {rows}, from each class in turn.")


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
    slots: Slots = NO_SLOTS

    def html(self) -> str:
        count = len(self.here.cases.rows)
        if not count:
            return block_html(note("No row reaches this node."))
        room = AT_FIRST if self.name else self.at_once
        each = count if count <= room else max(room // len(self._groups) - 2, 2)
        groups = "".join(self._first_rows(at, each) for at in range(len(self._groups)))
        top = _top(self.here, self._tried, self.at_once != AT_ONCE)
        return f"{self.slots.shared(top)}{groups}</table>"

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
        rows = self._rows(position, _sample(self.here.dataset, cases, count))
        if len(cases.rows) > count:
            said = OF_A_BRANCH if self.test else Phrase("{group}: {shown} of {rows}.")
            size = say(said, group=name, shown=count, rows=counted.rows(len(cases.rows)))
            offer = say("Show the rest") if self.name else ()
            rows += self._more(position, 0, in_turn(size, offer))
        return f'<tbody data-keys="{key}">{rows}</tbody>'

    def _more(self, group: int, start: int, label: Sayable) -> str:
        button = inline(label)
        if self.name:
            button = f'<button data-rows="{self.name}/{group}/{start}">{button}</button>'
        columns = min(len(self.here.dataset.attributes), MAX_COLUMNS)
        return f'<tr class="more"><td colspan="{columns + 4}">{button}</td></tr>'

    def _rows(self, group: int, cases: Cases) -> str:
        key = self._groups[group].key
        tried = self._tried
        rows = zip(cases.rows.tolist(), cases.weights.tolist(), strict=True)
        shared = self.slots.shared
        return "".join([shared(_row(self.here, row, weight, key, tried)) for row, weight in rows])

    @property
    def _tried(self) -> int | None:
        return self.test.attribute if self.test else None

    @cached_property
    def _groups(self) -> list[RowGroup]:
        dataset = self.here.dataset
        test = self.test
        cases = _in_order(self.here, self._tried)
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


def _sample(dataset: Dataset, cases: Cases, count: int) -> Cases:
    """The classes take turns, so that a sorted table does not show just its first class."""
    if len(cases.rows) <= count:
        return cases
    labels = dataset.labels[cases.rows]
    order = labels.argsort(kind="stable")
    labels = labels[order]
    turns = np.arange(len(order)) - labels.searchsorted(labels)
    return cases.where(np.sort(order[turns.argsort(kind="stable")[:count]]))


@cached_per_object(most=1)
def _in_order(here: NodeContext, tried: int | None) -> Cases:
    rows = here.cases.rows
    values = rows if tried is None else here.dataset.cells.numbers[rows, tried]  # or all NaN
    return here.cases.where(np.lexsort((rows, values)))


@cached_per_object(most=1)
def _top(here: NodeContext, tried: int | None, is_recording: bool) -> str:
    """The notes above the table, and its headings."""
    dataset = here.dataset
    columns = _columns(len(dataset.attributes), tried)
    # Only the browser knows whether the table is too wide, and so whether to show this.
    sideways = escape(tr("Scroll sideways for more attributes."))
    notes = f'<p class="note sideways">{sideways}</p>'
    if len(columns) < len(dataset.attributes):
        said = Phrase("{shown} of the {total} attributes are here; Data has all.")
        if is_recording:
            said = Phrase("{shown} of the {total} attributes are here.")
        notes += block_html(note(said, shown=len(columns), total=len(dataset.attributes)))
    titles = _labels(dataset) + [words.attribute_name(dataset, each, MAX_NAME) for each in columns]
    if here.has_fractions:
        titles.append(tr("Weight") if dataset.counts is None else tr("Count"))
    head = "".join(f"<th>{escape(title)}</th>" for title in (*titles, dataset.target))
    return f"{notes}<table><thead><tr>{head}</tr></thead>"


@cached_per_object(ROWS_KEPT)
def _row(here: NodeContext, row: int, weight: float, key: str, tried: int | None) -> str:
    dataset = here.dataset
    label = dataset.labels.item(row)
    cells = _cells(dataset, row, tried)
    if here.has_fractions:
        cells += f"<td>{figure(Count(weight))}</td>"
    lit_by = f"{keys.of_row(row)} {keys.of_class(label)} {keys.of_class(label, key)}"
    about = f'data-keys="{lit_by}" data-point="{keys.of_row(row)} {key}" tabindex="0"'
    return f"<tr {about}>{cells}<td>{_class(dataset, label)}</td></tr>"


@cached_per_object(ROWS_KEPT)
def _cells(dataset: Dataset, row: int, tried: int | None) -> str:
    cells = [f"<td>{escape(each)}</td>" for each in _labels(dataset, row)]
    for column in _columns(len(dataset.attributes), tried):
        value = _value(dataset.attributes[column], dataset.cells.codes.item(row, column))
        cells.append(f"<th>{value}</th>" if column == tried else f"<td>{value}</td>")
    return "".join(cells)


@cached_per_object(ROWS_KEPT)
def _value(attribute: Attribute, code: int) -> str:
    return escape(shorten(words.value_name(attribute, attribute.value(code)), attribute.categories))


@cached_per_object(ROWS_KEPT)
def _class(dataset: Dataset, label: int) -> str:
    return inline(words.class_name(dataset, label, MAX_NAME))


def _labels(dataset: Dataset, row: int | None = None) -> list[str]:
    """The labels of a row, or else their headings.

    Its number stays if that is what its icon shows.
    """
    labels = [] if names_fit(dataset) else ["#" if row is None else str(dataset.number(row))]
    if dataset.row_names:
        name = dataset.row_names.heading if row is None else dataset.name(row)
        labels.append(shorten(name, ()))
    return labels


@lru_cache
def _columns(attributes: int, tried: int | None) -> list[int]:
    """The attributes in order. In a wide table the one being tried comes first, to be in view."""
    columns = list(range(min(attributes, MAX_COLUMNS)))
    if tried is not None and len(columns) > FEW_COLUMNS:
        columns = [tried, *(each for each in columns if each != tried)]
    return columns[:MAX_COLUMNS]
