"""The lessons on what a tree is, and on how ID3 grows one."""

from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Table, sentence
from c45.document.formula import Count
from c45.document.pictures import Curve
from c45.document.text import Percent, Sayable, Strong, say
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.criteria import entropy
from c45.learner.predicting.classify import arrivals
from c45.learner.predicting.evaluate import cross_validate, tested
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from c45.tables.translating import table_word
from c45.teach.context import NodeContext
from c45.teach.growth.areas import gain_areas
from c45.teach.growth.working import impurity_formula
from c45.teach.lessons.parts import Activity, Content, Quiz, Scene, learned, root_of
from c45.teach.walk import TreeView

WALKED_ROW = 8  # a sunny day, which takes two questions


def on_trees(tennis: Dataset) -> Content:
    result = learned(tennis, "id3")
    tree = result.tree
    row = np.array([WALKED_ROW])
    ((end, _),) = arrivals(tree, tennis.cells.take(row), result.settings)
    names = [each.name for each in tennis.attributes]
    values = [
        a.value(code)
        for a, code in zip(tennis.attributes, tennis.cells.codes[WALKED_ROW].tolist(), strict=True)
    ]
    scenes = []
    name = tr("Start")
    for index in tree.lineage(end):
        node = tree.nodes[index]
        asked = [node.test.attribute] if node.test else []
        if asked:
            said = sentence(
                "The tree asks about {attribute}. "
                "This day has {value}, so it will take that branch.",
                attribute=Strong(names[asked[0]]),
                value=Strong(values[asked[0]]),
            )
        else:
            label = words.class_name(tennis, node.label)
            said = sentence(
                "This is a leaf. It asks nothing more, and predicts {label}.", label=label
            )
        cells: list[Sayable] = [WALKED_ROW + 1, *values]
        table = Table(
            [tr("Day"), *names], [cells], highlighted_columns=[each + 1 for each in asked]
        )
        resting = {index: tennis.all_cases().where(row)}
        scenes.append(Scene(name, [table, said], TreeView(tree, index), resting))
        name = tr("Answer {attribute}", attribute=names[asked[0]]) if asked else ""
    rain = tree.nodes[tree.root.children[tennis.attributes[0].categories.index(table_word("Rain"))]]
    windy = tree.nodes[rain.children[tennis.attributes[3].categories.index(table_word("Strong"))]]
    return Content(
        say(
            "A decision tree predicts one column of a table, the class, "
            "by asking about the others, the attributes. Each question is a test."
        ),
        Activity(tr("Walk day {day} down the tree:", day=WALKED_ROW + 1), scenes),
        [
            say(
                "This tree says whether a day is good for tennis. It was learned from {days} days, "
                "its training rows, and each box counts those that reach it.",
                days=len(tennis),
            ),
            say("The next lessons show how its questions were chosen."),
        ],
        Quiz(
            say("A new day has Rain, and Strong wind. What does the tree predict?"),
            tennis.classes,
            windy.label,
            say(
                "Rain leads to the question about Wind, and Strong to the leaf {label}.",
                label=words.class_name(tennis, windy.label),
            ),
        ),
    )


def on_entropy(tennis: Dataset) -> Content:
    size = len(tennis)
    yes = tennis.classes.index(table_word("Yes"))
    examples = [int(np.argmax(tennis.labels == label)) for label in (yes, 1 - yes)]
    tables = [tennis.subset(np.repeat(examples, [n, size - n])) for n in range(size + 1)]
    mixes = [
        root_of(learned(replace(each, numbers=None, row_names=None), "id3")) for each in tables
    ]
    heights = [float(entropy(each.decision.counts)) for each in mixes]
    scenes = [
        Scene(
            tr("{yes} of {rows} are Yes", yes=count, rows=size),
            [
                Curve(heights, count, tr("Rows that are Yes")),
                impurity_formula(here.decision.counts),
            ],
            rows_of=here,
        )
        for count, here in enumerate(mixes)
    ]
    real = int((tennis.labels == yes).sum())
    return Content(
        say(
            "Entropy, H, measures how mixed the classes are, "
            "and so how unsure we are of a row's class."
        ),
        Activity(tr("Find the most uncertain mix:"), scenes, real, is_slider=True),
        [
            say(
                "It is counted in bits, and is {zero} when the rows are pure: all of one class. "
                "The tennis table, with {yes} Yes and {no} No, has H = {entropy}.",
                zero=Count(heights[0]),
                yes=real,
                no=size - real,
                entropy=heights[real],
            ),
            say("In the formula, p is the share of the rows that are in class c."),
        ],
        Quiz(
            say(
                "Which is more uncertain: 2 Yes in {rows} rows, or {many}?",
                rows=size,
                many=size - 2,
            ),
            [tr("{count} Yes", count=2), tr("{count} Yes", count=size - 2), tr("Neither")],
            2,
            say(
                "They have {first} and {second}. "
                "Entropy sees how lopsided the mix is, not which class leads.",
                first=heights[2],
                second=heights[-3],
            ),
        ),
    )


def trial_scenes(root: NodeContext) -> list[Scene]:
    return [
        Scene(root.name(each), [gain_areas(root, each)], rows_of=root, tried=each)
        for each in root.candidates
    ]


def on_gain(tennis: Dataset) -> Content:
    root = root_of(learned(tennis, "id3"))
    outlook = root.candidates[0]
    before = float(entropy(root.decision.counts))
    overcast = int(
        outlook.table[tennis.attributes[0].categories.index(table_word("Overcast"))].sum()
    )
    return Content(
        say(
            "A good question leaves groups that are less mixed. "
            "Information gain, IG, is the entropy that it removes."
        ),
        Activity(tr("Find the highest gain:"), trial_scenes(root), first=1),
        [
            say(
                "The tennis table starts with {entropy} bits. "
                "Take away the average entropy of the branches, and what is left is the gain.",
                entropy=before,
            ),
            say("ID3 takes the highest gain, and then does the same in each branch."),
        ],
        Quiz(
            say(
                "Overcast is one of Outlook's three branches. "
                "How much does it count in the average?"
            ),
            ["1/3", f"{overcast}/{len(tennis)}", tr("Not at all")],
            1,
            say(
                "A branch counts by its share of the rows. "
                "With 1/3 each, Outlook's gain would come out as {unweighted} instead of {gain}.",
                unweighted=before - float(entropy(outlook.table).mean()),
                gain=outlook.gain,
            ),
        ),
    )


def on_identifiers(seedlings: Dataset) -> Content:
    with_pots = read_named("seedlings", Overrides(categorical=("Pot",))).dataset
    id3 = learned(seedlings, "id3")
    root = root_of(learned(with_pots, "id3"))
    pot, shelf, water, *_ = root.candidates
    unseen = cross_validate(seedlings, id3.settings)
    branch = next(
        b for b, child in enumerate(id3.tree.root.children) if id3.tree.nodes[child].weight == 1
    )
    lone = id3.tree.nodes[id3.tree.root.children[branch]]
    return Content(
        say(
            "A branch with one row is always pure. "
            "So gain favours columns with many rare values, however useless."
        ),
        Activity(tr("Split the pots by:"), trial_scenes(root)[2::-1]),
        [
            say(
                "Water really helps seeds to sprout, and gains {water_gain}. "
                "The shelf has no effect, yet its {shelves} values gain {shelf_gain}. "
                "The pot's own label gains all {pot_gain} bits.",
                water_gain=water.gain,
                shelves=len(shelf.table),
                shelf_gain=shelf.gain,
                pot_gain=pot.gain,
            ),
            say(
                "Even with Pot left out, ID3 gets {trained} of its training rows right, "
                "but {unseen} of unseen rows, which are held back to try it on.",
                trained=Percent(tested(id3.tree, seedlings, id3.settings).accuracy),
                unseen=Percent(unseen.accuracy),
            ),
        ],
        Quiz(
            say(
                "ID3 splits on Shelf, and shelf {shelf} has one pot. "
                "What will it predict for new pots there?",
                shelf=seedlings.attributes[0].value(branch),
            ),
            [tr("It depends on the water"), tr("What that pot did")],
            1,
            say(
                "It predicts {label} for them all: it has memorised one row.",
                label=words.class_name(seedlings, lone.label),
            ),
        ),
    )
