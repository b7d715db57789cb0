"""C4.5's own format: a .names file of declarations, and a .data file of rows."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace

from c45.errors import C45Error
from c45.language import tr
from c45.tables.formats.declared import fill
from c45.tables.source import Cell, TextColumn, TextTable

CLASS_NAME = "Class"

# A backslash takes the special meaning from the character after it.
_COMMENT = re.compile(r"(?<!\\)\|.*")
_COMMA = re.compile(r"(?<!\\),")
_COLON = re.compile(r"(?<!\\):")
_ENTRY_END = re.compile(r"(?<!\\)\.(?=\s|$)|\n(?=(?:\\.|[^\n,:\\])*+:)")


def is_names(text: str) -> bool:
    """Whether a text declares columns.

    Many files called .names are only a description of the data, in prose.
    """
    entries = _entries(text)
    return (
        len(entries) > 1
        and not _COLON.search(entries[0])
        and all(len(_COLON.split(entry)) == 2 for entry in entries[1:])
    )


def read_pair(names: str, data: str) -> TextTable:
    if not is_names(names):
        raise C45Error(
            tr(
                'The .names file should list the classes, then one "name: '
                'type." for each attribute.'
            )
        )
    classes, *entries = _entries(names)
    declared = [_attribute(*_COLON.split(entry)) for entry in entries]
    target = _name(classes) if _name(classes) in (column.name for column in declared) else None
    if target is None:  # later versions may name an attribute as the class instead
        declared.append(TextColumn(CLASS_NAME, (), tuple(map(_name, _COMMA.split(classes)))))
    columns, lines = fill(declared, _rows(data))
    return TextTable(columns, lines, format="names", target=target)


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in _ENTRY_END.split(_COMMENT.sub("", text)) if entry.strip()]


def _attribute(name: str, kind: str) -> TextColumn:
    column = TextColumn(_name(name), ())
    word = kind.strip().lower()
    if word == "continuous":
        return replace(column, declared="numeric")
    if word in ("ignore", "label"):
        return replace(column, ignored=True)
    if re.fullmatch(r"discrete( \d+)?", word):
        return replace(column, declared="text")
    return replace(column, declared=tuple(map(_name, _COMMA.split(kind))))


def _rows(data: str) -> Iterator[tuple[int, list[Cell]]]:
    for number, line in enumerate(io.StringIO(data), start=1):
        if row := re.sub(r"(?<!\\)\.$", "", _COMMENT.sub("", line).strip()):
            yield number, [None if v.strip() in ("?", "") else _name(v) for v in _COMMA.split(row)]


def _name(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text.strip()) if "\\" in text else text.strip()
