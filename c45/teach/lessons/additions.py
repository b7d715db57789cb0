"""The lessons on what C4.5 adds to ID3."""

import numpy as np

from c45.document.blocks import note, sentence
from c45.document.formula import Count, Exact
from c45.document.text import Percent, Strong, say
from c45.learner.data import Dataset
from c45.learner.growth.criteria import entropy
from c45.learner.growth.grow import partition
from c45.learner.predicting.evaluate import mean_cost, tested
from c45.teach.growth.choice import ranking
from c45.teach.growth.thresholds import sorted_values
from c45.teach.growth.working import gain_formula, ratio_formula
from c45.teach.lessons.parts import Activity, Content, Quiz, Scene, learned, root_of
from c45.teach.walk import TreeView


def on_ratio(people: Dataset) -> Content:
    by_gain = root_of(learned(people, "id3"))
    by_ratio = root_of(learned(people, average_gain=False))
    _, hair, eyes = by_ratio.candidates
    scenes = [
        Scene(
            name,
            [ranking(root, root.candidates), formula],
            rows_of=root,
            tried=root.decision.winner,
        )
        for name, root, formula in (
            ("Gain, as in ID3", by_gain, gain_formula(hair, by_gain.name(hair), in_full=False)),
            ("Gain ratio, as in C4.5", by_ratio, ratio_formula(eyes, by_ratio.name(eyes))),
        )
    ]
    size = len(people)
    return Content(
        say(
            "C4.5 charges a test for the pieces it makes. The gain ratio, IGR, is the gain divided "
            "by SplitInfo."
        ),
        Activity("Rank the tests by:", scenes),
        [
            say(
                "SplitInfo is the entropy of the branches' sizes. More branches, and more even "
                "ones, raise it."
            ),
            say(
                "Hair gains more than Eyes, {} against {}. But its SplitInfo is higher too, {} "
                "against {}.",
                hair.gain,
                eyes.gain,
                hair.split_info,
                eyes.split_info,
            ),
        ],
        Quiz(
            say(
                "A column has a different name in each of the {} rows. What is its SplitInfo?", size
            ),
            ["0", "1", "3", "8"],
            2,
            say(
                "It is log₂ {} = {} bits, the most that {} rows allow. So the ratio holds "
                "identifiers back.",
                size,
                Count(float(entropy(np.ones(size)))),
                size,
            ),
        ),
    )


def on_thresholds(people: Dataset) -> Content:
    root = root_of(learned(people))
    heights = people.attributes[0]
    search = root.thresholds(0)
    scenes = []
    for cut in search.cuts.tolist():
        tried = search.candidate(cut)
        blocks = [*sorted_values(root, search, cut), gain_formula(tried, root.name(tried))]
        scenes.append(Scene(root.name(tried), blocks, rows_of=root, tried=tried))
    return Content(
        say("C4.5 turns a number into a two-way question: is it at most some threshold?"),
        Activity("Find the cut that gains most:", scenes, is_slider=True),
        [
            say(
                "ID3 makes a branch for each of the {} heights, and has none for a new one. C4.5 "
                "sorts the values and tries a cut in each of the {} gaps.",
                heights.value_count,
                len(search.cuts),
            ),
            say(
                "The best cut then competes with the other attributes. Height may be cut again "
                "further down."
            ),
        ],
        Quiz(
            say("Why is Height ≤ {} not tried?", heights.value(heights.value_count - 1)),
            ["It would split nothing", "Tall people are rare"],
            0,
            say("It is the largest height, so every row would go the same way."),
        ),
    )


def on_average(weather: Dataset) -> Content:
    unguarded, guarded = (learned(weather, average_gain=is_on) for is_on in (False, True))
    root = root_of(guarded)
    temperature = root.candidates[1]
    average = root.decision.average
    scenes = [
        Scene(
            name,
            [note("This tree is {} tests deep.", max(each.grown.depths))],
            TreeView(each.grown, 0),
        )
        for name, each in (("Off", unguarded), ("On", guarded))
    ]
    return Content(
        say(
            "Dividing by a tiny SplitInfo flatters a poor test. So C4.5 first drops the tests with "
            "less than average gain."
        ),
        Activity("The average-gain rule:", scenes),
        [
            say(
                "{} peels off one row and gains only {}. But its SplitInfo of {} gives it the "
                "best ratio, {}.",
                root.name(temperature),
                temperature.gain,
                temperature.split_info,
                temperature.ratio,
            ),
            say(
                "Always taking the best ratio grows a long chain. The average gain, {}, rules that "
                "test out.",
                average.gain if average else 0.0,
            ),
        ],
        Quiz(
            say("Can the average-gain rule ever drop all the tests?"),
            ["Yes", "No"],
            1,
            say("The highest gain is never below the average."),
        ),
    )


def on_missing(weather: Dataset) -> Content:
    root = root_of(learned(weather))
    outlook = root.candidates[0]
    tree = root.tree
    sizes = outlook.table.sum(axis=1)
    known = Count(outlook.table.sum())
    row = 1 + int(np.argmax(weather.cells.codes[:, 0] < 0))
    parts = dict(zip(tree.root.children, partition(weather, root.cases, outlook.test), strict=True))
    shares = (each for size in sizes.tolist() for each in (Count(size), known))
    scenes = [
        Scene(
            "Before",
            [sentence("The Outlook of row {} is unknown.", row)],
            TreeView(tree, 0, 0),
            {0: root.cases},
        ),
        Scene(
            "After",
            [
                sentence(
                    "Row {} has gone down all three branches, as {}/{}, {}/{} and {}/{} of a row.",
                    row,
                    *shares,
                )
            ],
            TreeView(tree, 0, 1),
            parts,
        ),
    ]
    return Content(
        say(
            "When a value is unknown, C4.5 neither drops the row nor guesses. It shares the row "
            "among the branches."
        ),
        Activity(f"Watch row {row} at the split:", scenes),
        [
            say("Each branch gets the same share of the row as it has of the known rows."),
            say(
                "Outlook's gain is worked out on the {} known rows, and scaled down by {}/{}. That "
                "gives {}.",
                known,
                known,
                len(weather),
                outlook.gain,
            ),
        ],
        Quiz(
            say("Does the gap raise Outlook's SplitInfo, or lower it?"),
            ["It raises it", "It lowers it"],
            0,
            say(
                "The unknown row counts as one more group, so SplitInfo rises from {}, for the "
                "known rows alone, to {}.",
                float(entropy(sizes)),
                outlook.split_info,
            ),
        ),
    )


def on_costs(engines: Dataset) -> Content:
    plain, thrifty = (learned(engines, criterion=each) for each in ("gain_ratio", "tan_schlimmer"))
    noise, *_, scan = root_of(thrifty).candidates
    costs = [Exact(engines.attributes[each.attribute].cost) for each in (scan, noise)]
    scenes = []
    for name, result in (("Gain ratio", plain), ("IG² / cost", thrifty)):
        root = root_of(result)
        cost = mean_cost(result.grown, engines, result.settings)
        said = sentence("Checking an engine costs {} on average.", Strong(f"{cost:.3g}"))
        scenes.append(
            Scene(name, [ranking(root, root.candidates), said], TreeView(result.grown, 0))
        )
    return Content(
        say(
            "Some values cost money or time to find out. A cost criterion asks the cheap questions "
            "first."
        ),
        Activity("Rank the tests by:", scenes),
        [
            say(
                "A scan tells all about an engine (IG {}) but costs {}. Listening for noise tells "
                "less (IG {}) and costs {}.",
                scan.gain,
                costs[0],
                noise.gain,
                costs[1],
            ),
            say("Tan and Schlimmer's score divides the square of the gain by the cost."),
        ],
        Quiz(
            say("What does the cheaper tree give up?"),
            ["Accuracy", "Simplicity"],
            1,
            say(
                "Unpruned, it still gets {} of the training rows right, but it needs {} nodes "
                "instead of {}.",
                Percent(tested(thrifty.grown, engines, thrifty.settings).accuracy),
                len(thrifty.grown),
                len(plain.grown),
            ),
        ),
    )
