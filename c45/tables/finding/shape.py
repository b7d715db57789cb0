"""The shape that a table's rows share. Lines of another shape are notes, working or comments."""

from collections import Counter
from collections.abc import Iterator, Sequence

from c45.tables.finding.header import SAMPLE_ROWS
from c45.tables.guessing.numbers import GAP_LIKE, is_amount
from c45.tables.limits import SPARE_ROWS
from c45.tables.source import Row, filled, folded, tidy

COMMENT_MARKS = ("#", "%", "//")
LEAST_ROWS = 3  # fewer, with their header, show no shape


class Shape:
    """Which columns the rows fill, which of them hold numbers, and the values that each has."""

    def __init__(self, rows: Sequence[Row]) -> None:
        sample = rows[:SAMPLE_ROWS]
        patterns = Counter(frozenset(filled(cells)) for _, cells in sample)
        usual = max(patterns, key=lambda places: len(places) * patterns[places])
        self.columns = sorted(usual)
        # The first such line may be the header, and what follows a blank line may be working.
        _, *alike = (at for at, (_, cells) in enumerate(sample) if usual <= filled(cells))
        later = range(alike[LEAST_ROWS - 1] + 1, len(sample)) if len(alike) > LEAST_ROWS else ()
        end = next((at for at in later if _follows_blank(rows, at)), len(sample))
        early = [rows[at][1] for at in alike if at < min(end, len(rows) - 1)]
        self.values = {at: {_key(cells[at]) for cells in early} for at in usual}
        self.numeric = {
            at for at in usual if sum(is_amount(_key(row[at])) for row in early) > len(early) / 2
        }

    def has(self, at: int, text: str) -> bool:
        """Whether this column has the same value, or numbers as this is."""
        return _key(text) in self.values[at] or (at in self.numeric and is_amount(_key(text)))

    def is_row(self, cells: Sequence[str]) -> bool:
        """Whether a line is a whole row. Its values may be new, but it is no sentence."""
        given = self._given(cells)
        is_sentence = not self._familiar(given) and any(" " in text for text in given.values())
        return len(given) == len(self.columns) and self._fits(given) and not is_sentence

    def is_like_row(self, cells: Sequence[str]) -> bool:
        """Whether a line may be a row with gaps, or a damaged one."""
        given = self._given(cells)
        if len(given) <= len(self.columns) / 2:
            return False
        if self._fits(given):
            return bool(self._familiar(given))
        # A cell too few or too many shifts those in between.
        last = cells[max(filled(cells))]
        return min(given) in self._familiar(given) and _key(last) in self.values[self.columns[-1]]

    def is_closed_by(self, cells: Sequence[str]) -> bool:
        """Whether a line is one cell, such as "];" or "END"; or a note, such as "Source: …"."""
        is_note = len(cells) == 1 or ": " in cells[0]
        return is_note and len(self.columns) > 1 and not self._familiar(self._given(cells))

    def _given(self, cells: Sequence[str]) -> dict[int, str]:
        return {at: _key(cells[at]) for at in filled(cells).intersection(self.columns)}

    def _familiar(self, given: dict[int, str]) -> list[int]:
        return [at for at, text in given.items() if self.has(at, text)]

    def _fits(self, given: dict[int, str]) -> bool:
        """Whether no word stands among numbers, and no number among words."""
        new = (at for at, text in given.items() if text not in GAP_LIKE and not self.has(at, text))
        return not any(at in self.numeric or is_amount(given[at]) for at in new)


def _key(text: str) -> str:
    return folded(tidy(text))


def footer_length(rows: Sequence[Row]) -> int:
    """How many last lines are no rows: those of notes or working, and those that close a list."""
    shape = Shape(rows)
    end = len(rows)
    for start in _last_paragraphs(rows):
        lines = [cells for _, cells in rows[start:end]]
        if any(map(shape.is_row, lines)) or sum(map(shape.is_like_row, lines)) >= len(lines) / 2:
            break
        end = start
    while end > LEAST_ROWS and shape.is_closed_by(rows[end - 1][1]):
        end -= 1
    return len(rows) - end


def _last_paragraphs(rows: Sequence[Row]) -> Iterator[int]:
    """The places of the lines that follow a blank one, from the end backwards."""
    places = range(max(len(rows) - SPARE_ROWS // 2, LEAST_ROWS), len(rows))
    return (at for at in reversed(places) if _follows_blank(rows, at))


def _follows_blank(rows: Sequence[Row], at: int) -> bool:
    return rows[at][0] > rows[at - 1][0] + 1


def comment_lines(rows: Sequence[Row]) -> list[int]:
    """The lines of the comments among the rows. A value may begin with such a mark too."""
    marked = [row for row in rows[1:] if row[1][0].startswith(COMMENT_MARKS)]
    if not marked or len(marked) > len(rows) / 2:
        return []
    shape = Shape([rows[0], *(row for row in rows[1:] if not row[1][0].startswith(COMMENT_MARKS))])

    def is_comment(cells: Sequence[str]) -> bool:
        first = shape.columns[0]
        bare = cells[0].lstrip("".join(COMMENT_MARKS))
        if len(cells) > shape.columns[-1] and " " not in cells[0]:  # a row, unless struck out
            return shape.has(first, bare) and not shape.has(first, cells[0])
        return not (shape.is_row(cells) or shape.is_like_row(cells))

    return [line for line, cells in marked if is_comment(cells)]
