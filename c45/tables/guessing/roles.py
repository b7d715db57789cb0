"""Which columns are attributes, which only label the rows, and which say nothing."""

from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import RowNames
from c45.tables.guessing.identifiers import is_identifier, row_names
from c45.tables.guessing.target import values_of
from c45.tables.source import Overrides, TextColumn, TextTable


class Roles(NamedTuple):
    attributes: list[TextColumn]
    identifiers: list[str]
    kept_identifiers: list[str]  # the file declares them as attributes
    empty: list[str]
    constant: list[str]  # those that the class was moved past
    row_names: RowNames | None


def roles_of(table: TextTable, in_file: TextTable, target: str, overrides: Overrides) -> Roles:
    """Give each column its role.

    `in_file` has the rows as they were written, before counts or the class changed them.
    """
    chosen = {*overrides.categorical, *overrides.numeric, *overrides.cuts, *overrides.bins}
    others = [column for column in table.columns if column.name not in (target, table.count)]
    wanted = [c for c in others if c.name in chosen or not c.ignored]
    wanted = [c for c in wanted if c.name not in overrides.ignore]
    guessed = [c for c in wanted if c.name not in chosen and not _is_declared(c, table)]

    def is_label(name: str) -> bool:
        return is_identifier(in_file.column(name), name == in_file.names[0], bool(table.count))

    empty = [column.name for column in guessed if not column.values]
    passed_over = () if overrides.target else table.names[table.names.index(target) :]
    constant = [c.name for c in guessed if c.name in passed_over and len(values_of(c)) == 1]
    identifiers = [column.name for column in guessed if is_label(column.name)]
    if len(identifiers) + len(empty) + len(constant) == len(wanted):
        identifiers = identifiers[:-1]  # some attribute must stay
    used = {c.name: c for c in wanted if c.name not in (*identifiers, *empty, *constant)}
    if not used:
        raise C45Error(
            tr(
                "No column is left to predict {target} from. Use at least one attribute.",
                target=target,
            )
        )
    is_meant = table.format == "typed" or table.count  # as a link's sender has chosen them
    declared = (
        c for c in used.values() if c.name not in chosen and c.declared not in (None, "text")
    )
    kept = [] if is_meant else [column.name for column in declared if is_label(column.name)]
    labels = [c for c in others if c.name not in used]
    if table.row_names is None:
        labels = [c for c in labels if c.name in in_file.names and is_label(c.name)]
    else:
        labels = [c for c in labels if c.name == table.row_names]
    return Roles(list(used.values()), identifiers, kept, empty, constant, _names(labels, overrides))


def _names(labels: list[TextColumn], overrides: Overrides) -> RowNames | None:
    """The rows' names, from the first column of labels that has them.

    If the user has left that column out, only short names may take its place. Otherwise leaving
    out the students' IDs would put their email addresses on show.
    """
    named = [RowNames(column.name, names) for column in labels if (names := row_names(column))]
    allowed = (each for each in named if each is named[0] or each.are_short)
    return next((each for each in allowed if each.heading not in overrides.ignore), None)


def _is_declared(column: TextColumn, table: TextTable) -> bool:
    """Whether the file declares a column's kind.

    A DataFrame's row numbers are of a numeric type too, so that type proves nothing.
    """
    return bool(column.declared) and (table.format, column.declared) != ("frame", "numeric")
