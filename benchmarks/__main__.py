"""Runs the benchmarks and prints one Markdown table."""

from pathlib import Path

import click

from benchmarks import (
    commands,
    experiments,
    folds,
    learner,
    library,
    marking,
    reading,
    rules,
    standalone,
)
from benchmarks.server import clicks, crowd, memory, pages

PARTS = (
    "learner",
    "rules",
    "clicks",
    "crowd",
    "heavy",
    "memory",
    "reading",
    "folds",
    "library",
    "commands",
    "release",
    "pages",
    "own",
    "marking",
    "experiments",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--adult", type=click.Path(exists=True, path_type=Path), help="The adult table, as CSV."
)
@click.option(
    "--release", type=click.Path(exists=True, path_type=Path), help="The source of a release."
)
def main(parts: tuple[str, ...], adult: Path | None, release: Path | None) -> None:
    """Measure the PARTS that are named, or all."""
    measures = {
        "learner": lambda: learner.measure(adult),
        "rules": rules.measure,
        "clicks": clicks.measure,
        "crowd": crowd.measure,
        "heavy": crowd.disturbed,
        "memory": memory.measure,
        "reading": reading.measure,
        "folds": folds.measure,
        "library": library.measure,
        "commands": commands.measure,
        "release": lambda: commands.beside_release(release),
        "pages": pages.measure,
        "own": standalone.measure,
        "marking": marking.measure,
        "experiments": experiments.measure,
    }
    click.echo("| Work | c45 | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for part in parts or PARTS:
        for row in measures[part]():
            click.echo(row)


if __name__ == "__main__":
    main()
