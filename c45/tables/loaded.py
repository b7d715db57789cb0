"""A `Dataset` as the reader gives it: it also knows how its file was written."""

from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from c45.language import counted
from c45.learner.data import Dataset
from c45.tables.source import distinct_names

if TYPE_CHECKING:
    import pandas as pd


class Habits(NamedTuple):
    """A file of cases is likely to be written as the training table was."""

    columns: tuple[str, ...] = ()  # all of the file's, in order
    separator: str | None = None
    decimal: str | None = None  # the mark that its numbers had, if they all had one
    is_decimal_given: bool = False
    missing_marks: tuple[str, ...] = ()
    count_columns: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class LoadedDataset(Dataset):
    habits: Habits = field(default_factory=Habits)
    class_values: tuple[Any, ...] = ()  # the classes as a DataFrame held them, such as 0 and 1

    def __repr__(self) -> str:
        rows = counted.rows(len(self))
        attributes = counted.attributes(len(self.attributes))
        return f"<Dataset: {rows}, {attributes}, class {self.target!r}>"

    def to_frame(self) -> "pd.DataFrame":
        """The table as it was read: the attributes in use, the class, and any counts."""
        import pandas as pd  # noqa: PLC0415 (slow to load, and the browser has none)

        columns: list[Any] = [
            self.cells.numbers[:, position].copy()
            if attribute.numeric
            else pd.Categorical.from_codes(
                self.cells.codes[:, position].tolist(), pd.Index(attribute.categories)
            )
            for position, attribute in enumerate(self.attributes)
        ]
        classes = pd.Index(classes_as_given(self))
        columns.append(pd.Categorical.from_codes(self.labels.tolist(), classes))
        columns += [] if self.counts is None else [self.counts]
        names = distinct_names([*(each.name for each in self.attributes), self.target, "Count"])
        return pd.DataFrame(dict(zip(names, columns, strict=False)))

    def _repr_html_(self) -> str:
        notices = "".join(f"<p>{escape(each)}</p>" for each in self.notices)
        return f"{self.to_frame().to_html(max_rows=20, na_rep='?', show_dimensions=True)}{notices}"


def classes_as_given(dataset: Dataset) -> list[Any]:
    """The classes for a program: as its DataFrame held them, or else as text."""
    values = dataset.class_values if isinstance(dataset, LoadedDataset) else ()
    return list(values or dataset.classes)


def habits_of(dataset: Dataset) -> Habits:
    return dataset.habits if isinstance(dataset, LoadedDataset) else Habits()
