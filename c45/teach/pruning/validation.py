"""What reduced-error pruning and stopping early say: validation rows judge the tests."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, paragraph, remark, sentence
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
from c45.teach.pruning.method_words import MethodWords
from c45.teach.pruning.summary import before_and_after, what_is_left, yes_or_no

IN_BRIEF = {  # by the method, and by whether the test is cut
    ("reduced_error", False): Phrase(
        "{pruning} keeps the test: "
        "it gets {rows} wrong, and a leaf in its place gets {as_leaf} wrong."
    ),
    ("reduced_error", True): Phrase(
        "{pruning} removes the test: "
        "it gets {rows} wrong, and a leaf in its place gets {as_leaf} wrong."
    ),
    ("early_stopping", False): Phrase(
        "{pruning} allows the test: "
        "it gets {rows} wrong, and a leaf in its place gets {as_leaf} wrong."
    ),
    ("early_stopping", True): Phrase(
        "{pruning} refuses the test: "
        "it gets {rows} wrong, and a leaf in its place gets {as_leaf} wrong."
    ),
}


def reduced_error_opening(learned: Learned) -> Iterator[Block]:
    yield heading("Which tests only fit the training rows?")
    yield _unseen_rows(learned)
    if learned.settings.tie_prunes:
        yield sentence(
            "From the bottom up, a test becomes a leaf if that gets no more of them wrong."
        )
    else:
        yield sentence(
            "From the bottom up, a test becomes a leaf if that gets fewer of them wrong."
        )
    yield before_and_after(learned, say("Here"))


def early_stopping_opening(learned: Learned) -> Iterator[Block]:
    yield heading("When should growth stop?")
    yield _unseen_rows(learned)
    yield sentence(
        "From the top down, a node is split only if that gets fewer of them wrong at once, "
        "with each branch as a leaf. Nothing is grown below a split that is refused."
    )
    yield before_and_after(learned, say("Here"))


def _unseen_rows(learned: Learned) -> Block:
    rows = counted.validation_rows((learned.dataset.validation or learned.dataset).weight)
    return sentence(
        "Growth has not seen the {rows}, so the tests can be tried on these.", rows=rows
    )


def verdict_step(here: JudgedTest, check: Check) -> Iterator[Block]:
    is_early = here.settings.pruning == "early_stopping"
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
        method = tr("Stopping early") if is_early else tr("Pruning")
        yield paragraph(answer, reach, verdict_in_brief(here, check, method))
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
    if is_tie and is_early:
        yield remark("A split must do better than the leaf.")
    elif is_tie and here.settings.tie_prunes:
        yield remark("The setting “A tie prunes” is on.")
    elif is_tie:
        yield remark("The setting “A tie prunes” is off.")
    if check.rows % 1 or check.wrong_as_test % 1:
        yield note("A row with an unknown value counts here by its share in each branch.")


def wrong_rows(here: JudgedTest, check: Check) -> Ranking:
    bars = [
        Bar(tr("With the test"), Count(check.wrong_as_test)),
        Bar(tr("As one leaf"), Count(check.wrong_as_leaf)),
    ]
    chosen = 1 if check.is_cut else 0
    bars[chosen] = bars[chosen]._replace(standing="chosen", remark=say("wins"))
    return Ranking(tr("wrong:"), bars, reach=check.rows)


def verdict_in_brief(here: JudgedTest, check: Check, pruning: Sayable) -> Text:
    message = IN_BRIEF[here.settings.pruning, check.is_cut]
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


REDUCED_ERROR = MethodWords(
    opening=reduced_error_opening,
    verdict=verdict_step,
    closing=closing_step,
    picture=wrong_rows,
    in_brief=verdict_in_brief,
)
EARLY_STOPPING = replace(REDUCED_ERROR, opening=early_stopping_opening, is_top_down=True)
