"""Homework folders that have no `marking.json`, but only `answer-key.csv` and the tables.

The key's answers decide. To name slips, we look for settings that give the key's figures.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from c45.classroom.homework.growth import figure_tasks
from c45.classroom.homework.tasks import Task
from c45.classroom.marking.grading import Paper
from c45.classroom.marking.key import damaged, root_of
from c45.errors import C45Error
from c45.language.current import ENGLISH, writing_in
from c45.learner.data import Dataset
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS
from c45.tables.cases import rows_of
from c45.tables.guessing.infer import interpret
from c45.tables.guessing.numbers import typed_number
from c45.tables.reader import read_table
from c45.tables.source import Overrides, Source
from c45.teach.context import NodeContext

KEY_FILE = "answer-key.csv"
AS_WRITTEN = Overrides(header=True, trim=False, merge_case=False, missing_marks=(), count=())
THRESHOLD = "The best threshold for "
VERDICTS = ("Keep the test", "Make it a leaf")  # as those sheets word them
FIGURES = ("entropy", "gain", "net_gain", "split_info", "ratio")
TOPIC_BY_START = {
    ("H(S)", "Gini(S)", "Err(S)"): "entropy",
    (THRESHOLD,): "threshold",
    ("IG after the penalty", "ΔGini after the penalty", "ΔErr after the penalty"): "net_gain",
    ("IG ", "ΔGini ", "ΔErr "): "gain",
    ("SplitInfo ",): "split_info",
    ("IGR ",): "ratio",
    ("The attribute at",): "root",
    ("The attribute that",): "rival",
    ("The attribute of",): "second",
    ("The number of leaves",): "leaves",
    ("The class of case A",): "case",
    ("The class of case B", "The probability"): "gap",
    ("The errors", "What pruning", "The least alpha", "The worth"): "pruning",
    ("The tree as", "The number of rows"): "rules",
}
# Those that can change a figure at the root.
SETTINGS_TO_TRY = {
    "criterion": ("gain_ratio", "gain", "gini", "error"),
    "missing": ("fractional", "value"),
    "branches": ("each_value", "two_groups", "one_against_rest"),
    "threshold_by": ("gain", "gain_ratio"),
    "threshold_penalty": (False, True),
    "side_minimum": (False, True),
    "min_cases": (0, 2),
}

KeyRow = tuple[str, str, float]  # a question, its answer and its tolerance


def read_key(content: bytes, file_at: Callable[[str], bytes | None]) -> dict[int, Paper]:
    rows: dict[int, list[KeyRow]] = defaultdict(list)
    try:
        _, *lines = rows_of(read_table(Source(KEY_FILE, content), AS_WRITTEN))
        for variant, _, question, answer, tolerance, *_ in lines:
            rows[int(variant or "")].append((question or "", answer or "", _number(tolerance)))
        trials = list(_trials())
        return {
            number: _paper(its, file_at(f"variant-{number:02}/table.csv"), trials)
            for number, its in rows.items()
        }
    except ValueError:
        raise damaged(KEY_FILE) from None


def _number(text: str | None) -> float:
    if (number := typed_number(text or "")) is None:
        raise ValueError
    return number


def _trials() -> Iterator[Settings]:
    yield from PRESETS.values()
    for values in product(*SETTINGS_TO_TRY.values()):
        yield replace(PRESETS["c45"], **dict(zip(SETTINGS_TO_TRY, values, strict=True)))  # type: ignore[arg-type]


def _paper(rows: Sequence[KeyRow], table: bytes | None, trials: list[Settings]) -> Paper:
    if table is None:
        raise ValueError
    dataset = _dataset(table, rows)
    tasks: list[Task] = []
    for row in rows:
        tasks.append(_task(row, dataset, tasks))
    for settings in trials:
        with suppress(C45Error):
            if _gives(root := root_of(dataset, settings), tasks):
                trials.insert(0, settings)  # the next variant has the same
                return Paper(tasks, root)
    return Paper(tasks, None)


def _dataset(content: bytes, rows: Sequence[KeyRow]) -> Dataset:
    """A number that is not cut at a threshold splits as a category does."""
    source = Source("table.csv", content)
    table = read_table(source, AS_WRITTEN)
    *names, target = table.names
    questions = {question for question, _, _ in rows}
    numeric = tuple(name for name in names if THRESHOLD + name in questions)
    others = tuple(name for name in table.names if name not in numeric)
    overrides = replace(AS_WRITTEN, target=target, numeric=numeric, categorical=others, decimal=".")
    return interpret(source, table, overrides).dataset


def _task(row: KeyRow, dataset: Dataset, earlier: Sequence[Task]) -> Task:
    question, answer, tolerance = row
    (topic, *_) = (topic for starts, topic in TOPIC_BY_START.items() if question.startswith(starts))
    names = [each.name for each in dataset.attributes]
    part = sum(each.topic == topic for each in earlier)
    if topic in ("threshold", *FIGURES[1:]):
        named = (name for name in names if question.endswith(f" {name}"))
        part = names.index(max(named, key=len))
    options: Sequence[str] = ()
    if question.startswith("The attribute"):
        options = names
    elif question.startswith("The class"):
        options = dataset.classes
    elif question.startswith("What pruning"):
        options = VERDICTS
    is_text = options or question.startswith("The tree as")
    return Task(topic, question, answer if is_text else _number(answer), tolerance, options, part)


def _gives(root: NodeContext, tasks: Sequence[Task]) -> bool:
    """Whether the root has the very figures that the key has."""
    with writing_in(ENGLISH):
        ours = {each.role: each for each in figure_tasks(root) if each.topic in FIGURES}
    theirs = {each.role: each for each in tasks if each.topic in FIGURES}
    return ours.keys() == theirs.keys() and all(
        each.question == theirs[role].question
        and abs(float(each.answer) - float(theirs[role].answer)) < 0.00051
        for role, each in ours.items()
    )
