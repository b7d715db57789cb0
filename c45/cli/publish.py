"""The `c45 publish` command."""

from pathlib import Path
from typing import Any

import click

from c45.cli.options import (
    changed_settings,
    read_data,
    reading_options,
    row_names_option,
    set_option,
    tell,
)
from c45.cli.output import check_folder, inform, write_folder
from c45.cli.working import every_core, progress_bar
from c45.exports.site import CourseTable
from c45.language import tr
from c45.language.current import in_digits
from c45.tables.catalogue import catalogue
from c45.tables.reader import read_named
from c45.tables.saving.sharing import for_sharing
from c45.tables.source import Overrides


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
@click.option(
    "--own-tables",
    is_flag=True,
    help="Add the whole app, for students' own tables. It downloads 15 MB the first time.",
)
@row_names_option
@set_option
@reading_options
def publish(
    data: tuple[str, ...], output: Path, own_tables: bool, changes: tuple[str, ...], **options: Any
) -> None:
    """Write a static course site for each DATA, or else for every bundled table.

    If some DATA are files, the options for reading apply only to those.
    """
    from c45.ui.html.publishing import site_files  # noqa: PLC0415 (it loads the toolbar)

    inputs = (*data, options["names"])
    check_folder(output, [], inputs, force=True)
    settings = changed_settings(changes)
    tables = _tables(data, options)
    if own_tables:
        _download_the_runtime()
    with progress_bar(tr("Working out the steps")) as progress, every_core() as mapper:
        files, problems = site_files(tables, settings, own_tables, progress, mapper)
    check_folder(output, files, inputs, force=True)
    write_folder(files, output)
    for problem in problems:
        inform(tr("Left out: {problem}", problem=problem))
    if problems:
        inform(tr("To change a setting, add an option such as --set max_depth=3."))
    click.echo(
        tr("Wrote {count} files. Open {page}", count=len(files), page=str(output / "index.html"))
    )


def _tables(data: tuple[str, ...], options: dict[str, Any]) -> list[CourseTable]:
    has_files = any(name not in catalogue() for name in data)
    tables = []
    for name in dict.fromkeys(data or catalogue()):
        entry = catalogue().get(name)
        if entry and has_files:
            dataset = read_named(name, Overrides()).dataset
        else:
            dataset = read_data(name, options).dataset
        title = entry.full_title if entry else Path(name).name
        shared = for_sharing(dataset, with_row_names=options["with_row_names"])
        tables.append(CourseTable(title, shared, name if entry else ""))
        if data:
            inform(f"{title}:")
            tell(dataset)
    return tables


def _download_the_runtime() -> None:
    from c45.exports.standalone import runtime  # noqa: PLC0415 (only this needs a downloader)

    if pins := runtime.missing():
        size = in_digits(f"{sum(pin.megabytes for pin in pins):.1f}")
        folder = str(runtime.cache_folder())
        inform(tr("Downloading {size} MB to {folder}", size=size, folder=folder))
        with progress_bar(tr("Python for the browser")) as progress:
            runtime.download(pins, progress)
