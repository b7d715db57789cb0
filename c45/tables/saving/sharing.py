"""What may leave the computer. A table may hold the records of real people.

A `Dataset` has only the class, the counts, the attributes in use and the rows' names, so whatever
is made from one holds no other column. A solution and an exam show all of that. Links, interactive
pages, sites and homework variants reach more people, and are made from `for_sharing(dataset)`.
"""

from dataclasses import replace
from typing import TypeVar

from c45.learner.data import Dataset

D = TypeVar("D", bound=Dataset)


def for_sharing(dataset: D, *, with_row_names: bool = False) -> D:
    """The table without its long row names, unless they are asked for. Its rows are then numbered.

    The reader's notices go too, because they name and quote what it set aside.
    """
    names = dataset.row_names
    if names and not (names.are_short or with_row_names):
        names = None
    validation = dataset.validation
    if validation is not None:
        validation = for_sharing(validation, with_row_names=with_row_names)
    return replace(dataset, row_names=names, validation=validation, notices=())
