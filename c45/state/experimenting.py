"""From a view, or a program's words, to an experiment."""

import re
from collections.abc import Sequence
from typing import Any

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.experiment import Experiment, splits_of, trees_for
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.text import value_of
from c45.progress import Progress
from c45.state.evaluating import plan_of
from c45.state.view import View
from c45.state.visit import Visit
from c45.tables.labelled import rows_to_test
from c45.tables.predictions import read_cases
from c45.teach.evaluating.accuracy import Evaluation

USUAL_REPEATS = 3
MOST_REPEATS = 100
MOST_DEPTHS = 12
USUAL_SHARES = {
    "rows": (0.1, 0.2, 0.4, 0.6, 0.8, 1),
    "validation": (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7),
}


def what_can_vary(visit: Visit) -> list[str]:
    settings = visit.view.main.settings
    dataset = visit.results.dataset
    names = ["rows", *(name for name in DECLARED if settings.can_matter(name, dataset))]
    is_tested_on_them = plan_of(visit.view, dataset).way == "validation"
    return [
        *names,
        *(["validation"] if settings.needs_validation and not is_tested_on_them else []),
    ]


def values_text(visit: Visit) -> str:
    """The values that the visitor has typed, or else the usual ones."""
    asked = visit.view.evaluate
    usual: Any = USUAL_SHARES.get(asked.vary) or DECLARED[asked.vary].values.worth_trying
    if asked.vary == "max_depth":
        deepest = max(
            visit.results.learned(visit.view.main.without("max_depth").settings).grown.depths
        )
        usual = [*range(min(deepest, MOST_DEPTHS)), deepest]
    return asked.values or ", ".join(str(each).lower() for each in usual)


def values_in(text: str) -> tuple[Any, ...]:
    """Read values with spaces or commas between. Beside spaces, a comma may be a decimal mark."""
    if re.search(r"\d[,;]?\s+[-\d]", text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    return tuple(value for word in re.split(r"[\s,;]+", text) if word for value in _meant(word))


def _meant(word: str) -> Sequence[Any]:
    if span := re.fullmatch(r"(\d{1,3})[-–](\d{1,3})", word):
        return range(int(span[1]), int(span[2]) + 1)
    if re.fullmatch(r"\d+(\.\d+)?%", word):
        return [float(word[:-1]) / 100]
    return [value_of(word)]


def repeats_of(view: View) -> int:
    return min(max(view.evaluate.repeats or USUAL_REPEATS, 1), MOST_REPEATS)


def given_rows(visit: Visit) -> Dataset | None:
    """The rows of the test file, if Evaluate tests on one. Other trees need its other columns."""
    file = visit.workspace.case_file
    results = visit.results.private
    if file is None or plan_of(visit.view, results.dataset).way != "file":
        return None

    def read() -> Dataset:
        table = read_cases(file.source, file.overrides, results.dataset)
        return rows_to_test(table, results.dataset)

    return results.remember(("test rows", file.key, file.overrides), read)


def experiment_of(visit: Visit, evaluation: Evaluation) -> tuple[Dataset, Experiment]:
    """The rows to experiment on, and the experiment. It tests as the rest of Evaluate does."""
    varied = visit.view.evaluate.vary
    if varied not in what_can_vary(visit):
        raise C45Error(tr("That makes no difference with this table and these settings."))
    dataset = visit.reading.dataset if varied == "validation" else visit.results.dataset
    plan = plan_of(visit.view, visit.results.dataset)
    tests = {"folds": None, "one_out": None, "share": plan.share}
    test = tests[plan.way] if plan.way in tests else given_rows(visit) or evaluation.tested.rows
    values = values_in(values_text(visit))
    return dataset, Experiment(varied, values, test, plan.folds, repeats_of(visit.view), plan.seed)


def tree_of(dataset: Dataset, settings: Settings, one: Experiment, progress: Progress) -> Learned:
    """The tree of an experiment's first value, in its first repeat."""
    if one.test is not None:
        ((dataset, _),) = splits_of(dataset, settings, one)
    return next(trees_for(settings, one, dataset))
