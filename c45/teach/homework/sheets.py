"""A variant's questions, with their answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c45.document.blocks import Block, Section, Table, sentence
from c45.document.formula import Exact, Number
from c45.document.text import Sayable, Span
from c45.learner.criteria import CRITERIA
from c45.learner.data import Dataset
from c45.learner.decide import decide
from c45.learner.learn import Learned
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS
from c45.teach.context import NodeContext
from c45.teach.growth.choice import choice_step
from c45.teach.growth.scoring import can_be_scored
from c45.teach.homework.sampling import Request
from c45.teach.practice.marking import drift
from c45.teach.practice.questions import Kind, questions
from c45.teach.presets import PRESET_NAMES
from c45.teach.rows import row_table
from c45.teach.solution import solution

RULES = {
    "id3": (
        "Take the highest information gain. Give every value its own branch, be it a number or ?."
    ),
    "c45": "Take the highest gain ratio among the tests with at least average gain. Cut a numeric "
    "attribute where the gain is highest, at the value just below the cut. Share a row with an "
    "unknown value (?) among the branches.",
    "release8": "Follow Quinlan's Release 8 at its defaults: gain ratio, the average-gain rule "
    "without many-valued attributes, at least 2 cases in two branches, and the threshold penalty.",
    "j48": "Follow Weka's J48 at its defaults: gain ratio, the average-gain rule without "
    "many-valued attributes, at least 2 cases in two branches, and the threshold penalty.",
}
NO_MINIMUM = (
    " Even a fraction of a row may have its own branch: in the app, set Minimum cases to 0."
)


class Task(NamedTuple):
    question: str
    answer: float | str
    tolerance: float = 0.0  # 0 for an exact number
    options: Sequence[str] = ()


def tasks(learned: Learned, request: Request) -> list[Task]:
    dataset, tree = learned.dataset, learned.grown
    root, *lower = (
        NodeContext(dataset, learned.settings, tree, i)
        for i, node in enumerate(tree.nodes)
        if node.test
    )
    names = [attribute.name for attribute in dataset.attributes]
    asked = [Kind.GAIN, Kind.NET_GAIN]
    if CRITERIA[learned.settings.criterion].is_ratio:
        asked += [Kind.SPLIT_INFO, Kind.RATIO]

    found: list[Task] = []
    for candidate in filter(can_be_scored, root.candidates):
        name, threshold = names[candidate.attribute], candidate.test.threshold
        entropy, *others = questions(root, candidate)
        if not found:
            found.append(Task("H(S) of the whole table", entropy.answer, drift(entropy, candidate)))
        if threshold is not None:
            found.append(Task(f"The best threshold for {name}", threshold))
        found += [
            Task(f"{each.label} of {name}", each.answer, drift(each, candidate))
            for each in others
            if each.kind in asked
        ]
    found.append(Task("The attribute at the root", _root(dataset, learned.settings), options=names))
    for preset in ("id3", "c45") if request.disagree else ():
        if preset != request.preset:
            question = f"The attribute that {PRESET_NAMES[preset]} would put at the root"
            found.append(Task(question, _root(dataset, PRESETS[preset]), options=names))
    if test := lower[0].node.test:
        # The branch is named by one of its rows, since its condition would give the root away.
        row = int(lower[0].cases.rows[lower[0].cases.weights == 1].min()) + 1
        question = f"The attribute of the second test that row {row} meets"
        found.append(Task(question, names[test.attribute], options=names))
    found.append(
        Task("The number of leaves in the whole tree, empty ones included", len(tree.leaves))
    )
    return found


def _root(dataset: Dataset, settings: Settings) -> str:
    winner = decide(dataset, dataset.all_cases(), settings).winner
    return dataset.attributes[winner.attribute].name if winner else ""


def instructions(learned: Learned, request: Request) -> Iterator[Block]:
    yield sentence(
        "Grow the {} tree that predicts {}, without pruning. {} Use logarithms to base 2, and give "
        "three decimals.",
        PRESET_NAMES[request.preset],
        learned.dataset.target,
        RULES[request.preset] + (NO_MINIMUM if request.missing and request.preset == "c45" else ""),
    )
    yield from row_table(learned.dataset, range(len(learned.dataset)))


def question_sheet(learned: Learned, request: Request) -> Iterator[Block]:
    yield from instructions(learned, request)
    rows: list[list[Sayable]] = [
        [number, task.question, "_" * 14] for number, task in enumerate(tasks(learned, request), 1)
    ]
    yield Table(["No.", "Find", "Your answer"], rows)
    yield sentence("Show your working, and draw the whole tree.")


def worked_solution(learned: Learned, request: Request) -> Iterator[Block]:
    yield Section("Answers")
    answers: list[list[Sayable]] = [
        [number, task.question, shown(task)]
        for number, task in enumerate(tasks(learned, request), 1)
    ]
    yield Table(["No.", "Find", "Answer"], answers)
    yield from solution(learned)
    for preset in ("id3", "c45") if request.disagree else ():
        if preset != request.preset:
            yield Section(f"The root by {PRESET_NAMES[preset]}")
            yield from choice_step(NodeContext(learned.dataset, PRESETS[preset], learned.grown, 0))


def shown(task: Task) -> Span:
    if isinstance(task.answer, str):
        return task.answer
    return Number(task.answer) if task.tolerance else Exact(task.answer)
