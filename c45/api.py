"""The Python interface: `load`, `fit`, `Model` and `experiment`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from os import PathLike
from typing import Any, cast

import numpy as np
import pandas as pd

from c45.capacity import other_cores
from c45.document.printers.text import plain
from c45.document.trees.drawing import tree_file
from c45.document.trees.outline import outline
from c45.errors import C45Error
from c45.exports.as_json import rules_to_dict, tree_to_dict
from c45.exports.interactive import page_file
from c45.exports.notebook import Explanation, Playing
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.by_hand import node_at
from c45.learner.growth.criteria import weighted_impurity
from c45.learner.growth.decide import choose
from c45.learner.growth.decision import Candidate, Refusal
from c45.learner.growth.splits import candidates_at
from c45.learner.learn import Learned
from c45.learner.predicting.classify import favouring
from c45.learner.predicting.dealing import DEFAULT_SEED, FOLD_COUNT
from c45.learner.predicting.evaluate import cross_validate
from c45.learner.predicting.experiment import Experiment, run
from c45.learner.pruning.cost_complexity import pruning_path
from c45.learner.rules.rule_set import RuleSet, rule_set
from c45.learner.settings import Settings
from c45.learner.settings.presets import configure
from c45.state.exported_pages import tree_page
from c45.state.learning import learn_as_asked
from c45.tables.cases import match, text_table
from c45.tables.frames import read_frame, table_of
from c45.tables.labelled import counted_alike, rows_to_test
from c45.tables.loaded import LoadedDataset, classes_as_given
from c45.tables.predictions import Predictions, predict, read_cases
from c45.tables.reader import open_file, path_of, read_named
from c45.tables.saving.sharing import for_sharing
from c45.tables.source import Overrides, TextTable
from c45.teach.context import NodeContext
from c45.teach.evaluating.accuracy import Evaluation, on_cases, on_folds
from c45.teach.evaluating.report import evaluation_report, evaluation_to_dict
from c45.teach.growth.reasons import REFUSALS
from c45.teach.growth.scoring import can_be_scored
from c45.teach.predicting.rules import rule
from c45.teach.rules.using import rules_as_text
from c45.teach.solution.plan import Extent
from c45.teach.solution.whole import Solution

Location = str | PathLike[str]
Names = str | Iterable[str]
Rows = Dataset | pd.DataFrame | Location | Mapping[str, Any] | Sequence[Mapping[str, Any]]


def load(
    source: Location | pd.DataFrame,
    *,
    target: str | None = None,
    categorical: Names = (),
    numeric: Names = (),
    ignore: Names = (),
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    decimal: str | None = None,
    merge_case: bool = True,
    names: Location | None = None,
    missing_marks: Names | None = None,
    trim: bool = True,
    count: Names | None = None,
    cuts: Mapping[str, float | Sequence[float]] | None = None,
    bins: Mapping[str, int] | None = None,
) -> LoadedDataset:
    """Read a bundled table, a file or a DataFrame. The keywords override the reader's guesses.

    The result's `notices` say what was guessed. `names` is the .names file of a C4.5 pair.
    """
    kinds = (_names(categorical), _names(numeric), _names(ignore))
    target = None if target is None else str(target)
    marks = None if missing_marks is None else _names(missing_marks)
    overrides = Overrides(
        encoding,
        separator,
        header,
        sheet,
        decimal,
        target,
        *kinds,
        merge_case,
        trim,
        marks,
        count=None if count is None else _names(count),
        cuts={str(name): _cuts(its) for name, its in (cuts or {}).items()},
        bins={str(name): its for name, its in (bins or {}).items()},
    )
    if isinstance(source, pd.DataFrame):
        return read_frame(source, overrides)
    if not isinstance(source, str | PathLike):
        kind = type(source).__name__
        raise C45Error(f"Cannot read a {kind}. Give a path, a bundled table's name or a DataFrame.")
    return read_named(source, overrides, names).dataset


def fit(
    data: Dataset | Location | pd.DataFrame,
    preset: str | Settings = "c45",
    *,
    validation: Rows | float | None = None,
    **settings: Any,
) -> Model:
    """Learn a tree with a preset ("id3", "c45", "release8", "j48" or "cart") and changed settings.

    `validation` is rows to prune by, or a share of the data to set aside for that.
    """
    chosen = configure(preset, settings)
    dataset = data if isinstance(data, Dataset) else load(data)
    if validation is None or isinstance(validation, int | float):
        return Model(learn_as_asked(dataset, chosen, validation))
    return Model(learn_as_asked(dataset, chosen, _table(validation, dataset)))


def experiment(
    data: Dataset | Location | pd.DataFrame,
    preset: str | Settings = "c45",
    *,
    vary: Mapping[str, Iterable[Any]],
    test: Rows | float | None = None,
    folds: int = FOLD_COUNT,
    repeats: int = 1,
    seed: int = DEFAULT_SEED,
    **settings: Any,
) -> pd.DataFrame:
    """Try each value of one setting, or of "rows" or "validation", as in {"max_depth": [1, 2]}.

    `test` is rows to test on, or a share to set aside. Without it, the trees are cross-validated.
    """
    if not isinstance(vary, Mapping) or len(vary) != 1:
        raise C45Error('vary must give the values of one thing, as in {"max_depth": [1, 2, 3]}.')
    _check_folds(folds, seed)
    ((varied, given),) = vary.items()
    values = (
        tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    )
    dataset = data if isinstance(data, Dataset) else load(data)
    rows = test
    if not (test is None or isinstance(test, int | float)):
        rows = rows_to_test(_table(test, dataset), dataset)
    plan = Experiment(varied, values, cast("Dataset | float | None", rows), folds, repeats, seed)
    points = run(dataset, configure(preset, settings), plan, mapper=other_cores())
    return pd.DataFrame(points).rename(columns={"value": varied})


def _check_folds(folds: int, seed: int) -> None:
    if not isinstance(folds, Integral) or folds < 2:
        raise C45Error(f"folds must be a whole number, 2 or more, not {folds!r}.")
    if not isinstance(seed, Integral) or not 0 <= seed <= 2**31:
        raise C45Error(f"seed must be a whole number from 0 to 2**31, not {seed!r}.")


class Model:
    """A learned tree. `fit` makes one. It prints as an outline, and draws itself in notebooks."""

    def __init__(self, _learned: Learned) -> None:
        self._learned = _learned

    def predict(self, cases: Rows) -> list[Any]:
        """Each case's class. Columns match by name, and None is an unknown value.

        A class is as the training DataFrame held it. The classes of a file are text.
        """
        classes = classes_as_given(self._learned.dataset)
        return [classes[label] for label in self._predictions(cases).labels.tolist()]

    def predict_proba(self, cases: Rows) -> pd.DataFrame:
        """A row for each case and a column for each class."""
        index = cases.index if isinstance(cases, pd.DataFrame) else None
        classes = classes_as_given(self._learned.dataset)
        _, chances, labels = self._predictions(cases)
        return pd.DataFrame(favouring(chances, labels), index=index, columns=classes)

    def score(self, cases: Rows) -> float:
        """The share of the cases that are classified rightly. They must include their class."""
        dataset = self._learned.dataset
        found = predict(self._learned, counted_alike(_table(cases, dataset), dataset))
        if (result := found.tested(dataset)) is None:
            raise C45Error(f"To be scored, the cases need their classes, in {dataset.target}.")
        return result.accuracy

    def evaluate(
        self, cases: Rows | None = None, *, folds: int = FOLD_COUNT, seed: int = DEFAULT_SEED
    ) -> Report:
        """The confusion matrix and its measures: on these cases, or else by cross-validation.

        With as many folds as rows, it is leave-one-out.
        """
        learned = self._learned
        if cases is not None:
            found = predict(learned, counted_alike(_table(cases, learned.dataset), learned.dataset))
            return Report(on_cases(learned, found))
        _check_folds(folds, seed)
        validated = cross_validate(
            learned.dataset, learned.settings, seed, folds=folds, mapper=other_cores()
        )
        return Report(on_folds(learned, validated, seed))

    def scores(self, path: Names = ()) -> pd.DataFrame:
        """Each attribute's best test, at the node of the grown tree that these answers lead to."""
        dataset = self._learned.dataset
        settings = self._learned.settings
        tree = self._learned.grown
        here = NodeContext(dataset, settings, tree, node_at(tree, dataset, _names(path)))
        decision = choose(
            dataset, here.decision.counts, candidates_at(dataset, here.cases, settings), settings
        )
        rows = {
            attribute.name: _scores_of(here, each, decision.refusals.get(each.attribute))
            for attribute, each in zip(dataset.attributes, decision.candidates, strict=True)
        }
        columns = ["test", "impurity_after", "gain", "split_info", "gain_ratio", "refused"]
        return pd.DataFrame.from_dict(rows, "index", columns=columns).rename_axis("attribute")

    def pruning_path(self) -> pd.DataFrame:
        """What cost-complexity pruning leaves of the unpruned tree, from each alpha on."""
        return pd.DataFrame(pruning_path(self._learned.unpruned))

    def rules(self) -> list[str]:
        """One IF–THEN rule for each leaf, with the training weight it covers and its errors."""
        tree = self._learned.tree
        dataset = self._learned.dataset
        return [plain(rule(tree, dataset, leaf)) for leaf in tree.leaves]

    def rule_set(self) -> Rules:
        """C4.5's rules: simplified from the unpruned tree, chosen, and put in order."""
        return Rules(rule_set(self._learned), self._learned.dataset)

    def explain(self, nodes: int | None = None) -> str:
        """The worked solution, which a notebook typesets.

        It works out as many nodes as fit about 60 pages, or else the number that is given.
        """
        if nodes is not None and (not isinstance(nodes, int) or nodes < 1):
            raise C45Error(f"nodes must be a whole number, 1 or more, not {nodes!r}.")
        return Explanation.of(list(Solution(self._learned, Extent(nodes)).blocks()))

    def play(self, *, row_names: bool = False) -> object:
        """Growth and pruning, to step through in a notebook. It must be the cell's last line.

        The notebook then holds the table, so long names of rows are left out unless asked for.
        """
        dataset = for_sharing(self._learned.dataset, with_row_names=row_names)
        title = tr("A tree for {target}", target=dataset.target)
        page = tree_page(replace(self._learned, dataset=dataset), title)
        return Playing(self._learned, page_file(page, mapper=other_cores()))

    def to_dict(self) -> dict[str, Any]:
        """The tree as plain data, ready for JSON."""
        return tree_to_dict(self._learned.tree, self._learned.dataset)

    def __repr__(self) -> str:
        return outline(self._learned.tree, self._learned.dataset)

    def _repr_svg_(self) -> str:
        return tree_file(self._learned.tree, self._learned.dataset, "svg").decode()

    def _predictions(self, cases: Rows) -> Predictions:
        return predict(self._learned, _table(cases, self._learned.dataset))


class Rules:
    """What `Model.rule_set` finds. It prints as a numbered list."""

    def __init__(self, _found: RuleSet, _dataset: Dataset) -> None:
        self._found = _found
        self._dataset = _dataset

    def predict(self, cases: Rows) -> list[Any]:
        """Each case's class, by the first rule that fires. An unknown value fails a condition."""
        dataset = self._dataset
        matched = match(_table(cases, dataset), dataset, self._found.attributes, None)
        classes = classes_as_given(dataset)
        return [classes[label] for label in self._found.classify(matched.cells).tolist()]

    def to_dict(self) -> dict[str, Any]:
        """The rules as plain data, ready for JSON."""
        return rules_to_dict(self._found, self._dataset)

    def __repr__(self) -> str:
        return rules_as_text(self._found, self._dataset)


class Report:
    """What `Model.evaluate` finds. It prints as text, and a notebook typesets it."""

    def __init__(self, _evaluation: Evaluation) -> None:
        self._evaluation = _evaluation

    def to_dict(self) -> dict[str, Any]:
        """The figures as plain data, ready for JSON."""
        return evaluation_to_dict(self._evaluation.tested)

    def __repr__(self) -> str:
        return str(self._explanation())

    def _repr_html_(self) -> str:
        return self._explanation()._repr_html_()

    def _explanation(self) -> Explanation:
        return Explanation.of(list(evaluation_report(self._evaluation)))


def _scores_of(here: NodeContext, test: Candidate, refusal: Refusal | None) -> list[str | float]:
    figures = [math.nan] * 4
    if can_be_scored(test):
        after = float(weighted_impurity(test.table, here.measure.impurity))
        figures = [after, test.gain, test.split_info, test.ratio]
    return [here.name(test), *figures, tr(REFUSALS[refusal]) if refusal else ""]


def _cuts(cuts: float | Sequence[float]) -> tuple[float, ...]:
    try:
        return tuple(np.array(cuts, dtype=float, ndmin=1).tolist())
    except (TypeError, ValueError):
        raise C45Error(f"Cuts must be numbers, such as [30, 50], and not {cuts!r}.") from None


def _names(names: Names) -> tuple[str, ...]:
    return (str(names),) if isinstance(names, str | int | float) else tuple(map(str, names))


def _table(cases: Rows, training: Dataset) -> TextTable:
    if isinstance(cases, Dataset):
        return text_table(cases)
    if isinstance(cases, str | PathLike):
        return read_cases(open_file(path_of(cases)), Overrides(), training)
    if isinstance(cases, pd.DataFrame):
        return table_of(cases)
    rows = [cases] if isinstance(cases, Mapping) else cases
    if not isinstance(rows, Sequence) or not all(isinstance(row, Mapping) for row in rows):
        raise C45Error(
            "Columns match by name: give a DataFrame, a file, or dicts from name to value."
        )
    return table_of(pd.DataFrame([dict(row) for row in rows], dtype=object))
