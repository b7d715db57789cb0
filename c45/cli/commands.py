"""The commands that start the app or work on one table."""

from pathlib import Path
from typing import Any

import click

from c45.cli.options import (
    compact_option,
    growing_options,
    learn_from,
    output_options,
    predict_file,
    read_data,
    reading_options,
    row_names_option,
    tell,
    translated_changes,
)
from c45.cli.output import as_json, check_file, inform, write
from c45.cli.working import every_core, progress_bar
from c45.document.formula import Count, Number
from c45.document.numbers import DECIMAL_RANGE, DECIMALS, figure
from c45.document.text import Percent
from c45.document.trees.drawing import tree_file
from c45.document.trees.outline import outline
from c45.errors import C45Error
from c45.exports.as_json import rules_to_dict, tree_to_dict
from c45.exports.interactive import page_file
from c45.exports.paper import SOLUTION_SUFFIXES, solution_file
from c45.exports.site import CourseTable
from c45.language import counted, tr
from c45.learner.data import UNKNOWN
from c45.learner.growth.criteria import CRITERIA
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import mean_cost
from c45.learner.rules.rule_set import rule_set
from c45.learner.settings.presets import PRESETS
from c45.paths import ROOT
from c45.state.exported_pages import exported_page
from c45.tables.guessing.infer import Reading
from c45.tables.predictions import predictions_file
from c45.tables.saving.sharing import for_sharing
from c45.teach.algorithm import Algorithm
from c45.teach.rules.using import rules_as_text
from c45.teach.solution.plan import Extent


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: 8501, or the next free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def app(port: int | None, host: str, no_browser: bool) -> None:
    """Start the app."""
    from streamlit.web import cli as streamlit  # noqa: PLC0415 (slow, and only the app needs it)

    flags = [f"--server.address={host}", "--browser.gatherUsageStats=false"]
    flags += [f"--server.port={port}"] if port else []
    flags += ["--server.headless=true"] if no_browser else []
    if host in ("0.0.0.0", "::"):  # else Streamlit asks an outside service for our address
        flags += ["--browser.serverAddress=localhost"]
    streamlit.main(["run", str(ROOT / "app.py"), *flags], prog_name="c45")


@click.command()
@click.argument("data")
@growing_options
@output_options("text", "json", "dot", "svg", "png")
@reading_options
def fit(kind: str, output: Path | None, **options: Any) -> None:
    """Learn a tree from DATA."""
    learned = learn_from(options, output)
    tree = learned.tree
    dataset = learned.dataset
    if kind == "text":
        write(f"{outline(tree, dataset)}\n\n{_about_the_tree(learned)}", output)
    elif kind == "json":
        write(as_json(tree_to_dict(tree, dataset)), output)
    else:
        write(tree_file(tree, dataset, kind), output)
    tell(dataset)


def _about_the_tree(learned: Learned) -> str:
    tree = learned.tree
    said = [
        tr(
            "{nodes}, {leaves}.",
            nodes=counted.nodes(len(tree)),
            leaves=counted.leaves(len(tree.leaves)),
        )
    ]
    if learned.was_pruned:
        said.append(tr("Pruned from {count} nodes.", count=str(len(learned.unpruned))))
    if CRITERIA[learned.settings.criterion].uses_costs:
        cost = Number(mean_cost(tree, learned.dataset, learned.settings))
        said.append(tr("Mean cost per case: {cost}.", cost=figure(cost)))
    return " ".join(said)


@click.command()
@click.argument("data")
@growing_options
@click.option(
    "--nodes",
    type=click.IntRange(1),
    help="How many nodes to work out, from the top. Default: as many as fit about 60 pages.",
)
@compact_option
@click.option("--whole-table", is_flag=True, help="Print every row and column of DATA.")
@click.option(
    "--beside",
    type=click.Choice(list(PRESETS)),
    help="With --format player: compare, with this preset on the left.",
)
@row_names_option
@click.option(
    "--decimals",
    type=click.IntRange(*DECIMAL_RANGE),
    default=DECIMALS,
    show_default=True,
    help="How many decimals a result has.",
)
@output_options("text", *SOLUTION_SUFFIXES, "player")
@reading_options
def explain(beside: str | None, kind: str, output: Path | None, **options: Any) -> None:
    """Work out every step, on paper or as an interactive page.

    --format player writes one HTML file that steps through DATA with no server.
    """
    extent = Extent(*(options[name] for name in ("nodes", "compact", "whole_table", "decimals")))
    if kind == "player" and extent != Extent():
        raise C45Error(
            "--nodes, --compact, --whole-table and --decimals do not apply to --format player."
        )
    if beside and kind != "player":
        raise C45Error("--beside needs --format player.")
    learned = learn_from(options, output)
    table = options["data"]
    name = Path(table).name
    algorithm = Algorithm(options["preset"], translated_changes(options))
    if learned.settings.choices:
        algorithm = algorithm.with_setting("choices", learned.settings.choices)
    with progress_bar(tr("Working out the steps")) as progress, every_core() as mapper:
        if kind == "player":
            algorithms = [Algorithm(beside), algorithm] if beside else [algorithm]
            shared = for_sharing(learned.dataset, with_row_names=options["with_row_names"])
            page = exported_page(CourseTable(name, shared, table), algorithms)
            content = page_file(page, progress, mapper)
        else:
            title = tr("{table}, by {algorithm}", table=name, algorithm=algorithm.title)
            content = solution_file(learned, title, kind, extent, progress, mapper)
    write(content, output)
    tell(learned.dataset)


@click.command()
@click.argument("data")
@growing_options
@output_options("text", "json")
@reading_options
def rules(kind: str, output: Path | None, **options: Any) -> None:
    """Make C4.5's simplified, ordered rules from DATA."""
    learned = learn_from(options, output)
    dataset = learned.dataset
    with progress_bar(tr("Making the rules")) as progress:
        found = rule_set(learned, progress)
    is_json = kind == "json"
    write(
        as_json(rules_to_dict(found, dataset)) if is_json else rules_as_text(found, dataset), output
    )
    tell(dataset)


@click.command()
@click.argument("data")
@output_options("text", "json")
@reading_options
def inspect(data: str, kind: str, output: Path | None, **options: Any) -> None:
    """Show how DATA is read."""
    check_file(output, data, options["names"])
    found = summary(read_data(data, options))
    if kind == "json":
        write(as_json(found), output)
        return
    notices = found.pop("notices")
    found["classes"] = [f"{name} ({count})" for name, count in found["classes"].items()]
    lines = [
        f"{key.title():<12} {', '.join(value) or 'none' if isinstance(value, list) else value}"
        for key, value in found.items()
    ]
    write("\n".join(lines + [tr("Note: {notice}", notice=each) for each in notices]), output)


def summary(reading: Reading) -> dict[str, Any]:
    """How a table was read, as plain data."""
    dataset = reading.dataset
    counts = [_whole(each) for each in dataset.class_counts(dataset.all_cases()).tolist()]
    return {
        "rows": _whole(dataset.weight),
        "target": dataset.target,
        "classes": dict(zip(dataset.classes, counts, strict=True)),
        "numeric": [each.name for each in dataset.attributes if each.numeric],
        "categorical": [each.name for each in dataset.attributes if not each.numeric],
        "identifiers": list(reading.identifiers),
        "missing": _whole(
            float(dataset.all_cases().weights @ (dataset.cells.codes == UNKNOWN).sum(axis=1))
        ),
        "notices": list(dataset.notices),
    }


def _whole(count: float) -> float:
    count = round(count, 9)  # a sum of fractions has noise in its last digits
    return int(count) if count.is_integer() else count


@click.command()
@click.argument("data")
@click.argument("cases")
@growing_options
@output_options("csv")
@reading_options
def predict(cases: str, kind: str, output: Path | None, **options: Any) -> None:
    """Learn a tree from DATA, and predict the class of each row of CASES."""
    learned = learn_from(options, output, cases)
    result = predict_file(learned, cases, options)
    write(predictions_file(learned, result), output, is_data=True)
    tell(learned.dataset, result.cases.notices)
    if tested := result.tested(learned.dataset):
        right, rows = (figure(Count(each)) for each in (tested.right, tested.rows.weight))
        inform(f"Accuracy: {right} of {rows} ({figure(Percent(tested.accuracy))})")
