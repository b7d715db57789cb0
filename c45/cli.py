"""The `c45` command."""

import json
import sys
from pathlib import Path

import click

from c45.api import Model, load
from c45.core.errors import C45Error
from c45.core.learn import learn
from c45.core.setting_text import parse_settings
from c45.core.settings import configure
from c45.paths import ROOT
from c45.render.drawing import tree_file


@click.group(invoke_without_command=True)
@click.pass_context
def cli(context: click.Context) -> None:
    """Learn ID3 and C4.5 decision trees step by step. With no command, start the app."""
    if context.invoked_subcommand is None:
        context.invoke(app)


@cli.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: 8501, or the next free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def app(port: int | None, host: str, no_browser: bool) -> None:
    """Start the app."""
    from streamlit.web import cli as streamlit  # noqa: PLC0415 (slow, and only the app needs it)

    flags = [f"--server.address={host}", "--browser.gatherUsageStats=false"]
    flags += [f"--server.port={port}"] if port else []
    flags += ["--server.headless=true"] if no_browser else []
    streamlit.main(["run", str(ROOT / "app.py"), *flags], prog_name="c45")


@cli.command()
@click.argument("data")
@click.option("--target")
@click.option("--preset", default="c45")
@click.option("--set", "changes", multiple=True, metavar="KEY=VALUE")
@click.option(
    "--format", "kind", type=click.Choice(["text", "json", "dot", "svg", "png"]), default="text"
)
@click.option("-o", "output", type=click.Path(path_type=Path))
def fit(
    data: str,
    target: str | None,
    preset: str,
    changes: tuple[str, ...],
    kind: str,
    output: Path | None,
) -> None:
    """Learn a tree from DATA and print it."""
    settings = configure(preset, parse_settings(each.partition("=")[::2] for each in changes))
    learned = learn(load(data, target=target), settings)
    if kind in ("text", "json"):
        model = Model(learned)
        content = f"{model if kind == 'text' else json.dumps(model.to_dict())}\n".encode()
    else:
        content = tree_file(learned.tree, learned.dataset, kind)
    if output:
        output.write_bytes(content)
    else:
        click.echo(content, nl=False)


@cli.command()
@click.argument("data")
@click.option("--target")
@click.option("--preset", default="c45")
@click.option("--set", "changes", multiple=True, metavar="KEY=VALUE")
def explain(data: str, target: str | None, preset: str, changes: tuple[str, ...]) -> None:
    """Work out every step of learning a tree from DATA."""
    settings = configure(preset, parse_settings(each.partition("=")[::2] for each in changes))
    click.echo(Model(learn(load(data, target=target), settings)).explain())


def main() -> None:
    try:
        cli.main(standalone_mode=False)
    except (C45Error, click.ClickException) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
