"""About a table: what it is for, where it is from, and its columns' values class by class."""

import numpy as np

from c45.document import words
from c45.document.blocks import Block, heading, note, paragraph, sentence
from c45.document.pictures import Tally
from c45.document.text import Strong, with_full_stop
from c45.document.words import value_name
from c45.language import Plural, counted, tr
from c45.language.current import in_digits
from c45.learner.data import UNKNOWN, UNKNOWN_TEXT, Dataset
from c45.tables.catalogue import catalogue
from c45.teach.algorithm import Algorithm
from c45.teach.presets import PRESET_HELP

MAX_GROUPS = 10


def introduction(
    key: str, title: str, dataset: Dataset, algorithm: Algorithm, *, is_own: bool
) -> Block:
    """One line of help for the table, and one for a plain preset."""
    teaches = tr("The class is {target}.", target=dataset.target)
    if is_own:
        teaches = tr("Your own table, with {target} as its class.", target=dataset.target)
    elif key in catalogue():
        teaches = tr(catalogue()[key].teaches)
    method = "" if algorithm.changes else PRESET_HELP[algorithm.preset]
    return paragraph(Strong(with_full_stop(title)), teaches, method, tone="note")


def how_it_was_read(title: str, dataset: Dataset) -> list[Block]:
    counts = dataset.class_counts(dataset.all_cases()).tolist()
    size = sentence(
        "It has {rows} with {attributes}. The class is {target}: {classes}.",
        rows=counted.rows(dataset.weight),
        attributes=counted.attributes(len(dataset.attributes)),
        target=dataset.target,
        classes=words.class_counts(dataset, counts),
    )
    return [heading("How was “{title}” read?", title=title), size]


def table_notes(key: str) -> list[Block]:
    if entry := catalogue().get(key):
        source = Strong(tr("Source:"))
        notes = Strong(tr("Note:"))
        return [paragraph(source, entry.credit, notes, entry.notes, tone="note")]
    return []


def tallies(dataset: Dataset, position: int) -> list[Tally]:
    """Count an attribute's values, class by class.

    Many numbers are put into ranges, and many categories into the commonest and the rest.
    """
    attribute = dataset.attributes[position]
    codes = dataset.cells.codes[:, position]
    values = np.arange(attribute.value_count)
    if attribute.value_count <= MAX_GROUPS:
        names = [value_name(attribute, attribute.value(code)) for code in values.tolist()]
        group_of = values
    elif attribute.levels is not None:
        low, high = attribute.levels[[0, -1]] / 2  # halved, so that their distance cannot overflow
        shares = (attribute.levels / 2 - low) / max(high - low, 1e-300)
        _, group_of = np.unique(
            np.minimum(shares * MAX_GROUPS, MAX_GROUPS - 1).astype(int), return_inverse=True
        )
        ends = (values[group_of == group][[0, -1]].tolist() for group in range(group_of.max() + 1))
        names = [
            _range(in_digits(attribute.value(first)), in_digits(attribute.value(last)))
            for first, last in ends
        ]
    else:
        sizes = np.bincount(codes[codes != UNKNOWN], minlength=len(values))
        common = (-sizes).argsort(kind="stable")[: MAX_GROUPS - 1]
        group_of = np.full(len(values), len(common))
        group_of[common] = np.arange(len(common))
        others = Plural("({count} other)", "({count} others)", len(values) - len(common))
        names = [*map(attribute.value, common.tolist()), tr(others)]

    groups = np.append(group_of, len(names)).astype(int)[codes]  # the code of a gap is -1
    names.append(UNKNOWN_TEXT)
    pairs, places = np.unique(groups * len(dataset.classes) + dataset.labels, return_inverse=True)
    counts = np.bincount(places, dataset.counts)
    return [
        Tally(names[pair // len(dataset.classes)], pair % len(dataset.classes), count)
        for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True)
    ]


def _range(first: str, last: str) -> str:
    return first if first == last else tr("{first} to {last}", first=first, last=last)


def about_validation_rows(dataset: Dataset) -> Block:
    if dataset.validation is None:
        return note("No rows are kept back for validation.")
    kept = Plural(
        "The tree is grown from {rows}, and {count} is kept back for validation.",
        "The tree is grown from {rows}, and {count} are kept back for validation.",
        dataset.validation.weight,
    )
    return note(kept, rows=counted.rows(dataset.weight))
