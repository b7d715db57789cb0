"""The commands that try many trees: `c45 experiment` and `c45 why`."""

from pathlib import Path
from typing import Any

import click

from c45.cli.options import (
    changed_settings,
    learning_options,
    output_options,
    read_cases_like,
    read_data,
    reading_options,
    seed_option,
    tell,
)
from c45.cli.output import check_file, write
from c45.cli.working import every_core, progress_bar
from c45.errors import C45Error
from c45.exports.experiments import FORMATS, experiment_file
from c45.exports.paper import document
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.predicting.experiment import Experiment, run
from c45.learner.settings.presets import configure
from c45.state.experimenting import values_in
from c45.tables.guessing.numbers import typed_number
from c45.tables.labelled import rows_to_test
from c45.teach.algorithm import Algorithm
from c45.teach.why.report import why_report
from c45.teach.why.search import Inquiry, search


def _rows(file: str, dataset: Dataset, options: dict[str, Any]) -> Dataset:
    return rows_to_test(read_cases_like(dataset, file, options), dataset)


@click.command()
@click.argument("data")
@click.option(
    "--vary",
    required=True,
    metavar="KEY=VALUES",
    help="A setting, or rows, or validation; and its values, as in max_depth=1,2,3.",
)
@click.option("--test", metavar="FILE|SHARE", help="Rows to test on, or a share to set aside.")
@click.option("--folds", type=click.IntRange(2), help=f"Default: {FOLD_COUNT}.")
@click.option("--repeats", type=int, default=1, help="Repeat it with this many seeds.")
@seed_option
@learning_options
@output_options(*FORMATS)
@reading_options
def experiment(
    data: str, vary: str, test: str | None, kind: str, output: Path | None, **options: Any
) -> None:
    """Vary one thing, and measure the accuracy and the size of the trees from DATA."""
    folds, repeats, seed = (options.pop(name) for name in ("folds", "repeats", "seed"))
    if test and folds:
        raise C45Error("Give either --test or --folds, and not both.")
    check_file(output, data, options["names"], test)
    settings = configure(options.pop("preset"), changed_settings(options.pop("changes")))
    dataset = read_data(data, options).dataset
    rows: Dataset | float | None = None
    if test is not None:
        share = typed_number(test)
        rows = _rows(test, dataset, options) if share is None else share
    varied, _, values = vary.partition("=")
    plan = Experiment(varied, values_in(values), rows, folds or FOLD_COUNT, repeats, seed)
    with progress_bar(tr("Running the experiment")) as progress, every_core() as mapper:
        points = run(dataset, settings, plan, progress, mapper)
    title = tr("Experiment: {title}", title=Path(data).name)
    write(experiment_file(title, varied, points, kind), output, is_data=kind == "csv")
    tell(dataset)


@click.command()
@click.argument("data")
@click.argument("figure")
@click.option("--test", metavar="FILE", help="The rows that an accuracy was measured on.")
@click.option("--about", metavar="COLUMN", help="The attribute whose figure it is.")
@learning_options
@reading_options
def why(data: str, figure: str, test: str | None, about: str | None, **options: Any) -> None:
    """Find the slips and the settings that give this FIGURE on DATA."""
    ours = Algorithm(options.pop("preset"), changed_settings(options.pop("changes")))
    dataset = read_data(data, options).dataset
    rows = None if test is None else _rows(test, dataset, options)
    with progress_bar(tr("Trying other settings")) as progress:
        answer = search(Inquiry(dataset, ours, figure, about or "", rows), progress)
    write(document("", why_report(answer), "text"), None)
    tell(dataset)
