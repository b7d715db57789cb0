"""The `c45` command."""

import os
import signal
import sys
from threading import Timer

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def main(arguments: list[str] | None = None) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in `app.py`
    handlers = {each: signal.signal(each, _stop) for each in STOP_SIGNALS}
    try:
        from c45.cli.group import run  # noqa: PLC0415 (it takes a second, and may be interrupted)

        run(arguments)
    except _Stopped:
        handlers = dict.fromkeys(STOP_SIGNALS, signal.SIG_IGN)  # all that is left is to exit
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(1)
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)


class _Stopped(BaseException):
    """Ctrl+C or SIGTERM has arrived."""


def _stop(number: int, _frame: object) -> None:
    """Stop the command, unless it is already tidying up after a stop."""
    error = sys.exception()
    while error and not isinstance(error, _Stopped):
        error = error.__context__
    if error is None:
        # Python drops an exception in some places, as while it forks, so the signal is repeated.
        again = Timer(0.2, signal.raise_signal, [number])
        again.daemon = True
        again.start()
        raise _Stopped
