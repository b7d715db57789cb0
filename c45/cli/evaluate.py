"""The commands that test trees: `c45 evaluate`, `c45 experiment` and `c45 why`."""

from pathlib import Path
from typing import Any

import click

from c45.cli.options import (
    changed_settings,
    growing_options,
    learn_from,
    learning_options,
    output_options,
    predict_file,
    read_cases_like,
    read_data,
    reading_options,
    seed_option,
    tell,
)
from c45.cli.output import as_json, check_file, write
from c45.cli.working import every_core, progress_bar
from c45.errors import C45Error
from c45.exports.experiments import FORMATS, experiment_file
from c45.exports.paper import SUFFIXES, document
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.learn import learn
from c45.learner.predicting.dealing import FOLD_COUNT, with_test_rows
from c45.learner.predicting.evaluate import cross_validate
from c45.learner.predicting.experiment import Experiment, run
from c45.learner.settings.presets import configure
from c45.state.experimenting import values_in
from c45.tables.guessing.numbers import typed_number
from c45.tables.labelled import rows_to_test
from c45.teach.algorithm import Algorithm
from c45.teach.evaluating import accuracy
from c45.teach.evaluating.report import evaluation_report, evaluation_to_dict
from c45.teach.why.report import why_report
from c45.teach.why.search import Inquiry, search

test_option = click.option(
    "--test", metavar="FILE|SHARE", help="Rows to test on, or a share to set aside."
)


@click.command()
@click.argument("data")
@test_option
@click.option(
    "--folds",
    type=click.IntRange(2),
    help=f"Default: {FOLD_COUNT}. As many as there are rows is leave-one-out.",
)
@growing_options
@output_options("text", "json", *SUFFIXES)
@reading_options
def evaluate(
    test: str | None, folds: int | None, kind: str, output: Path | None, **options: Any
) -> None:
    """Measure the tree that is learned from DATA. Without --test, it cross-validates."""
    _check_one_way(test, folds)
    title = tr("Evaluation: {title}", title=Path(options["data"]).name)
    seed = options["seed"]
    learned = learn_from(options, output, test)
    notices: list[str] = []
    if test is None:
        with progress_bar(tr("Cross-validating")) as progress, every_core() as mapper:
            folds = folds or FOLD_COUNT
            validated = cross_validate(
                learned.dataset, learned.settings, seed, progress, folds=folds, mapper=mapper
            )
        evaluation = accuracy.on_folds(learned, validated, seed)
    elif (share := typed_number(test)) is not None:
        training, rows = with_test_rows(learned.dataset, share, seed, learned.settings)
        evaluation = accuracy.on_a_share(learn(training, learned.settings), rows, seed)
    else:
        predictions = predict_file(learned, test, options)
        evaluation = accuracy.on_cases(learned, predictions)
        notices = predictions.cases.notices
    if kind == "json":
        write(as_json(evaluation_to_dict(evaluation.tested)), output)
    else:
        write(document(title, evaluation_report(evaluation), kind), output)
    tell(learned.dataset, notices)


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
@test_option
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
    folds, repeats, seed = (options[name] for name in ("folds", "repeats", "seed"))
    _check_one_way(test, folds)
    check_file(output, data, options["names"], test)
    settings = configure(options["preset"], changed_settings(options["changes"]))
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
    ours = Algorithm(options["preset"], changed_settings(options["changes"]))
    dataset = read_data(data, options).dataset
    rows = None if test is None else _rows(test, dataset, options)
    with progress_bar(tr("Trying other settings")) as progress, every_core() as mapper:
        answer = search(Inquiry(dataset, ours, figure, about or "", rows), progress, mapper)
    write(document("", why_report(answer), "text"), None)
    tell(dataset)


def _check_one_way(test: str | None, folds: int | None) -> None:
    if test and folds:
        raise C45Error("Give either --test or --folds, and not both.")
