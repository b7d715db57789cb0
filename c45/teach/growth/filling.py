"""What is said of gaps that are filled, and of the gains that the books' conventions give."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, note, remark, sentence
from c45.document.formula import Number
from c45.document.text import Sayable, Strong, say
from c45.language import counted, either, listed, tr
from c45.learner.data import UNKNOWN, Attribute
from c45.learner.growth.criteria import information_gain
from c45.learner.growth.splits import kind_of_split
from c45.learner.settings import title_of
from c45.teach.context import NodeContext

CONVENTIONS = ("fractional", "commonest", "commonest_in_class", "value")


def filled_gaps(here: NodeContext, attribute: int) -> Iterator[Block]:
    dataset = here.dataset
    column = dataset.attributes[attribute]
    if not (here.settings.fills_gaps and column.has_unknowns):
        return
    gaps = here.cases.where(dataset.cells.codes[here.cases.rows, attribute] == UNKNOWN)
    stand_ins = here.column(attribute).stand_ins
    if not (gaps.rows.size and stand_ins):
        return
    rows = counted.rows(gaps.weight)
    if here.settings.missing == "commonest":
        value = Strong(_name(column, stand_ins[-1]))
        yield remark(
            "{attribute} is unknown for {rows}. "
            "The gap is filled with the commonest value here, {value}.",
            attribute=column.name,
            rows=rows,
            value=value,
        )
        weights = here.column(attribute).by_value.sum(axis=1)
        if np.isclose(weights, weights.max()).sum() > 1:
            yield note("Another value is just as common. The first one is used.")
        return
    values = listed(
        say(
            "{value} for {label}",
            value=Strong(_name(column, stand_ins[label])),
            label=words.class_name(dataset, label),
        )
        for label in np.unique(dataset.labels[gaps.rows]).tolist()
    )
    yield remark(
        "{attribute} is unknown for {rows}. "
        "The gap is filled with the commonest value here in the row's class: {values}.",
        attribute=column.name,
        rows=rows,
        values=values,
    )


def gains_by_convention(root: NodeContext, in_use: Collection[str]) -> Iterator[Block]:
    """The gain of the first attribute that has a gap, by each convention.

    `in_use` are those to highlight.
    """
    dataset = root.dataset
    attribute = next((at for at, each in enumerate(dataset.attributes) if each.has_unknowns), None)
    if attribute is None:
        return
    column = dataset.attributes[attribute]
    search = kind_of_split(column, root.settings).search
    found = {
        name: search(dataset, root.cases, attribute, replace(root.settings, missing=name))
        for name in CONVENTIONS
    }
    if not all(len(each.table) for each in found.values()):
        return
    gains = tuple(each.raw_gain for each in found.values())
    rows: list[list[Sayable]] = [
        [title_of("missing", name), _counted_as(root, attribute, name), Number(gain, gains)]
        for name, gain in zip(CONVENTIONS, gains, strict=True)
    ]
    yield sentence(
        "Books treat a gap in different ways, "
        "so they get different gains for {attribute} at the root.",
        attribute=column.name,
    )
    highlighted = [at for at, name in enumerate(CONVENTIONS) if name in in_use]
    yield Table(
        [tr("Missing values"), tr("A gap counts as"), root.measure.gain_symbol], rows, highlighted
    )

    known = found["fractional"].table
    gaps = np.maximum(np.array(root.node.counts) - known.sum(axis=0), 0)
    shared = known + np.outer(known.sum(axis=1) / known.sum(), gaps)
    gain = Number(float(information_gain(shared, 0.0, root.measure.impurity)), gains)
    yield note(
        "Some courses share the row out first, and put its fractions inside the gain. "
        "They get {gain}. Quinlan shares it out only after the test is chosen.",
        gain=gain,
    )


def _counted_as(root: NodeContext, attribute: int, missing: str) -> Sayable:
    if missing == "fractional":
        return tr("nothing; the gain is scaled down")
    if missing == "value":
        return tr("the value ?")
    dataset = root.dataset
    stand_ins = (
        replace(root, settings=replace(root.settings, missing=missing)).column(attribute).stand_ins
    )
    labels = np.unique(dataset.labels[dataset.cells.codes[:, attribute] == UNKNOWN]).tolist()
    return either(
        dict.fromkeys(_name(dataset.attributes[attribute], stand_ins[each]) for each in labels)
    )


def _name(attribute: Attribute, code: int) -> str:
    return words.value_name(attribute, attribute.value(code))
