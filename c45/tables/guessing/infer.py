"""From a table of text to a `Dataset`, in stages: gaps, counts, the class, roles and kinds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from c45.errors import C45Error
from c45.language import listed, tr
from c45.tables.columns import assemble
from c45.tables.counts import COUNT_HINT, counts_of, cross_table_hint, possible_counts, with_counts
from c45.tables.guessing import notices
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.kinds import Kinds
from c45.tables.guessing.numbers import STYLES
from c45.tables.guessing.roles import roles_of
from c45.tables.guessing.target import chosen_target, doubts, twins_of_class, with_class
from c45.tables.loaded import Habits, LoadedDataset
from c45.tables.source import Overrides, Source, TextTable, tidy


@dataclass(frozen=True, eq=False)
class Reading:
    """A dataset, with all that is needed to show the guesses and to read it again otherwise."""

    source: Source
    overrides: Overrides
    table: TextTable
    dataset: LoadedDataset
    identifiers: Sequence[str]
    merged: Sequence[str]  # the columns in which spellings were merged
    other_classes: Sequence[str]  # columns that may be meant as the class
    suspects: Sequence[str]  # attributes that should perhaps be left out
    possible_marks: Sequence[str]  # values that may be meant as gaps
    unlabelled: TextTable  # the rows that have no class


def offered_counts(table: TextTable, overrides: Overrides) -> list[str]:
    decided = (*overrides.numeric, *overrides.categorical, *overrides.ignore, overrides.target)
    names = possible_counts(table) if overrides.count is None else []
    return [name for name in names if name not in decided]


def interpret(source: Source, table: TextTable, overrides: Overrides) -> Reading:
    overrides = _checked(overrides, table)
    gapped, missing_marks, about_gaps = with_gaps(table, overrides)
    counted, about_counts = with_counts(
        gapped, overrides.count, overrides.decimal, overrides.target
    )
    target = chosen_target(counted, overrides)
    labelled, unlabelled = with_class(counted, target, overrides)
    roles = roles_of(labelled, gapped, target, overrides)
    kinds = Kinds(labelled, overrides)
    attributes = [kinds.typed(column) for column in roles.attributes]
    dataset = assemble(attributes, kinds.categories(labelled.column(target)), table.costs)

    said, others = doubts(counted, target, dataset.classes, overrides)
    twins = twins_of_class(dataset, overrides) if not counted.count else []
    others = list(dict.fromkeys([*others, *(() if overrides.target else twins)]))
    said += notices.about_suspects(twins, roles.kept_identifiers)
    said += notices.about_unlabelled(unlabelled.lines)
    said += [notices.Notice(COUNT_HINT, name) for name in offered_counts(table, overrides)]
    said += [] if counted.count else cross_table_hint(table)
    said += [*about_gaps, *about_counts, *kinds.notices]
    said += notices.about_columns(roles.identifiers, roles.empty, roles.constant, kinds.merged)
    if len(overrides.count or ()) < 2:  # in a cross-table, every row is meant to have all classes
        said += notices.about_rows(dataset)
    habits = Habits(
        columns=tuple(table.names),
        separator=table.separator,
        decimal=kinds.decimal,
        is_decimal_given=bool(overrides.decimal),
        missing_marks=missing_marks,
        count_columns=table.count_columns(overrides),
    )
    dataset = replace(
        dataset,
        notices=(*table.notices, *notices.gathered(said)),
        habits=habits,
        counts=counts_of(labelled),
        row_names=roles.row_names,
    )
    suspects = [*twins, *roles.kept_identifiers]
    offers = (roles.identifiers, kinds.merged, others, suspects, list(kinds.possible_marks))
    return Reading(source, overrides, table, dataset, *offers, unlabelled)


def _checked(overrides: Overrides, table: TextTable) -> Overrides:
    """The overrides with their names tidied like the headings, and found among them."""

    def find(name: str) -> str:
        if tidy(name) not in table.names:
            known = listed(table.names, most=20)
            raise C45Error(
                tr(
                    'There is no column "{name}". The columns are {columns}.',
                    name=name,
                    columns=known,
                )
            )
        return tidy(name)

    if overrides.decimal not in (None, *STYLES):
        raise C45Error(
            tr(
                'The decimal mark must be "." or ",", not "{decimal}".',
                decimal=str(overrides.decimal),
            )
        )
    if both := set(overrides.categorical) & set(overrides.numeric):
        raise C45Error(tr("{column} cannot be both categorical and numeric.", column=min(both)))
    if both := overrides.cuts.keys() & overrides.bins.keys():
        raise C45Error(tr("Give {column} either cuts or a number of ranges.", column=min(both)))
    if overrides.target and (
        len(overrides.count or ()) > 1 or overrides.target in (overrides.count or ())
    ):
        raise C45Error(
            tr(
                "{target} cannot be the class: "
                "counts take one other column as the class, or else have a column for each class.",
                target=overrides.target,
            )
        )
    marks = overrides.missing_marks and tuple(map(tidy, overrides.missing_marks))
    return replace(overrides.renamed(find), missing_marks=marks)
