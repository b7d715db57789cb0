"""The `c45` command."""

import signal
import sys

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def main(arguments: list[str] | None = None) -> None:
    handlers = {each: signal.signal(each, _stop) for each in STOP_SIGNALS}
    try:
        from c45.cli.group import run  # noqa: PLC0415 (it takes a second, and may be interrupted)

        run(arguments)
    except KeyboardInterrupt:
        sys.exit(1)
    finally:
        for each, handler in handlers.items():
            if signal.getsignal(each) is _stop:
                signal.signal(each, handler)


def _stop(*_: object) -> None:
    """Stop the command. Further signals are ignored, or they would cut the tidying up short."""
    for each in STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt
