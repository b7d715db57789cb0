"""What is said by every method in which validation rows judge the tests."""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, paragraph, sentence
from c45.document.formula import Count
from c45.document.pictures import Bar, Ranking
from c45.document.text import Sayable, Text, say
from c45.language import Phrase, Plural, counted, tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.classify import arrivals
from c45.learner.predicting.evaluate import tested
from c45.learner.pruning.validation import Check
from c45.learner.settings import title_of
from c45.teach.evaluating.depths import depth_table, validation_errors_by_depth
from c45.teach.pruning.history import JudgedTest
from c45.teach.pruning.summary import what_is_left, yes_or_no


def unseen_rows(learned: Learned) -> Block:
    rows = counted.validation_rows((learned.dataset.validation or learned.dataset).weight)
    return sentence(
        "Growth has not seen the {rows}, so the tests can be tried on these.", rows=rows
    )


def verdict_step(
    here: JudgedTest, check: Check, verdict: Text, about_a_tie: Block
) -> Iterator[Block]:
    """The step that judges a test on validation rows.

    `verdict` and `about_a_tie` are in the method's own words.
    """
    yield heading("Do the validation rows bear out the test on {name}?", name=here.name)
    is_tie = abs(check.wrong_as_leaf - check.wrong_as_test) < 1e-9
    if not check.rows and check.is_cut:
        yield sentence("No validation row reaches it. That counts as a tie, so the test goes.")
    elif not check.rows:
        yield sentence("No validation row reaches it. That counts as a tie, so the test stays.")
    else:
        answer = say("It is a tie.") if is_tie else yes_or_no(not check.is_cut)
        reach = Plural(
            "It gets {count} validation row.",
            "It gets {count} validation rows.",
            check.rows,
        )
        yield paragraph(answer, reach, verdict)
    yield wrong_rows(here, check)
    label = words.class_name(here.dataset, here.node.label)
    if np.isclose(here.node.counts, max(here.node.counts)).sum() > 1:
        yield note(
            "A leaf here predicts {label}. Classes tie among its training rows, "
            "and a tie goes to {rule}.",
            label=label,
            rule=title_of("class_tie", here.settings.class_tie).lower(),
        )
    else:
        yield note(
            "A leaf here predicts {label}, the commonest class of its training rows.", label=label
        )
    if is_tie:
        yield about_a_tie
    if check.rows % 1 or check.wrong_as_test % 1:
        yield note("A row with an unknown value counts here by its share in each branch.")


def wrong_rows(here: JudgedTest, check: Check) -> Ranking:
    forms = (
        (tr("With the test"), check.wrong_as_test, False),
        (tr("As one leaf"), check.wrong_as_leaf, True),
    )
    bars = [
        Bar(name, Count(wrong), "chosen", say("wins"), "")
        if is_leaf == check.is_cut
        else Bar(name, Count(wrong), "eligible", (), "")
        for name, wrong, is_leaf in forms
    ]
    return Ranking(tr("wrong:"), bars, reach=check.rows)


def with_figures(message: Phrase, check: Check, pruning: Sayable) -> Text:
    rows = counted.validation_rows(check.wrong_as_test)
    return say(message, pruning=pruning, rows=rows, as_leaf=Count(check.wrong_as_leaf))


def closing_step(learned: Learned) -> Iterator[Block]:
    yield from what_is_left(learned)
    both = (learned.dataset, learned.dataset.validation or learned.dataset)
    rows: list[list[Sayable]] = [
        [
            name,
            len(tree),
            *(_wrong(tested(tree, each, learned.settings).right, each.weight) for each in both),
        ]
        for name, tree in ((tr("Fully grown"), learned.unpruned), (tr("Final"), learned.tree))
    ]
    yield Table(
        [tr("Tree"), tr("Nodes"), tr("Training rows wrong"), tr("Validation rows wrong")], rows, [1]
    )
    if not (by_shares := _wrong_by_shares(learned, both[1])).is_integer():
        yield note(
            "This table gives each row one prediction. "
            "The verdicts instead count a row with an unknown value by its share in each leaf, "
            "which comes to {wrong} wrong.",
            wrong=Count(by_shares),
        )
    chart = validation_errors_by_depth(learned)
    if len(chart.depths) > 1:
        yield chart
        yield detail(depth_table(chart))
    yield note("These rows chose the tree, so its score on them is a little too kind.")


def _wrong_by_shares(learned: Learned, rows: Dataset) -> float:
    counts = rows.all_cases().weights
    wrong = 0.0
    for end, cases in arrivals(learned.tree, rows.cells, learned.settings):
        is_wrong = rows.labels[cases.rows] != learned.tree.nodes[end].label
        wrong += float((cases.weights * counts[cases.rows])[is_wrong].sum())
    return round(wrong, 9)


def _wrong(right: float, rows: float) -> Text:
    return words.out_of(rows - right, rows)
