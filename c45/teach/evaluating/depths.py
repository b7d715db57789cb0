"""How the errors change when the grown tree is cut off at each depth."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from c45.document.blocks import Block, Table, heading, sentence
from c45.document.pictures import ByDepth
from c45.document.text import Percent, Sayable
from c45.language import tr
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import Folds, Tested, tested
from c45.learner.predicting.experiment import measured
from c45.learner.predicting.regrowing import at_depths
from c45.progress import Progress, no_progress

MAX_DEPTHS = 25


def errors_by_depth(
    learned: Learned, result: Tested, name: str, progress: Progress = no_progress
) -> ByDepth:
    """The errors on the training rows, and on the rows of a test, which are called `name`."""
    deepest = max(learned.unpruned.depths)
    spread = np.linspace(0, deepest, min(deepest + 1, MAX_DEPTHS))
    depths = np.unique(spread.round()).astype(int).tolist()

    trees_of = partial(at_depths, depths, learned.settings)
    on_others = whole = measured([(learned.dataset, result.rows)], trees_of)
    if result.folds is not None:
        on_others = measured(Folds(result.rows, result.folds), trees_of, progress)
    training = [1 - each.training_accuracy for each in whole]
    return ByDepth(depths, training, [1 - each.test_accuracy for each in on_others], name)


def validation_errors_by_depth(learned: Learned) -> ByDepth:
    rows = learned.dataset.validation or learned.dataset
    result = tested(learned.unpruned, rows, learned.settings)
    return errors_by_depth(learned, result, tr("validation rows"))


def depth_table(chart: ByDepth) -> Table:
    figures = zip(chart.depths, chart.training, chart.unseen, strict=True)
    rows: list[list[Sayable]] = [[d, Percent(t), Percent(u)] for d, t, u in figures]
    titles = (tr("Error on {rows}", rows=each) for each in (tr("training rows"), chart.unseen_rows))
    return Table([tr("Depth"), *titles], rows)


def depth_report(chart: ByDepth) -> Iterator[Block]:
    yield heading("Does a deeper tree make fewer errors?")
    if len(chart.depths) == 1:
        yield sentence("This tree is one leaf, so it has no other depth to try.")
        return
    best = int(np.round(chart.unseen, 9).argmin())
    yield sentence(
        "On the test rows, the lowest error is {unseen}, first reached at depth {depth}. "
        "On the training rows, the whole tree's error is {training}.",
        unseen=Percent(chart.unseen[best]),
        depth=chart.depths[best],
        training=Percent(chart.training[-1]),
    )
    yield chart
    yield depth_table(chart)
