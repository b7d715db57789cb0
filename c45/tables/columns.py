"""From columns of clean values to a `Dataset`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from c45.learner.data import UNKNOWN, Attribute, Cells, Floats, Ints
from c45.tables.loaded import LoadedDataset


class Column(NamedTuple):
    attribute: Attribute
    codes: Ints


def categorical_column(
    name: str, values: Sequence[str | None], declared: Sequence[str] = ()
) -> Column:
    """A column of categories.

    Values keep their declared order, or else the order in which they first appear.
    """
    categories = tuple(each for each in dict.fromkeys([*declared, *values]) if each is not None)
    code_of = {None: UNKNOWN} | {value: code for code, value in enumerate(categories)}
    codes = np.fromiter(map(code_of.__getitem__, values), np.int32, len(values))
    return Column(Attribute(name, categories, has_unknowns=bool((codes == UNKNOWN).any())), codes)


def numeric_column(name: str, numbers: Floats) -> Column:
    is_known = ~np.isnan(numbers)
    levels, known_codes = np.unique(numbers[is_known] + 0.0, return_inverse=True)  # no −0
    codes = np.full(len(numbers), UNKNOWN, dtype=np.int32)
    codes[is_known] = known_codes
    attribute = Attribute(name, levels=levels, has_unknowns=not is_known.all())
    return Column(attribute, codes)


def assemble(
    columns: Sequence[Column], target: Column, costs: Mapping[str, float] | None = None
) -> LoadedDataset:
    codes = np.empty((len(target.codes), len(columns)), dtype=np.int32, order="F")
    numbers = np.full(codes.shape, np.nan, order="F")
    for position, (attribute, column_codes) in enumerate(columns):
        codes[:, position] = column_codes
        if attribute.levels is not None:
            numbers[:, position] = np.append(attribute.levels, np.nan)[column_codes]
    attributes = tuple(replace(a, cost=float((costs or {}).get(a.name, 1))) for a, _ in columns)
    name = target.attribute.name
    classes = target.attribute.categories
    labels = target.codes.astype(np.intp)
    return LoadedDataset(attributes, name, classes, Cells(codes, numbers), labels)
