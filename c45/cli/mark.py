"""The `c45 mark` command."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from c45.classroom.marking.columns import Picks
from c45.classroom.marking.files import (
    MARKS_FILE,
    SUMMARY_FILE,
    gradebook,
    in_archive,
    mark_answers,
    marking_files,
)
from c45.cli.options import language_option
from c45.cli.output import check_file, check_folder, inform, write, write_folder
from c45.cli.working import progress_bar
from c45.language import InContext, listed, tr
from c45.tables.reader import open_file
from c45.tables.source import Overrides


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.argument("answers")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A folder for the marks, the feedback and a summary; or a .csv file for the marks alone.",
)
@click.option("--force", is_flag=True, help="Overwrite files that exist in that folder.")
@click.option("--app", default="", metavar="ADDRESS", help="The app that the pages link to.")
@click.option(
    "--student", multiple=True, metavar="COLUMN", help="It names the student. Repeatable."
)
@click.option("--variant", default="", metavar="COLUMN", help="It has the variant's number.")
@click.option("--encoding", help="Such as utf-8, gbk or cp1250.")
@click.option("--separator", help="One character, or comma, semicolon, tab, bar or spaces.")
@click.option("--sheet", help="The sheet of a workbook.")
@language_option
def mark(
    folder: Path, answers: str, output: Path | None, force: bool, app: str, **reading: Any
) -> None:
    """Mark a class's ANSWERS to the homework in DIR, which may also be a zip file.

    ANSWERS has a row for each student, and the columns Student, Variant, 1, 2 and so on.
    """
    is_csv_only = output is None or output.suffix.lower() == ".csv"
    if output and not is_csv_only:
        check_folder(output, [MARKS_FILE, SUMMARY_FILE], [answers], force=force)
    else:
        check_file(output, answers, str(folder / "answer-key.csv"))
    overrides = Overrides(reading["encoding"], reading["separator"], sheet=reading["sheet"])
    picks = Picks(reading["student"], reading["variant"])
    source = open_file(Path(answers))
    with progress_bar(tr(InContext("activity", "Marking"))) as progress:
        marking = mark_answers(partial(_file_in, folder), source, overrides, app, progress, picks)
    if output and not is_csv_only:
        files = marking_files(marking)
        check_folder(output, files, [answers], force=force)
        write_folder(files, output)
        written = listed([MARKS_FILE, SUMMARY_FILE, tr("the feedback")])
        click.echo(tr("Wrote {files} to {folder}", files=written, folder=str(output)))
    else:
        write(gradebook(marking.results), output, is_data=True)
        inform(tr("For the students' feedback and a summary, add -o FOLDER."))
    for notice in marking.notices:
        inform(tr("Note: {notice}", notice=notice))
    for result in marking.results:
        who = tr(
            "Line {line}, {student}", line=str(result.handed.line), student=result.handed.student
        )
        for problem in result.problems:
            inform(f"{who}: {problem}")


def _file_in(folder: Path, path: str) -> bytes | None:
    if folder.is_file():
        return in_archive(open_file(folder).content, path)
    return open_file(folder / path).content if (folder / path).is_file() else None
