"""From a view, or a command's options, to the evaluation of a tree."""

from dataclasses import replace
from typing import NamedTuple

from c45.language import Phrase
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import (
    DEFAULT_SEED,
    DEFAULT_SHARE,
    FOLD_COUNT,
    most_folds,
    with_test_rows,
)
from c45.state.results import Results
from c45.state.view import View
from c45.teach.evaluating import accuracy
from c45.teach.evaluating.accuracy import Evaluation

WAYS = {
    "folds": Phrase("Folds (cross-validation)"),
    "one_out": Phrase("Leave one out"),
    "share": Phrase("A share set aside"),
    "file": Phrase("A file"),
    "validation": Phrase("The validation rows"),
    "training": Phrase("The training rows"),
}


class TestPlan(NamedTuple):
    way: str
    folds: int
    percent: int
    seed: int

    @property
    def share(self) -> float | None:
        """The share of the rows that is set aside, if the tree is tested in that way."""
        return self.percent / 100 if self.way == "share" else None


def ways_to_test(dataset: Dataset) -> dict[str, Phrase]:
    return {way: title for way, title in WAYS.items() if way != "validation" or dataset.validation}


def plan_of(view: View, dataset: Dataset) -> TestPlan:
    """Read the way of testing from a view.

    A link may ask for anything, so each figure is brought into its range.
    """
    asked = view.evaluate
    usual = "training" if view.build.given else "folds"  # folds would grow other trees
    way = asked.test if asked.test in ways_to_test(dataset) else usual
    most = most_folds(dataset)
    folds = FOLD_COUNT if asked.folds is None else asked.folds
    percent = round(100 * DEFAULT_SHARE) if asked.share is None else asked.share
    seed = DEFAULT_SEED if asked.fold_seed is None else asked.fold_seed
    return TestPlan(
        way,
        folds=max(most if way == "one_out" else min(folds, most), 2),
        percent=min(max(percent, 1), 99),
        seed=min(seed, 2**31),
    )


def evaluate(plan: TestPlan, learned: Learned, results: Results) -> Evaluation:
    """Test the tree as planned, in any way but on a file."""
    if plan.way == "training":
        return accuracy.on_training_rows(learned)
    if plan.way == "validation" and learned.dataset.validation:
        return accuracy.on_validation_rows(learned, learned.dataset.validation)
    if plan.share:
        training, test = with_test_rows(learned.dataset, plan.share, plan.seed, learned.settings)
        regrown = replace(results, dataset=training).learned(learned.settings)
        return accuracy.on_a_share(regrown, test, plan.seed)
    validated = results.validated(learned.settings, plan.seed, plan.folds)
    return accuracy.on_folds(learned, validated, plan.seed)
