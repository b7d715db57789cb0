"""From a homework's files and a class's answers to the gradebook, the feedback and a summary."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from c45.classroom.links import check_app
from c45.classroom.marking.answers import STUDENT, VARIANT, handed_in, read_answers
from c45.classroom.marking.columns import Picks, columns_of
from c45.classroom.marking.grading import Paper
from c45.classroom.marking.key import KEY_FILE, read_key
from c45.classroom.marking.reports import class_summary, feedback
from c45.classroom.marking.results import Result, mark_class
from c45.document.blocks import Block, note
from c45.document.shortening import as_file_name
from c45.errors import C45Error
from c45.exports.archives import zipped
from c45.exports.paper import document
from c45.language import tr
from c45.migrations import homework_folders
from c45.progress import Progress, no_progress, part_of
from c45.tables.formats.workbook import ZIP
from c45.tables.limits import MAX_BYTES, check_bytes
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source

MARKS_FILE = "marks.csv"
SUMMARY_FILE = "summary.html"
NO_PICKS = Picks()

FileAt = Callable[[str], bytes | None]  # by its path in the homework's folder


class Marking(NamedTuple):
    papers: Mapping[int, Paper]
    results: Sequence[Result]
    notices: Sequence[str]
    app: str


def mark_answers(
    file_at: FileAt,
    answers: Source,
    overrides: Overrides,
    app: str = "",
    progress: Progress = no_progress,
    picks: Picks = NO_PICKS,
) -> Marking:
    """Mark a class. `app` overrules the address that the homework was made with."""
    if key := file_at(KEY_FILE):
        papers, its_app = read_key(key)
    elif key := file_at(homework_folders.KEY_FILE):
        papers = homework_folders.read_key(key, file_at)
        its_app = ""
    else:
        raise C45Error(
            tr(
                "This is not a homework: it has neither {file} nor {old_file}.",
                file=KEY_FILE,
                old_file=homework_folders.KEY_FILE,
            )
        )
    check_app(app or its_app)
    table = read_answers(answers, overrides)
    columns = columns_of(table, picks)
    everyone = handed_in(table, columns)
    notices = list(table.notices)
    if columns.is_in_doubt:
        name = columns.names[0].name
        notices.append(tr("No heading says who the student is, so “{name}” was used.", name=name))
    if any(paper.root is None for paper in papers.values()):
        notices.append(
            tr("The settings of this homework could not be found, so no slip is named or followed.")
        )
    return Marking(papers, mark_class(papers, everyone, progress), notices, app or its_app)


def in_archive(content: bytes, path: str) -> bytes | None:
    """Take a file from any folder of a homework's zip. The marking key may also be given alone."""
    if not content.startswith(ZIP):
        return content if path == KEY_FILE and content.lstrip().startswith(b"{") else None
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for name in archive.namelist():
                if f"/{name}".endswith(f"/{path}"):
                    found = archive.open(name).read(MAX_BYTES + 1)
                    check_bytes(len(found))
                    return found
    except C45Error:
        raise
    except Exception:  # each way of compressing has errors of its own
        raise C45Error(tr("The zip file is damaged, or has a password.")) from None
    return None


def gradebook(results: Sequence[Result]) -> bytes:
    """A row that could not be marked has no marks, rather than 0."""
    most = max(len(each.graded) for each in results)
    details = [each for each in results[0].handed.details if each != STUDENT]
    numbers = map(str, range(1, most + 1))
    rows = [[STUDENT, VARIANT, "Marks", "Out of", *details, "To check", *numbers]]
    for result in results:
        totals = [str(result.earned), str(result.out_of)] if result.graded else ["", ""]
        by_question = [str(each.earned) for each in result.graded]
        by_question += [""] * (most - len(by_question))
        handed = result.handed
        who = [handed.student, str(result.variant or handed.variant or "")]
        more = [handed.details[each] for each in details]
        rows.append([*who, *totals, *more, " ".join(result.problems), *by_question])
    return to_csv(rows)


def summary(marking: Marking) -> Iterator[Block]:
    yield from (note("Note: {notice}", notice=each) for each in marking.notices)
    yield from class_summary(marking.results, marking.app)


def marking_files(marking: Marking, progress: Progress = no_progress) -> dict[str, bytes]:
    files = {
        MARKS_FILE: gradebook(marking.results),
        SUMMARY_FILE: document(tr("How the class did"), summary(marking), "html"),
    }
    digits = max(len(str(marking.results[-1].handed.line)), 3)  # so that the files sort in order
    for done, result in enumerate(marking.results):
        progress(done / len(marking.results))
        if result.variant is not None:
            student = result.handed.student
            stem = as_file_name(student)
            blocks = feedback(result, marking.papers[result.variant], marking.app)
            page = document(tr("Feedback for {student}", student=student), blocks, "html")
            files[f"feedback/{result.handed.line:0{digits}}-{stem}.html"] = page
    return files


def marked_archive(
    homework: Source, answers: Source, picks: Picks, app: str, progress: Progress
) -> tuple[bytes, list[Block]]:
    """All the files as one, and the summary."""
    file_at = partial(in_archive, homework.content)
    marking = mark_answers(file_at, answers, Overrides(), app, part_of(progress, 0, 2), picks)
    return zipped(marking_files(marking, part_of(progress, 1, 2))), list(summary(marking))
