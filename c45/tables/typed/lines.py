"""Counts in rows and columns, parted into one cross-table for each attribute."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from c45.tables.finding.margins import TOTAL
from c45.tables.formats.delimited import split_lines
from c45.tables.guessing.numbers import is_number, typed_number
from c45.tables.source import filled
from c45.tables.typed.brackets import Lines

_ENDS_IN_COUNTS = re.compile(r"\d[\s,;|]+\d[\d.,]*[\s|]*$")


def has_rows(text: str) -> bool:
    """Whether the counts stand under a header, and not in brackets or after colons."""
    header, *lines = text.strip().split("\n")
    return any(_ENDS_IN_COUNTS.search(line) for line in lines) and not re.search(r": *\d", header)


def parted(text: str) -> list[Lines]:
    """The cross-tables, whether they stand under each other or side by side."""
    header = re.sub(r"\(.*?\)", "", text.strip("\n").partition("\n")[0])  # as in I(p,n)
    is_spaced = not re.search(r"[,;\t|]", header)
    if is_spaced:
        lines = [line.split() for line in text.split("\n") if line.strip()]
    else:
        lines = [[cell.strip() for cell in cells] for _, cells in split_lines(text)[0]]
    blocks = [block for each in _stacked(lines) for block in _side_by_side(each)]
    if is_spaced:
        blocks = [_in_cells(block, has_no_corner=header.startswith("  ")) for block in blocks]
    return [table for block in blocks for table in _by_first_column(block)]


def _counts_at_end(cells: Sequence[str]) -> int:
    return len(list(takewhile(is_number, reversed([cell for cell in cells if cell]))))


def _stacked(lines: Lines) -> Iterator[Lines]:
    """A line with no counts is a header. Of several together, the others are titles."""
    starts = [at for at in range(1, len(lines) - 1) if not _counts_at_end(lines[at])]
    for start, end in pairwise([0, *starts, len(lines)]):
        if end > start + 1:
            yield lines[start:end]


def _side_by_side(lines: Lines) -> Iterator[Lines]:
    """The classes' headings come again for each attribute."""
    header = lines[0]
    starts = [at for at in range(1, len(header)) if header[at + 1 : at + 3] == header[1:3]]
    for start, end in pairwise([0, *starts, None]):
        part = [cells[start:end] for cells in lines if filled(cells[start:end])]
        used = set().union(*map(filled, part))
        if len(part) > 1:
            yield [cells[min(used) : max(used) + 1] for cells in part]


def _in_cells(lines: Lines, *, has_no_corner: bool) -> Lines:
    """Put words into cells. A name may be several words, and a margin may have no heading."""
    header, *rows = lines
    *others, last = rows
    has_sums = is_number(last[0]) or any(map(TOTAL.fullmatch, last))  # which may be fewer
    branches = others if others and has_sums else rows
    counts = min(map(_counts_at_end, branches))
    labels = max(len(row) - counts for row in branches)
    if not labels:  # the values are numbers too
        return [["", *header] if len(header) < counts else header, *rows]
    if len(header) > counts + 1:
        words = re.sub(r" (\d+|totals?|sums?)\b", "\0\\1", " ".join(header), flags=re.IGNORECASE)
        header = [word.replace("\0", " ") for word in words.split()]
    if labels > 1 and all(len(row) == len(header) for row in branches):
        return [header, *rows]
    cells = [_with_label(row, counts) for row in rows]
    is_named_margin = TOTAL.fullmatch(header[-1])
    if len(header) <= counts and not (has_no_corner or is_named_margin) and _end_in_sums(cells):
        header = [*header, "Σ"]
    return [[" ".join(header[:-counts]), *header[-counts:]], *cells]


def _with_label(words: Sequence[str], counts: int) -> list[str]:
    """A row's name, and then its counts. A row of sums may lack its name, or its last sum."""
    start = len(words) - min(counts, _counts_at_end(words))
    return [" ".join(words[:start]), *words[start:]]


def _end_in_sums(rows: Lines) -> bool:
    numbers = ([typed_number(cell) or 0.0 for cell in row[1:]] for row in rows[:-1] or rows)
    return all(len(row) > 2 and sum(row[:-1]) == row[-1] for row in numbers)


def _by_first_column(lines: Lines) -> list[Lines]:
    """Part a table whose first column names an attribute, and whose second has its values."""
    header, *rows = lines
    tables: dict[str, Lines] = defaultdict(list)
    name = ""
    for first, *rest in rows:
        name = first or name  # a merged cell has it only once
        tables[name].append(rest)
    names_attributes = re.fullmatch(r"attributes?|features?|variables?|", header[0], re.IGNORECASE)
    has_values = all(len(row) > 3 and _counts_at_end(row) < len(row) - 1 for row in rows)
    if not (names_attributes and has_values and all(len(its) > 1 for its in tables.values())):
        return [lines]
    return [[[name, *header[2:]], *its] for name, its in tables.items()]
