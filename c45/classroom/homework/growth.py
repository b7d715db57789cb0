"""The questions that every sheet has: the root's figures, and the shape of the tree."""

from collections.abc import Iterable, Iterator

from c45.classroom.homework.logarithms import log_error
from c45.classroom.homework.request import Request
from c45.classroom.homework.tasks import Answer, Task, room_for_exact
from c45.classroom.homework.ties import Ties
from c45.language import tr
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decide import decide
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.settings.presets import PRESETS
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import drift
from c45.teach.practice.questions import Kind, questions
from c45.teach.presets import PRESET_NAMES


def growth_tasks(learned: Learned, request: Request) -> list[Task]:
    """The questions about growth. Only a table that is set as it is can have a tie."""
    ties = Ties(learned.dataset, learned.settings) if request.as_is else None
    root = NodeContext(learned.dataset, learned.settings, learned.grown, 0)
    figures = figure_tasks(root, log_error(request.has_logarithms), ties)
    return [*figures, *_shape_tasks(learned, request, ties)]


def figure_tasks(root: NodeContext, error: float = 0.0, ties: Ties | None = None) -> Iterator[Task]:
    """The questions about the root's figures. `error` is that of the student's logarithms."""
    asked = [Kind.GAIN, Kind.NET_GAIN]
    if CRITERIA[root.settings.criterion].is_ratio:
        asked += [Kind.SPLIT_INFO, Kind.RATIO]
    for place, candidate in enumerate(filter(can_be_scored, root.candidates)):
        part = candidate.attribute
        name = root.dataset.attributes[part].name
        cuts = ties.best_cuts(root.cases, candidate) if ties else []
        entropy, *others = questions(root, candidate)
        if place == 0:
            question = tr("{figure} of the whole table", figure=entropy.name)
            yield Task("entropy", question, entropy.answer, drift(entropy, candidate, error))
        if (threshold := candidate.test.threshold) is not None:
            question = tr("The best threshold for {attribute}", attribute=name)
            thresholds = [each.test.threshold or 0.0 for each in cuts]
            room = room_for_exact(threshold, *thresholds)
            yield _with(thresholds, Task("threshold", question, threshold, room, part=part))
        for each in (each for each in others if each.kind in asked):
            question = tr("{figure} of {attribute}", figure=each.name, attribute=name)
            room = drift(each, candidate, error)
            task = Task(each.kind.name.lower(), question, each.answer, room, part=part)
            theirs = (q.answer for cut in cuts for q in questions(root, cut) if q.kind is each.kind)
            yield _with((value for value in theirs if abs(value - each.answer) > 1e-9), task)


def _shape_tasks(learned: Learned, request: Request, ties: Ties | None) -> Iterator[Task]:
    dataset = learned.dataset
    tree = learned.grown
    everyone = dataset.all_cases()
    names = [attribute.name for attribute in dataset.attributes]

    def naming(topic: str, question: str, attribute: int, rivals: Iterable[Candidate]) -> Task:
        task = Task(topic, question, names[attribute], options=names)
        return _with((names[each.attribute] for each in rivals), task)

    tests = [(index, node.test) for index, node in enumerate(tree.nodes) if node.test]
    rivals = ties.best_tests(everyone, 0) if ties else []
    yield naming("root", tr("The attribute at the root"), tests[0][1].attribute, rivals)
    for part, preset in enumerate(rival_presets(request)):
        if winner := decide(dataset, everyone, PRESETS[preset]).winner:
            question = tr(
                "The attribute that {preset} would put at the root", preset=PRESET_NAMES[preset]
            )
            yield naming("rival", question, winner.attribute, ())._replace(part=part)
    for _, test in tests[1:2]:
        row = row_of_second_test(learned)
        question = tr(
            "The attribute of the second test that row {row} meets", row=dataset.name(row)
        )
        yield naming("second", question, test.attribute, ties.second_tests(row) if ties else ())
    question = tr("The number of leaves in the whole tree, empty ones included")
    counts = sorted(ties.leaf_counts(everyone)) if ties else []
    yield _with(counts, Task("leaves", question, len(tree.leaves)))


def row_of_second_test(learned: Learned) -> int:
    """The row by which a sheet names that node, since its condition would give the tree away."""
    dataset = learned.dataset
    tests = [index for index, node in enumerate(learned.grown.nodes) if node.test]
    cases = NodeContext(dataset, learned.settings, learned.grown, tests[:2][-1]).cases
    shares = cases.weights / dataset.all_cases().weights[cases.rows]
    return int(cases.rows[shares == shares.max()].min())


def _with(answers: Iterable[Answer], task: Task) -> Task:
    return task._replace(also=[each for each in dict.fromkeys(answers) if each != task.answer])


def rival_presets(request: Request) -> list[str]:
    return [
        each for each in ("id3", "c45") if request.disagree and each != request.algorithm.preset
    ]
