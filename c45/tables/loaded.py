"""A `Dataset` as the reader gives it: it also knows how its file was written."""

from dataclasses import dataclass, field
from typing import NamedTuple

from c45.learner.data import Dataset
from c45.plurals import count_of


class Habits(NamedTuple):
    """A file of cases is likely to be written as the training table was."""

    columns: tuple[str, ...] = ()  # all of the file's, in order
    separator: str | None = None
    decimal: str | None = None  # the mark that its numbers had, if they all had one
    is_decimal_given: bool = False
    missing_marks: tuple[str, ...] = ()
    class_cuts: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class LoadedDataset(Dataset):
    habits: Habits = field(default_factory=Habits)

    def __repr__(self) -> str:
        rows, attributes = count_of(len(self), "row"), count_of(len(self.attributes), "attribute")
        return f"<Dataset: {rows}, {attributes}, class {self.target!r}>"


def habits_of(dataset: Dataset) -> Habits:
    return dataset.habits if isinstance(dataset, LoadedDataset) else Habits()
