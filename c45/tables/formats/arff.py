"""Weka's ARFF files, dense and sparse, and KEEL's dialect of them."""

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from c45.errors import C45Error
from c45.language import listed, tr
from c45.migrations import arff_notes
from c45.tables.formats.declared import fill
from c45.tables.limits import check_shape
from c45.tables.saving.blobs import DAMAGE, costs_from
from c45.tables.source import Cell, TextColumn, TextTable, distinct_names, tidy

# Spaces and commas both divide words, as in Weka's own tokenizer.
_TOKEN = re.compile(r"""'((?:\\.|[^'\\])*+)'|"((?:\\.|[^"\\])*+)"|(%.*|[{}'"]|[^\s,{}%'"]+)""")
_NEEDS_TOKENS = re.compile(r"""['"%{}]""")
# Above the first declaration may stand comments, and a few lines that Weka would not allow.
_START = re.compile(
    r"(?:(?:\s++|%.*+)*+[^@\s].*+){0,9}?(?:\s++|%.*+)*+(?=@(?:relation|attribute)\s)", re.IGNORECASE
)
OUR_NOTES = "% c45 notes 2: "  # and then JSON, for what ARFF cannot say; 2 is the format


class Token(NamedTuple):
    text: str
    quoted: bool = False


OPEN = Token("{")
CLOSE = Token("}")
MISSING = Token("?")


def is_arff(text: str) -> bool:
    return bool(_START.match(text))


def read_arff(text: str) -> TextTable:
    above = start[0] if (start := _START.match(text)) else ""
    lines = enumerate(io.StringIO(text[len(above) :]), start=above.count("\n") + 1)
    notices = []
    if re.search(r"^\s*+[^%]", above, re.MULTILINE):
        notices.append(tr("The text above the first @ line was skipped."))
    declared: list[TextColumn] = []
    weighted: list[str] = []
    roles: dict[str, list[str]] = {}
    for number, line in lines:
        tokens = _tokens(line, number)
        keyword = tokens[0].text.lower() if tokens else "@relation"
        if keyword == "@data" and declared:
            weights: dict[int, str] = {}
            columns, numbers = fill(declared, _rows(lines, declared, weights))
            if weighted:
                notices.append(
                    tr(
                        "The weight that the file gives to {attributes} is not used.",
                        attributes=listed(weighted),
                    )
                )
            table = TextTable(columns, numbers, notices, format="arff")
            return _with_weights(_with_our_notes(_with_roles(table, roles), text), weights)
        if keyword == "@attribute" and len(tokens) > 2:
            if len(tokens) > 5 and (tokens[-3], tokens[-1]) == (OPEN, CLOSE):
                weighted += [] if tokens[-2].text in ("1", "1.0") else [tokens[1].text]
                del tokens[-3:]
            declared.append(_attribute(tokens[1].text, tokens[2:], number))
            check_shape(0, len(declared))
        elif keyword.rstrip("s") in ("@input", "@output"):
            roles[keyword.rstrip("s")] = [tidy(token.text) for token in tokens[1:]]
        elif keyword != "@relation":
            raise C45Error(
                tr(
                    "Line {line} should be @attribute with a name and a type, or @data.",
                    line=str(number),
                )
            )
    raise C45Error(tr("The ARFF file has no @data line."))


def _with_roles(table: TextTable, roles: Mapping[str, Sequence[str]]) -> TextTable:
    """Follow KEEL's roles. KEEL lists the attributes as inputs, and the class as the output."""
    if unknown := [name for names in roles.values() for name in names if name not in table.names]:
        raise C45Error(
            tr(
                "@inputs or @outputs names {names}, which no @attribute declares.",
                names=listed(unknown),
            )
        )
    target = next(iter(roles.get("@output", ())), None)
    used = [*roles.get("@input", table.names), target or table.names[-1]]
    columns = [replace(column, ignored=column.name not in used) for column in table.columns]
    return replace(table, columns=columns, target=target)


def _with_weights(table: TextTable, weights: Mapping[int, str]) -> TextTable:
    if not weights:
        return table
    name = distinct_names([*table.names, "Count"])[-1]
    counts = TextColumn(
        name, [weights.get(line, "1") for line in table.lines], "numeric", ignored=True
    )
    notices = [*table.notices, tr("The rows' weights were read as the column {name}.", name=name)]
    return replace(table, columns=[*table.columns, counts], count=name, notices=notices)


def _with_our_notes(table: TextTable, text: str) -> TextTable:
    if not text.startswith((OUR_NOTES, arff_notes.START)):
        return table
    try:
        notes = json.loads(text[len(OUR_NOTES) :].partition("\n")[0])
        if text.startswith(arff_notes.START):
            notes = arff_notes.upgraded(notes, table)
        costs = costs_from(notes["costs"])
        columns = [_as_noted(column, notes) for column in table.columns]
        row_names = notes["row_names"]
    except DAMAGE:
        raise C45Error(
            tr("Line 1 should list costs and unused columns, but is damaged. Remove it.")
        ) from None
    return replace(table, columns=columns, costs=costs, row_names=row_names)


def _as_noted(column: TextColumn, notes: Mapping[str, Any]) -> TextColumn:
    """A column as the notes describe it.

    A new value is declared only because a row with no class has it, so it gets no branch.
    """
    column = column.without_declared(notes["new_values"].get(column.name, ()))
    return replace(column, ignored=column.name in notes["ignore"])


def _attribute(name: str, kind: Sequence[Token], line: int) -> TextColumn:
    if kind[0] == OPEN and kind[-1] == CLOSE and len(kind) > 2 and OPEN not in kind[1:]:
        return TextColumn(name, (), tuple(token.text for token in kind[1:-1]))
    if re.match(r"(numeric|real|integer)\b", kind[0].text, re.IGNORECASE):
        return TextColumn(name, (), "numeric")
    if kind[0].text.lower() in ("string", "date"):
        return TextColumn(name, (), "text")
    raise C45Error(
        tr(
            "Line {line}: {name} must be numeric, string, date or a {{list, of, values}}.",
            line=str(line),
            name=name,
        )
    )


def _rows(
    lines: Iterator[tuple[int, str]], declared: Sequence[TextColumn], weights: dict[int, str]
) -> Iterator[tuple[int, Sequence[Cell]]]:
    """Read the rows, and note their weights by line."""
    zeros = [c.declared[0] if isinstance(c.declared, tuple) else "0" for c in declared]
    for number, line in lines:
        if not _NEEDS_TOKENS.search(line):  # most lines, and much faster
            if words := line.replace(",", " ").split():
                yield number, [None if word in ("?", "<null>") else word for word in words]
            continue
        tokens = _tokens(line, number)
        if len(tokens) > 3 and (tokens[-3], tokens[-1]) == (OPEN, CLOSE):
            if tokens[-2].text not in ("1", "1.0"):
                weights[number] = tokens[-2].text
            del tokens[-3:]
        cells = [None if token == MISSING else token.text for token in tokens]
        if tokens:
            is_sparse = (tokens[0], tokens[-1]) == (OPEN, CLOSE)
            yield number, _spread(cells[1:-1], zeros, number) if is_sparse else cells


def _spread(pairs: Sequence[Cell], zeros: Sequence[str], line: int) -> list[Cell]:
    """A sparse row lists position and value for each value that is not the first, or 0."""
    cells: list[Cell] = list(zeros)
    try:
        for position, value in zip(pairs[::2], pairs[1::2], strict=True):
            cells[range(len(cells)).index(int(position or ""))] = value
    except ValueError:
        raise C45Error(
            tr(
                "Line {line} should pair positions from 0 to {last} with values.",
                line=str(line),
                last=len(cells) - 1,
            )
        ) from None
    return cells


def _tokens(line: str, number: int) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(line):
        single, double, bare = match.groups()
        if bare is None:
            quoted = re.sub(
                r"\\(.)", lambda m: " " if m[1] in "nrt" else m[1], single or double or ""
            )
            tokens.append(Token(quoted, quoted=True))
        elif bare in ("'", '"'):
            raise C45Error(
                tr(
                    "Line {line} opens a quotation mark ({mark}) and does not close it.",
                    line=str(number),
                    mark=bare,
                )
            )
        elif not bare.startswith("%"):
            tokens.append(Token(bare))
    return tokens
