"""The `c45 publish` command."""

import sys
from pathlib import Path
from typing import Any

import click

from c45.app.exports import exported_page
from c45.cli.options import read_data, reading_options, tell
from c45.cli.output import spare_inputs, write_folder
from c45.handouts.site import CourseTable, site
from c45.tables.catalogue import catalogue


@click.command()
@click.argument("data", nargs=-1)
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder to write.",
)
@reading_options
def publish(data: tuple[str, ...], output: Path, **options: Any) -> None:
    """Write a static course site for each DATA, or else for every bundled table."""
    tables = []
    for name in dict.fromkeys(data or catalogue()):
        entry = catalogue().get(name)
        dataset = read_data(name, dict(options)).dataset
        title = entry.full_title if entry else Path(name).name
        tables.append(CourseTable(title, dataset, name if entry else ""))
        if data:
            click.echo(f"{title}:", err=True)
            tell(dataset)
    with click.progressbar(
        length=len(tables), label="Working out the steps", file=sys.stderr
    ) as bar:
        files = site(tables, exported_page, lambda _: bar.update(1))
    spare_inputs((output / name for name in files), *data, options["names"])
    write_folder(files, output)
    click.echo(f"Wrote {len(files)} files. Open {output / 'index.html'}")
