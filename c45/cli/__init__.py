"""The `c45` command."""

import sys


def main(arguments: list[str] | None = None) -> None:
    try:
        from c45.cli.group import run  # noqa: PLC0415 (it takes a second, and may be interrupted)

        run(arguments)
    except KeyboardInterrupt:
        sys.exit(1)
