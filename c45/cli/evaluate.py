"""The `c45 evaluate` command."""

from pathlib import Path
from typing import Any

import click

from c45.cli.options import (
    growing_options,
    learn_from,
    output_options,
    predict_file,
    reading_options,
    tell,
)
from c45.cli.output import as_json, check_file, write
from c45.cli.working import every_core, progress_bar
from c45.errors import C45Error
from c45.exports.paper import SUFFIXES, document
from c45.language import tr
from c45.learner.learn import learn
from c45.learner.predicting.dealing import FOLD_COUNT, with_test_rows
from c45.learner.predicting.evaluate import cross_validate
from c45.tables.guessing.numbers import typed_number
from c45.teach.evaluating import accuracy
from c45.teach.evaluating.report import evaluation_report, evaluation_to_dict


@click.command()
@click.argument("data")
@click.option("--test", metavar="FILE|SHARE", help="Rows to test on, or a share to set aside.")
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
    if test and folds:
        raise C45Error("Give either --test or --folds, and not both.")
    check_file(output, options["data"], options["names"], options["validation"], test)
    title = tr("Evaluation: {title}", title=Path(options["data"]).name)
    seed = options["seed"]
    learned = learn_from(options)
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
