"""`marking.json`: all that marking needs to know of a homework. `docs/reference.md` has it."""

import json
from collections.abc import Sequence
from typing import Any

from c45.classroom.homework.logarithms import log_error
from c45.classroom.homework.sheets import QuestionSheet
from c45.classroom.homework.tasks import TOPICS, Task
from c45.classroom.marking.grading import Paper
from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.builder import new_leaf
from c45.learner.settings import Settings
from c45.learner.settings.declaration import is_number
from c45.learner.settings.text import parse_settings, spell_settings
from c45.learner.tree import Tree
from c45.migrations import marking_keys
from c45.tables.saving.blobs import DAMAGE
from c45.tables.saving.packing import content_of, reading_of
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.practice.mistakes import Slip

KEY_FILE = "marking.json"
FORMAT = 2


def key_file(sheets: Sequence[QuestionSheet]) -> bytes:
    request = sheets[0].request
    variants = [
        {
            "number": sheet.variant.number,
            "settings": spell_settings(sheet.algorithm.changes),
            "table": content_of(sheet.variant.learned.dataset, sheet.title),
            "questions": [task._asdict() for task in sheet.tasks],
        }
        for sheet in sheets
    ]
    key = {
        "format": FORMAT,
        "app": request.app,
        "preset": request.algorithm.preset,
        "logarithms": request.has_logarithms,
        "variants": variants,
    }
    return json.dumps(key, ensure_ascii=False).encode()


def read_key(content: bytes) -> tuple[dict[int, Paper], str]:
    """The papers by their variants' numbers, and the app's address."""
    try:
        key = marking_keys.upgraded(json.loads(content))
        if key["format"] != FORMAT:
            raise C45Error(
                tr("{file} is in a format that this release does not know.", file=KEY_FILE)
            )
        papers = {int(each["number"]): _paper(each, key) for each in key["variants"]}
        if not papers:
            raise ValueError
        return papers, str(key["app"])
    except C45Error:
        raise
    except DAMAGE:
        raise damaged(KEY_FILE) from None


def damaged(file: str) -> C45Error:
    return C45Error(tr("{file} is damaged. Use another copy of the homework.", file=file))


def _paper(variant: Any, key: Any) -> Paper:
    algorithm = Algorithm(key["preset"], parse_settings(variant["settings"].items()))
    root = root_of(reading_of(variant["table"]).dataset, algorithm.settings)
    tasks = [Task(**each) for each in variant["questions"]]
    if not tasks or not all(map(_is_sound, tasks)):
        raise ValueError
    return Paper(tasks, root, algorithm, log_error(key["logarithms"]))


def _is_sound(task: Task) -> bool:
    """Whether each field is of its type. Some wrong types raise a TypeError here."""
    is_text = bool(task.options) or task.role == ("rules", 0)
    texts = [task.question, *task.options, *(task.case or {}).keys()]
    texts += [each for each in (task.case or {}).values() if each is not None]
    numbers = [task.tolerance, *(task.slips or {}).values()]
    (texts if is_text else numbers).extend([task.answer, *task.also])  # type: ignore[list-item]
    return (
        all(isinstance(each, str) for each in texts)
        and all(map(is_number, numbers))
        and all(isinstance(each, list | tuple) for each in (task.options, task.also))
        and type(task.part) is type(task.marks) is int
        and task.topic in TOPICS
        and all(name in Slip.__members__ for name in task.slips or {})
        and task.marks > 0
        and (task.topic != "pruning" or len(task.options) in (0, 2))
    )


def root_of(dataset: Dataset, settings: Settings) -> NodeContext:
    """The root alone, since marking needs no more of the tree."""
    tree = Tree((new_leaf(dataset, dataset.all_cases(), settings, None),))
    return NodeContext(dataset, settings, tree, 0)
