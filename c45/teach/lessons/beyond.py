"""The lessons on overfitting, on what CART does otherwise, and on accuracy."""

from dataclasses import replace

import numpy as np

from c45.document.blocks import note, sentence
from c45.document.formula import Count
from c45.document.pictures import Curve
from c45.document.text import Percent, capitalised, say
from c45.language import counted, tr
from c45.learner.data import Dataset
from c45.learner.predicting.dealing import DEFAULT_SHARE, set_aside
from c45.learner.predicting.evaluate import cross_validate, tested
from c45.learner.predicting.metrics import outcomes
from c45.learner.predicting.regrowing import stopped_early
from c45.learner.settings import Settings
from c45.teach.evaluating.confusion import confusion_picture, usual_positive
from c45.teach.evaluating.depths import validation_errors_by_depth
from c45.teach.growth.choice import ranking
from c45.teach.lessons.parts import Activity, Content, Quiz, Scene, learned, root_of
from c45.teach.measures import MEASURES
from c45.teach.walk import TreeView

CURVE_POINTS = 40


def on_overfitting(seedlings: Dataset) -> Content:
    rows = set_aside(seedlings, DEFAULT_SHARE)
    result = learned(rows, prune=False)
    chart = validation_errors_by_depth(result)
    scenes = []
    for depth, training, validation in zip(chart.depths, chart.training, chart.unseen, strict=True):
        tree = stopped_early(result.grown, Settings(max_depth=depth))
        figures = note(
            "{nodes}: wrong on {training} of training rows, and {validation} of validation rows.",
            nodes=counted.nodes(len(tree)),
            training=Percent(training),
            validation=Percent(validation),
        )
        scenes.append(
            Scene(
                tr("Depth {depth}", depth=depth),
                [replace(chart, highlighted=depth), figures],
                TreeView(tree, None),
            )
        )
    best = int(np.argmin(chart.unseen))
    return Content(
        say(
            "A tree that grows as far as it can also learns the noise in its table. "
            "That is overfitting."
        ),
        Activity(tr("Let it grow deeper:"), scenes, is_slider=True),
        [
            say(
                "The tree is grown from {grown} rows. "
                "The other {kept} are kept back as validation rows.",
                grown=len(rows),
                kept=len(seedlings) - len(rows),
            ),
            say(
                "Their error is lowest at depth {depth}, {lowest}. Fully grown it is {highest}, "
                "though the training error is then {training}. Pruning cuts such a tree back.",
                depth=chart.depths[best],
                lowest=Percent(chart.unseen[best]),
                highest=Percent(chart.unseen[-1]),
                training=Percent(chart.training[-1]),
            ),
        ],
        Quiz(
            say("Could we find the best size by counting errors on the training rows?"),
            [tr("Yes"), tr("No")],
            1,
            say("A split never adds training errors, so the full tree could not lose."),
        ),
    )


def on_impurities(table: Dataset) -> Content:
    roots = [root_of(learned(table, "id3", criterion=each)) for each in ("gain", "gini", "error")]
    mixes = np.column_stack([np.arange(CURVE_POINTS + 1), np.arange(CURVE_POINTS, -1, -1)]).astype(
        float
    )
    curves = {tr(each.name): each.impurity(mixes).tolist() for each in MEASURES.values()}
    highlighted = round(CURVE_POINTS * roots[0].node.counts[0] / len(table))
    scenes = []
    for root in roots:
        name = tr(root.measure.name)
        curve = Curve(
            curves[name],
            highlighted,
            tr("Share of class {label}", label=table.classes[0]),
            curves,
            last="1",
        )
        scenes.append(
            Scene(
                capitalised(name),
                [curve, ranking(root, root.candidates)],
                rows_of=root,
                tried=root.decision.winner,
            )
        )
    (a, b), (gini_a, gini_b) = (root.decision.scores for root in roots[:2])
    return Content(
        say(
            "Entropy is one way to measure a mix. "
            "CART uses the Gini impurity, and the simplest is the error rate."
        ),
        Activity(tr("Measure it by:"), scenes),
        [
            say(
                "All three are 0 for a pure node and highest for an even mix. "
                "Each takes the test that lowers it most."
            ),
            say(
                "They usually agree, but not here. Entropy takes A, {a} against {b}. "
                "Gini takes B, {gini_b} against {gini_a}.",
                a=a,
                b=b,
                gini_b=gini_b,
                gini_a=gini_a,
            ),
        ],
        Quiz(
            say(
                "After a split, both branches have the node's own majority class. "
                "Which measure cannot fall?"
            ),
            [tr("Entropy"), tr("Gini"), tr("Error rate")],
            2,
            say(
                "The same rows are still wrong. Its straight sides make it blind to such progress."
            ),
        ),
    )


def on_accuracy(parcels: Dataset) -> Content:
    result = learned(parcels, prune=False)
    damaged = usual_positive(parcels)
    trained = tested(result.tree, parcels, result.settings)
    unseen = cross_validate(parcels, result.settings)
    always_no = tested(stopped_early(result.tree, Settings(max_depth=0)), parcels, result.settings)
    scenes = []
    for name, each in (
        (tr("Its training rows"), trained),
        (tr("Unseen rows"), unseen),
        (tr("No tree: always No"), always_no),
    ):
        found, _, missed, _ = outcomes(each.confusion, damaged)
        said = sentence(
            "The accuracy is {accuracy}. It finds {found} of the {damaged} damaged parcels.",
            accuracy=Percent(each.accuracy),
            found=Count(found),
            damaged=Count(found + missed),
        )
        scenes.append(Scene(name, [*confusion_picture(each, damaged, has_rows=False), said]))
    return Content(
        say(
            "Accuracy is the share of the rows that are right. "
            "It can make a useless tree look good, in two ways."
        ),
        Activity(tr("Test the unpruned tree on:"), scenes),
        [
            say(
                "First, a tree can memorise its training rows. "
                "This one gets {trained} of them right, but only {unseen} of unseen rows.",
                trained=Percent(trained.accuracy),
                unseen=Percent(unseen.accuracy),
            ),
            say(
                "Second, damage is rare. Always saying No gets {baseline} right, "
                "and finds no damage at all. The confusion matrix shows what the accuracy hides.",
                baseline=Percent(always_no.accuracy),
            ),
            say(
                "Its cell TP (true positives) has the damaged parcels that are found, "
                "and FN (false negatives) those that are missed. "
                "The share that is found is called the recall of Yes."
            ),
        ],
        Quiz(
            say("Which measure shows that always saying No is useless?"),
            [tr("Accuracy"), tr("The recall of Yes")],
            1,
            say("Recall is the share of the damaged parcels that are found, and here it is 0."),
        ),
    )
