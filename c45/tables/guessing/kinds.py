"""Reading each column as numbers or as categories."""

from c45.learner.data import UNKNOWN
from c45.tables.columns import Column, categorical_column, numeric_column
from c45.tables.guessing import notices
from c45.tables.guessing.gaps import possible_marks, possible_sentinels
from c45.tables.guessing.quantities import Quantities
from c45.tables.preparing import joined_names
from c45.tables.source import Overrides, TextColumn, TextTable, folded


class Kinds:
    """A reader of columns as numbers or categories, which notes what it guesses."""

    def __init__(self, table: TextTable, overrides: Overrides) -> None:
        self._overrides = overrides
        self._quantities = Quantities(table, overrides.decimal)
        self._marks: set[str] = set()
        self.notices: list[notices.Notice] = []
        self.merged: list[str] = []
        self.possible_marks: dict[str, None] = {}

    @property
    def decimal(self) -> str | None:
        """The mark that the numbers had, if they all had one."""
        return self._overrides.decimal or (min(self._marks) if len(self._marks) == 1 else None)

    def typed(self, column: TextColumn) -> Column:
        if column.name in self._overrides.categorical or self._overrides.is_cut(column.name):
            return self.categories(column)
        is_guessed = not column.declared and self._quantities.looks_numeric(column)
        if is_guessed or column.declared == "numeric" or column.name in self._overrides.numeric:
            return self._numbers(column)
        self.notices += notices.about_categories(column, self._quantities.table)
        return self.categories(column)

    def categories(self, column: TextColumn) -> Column:
        made = self._each_value(column)
        if not (groups := self._overrides.joins.get(column.name)):
            return made
        values = made.attribute.categories
        names = joined_names(values, groups)
        cells = [None if code == UNKNOWN else names[values[code]] for code in made.codes.tolist()]
        return categorical_column(column.name, cells, list(names.values()))

    def _each_value(self, column: TextColumn) -> Column:
        if isinstance(column.declared, tuple):
            return categorical_column(column.name, column.cells, column.declared)
        usual: dict[str, str] = {}
        for spelling, _ in column.values.most_common():
            usual.setdefault(folded(spelling), spelling)
        if self._overrides.merge_case and len(usual) < len(column.values):
            column = column.with_values({each: usual[folded(each)] for each in column.values})
            self.merged.append(column.name)
        self.notices += notices.about_remarks(column, self._quantities.table)
        made = categorical_column(column.name, column.cells)
        self._offer(column, possible_marks(made.attribute.categories))
        return made

    def _numbers(self, column: TextColumn) -> Column:
        made = numeric_column(column.name, self._quantities.read(column))
        mark = self._quantities.mark(column)
        self._marks.add(mark)
        self._offer(column, possible_sentinels(made.attribute.levels))
        unit = self._quantities.unit(column)
        is_in_doubt = self._quantities.is_in_doubt(column)
        self.notices += notices.about_numbers(column, mark, unit, is_in_doubt=is_in_doubt)
        return made

    def _offer(self, column: TextColumn, marks: list[str]) -> None:
        if self._overrides.missing_marks is None:
            self.possible_marks |= dict.fromkeys(marks)
            self.notices += notices.about_possible_marks(column, marks)
