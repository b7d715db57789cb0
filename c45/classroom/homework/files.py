"""The files of a homework."""

from collections.abc import Sequence

from c45.classroom.homework.moodle import moodle_quiz
from c45.classroom.homework.request import Request
from c45.classroom.homework.sheets import QuestionSheet, question_sheet, sheets_of, worked_solution
from c45.classroom.homework.tasks import Answer, Task
from c45.classroom.homework.variants import Variant, make_variants
from c45.classroom.marking.answers import STUDENT, VARIANT
from c45.classroom.marking.key import KEY_FILE, key_file
from c45.document.blocks import Block, Section
from c45.document.printers.text import plain
from c45.exports.archives import zipped
from c45.exports.paper import SUFFIXES, document
from c45.language import tr
from c45.language.current import ENGLISH, writing_in
from c45.progress import Progress, no_progress, part_of
from c45.tables.cases import rows_of, text_table, with_row_names
from c45.tables.saving.writing import to_csv

ANSWERS_FILE = "answers.csv"
STUDENTS_FOLDER = "students"  # it holds only what may be handed out
FIXED_FILES = ("answer-key.csv", "moodle.xml", KEY_FILE)  # every homework has these


def homework_files(
    variants: Sequence[Variant],
    request: Request,
    kind: str,
    progress: Progress = no_progress,
    *,
    is_compact: bool = False,
) -> dict[str, bytes]:
    """The homework's files, by their paths inside its folder."""
    sheets = sheets_of(variants, request)
    suffix = SUFFIXES[kind]
    files = {}
    together: list[Block] = []
    for sheet in sheets:
        number, learned = sheet.variant
        folder = f"variant-{request.padded(number)}"
        table = with_row_names(text_table(learned.dataset), learned.dataset)
        questions = list(question_sheet(sheet))
        answers = worked_solution(sheet, kind, is_compact=is_compact)
        title = tr("{title}: solution", title=sheet.title)
        for_students = {
            f"{folder}/table.csv": to_csv(rows_of(table)),
            f"{folder}/questions.{suffix}": document(sheet.title, questions, kind),
        }
        for path, content in for_students.items():
            files[path] = content
            files[f"{STUDENTS_FOLDER}/{path}"] = content
        files[f"{folder}/solution.{suffix}"] = document(title, answers, kind)
        together += [Section(sheet.title, starts_page=bool(together)), *questions]
        progress(number / len(sheets))
    numbers = range(1, 1 + max(len(sheet.tasks) for sheet in sheets))
    return files | {
        f"all-questions.{suffix}": document("", together, kind),
        "answer-key.csv": _answer_key(sheets),
        "moodle.xml": moodle_quiz(sheets),
        KEY_FILE: key_file(sheets),
        ANSWERS_FILE: to_csv([[STUDENT, VARIANT, *map(str, numbers)]]),
    }


def _answer_key(sheets: Sequence[QuestionSheet]) -> bytes:
    """The answer key as CSV. Its last column is there only if a tie needs it."""
    rows = [["Variant", "No.", "Question", "Answer", "Tolerance", "Also right"]]
    for sheet in sheets:
        for number, task in enumerate(sheet.tasks, start=1):
            place = [str(sheet.variant.number), str(number), task.question]
            also = " | ".join(_spelled(task, each) for each in task.also)
            rows.append([*place, _spelled(task, task.answer), f"{task.tolerance:.4f}", also])
    has_ties = any(row[-1] for row in rows[1:])
    return to_csv(rows if has_ties else [row[:-1] for row in rows])


def _spelled(task: Task, answer: Answer) -> str:
    with writing_in(ENGLISH):  # programs read these numbers
        return answer if isinstance(answer, str) else plain(task.shown(answer)).replace("−", "-")


def homework_archive(request: Request, kind: str, is_compact: bool, progress: Progress) -> bytes:
    variants = make_variants(request, part_of(progress, 0, 2))
    files = homework_files(variants, request, kind, part_of(progress, 1, 2), is_compact=is_compact)
    return zipped(files)
