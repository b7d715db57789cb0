"""Options that several commands share, so that they are spelled alike throughout."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from c45.cli.formats import format_to_write
from c45.cli.output import check_file, inform
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.errors import C45Error
from c45.language import tr
from c45.language.catalogues import code_and_region, codes, language_named
from c45.language.current import write_in
from c45.learner.data import Dataset
from c45.learner.growth.by_hand import choice_in
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import DEFAULT_SEED
from c45.learner.settings.presets import PRESETS, configure
from c45.learner.settings.text import parse_settings
from c45.state.learning import learn_as_asked
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import is_number, to_number, typed_number
from c45.tables.labelled import counted_alike
from c45.tables.predictions import Predictions, predict, read_cases
from c45.tables.reader import open_file, path_of, read_named
from c45.tables.source import Overrides, TextTable
from c45.tables.translating import translated_settings, translated_text, words_of

Command = Callable[..., Any]
FOR_PROGRAMS = ("json", "csv")


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _columns(flag: str, help_line: str) -> Callable[[Command], Command]:
    return click.option(flag, multiple=True, metavar="COLUMN", help=f"{help_line} Repeatable.")


def _column_and_number(text: str) -> tuple[str, float]:
    column, _, spelled = text.rpartition("=")
    number = to_number(spelled.strip(), ".")
    if not column or number is None or "," in spelled:
        raise click.BadParameter(f"{text!r} is not a column and one number, such as Age=30.")
    return column, number


def _cuts(_context: click.Context, _option: object, texts: Sequence[str]) -> dict[str, list[float]]:
    cuts: dict[str, list[float]] = {}
    for column, cut in map(_column_and_number, texts):
        cuts.setdefault(column, []).append(cut)
    return cuts


def _bins(_context: click.Context, _option: object, texts: Sequence[str]) -> dict[str, float]:
    return dict(map(_column_and_number, texts))


def _use_language(_context: click.Context, _option: object, code: str) -> None:
    if not code_and_region(code)[0]:
        raise click.BadParameter(f"{code!r} is not one of {', '.join(codes())}.")
    write_in(language_named(code))


language_option = click.option(
    "--language",
    metavar=f"[{'|'.join(codes())}]",
    default="en",
    callback=_use_language,
    is_eager=True,
    expose_value=False,
    help="The language of all that people read. Add a region for its numbers, as in es-MX.",
)
reading_options = _together(
    language_option,
    click.option("--target", metavar="COLUMN", help="The class column. Default: the last."),
    _columns("--categorical", "Use this column, as categories."),
    _columns("--numeric", "Use this column, as numbers."),
    _columns("--ignore", "Leave this column out."),
    click.option("--encoding", help="Such as utf-8, gbk or cp1250."),
    click.option("--separator", help="One character, or comma, semicolon, tab, bar or spaces."),
    click.option("--header/--no-header", default=None, help="Whether the first row holds names."),
    click.option("--sheet", help="The sheet of a workbook."),
    click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark."),
    click.option(
        "--merge-case/--no-merge-case", default=True, help="Treat yes and Yes as one value."
    ),
    click.option(
        "--missing-mark",
        "missing_marks",
        multiple=True,
        metavar="TEXT",
        help="It means a missing value, as ? does, and no other mark is guessed. Repeatable.",
    ),
    click.option("--trim/--no-trim", default=True, help="Leave out titles, totals and notes."),
    _columns("--count", "It says how often each row occurs. Name several for one for each class."),
    click.option("--names", metavar="FILE", help="The .names file of a C4.5 pair."),
    click.option(
        "--cut",
        "cuts",
        multiple=True,
        metavar="COLUMN=NUMBER",
        callback=_cuts,
        help="Cut a column into ranges at this number. Repeatable.",
    ),
    click.option(
        "--bins",
        multiple=True,
        metavar="COLUMN=COUNT",
        callback=_bins,
        help="Cut a column into this many ranges of equal width. Repeatable.",
    ),
)
compact_option = click.option(
    "--compact", is_flag=True, help="One table for each node, as by hand."
)
row_names_option = click.option(
    "--row-names",
    "with_row_names",
    is_flag=True,
    help="Show the rows' names even if they are long. They may identify people.",
)
set_option = click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="KEY=VALUE",
    help="Change a setting, such as prune=false or costs.Wind=5. Repeatable.",
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**31),
    default=DEFAULT_SEED,
    show_default=True,
    help="Another seed sets other rows aside.",
)
learning_options = _together(
    click.option("--preset", type=click.Choice(list(PRESETS)), default="c45", show_default=True),
    set_option,
)


growing_options = _together(
    learning_options,
    click.option(
        "--validation", metavar="FILE|SHARE", help="Rows to prune by, or a share to set aside."
    ),
    seed_option,
    click.option(
        "--choose",
        "choices",
        multiple=True,
        metavar="[ANSWER/…]TEST",
        help="A test by hand, such as Wind or Sunny/Wind; or a leaf, 'Rain/-> Yes'. Repeatable.",
    ),
)


def output_options(*formats: str) -> Callable[[Command], Command]:
    def by_suffix(context: click.Context, _: object, kind: str | None) -> str:
        kind = format_to_write(context.params.get("output"), kind, formats)
        if kind in FOR_PROGRAMS:
            _use_language(context, _, "en")
        return kind

    default = f"Default: what the output's suffix says, or else {formats[0]}."
    return _together(
        click.option(
            "--format", "kind", type=click.Choice(formats), callback=by_suffix, help=default
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(path_type=Path),
            is_eager=True,
            help="Write to this file.",
        ),
    )


def fields_in(options: dict[str, Any], record: type) -> dict[str, Any]:
    """Those options that have the name of one of a dataclass's fields."""
    return {each.name: options[each.name] for each in fields(record) if each.name in options}


def read_data(data: str, options: dict[str, Any]) -> Reading:
    guessed = {name: None for name in ("missing_marks", "count") if not options[name]}
    return read_named(data, Overrides(**fields_in(options | guessed, Overrides)), options["names"])


def tell(dataset: Dataset, more: Sequence[str] = ()) -> None:
    """Report the class and the reader's guesses, on standard error."""
    lines = [
        tr("The class is {target}. Choose another column with --target.", target=dataset.target)
    ]
    if dataset.validation:
        kept = figure(Count(dataset.validation.weight))
        lines.append(tr("Rows kept back for validation: {kept}.", kept=kept))
    lines += [
        tr("Note: {notice}", notice=each) for each in dict.fromkeys([*dataset.notices, *more])
    ]
    inform("\n".join(lines))


def learn_from(options: dict[str, Any], output: Path | None, cases: str | None = None) -> Learned:
    """Read the table and learn its tree, once it is clear that the output can be written."""
    data = options["data"]
    validation = options["validation"]
    check_file(output, data, options["names"], validation, cases)
    settings = configure(options["preset"], translated_changes(options))
    dataset = read_data(data, options).dataset
    choices = [translated_text(each, words_of(data)) for each in options["choices"]]
    if choices:
        settings = replace(settings, choices=dict(choice_in(each, dataset) for each in choices))
    if validation and is_number(validation):
        validation = typed_number(validation)
    elif validation is not None:
        validation = read_cases(open_file(path_of(validation)), Overrides(), dataset)
    return learn_as_asked(dataset, settings, validation, options["seed"])


def translated_changes(options: dict[str, Any]) -> dict[str, Any]:
    return translated_settings(changed_settings(options["changes"]), words_of(options["data"]))


def predict_file(learned: Learned, name: str, options: dict[str, Any]) -> Predictions:
    cases = read_cases_like(learned.dataset, name, options)
    return predict(learned, counted_alike(cases, learned.dataset))


def read_cases_like(dataset: Dataset, name: str, options: dict[str, Any]) -> TextTable:
    """Read a file of cases, which is taken to be written as the training table was."""
    dialect = Overrides(
        options["encoding"],
        options["separator"],
        trim=options["trim"],
        missing_marks=options["missing_marks"] or None,
    )
    return read_cases(open_file(path_of(name)), dialect, dataset)


def changed_settings(changes: Sequence[str]) -> dict[str, Any]:
    for change in changes:
        if "=" not in change:
            raise C45Error(f"--set needs KEY=VALUE, not {change!r}.")
    pairs = (c.partition("=") if c.startswith("choices=") else c.rpartition("=") for c in changes)
    return parse_settings((key.strip(), value) for key, _, value in pairs)
