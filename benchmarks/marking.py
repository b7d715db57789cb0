"""Marking a class. Its time should grow with the students, and not with the variants."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from benchmarks.report import Row, beside
from c45.classroom.homework.request import Request
from c45.classroom.homework.sheets import sheets_of
from c45.classroom.homework.tasks import Task
from c45.classroom.homework.variants import make_variants
from c45.classroom.marking.files import mark_answers
from c45.classroom.marking.key import KEY_FILE, key_file
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source

WRONG = 0.4  # the share of the answers


def measure() -> Iterator[Row]:
    work = "Marking 2,000 students on 200 variants"
    whole = _marking(2000, 200)
    yield beside(work, whole, _marking(2000, 20), "on 20 variants")._replace(target=2)
    yield beside(work, whole, _marking(200, 200), "200 students")._replace(target=10)


def _marking(students: int, variants: int) -> Callable[[], object]:
    request = Request(variants=variants, numeric=True)
    sheets = sheets_of(make_variants(request), request)
    random = Random(1)
    rows = [["Student", "Variant", *map(str, range(1, len(sheets[0].tasks) + 1))]]
    for student in range(students):
        sheet = random.choice(sheets)
        answers = (_answer(task, random) for task in sheet.tasks)
        rows.append([f"S{student}", str(sheet.variant.number), *answers])
    files = {KEY_FILE: key_file(sheets)}
    return partial(mark_answers, files.get, Source("answers.csv", to_csv(rows)), Overrides())


def _answer(task: Task, random: Random) -> str:
    if random.random() >= WRONG:
        return task.answer if isinstance(task.answer, str) else f"{task.answer:.3f}"
    return random.choice(task.options) if task.options else f"{random.random():.3f}"
