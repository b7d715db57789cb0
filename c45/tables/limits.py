"""How large a table may be. Each refusal says what to do."""

from c45.errors import C45Error

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 250 * MEGABYTE
MAX_CELLS = 26_000_000  # what 50 MB of text can hold; it bounds workbooks and sparse files too
MAX_ROWS = 250_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 100
SPARE_ROWS = 200  # for titles, the header and notes, before they are told apart from the data


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise C45Error(
            f"The file is larger than {MAX_BYTES // MEGABYTE} MB. "
            "Keep a sample of its rows, or fewer columns."
        )


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise C45Error(f"The table has more than {MAX_ROWS:,} rows. Keep a sample of them.")
    if columns > MAX_COLUMNS:
        raise C45Error(f"The table has more than {MAX_COLUMNS:,} columns. Delete some of them.")
    if rows * columns > MAX_CELLS:
        raise C45Error(f"The table has more than {MAX_CELLS:,} cells. Keep fewer rows or columns.")
