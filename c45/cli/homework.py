"""The `c45 homework` command."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from c45.classroom.homework.files import ANSWERS_FILE, FIXED_FILES, STUDENTS_FOLDER, homework_files
from c45.classroom.homework.further import QUESTION_KINDS
from c45.classroom.homework.request import Request
from c45.classroom.homework.variants import make_variants
from c45.cli.options import (
    changed_settings,
    compact_option,
    fields_in,
    learning_options,
    read_data,
    reading_options,
    row_names_option,
    tell,
)
from c45.cli.output import check_folder, inform, write_folder
from c45.cli.working import progress_bar
from c45.errors import C45Error
from c45.exports.paper import SUFFIXES
from c45.language import counted, listed, tr
from c45.progress import part_of
from c45.teach.algorithm import Algorithm

FOR_DRAWING = ("rows", "attributes", "with_numeric", "with_missing", "disagree")


@click.command(context_settings={"show_default": True})
@click.argument("data", required=False)
@click.option("--as-is", is_flag=True, help="One sheet, from the whole of DATA.")
@click.option("--variants", default=Request.variants, help="How many different sheets.")
@click.option("--seed", default=Request.seed, help="Another seed gives other tables.")
@click.option("--rows", default=Request.rows, help="Rows in each table.")
@click.option("--attributes", default=Request.attributes, help="Attributes in each table.")
@click.option("--with-numeric", is_flag=True, help="Make one of the attributes numeric.")
@click.option("--with-missing", is_flag=True, help="Make one value unknown.")
@click.option("--disagree", is_flag=True, help="ID3 and C4.5 must choose different roots.")
@click.option(
    "--ask",
    "kinds",
    multiple=True,
    type=click.Choice(list(QUESTION_KINDS)),
    help="A further kind of question. Repeatable.",
)
@click.option("--marks", multiple=True, metavar="N=MARKS", help="Question N's marks. Repeatable.")
@click.option(
    "--leave-out", multiple=True, type=int, metavar="N", help="Leave question N out. Repeatable."
)
@click.option(
    "--logarithms", "has_logarithms", is_flag=True, help="Print the logarithms that a sheet needs."
)
@click.option("--app", default="", metavar="ADDRESS", help="Your app, for solutions to link to.")
@row_names_option
@learning_options
@compact_option
@click.option("--format", "kind", type=click.Choice(list(SUFFIXES)), default="html")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder.",
)
@click.option("--force", is_flag=True, help="Overwrite files that exist.")
@reading_options
def homework(
    data: str | None, kind: str, output: Path, force: bool, compact: bool, **options: Any
) -> None:
    """Write homework variants with worked solutions, an answer key and a Moodle quiz.

    The tables are invented, or drawn from DATA if it is given. A question's N is its number on
    the first sheet, before any is left out.
    """
    inputs = data, options["names"]
    check_folder(output, FIXED_FILES, inputs, force=force)
    if options["as_is"]:
        _check_as_is(data, options["variants"])
        options["variants"] = 1
    wishes = fields_in(options, Request)
    wishes["marks"] = _marks(options["marks"]) | dict.fromkeys(options["leave_out"], 0)
    wishes |= {name: options[f"with_{name}"] for name in ("numeric", "missing")}
    wishes["algorithm"] = Algorithm(options["preset"], changed_settings(options["changes"]))
    request = Request(**wishes, source=read_data(data, options).dataset if data else None)
    with progress_bar(tr("Making the homework")) as progress:
        made = make_variants(request, part_of(progress, 0, 2))
        files = homework_files(made, request, kind, part_of(progress, 1, 2), is_compact=compact)
    answers = output / ANSWERS_FILE
    if answers.is_file() and len(answers.read_bytes().strip().splitlines()) > 1:
        del files[ANSWERS_FILE]  # it has been filled in
    check_folder(output, files, inputs, force=force)
    write_folder(files, output)
    if request.source:
        tell(request.source)
    variants = counted.variants(request.variants)
    written = listed([variants, f"all-questions.{SUFFIXES[kind]}", "answer-key.csv", "moodle.xml"])
    click.echo(tr("Wrote {files} to {folder}", files=written, folder=str(output)))
    command = f"c45 mark {output} {answers}"
    advice = tr("To mark it, fill in {file} and run: {command}", file=str(answers), command=command)
    students = str(output / STUDENTS_FOLDER)
    inform(tr("Hand out only what is in {folder}. The other files have answers.", folder=students))
    inform(advice)


def _check_as_is(data: str | None, variants: int) -> None:
    context = click.get_current_context()

    def is_given(name: str) -> bool:
        return context.get_parameter_source(name) is not ParameterSource.DEFAULT

    if data is None:
        raise C45Error("--as-is needs DATA, the table to set.")
    if any(map(is_given, FOR_DRAWING)) or (is_given("variants") and variants != 1):
        raise C45Error(
            "--as-is sets the whole table once, so --variants, --rows, --attributes, "
            "--with-numeric, --with-missing and --disagree do not apply."
        )


def _marks(given: Sequence[str]) -> dict[int, int]:
    marks = {}
    for each in given:
        if not (found := re.fullmatch(r"(\d{1,9})=(\d{1,9})", each)):
            raise C45Error(f"--marks takes two whole numbers, as in 3=2, and not {each!r}.")
        marks[int(found[1])] = int(found[2])
    return marks
