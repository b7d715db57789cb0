"""The commands together, and what becomes of their errors."""

import io
import sys

import click

from c45.cli.commands import app, explain, fit, inspect, predict, rules
from c45.cli.evaluate import evaluate, experiment, why
from c45.cli.homework import homework
from c45.cli.mark import mark
from c45.cli.output import harmless, inform
from c45.cli.publish import publish
from c45.document import remarks
from c45.errors import C45Error
from c45.language.current import ENGLISH, writing_in


@click.group(
    invoke_without_command=True,
    commands=[
        app,
        fit,
        explain,
        inspect,
        predict,
        evaluate,
        experiment,
        why,
        rules,
        homework,
        mark,
        publish,
    ],
)
@click.version_option(package_name="c45")
@click.pass_context
def c45(context: click.Context) -> None:
    """Learn ID3 and C4.5 decision trees step by step. With no command, start the app.

    DATA is a file, or the name of a bundled table such as weather.
    """
    if context.invoked_subcommand is None:
        context.invoke(app)


def run(arguments: list[str] | None) -> None:
    """Run a command. Bad input of any kind exits 1, with one message on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has a narrow code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with writing_in(ENGLISH):  # so that --language ends with the command, even a failed one
            with remarks.gathered() as said:
                c45.main(arguments, "c45", standalone_mode=False)
            for remark in said:
                inform(remark)
    except click.ClickException as error:
        sys.exit(f"Error: {error.format_message()}")
    except C45Error as error:
        sys.exit(harmless(f"Error: {error}"))
    except OSError as error:
        sys.exit(f"Error: cannot use {error.filename or 'the output'}: {error.strerror}.")
    except click.Abort:
        sys.exit(1)
