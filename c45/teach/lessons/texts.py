"""What the lessons say. Every figure in them comes from running the learner."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from c45.document.formula import Count, Exact, Formula
from c45.document.text import Percent, Text, say
from c45.learner.criteria import entropy
from c45.learner.evaluate import (
    accuracy,
    cross_validate,
    mean_cost,
    stratified_folds,
    training_accuracy,
)
from c45.learner.learn import Learned
from c45.teach.context import NodeContext
from c45.teach.growth.thresholds import scores_of
from c45.teach.growth.working import entropy_formula

Learn = Callable[..., Learned]  # takes a preset and settings, and learns from the lesson's table
MIX_ROWS = 20


class LessonText(NamedTuple):
    paragraphs: list[Text]
    question: Text
    answer: Text


def mix_formula(yes: int) -> Formula:
    return entropy_formula(np.array([MIX_ROWS - yes, yes], dtype=float))


def _root(learned: Learned) -> NodeContext:
    return NodeContext(learned.dataset, learned.settings, learned.grown, 0)


def _validated(learned: Learned) -> Percent:
    said = cross_validate(learned.dataset, learned.settings, stratified_folds(learned.dataset))
    return Percent(accuracy(learned.dataset, said))


def _trained(learned: Learned) -> Percent:
    return Percent(training_accuracy(learned.tree, learned.dataset, learned.settings))


def on_entropy(learn: Learn) -> LessonText:
    counts = _root(learn("id3")).decision.counts
    return LessonText(
        [
            say(
                "A decision tree asks questions about a row until it can name the row's class. "
                "Entropy, H, measures in bits how unsure we still are."
            ),
            say(
                "It is {} when all rows have one class, and {} for an even mix of two. The tennis"
                " table, with {} No and {} Yes, has H = {}.",
                Count(mix_formula(0).value),
                Count(mix_formula(MIX_ROWS // 2).value),
                *map(Count, counts.tolist()),
                float(entropy(counts)),
            ),
        ],
        say("Which is more uncertain: 2 Yes in {} rows, or 18?", MIX_ROWS),
        say(
            "Neither: they have {} and {}. Entropy sees how lopsided the mix is, not which "
            "class leads.",
            mix_formula(2).value,
            mix_formula(18).value,
        ),
    )


def on_gain(learn: Learn) -> LessonText:
    root = _root(learn("id3"))
    outlook, temperature, *_ = root.candidates
    before = float(entropy(root.decision.counts))
    return LessonText(
        [
            say(
                "A good question leaves groups that are less mixed. Information gain, IG, is the "
                "entropy before the split, less the average entropy of the branches after it."
            ),
            say(
                "Asking about Outlook removes {} of the tennis table's {} bits. Temperature "
                "gains only {}. ID3 takes the highest gain, and repeats in each branch.",
                outlook.gain,
                before,
                temperature.gain,
            ),
        ],
        say("Why is each branch weighted by its number of rows?"),
        say(
            "A row is more likely to go down a large branch. Unweighted, the pure Overcast "
            "branch would count for too much, and Outlook's gain would come out as {}.",
            before - float(entropy(outlook.table).mean()),
        ),
    )


def on_identifiers(learn: Learn) -> LessonText:
    id3, c45 = learn("id3"), learn("c45")
    age, *others = _root(id3).candidates
    return LessonText(
        [
            say(
                "A branch with one row is always pure. So a column of names gets the highest gain"
                " there can be, and a column with many rare values comes close."
            ),
            say(
                "In this invented table age has no effect. Yet its {} values gain {}, against {} "
                "for the best real attribute, and ID3 splits on it.",
                len(age.table),
                age.gain,
                max(each.gain for each in others),
            ),
            say(
                "ID3 is then right on {} of its training rows, but on only {} of rows it has not "
                "seen. C4.5 gets {}.",
                _trained(id3),
                _validated(id3),
                _validated(c45),
            ),
        ],
        say("One person in the table is 50. What will ID3 predict for every other 50-year-old?"),
        say(
            "{}: that one person's answer, whatever the other attributes say.",
            id3.dataset.classes[id3.tree.nodes[id3.tree.root.children[-1]].label],
        ),
    )


def on_ratio(learn: Learn) -> LessonText:
    _, hair, eyes = _root(learn("c45")).candidates
    return LessonText(
        [
            say(
                "C4.5 charges a test for the pieces it makes. SplitInfo is the entropy of the "
                "branch sizes, and the gain ratio, IGR, is IG divided by SplitInfo."
            ),
            say(
                "Hair gains more than Eyes, {} against {}. But its SplitInfo is {} against {}, so"
                " Eyes has the better ratio, {} against {}.",
                hair.gain,
                eyes.gain,
                hair.split_info,
                eyes.split_info,
                eyes.ratio,
                hair.ratio,
            ),
        ],
        say("What would the SplitInfo of a different name in each of the 8 rows be?"),
        say(
            "log₂ 8 = {} bits, the most that 8 rows allow. That is how the ratio holds "
            "identifiers back.",
            Count(float(entropy(np.ones(8)))),
        ),
    )


def on_thresholds(learn: Learn) -> LessonText:
    search = _root(learn("c45")).thresholds(0)
    best, heights = scores_of(search, [search.best_cut])[0], search.dataset.attributes[0]
    return LessonText(
        [
            say(
                "ID3 makes a branch for each of the {} heights, and has none for a new one. C4.5 "
                "sorts the values and tries a cut in every gap.",
                heights.value_count,
            ),
            say(
                "Of the {} cuts, Height ≤ {} gains most, {}. That cut then competes with the "
                "other attributes, and Height may be cut again further down.",
                len(search.cuts),
                Exact(best.threshold),
                best.gain,
            ),
        ],
        say("Why is Height ≤ {} not tried?", heights.value(heights.value_count - 1)),
        say("It is the largest height, so every row would go one way and nothing would be split."),
    )


def on_average(learn: Learn) -> LessonText:
    guarded, unguarded = learn("c45"), learn("c45", average_gain=False)
    root = _root(guarded)
    temperature, average = root.candidates[1], root.decision.average
    return LessonText(
        [
            say(
                "Dividing by a tiny SplitInfo flatters a poor test. {} peels off one row and "
                "gains only {}, but its SplitInfo of {} gives it the best ratio, {}.",
                root.name(temperature),
                temperature.gain,
                temperature.split_info,
                temperature.ratio,
            ),
            say(
                "Always taking the best ratio grows a chain {} tests deep. So C4.5 first drops "
                "the tests with less than average gain, here {}, and gets a tree {} tests deep.",
                max(unguarded.grown.depths),
                average.gain if average else 0.0,
                max(guarded.grown.depths),
            ),
        ],
        say("Can the average-gain rule ever drop all the tests?"),
        say("No. The highest gain is never below the average."),
    )


def on_missing(learn: Learn) -> LessonText:
    outlook = _root(learn("c45")).candidates[0]
    known, (sunny, overcast, rain) = (
        Count(outlook.table.sum()),
        map(Count, outlook.table.sum(axis=1).tolist()),
    )
    return LessonText(
        [
            say(
                "One row's Outlook is unknown. C4.5 neither drops the row nor guesses. It works "
                "out the gain on the {} known rows and scales it by their share, which gives {}.",
                known,
                outlook.gain,
            ),
            say(
                "If Outlook is chosen, the row goes down all three branches as fractions of a "
                "row: {}/{}, {}/{} and {}/{}.",
                sunny,
                known,
                overcast,
                known,
                rain,
                known,
            ),
        ],
        say("Does the gap raise Outlook's SplitInfo, or lower it?"),
        say(
            "It raises it, from {} on the known rows to {}: the unknown rows count as one "
            "more group.",
            float(entropy(outlook.table.sum(axis=1))),
            outlook.split_info,
        ),
    )


def on_pruning(learn: Learn) -> LessonText:
    pruned, full = learn("c45"), learn("c45", prune=False)
    return LessonText(
        [
            say(
                "A tree that grows until its leaves are pure also learns the noise in its table. "
                "That is overfitting. Here the full tree has {} nodes and gets {} of its training"
                " rows right, but {} of unseen rows.",
                len(full.tree),
                _trained(full),
                _validated(full),
            ),
            say(
                "Pruning removes the tests that are not expected to help on new rows. It leaves "
                "{} nodes, which get {} of unseen rows right.",
                len(pruned.tree),
                _validated(pruned),
            ),
        ],
        say("Why not prune by counting errors on the training rows?"),
        say(
            "A split never adds training errors, so the full tree could not lose. C4.5 adds a"
            " surcharge to each leaf instead."
        ),
    )


def on_costs(learn: Learn) -> LessonText:
    plain, thrifty = learn("c45"), learn("c45", criterion="tan_schlimmer")
    noise, *_, scan = _root(thrifty).candidates
    costs = [Exact(plain.dataset.attributes[each.attribute].cost) for each in (scan, noise)]
    return LessonText(
        [
            say(
                "Some values cost money or time to find out. A scan tells all about an engine (IG"
                " {}) but costs {}. Listening tells less (IG {}) and costs {}.",
                scan.gain,
                costs[0],
                noise.gain,
                costs[1],
            ),
            say(
                "Tan and Schlimmer's score, IG² / cost, asks the cheap questions first. After "
                "pruning, the mean cost per case falls from {} to {}.",
                *(
                    Count(round(mean_cost(e.tree, e.dataset, e.settings), 1))
                    for e in (plain, thrifty)
                ),
            ),
        ],
        say("What does the thrifty tree give up?"),
        say(
            "Simplicity. As grown it still gets {} of the training rows right, but it needs {} "
            "nodes instead of {}. It is pruning that then lowers the accuracy, to {}.",
            Percent(training_accuracy(thrifty.unpruned, thrifty.dataset, thrifty.settings)),
            len(thrifty.unpruned),
            len(plain.unpruned),
            _trained(thrifty),
        ),
    )
