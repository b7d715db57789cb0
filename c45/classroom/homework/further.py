"""The further kinds of question: classify a case, judge a pruning, write the rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from c45.classroom.homework.sampling import TARGET
from c45.classroom.homework.tasks import Exercise, Task
from c45.classroom.homework.variants import LEAD
from c45.document.blocks import Block, Section, Table, note, paragraph, sentence
from c45.document.formula import Exact
from c45.document.printers.text import plain
from c45.document.text import say
from c45.document.words import value_name
from c45.language import Phrase, listed, tr
from c45.learner.data import UNKNOWN_TEXT, Cells, Dataset
from c45.learner.learn import Learned, learn
from c45.learner.predicting.classify import arrivals, probabilities
from c45.learner.pruning.cost_complexity import pruning_path
from c45.learner.pruning.pessimistic import (
    SIMPLICITY_BONUS,
    Action,
    Regime,
    Verdict,
    regime,
    witten_z,
)
from c45.learner.settings import Settings
from c45.learner.tree import Node
from c45.tables.cases import Value, one_case
from c45.tables.columns import assemble, categorical_column
from c45.teach.practice.mistakes import Slip
from c45.teach.predicting.prediction import prediction
from c45.teach.predicting.rules import premise
from c45.teach.pruning.estimates import E, estimate_working
from c45.teach.pruning.walk import PruningWalk

DRAWS = 60
ROUNDING = 0.005
TEST = "U"  # the one whose pruning is judged
BRANCHES = ("a", "b", "c")
VERDICTS = (Phrase("Keep the test"), Phrase("Prune it to a leaf"))
CONDITIONS = {
    Regime.NO_ERRORS: Phrase("If e = 0:"),
    Regime.NORMAL: Phrase("If e is 1 or more and n − e is over 0.5, with f = e + 0.5 and z = {z}:"),
    Regime.TINY_LEAF: Phrase("If e is 1 or more and n − e is at most 0.5 (it may be below 0):"),
    Regime.UNDER_ONE_ERROR: Phrase(
        "If e is between 0 and 1, use the same n's E for e = 0 and e = 1:"
    ),
    Regime.WITTEN: Phrase("With f = e / n and z = {z}:"),
    Regime.PENALTY: Phrase("The penalty is {penalty}:"),
}


def classify_a_case(learned: Learned, random: Random) -> Exercise:
    values, case = _telling_case(learned, random, None)
    given = sentence(
        "Case A has {values}. A branch with no training rows takes its parent's class.",
        values=_spelled(values, learned.dataset),
    )
    working = [Section(tr("Case A")), *prediction(learned, case)]
    return Exercise([given], _about(values, _class_of("case", "A", learned, case)), working)


def classify_with_a_gap(learned: Learned, random: Random) -> Exercise:
    dataset = learned.dataset
    root = learned.tree.root.test
    values, case = _telling_case(learned, random, root.attribute if root else 0)
    rule = say(
        "Where a test meets its unknown value, it follows every branch, "
        "in the shares of the training rows."
    )
    if learned.settings.missing == "value":
        rule = say(
            "Where a test meets its unknown value, it follows the branch for ?, "
            "or else stops and takes that node's mix of classes."
        )
    if learned.settings.fills_gaps:
        rule = say(
            "Where a test meets its unknown value, "
            "it takes the commonest value of the training rows there."
        )
    given = paragraph(say("Case B has {values}.", values=_spelled(values, learned.dataset)), rule)
    chance = float(probabilities(learned.tree, case, learned.settings)[0, 0])
    asked = Task(
        "gap",
        tr("The probability that case B is {label}", label=dataset.classes[0]),
        chance,
        ROUNDING,
    )
    working = [Section(tr("Case B")), *prediction(learned, case)]
    tasks = _about(values, [asked, *_class_of("gap", "B", learned, case)])
    return Exercise([given], tasks, working)


def _about(values: Mapping[str, Value], tasks: Iterable[Task]) -> list[Task]:
    """The questions with their case, so that marking can send it down a student's own tree."""
    case = {name: None if value is None else str(value) for name, value in values.items()}
    return [task._replace(case=case) for task in tasks]


def _telling_case(
    learned: Learned, random: Random, unknown: int | None
) -> tuple[dict[str, Value], Cells]:
    """Draw many cases, and pick a new one that has a clear class and goes far down the tree."""
    dataset = learned.dataset
    tree = learned.tree

    def draw() -> tuple[dict[str, Value], Cells]:
        values: dict[str, Value] = {
            each.name: None
            if position == unknown
            else each.value(random.randrange(each.value_count))
            for position, each in enumerate(dataset.attributes)
        }
        return values, one_case(dataset, values)

    def merit(drawn: tuple[dict[str, Value], Cells]) -> tuple[bool, ...]:
        case = drawn[1]
        ends = [index for index, _ in arrivals(tree, case, learned.settings)]
        return (
            any(_class_of("", "", learned, case)),
            all(tree.nodes[end].weight for end in ends),
            max(tree.depths[end] for end in ends) > 1,
            not (dataset.cells.codes == case.codes).all(axis=1).any(),
        )

    return max((draw() for _ in range(DRAWS)), key=merit)


def _class_of(topic: str, name: str, learned: Learned, case: Cells) -> Iterator[Task]:
    """The question about a case's class. There is none if two classes are nearly tied."""
    chances = probabilities(learned.tree, case, learned.settings)[0]
    classes = learned.dataset.classes
    second, first = np.sort(chances)[-2:]
    if first - second >= LEAD:
        yield Task(
            topic,
            tr("The class of case {name}", name=name),
            classes[int(chances.argmax())],
            options=classes,
            part=1,
        )


def _spelled(values: dict[str, Value], dataset: Dataset) -> str:
    answers = [
        f"{each.name} = {value_name(each, str(values[each.name] or UNKNOWN_TEXT))}"
        for each in dataset.attributes
    ]
    return plain(listed(answers, len(answers)))


def judge_a_pruning(learned: Learned, random: Random) -> Exercise:
    """A method with no exercise of its own gets C4.5's."""
    if learned.settings.pruning == "cost_complexity":
        return find_the_weakest_link(learned)
    return _estimate_the_errors(learned, random)


def _estimate_the_errors(learned: Learned, random: Random) -> Exercise:
    """A test of the student's own tree is nearly always kept. This one is kept half the time."""
    is_to_be_kept = random.choice([True, False])
    classes = learned.dataset.classes[:2]
    settings = replace(learned.settings, prune=True, pruning="pessimistic", collapse=False)
    settings = replace(settings, costs={}, choices={(): TEST})
    for _ in range(DRAWS):
        counts = [[random.randint(1, 8), random.randint(0, 5)] for _ in BRANCHES]
        counts[-1].reverse()
        pruned = learn(_counted_rows(counts, classes), settings)
        verdict = pruned.pruning.judgements[0].verdict
        if _is_clear(verdict) and (verdict.action is Action.KEEP) == is_to_be_kept:
            break
    which = sentence("In another tree, a test U has three leaves, with these training rows.")
    leaves = Table(
        [tr("Leaf"), *classes], [[name, *its] for name, its in zip(BRANCHES, counts, strict=True)]
    )
    return _judge_the_test(PruningWalk(pruned, in_detail=True), [which, leaves])


def _counted_rows(counts: Sequence[Sequence[int]], classes: Sequence[str]) -> Dataset:
    rows = [
        (branch, label)
        for branch, its in zip(BRANCHES, counts, strict=True)
        for label, count in zip(classes, its, strict=True)
        for _ in range(count)
    ]
    branches, labels = zip(*rows, strict=True)
    return assemble([categorical_column(TEST, branches)], categorical_column(TARGET, labels))


def _is_clear(verdict: Verdict) -> bool:
    return abs(verdict.as_subtree + SIMPLICITY_BONUS - verdict.as_leaf) >= 2 * LEAD


def _judge_the_test(walk: PruningWalk, which: Sequence[Block]) -> Exercise:
    settings = walk.learned.settings
    here = walk.judged(walk[1])
    verdict = walk.learned.pruning.judgements[0].verdict
    nodes = [here.node, *(here.nodes[child] for child in here.node.children)]
    formulas = _formulas_for([each for each in nodes if each.weight], settings)
    rule = paragraph(
        say("A leaf that gets e of its n rows wrong is expected to make E errors, as below."),
        say("The confidence CF is {confidence}.", confidence=Exact(settings.confidence))
        if settings.estimate != "penalty"
        else (),
        say(
            "{test} stays only if its leaves are expected to save more than {bonus} errors.",
            test=TEST,
            bonus=Exact(SIMPLICITY_BONUS),
        ),
    )
    as_leaf = tr("The errors expected of one leaf in place of {test}", test=TEST)
    as_subtree = tr("The errors expected of {test}'s leaves together", test=TEST)
    tasks = [
        _estimate_of(nodes[:1], as_leaf, verdict.as_leaf),
        _estimate_of(nodes[1:], as_subtree, verdict.as_subtree),
    ]
    if _is_clear(verdict):
        keep, prune = map(tr, VERDICTS)
        answer = keep if verdict.action is Action.KEEP else prune
        question = tr("What pruning does with {test}", test=TEST)
        tasks.append(Task("pruning", question, answer, options=(keep, prune)))
    tasks = [task._replace(part=part) for part, task in enumerate(tasks)]
    steps = range(1, len(walk) - 1)
    working = [block for step in steps for block in walk.blocks(walk[step])]
    title = Section(tr("Judging {test}", test=TEST))
    return Exercise([*which, rule, *formulas], tasks, [title, *working])


def _estimate_of(leaves: Sequence[Node], question: str, errors: float) -> Task:
    slips = {
        Slip.OBSERVED.name: sum(each.errors for each in leaves),
        Slip.RATE.name: errors / sum(each.weight for each in leaves),
    }
    return Task("pruning", question, errors, 4 * ROUNDING, slips=slips)


def _formulas_for(leaves: Sequence[Node], settings: Settings) -> Iterator[Block]:
    """Each case that these leaves need, in symbols, after the condition under which it holds."""
    needed = {regime(n.weight, n.errors, settings): (n.weight, n.errors) for n in leaves}
    for leaf in leaves:
        if regime(leaf.weight, leaf.errors, settings) is Regime.UNDER_ONE_ERROR:
            needed |= {regime(leaf.weight, e, settings): (leaf.weight, e) for e in (0, 1)}
    z = settings.arithmetic.z(settings.confidence)
    if Regime.WITTEN in needed:
        z = witten_z(settings)
    for case, condition in CONDITIONS.items():
        if case in needed:
            yield note(condition, z=z, penalty=Exact(settings.penalty))
            formulas = list(estimate_working(E, *needed[case], settings))
            for formula in formulas[-1:] if case is Regime.UNDER_ONE_ERROR else formulas:
                yield replace(formula, symbols_only=True, caption="")


def find_the_weakest_link(learned: Learned) -> Exercise:
    pruned = learn(learned.dataset, replace(learned.settings, prune=True, alpha=1.0))
    walk = PruningWalk(pruned)
    path = pruning_path(learned.tree)
    given = sentence(
        "A test is worth the training errors that it saves, "
        "divided by the rows of the table and by one less than its leaves. "
        "Alpha cuts the tests that are worth no more, the weakest first."
    )
    alphas = {
        tr("The least alpha that prunes the tree to one leaf"): path[-1].alpha,
        tr("The worth of the weakest link"): pruned.pruning.judgements[0].verdict.alpha,
    }
    tasks = [
        Task("pruning", question, alpha, ROUNDING / 5, part=part)
        for part, (question, alpha) in enumerate(alphas.items())
    ]
    working = [block for step in walk.starts for block in walk.blocks(walk[step])]
    return Exercise([given], tasks, [Section(tr("The weakest links")), *working])


def row_of_longest_rule(learned: Learned) -> tuple[int, int]:
    """A deep leaf, and a row that goes only there."""
    tree = learned.tree
    reached = arrivals(tree, learned.dataset.cells, learned.settings)
    ends = [(leaf, cases) for leaf, cases in reached if cases.weights.max() == 1]
    leaf, cases = max(ends, key=lambda end: (tree.depths[end[0]], len(end[1].rows)))
    return leaf, int(cases.rows[cases.weights == 1].min())


def write_the_rules(learned: Learned, random: Random) -> Exercise:
    dataset = learned.dataset
    tree = learned.tree
    leaf, its_row = row_of_longest_rule(learned)
    row = dataset.name(its_row)
    covered = tr("The number of rows that the rule for row {row} covers", row=row)
    if any(attribute.has_unknowns for attribute in dataset.attributes):
        covered = tr(
            "The number of rows that the rule for row {row} covers, with shared rows as fractions",
            row=row,
        )
    weight = tree.nodes[leaf].weight
    tasks = [
        Task("rules", tr("The tree as IF–THEN rules, one for each leaf"), rules_of(learned)),
        Task("rules", covered, weight, ROUNDING if weight % 1 else 0.0, part=1),
    ]
    return Exercise([], tasks, [])


def rules_of(learned: Learned) -> str:
    tree = learned.tree
    dataset = learned.dataset
    return "; ".join(
        tr(
            "IF {premise} THEN {label}",
            premise=premise(tree, dataset, leaf),
            label=dataset.classes[tree.nodes[leaf].label],
        )
        for leaf in tree.leaves
    )


# The keys are those of `TOPICS`.
QUESTION_KINDS: dict[str, Callable[[Learned, Random], Exercise]] = {
    "case": classify_a_case,
    "gap": classify_with_a_gap,
    "pruning": judge_a_pruning,
    "rules": write_the_rules,
}
