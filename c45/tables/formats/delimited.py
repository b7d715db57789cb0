"""Text in which a separator divides the values."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from sys import intern
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.tables.finding.sheet import ForCases, find_table
from c45.tables.formats.quoting import without_apostrophes, without_bare_gaps
from c45.tables.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS, check_shape
from c45.tables.source import Overrides, Row, TextTable, filled

# In order of trust: a comma is the most likely to be part of a value.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "spaces": " "}
WIDE_GAP = "  "  # columns lined up with runs of spaces, whose values may hold single ones
_RULE = re.compile(r"^(```\w*|[|+: ]*+[-=]{3}[-=|+: ]*+)$", re.MULTILINE)  # as in Markdown tables
_COMMENTS = re.compile(r"\A(?:(?:[#%]|//).*\n+)*+")
_ALL_QUOTED = re.compile(r'(?:(?:"[^"]*+")++[,\n])++')
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 2_000_000


def read_delimited(text: str, overrides: Overrides, for_cases: ForCases) -> TextTable:
    text, separator = _with_separator(text, overrides.separator)
    notices = []
    marks = list[str]()
    if overrides.missing_marks is None:
        text, marks = without_bare_gaps(text, separator[0])
        notices += [
            tr("{mark} without quotation marks was read as a missing value.", mark=mark)
            for mark in marks
        ]
    if overrides.trim and (requoted := without_apostrophes(text, separator[0])) is not text:
        text = requoted
        notices.append(tr("Apostrophes around values were read as quotation marks."))
    rows = _rows(text, separator)
    if separator == "\t" and overrides.trim and _is_lined_up(rows):
        rows = [(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]
        notices.append(tr("Several tabs in a row only line the columns up, and were read as one."))
    table = table_in_rows(rows, overrides, for_cases)
    if _is_our_download(text, table):
        table = replace(table, target=table.names[-1])
    notices += table.notices
    return replace(
        table, separator=table.separator or separator[0], notices=notices, missing_marks=marks
    )


def _is_lined_up(rows: list[Row]) -> bool:
    """Whether all lines have as many values, but in different places. Gaps would leave fewer."""
    places = {frozenset(filled(cells)) for _, cells in rows[:SAMPLE_LINES]}
    places = {each for each in places if len(each) > 1}  # not titles
    return len(rows) > 3 and len(places) > 1 and len(set(map(len, places))) == 1


def split_lines(text: str) -> tuple[list[Row], str]:
    """The lines that are not blank, split into cells; and the separator that was guessed."""
    text, separator = _with_separator(text, None)
    return _rows(text, separator), separator


def table_in_rows(rows: list[Row], overrides: Overrides, for_cases: ForCases) -> TextTable:
    """Find the table. A spreadsheet that expects another separator puts each line into one cell."""
    if not (rows and overrides.trim) or any(len(filled(cells)) > 1 for _, cells in rows):
        return find_table(rows, overrides, for_cases)
    cell_on = {line: "".join(cells).replace("\n", " ") for line, cells in rows}
    text = "\n".join(cell_on.get(line + 1, "") for line in range(min(rows[-1][0], 2 * MAX_ROWS)))
    text, separator = _with_separator(text, overrides.separator)
    is_doubtful = separator.startswith(" ") and not overrides.separator
    if is_doubtful or _fit(_sample(text), separator).regularity < 0.8:
        return find_table(rows, overrides, for_cases)
    table = find_table(_rows(text, separator), overrides, for_cases)
    notice = tr('Each row was in one cell, and was split at "{separator}".', separator=separator)
    return replace(table, separator=separator, notices=[notice, *table.notices])


def _is_our_download(text: str, table: TextTable) -> bool:
    """Whether c45 wrote this file.

    There every value is quoted, and the class is last even if it has only one value.
    """
    return len(table.columns[-1].values) == 1 and bool(_ALL_QUOTED.fullmatch(text))


def _with_separator(text: str, separator: str | None) -> tuple[str, str]:
    if declared := re.match(r'"?sep=(.)"?[^\w\n]*\n', text, re.IGNORECASE):
        text = text[declared.end() - 1 :]  # the line end stays, to keep the line numbers
        separator = separator or declared[1]
    text = _RULE.sub("", text)
    if separator is None:
        separator = _guess_separator(text)
    elif (separator := SEPARATORS.get(separator, separator)) in '"\n\r' or len(separator) > 1:
        names = ", ".join(SEPARATORS)
        raise C45Error(tr("The separator must be one character, or one of: {names}.", names=names))
    return text, separator


def _rows(text: str, separator: str) -> list[Row]:
    """The lines that are not blank, split into cells."""
    rows: list[Row] = []
    for line, cells in _split(text, separator):
        if len(cells) > MAX_COLUMNS:
            if any(map(str.strip, islice(cells, MAX_COLUMNS, None))):
                check_shape(1, len(cells))
            del cells[MAX_COLUMNS:]
        rows.append((line, tuple(map(intern, cells))))  # values repeat, so this halves the work
        check_shape(len(rows) - SPARE_ROWS, len(cells))
    return rows


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines: Iterable[str] = io.StringIO(text)
    if separator == WIDE_GAP:
        lines = (re.sub(" {2,}", "\t", line.strip(" ")) for line in lines)
        separator = "\t"
    elif separator == " ":
        lines = (line.strip(" \t\n").replace("\t", " ") + "\n" for line in lines)
    elif '" ' in text:  # a space after a closing quote is only a slip
        slip = re.compile(rf'(?<!")" +(?={re.escape(separator)}|$)')
        lines = (slip.sub('"', line) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if cells and any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error) and '"' not in text:
            raise C45Error(
                tr("The file is not a table: line {line} is one very long value.", line=str(line))
            ) from None
        raise C45Error(
            tr(
                'Line {line} opens a quotation mark (") '
                "that does not close at the end of its value. Close it, or remove it.",
                line=str(line),
            )
        ) from None


def _guess_separator(text: str) -> str:
    """The one that cuts the most lines into the same number of values."""
    text = _COMMENTS.sub("", text.lstrip(), 1) or text
    sample = _sample(text)
    fits = {mark: _fit(sample, mark) for mark in (*SEPARATORS.values(), WIDE_GAP)}
    best = max("\t;|,", key=lambda mark: fits[mark].regularity)
    spaced = max((" ", WIDE_GAP), key=lambda mark: fits[mark].regularity)
    # Values often hold spaces, so spaces must do clearly better than any mark.
    is_finer = fits[spaced].width > fits[best].width or fits[best].regularity < 0.5
    if is_finer and fits[spaced].regularity > max(fits[best].regularity, 0.6):
        return spaced
    return best if best in sample else ","


def _sample(text: str) -> str:
    return "\n".join(text.lstrip()[:SAMPLE_CHARACTERS].split("\n", SAMPLE_LINES)[:SAMPLE_LINES])


class Fit(NamedTuple):
    """How well a separator divides the lines."""

    width: int  # the most common number of values on a line
    regularity: float  # the share of the lines that have it


def _fit(sample: str, separator: str) -> Fit:
    widths: Counter[int] = Counter()
    with suppress(C45Error):  # the sample may end inside a quoted value
        for _, cells in _split(without_apostrophes(sample, separator[0]), separator):
            widths[len(cells)] += 1
    lines = sum(1 for line in sample.split("\n") if line.strip(' \t"' + separator))
    del widths[1]
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    return Fit(width, count / max(lines, 1))
