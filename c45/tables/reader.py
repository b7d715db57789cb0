"""The one reader. It tells the format by the content, never by the file's name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.tables.cases import rows_of
from c45.tables.catalogue import Entry, catalogue
from c45.tables.finding.sheet import ForCases
from c45.tables.formats.arff import is_arff, read_arff
from c45.tables.formats.decoding import ENCODINGS, decode
from c45.tables.formats.delimited import read_delimited
from c45.tables.formats.names import is_names, read_pair
from c45.tables.formats.workbook import OLE, ZIP, read_workbook
from c45.tables.guessing.infer import Reading, interpret
from c45.tables.labelled import with_validation
from c45.tables.limits import MAX_BYTES, check_bytes
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source, TextTable
from c45.tables.translating import inverse, translated, translated_overrides, words_of

MAX_NAMES_BYTES = 2_000_000
UNUSED_NAMES = Phrase(
    'The .names file was not used, since it is not a list of "name: type." entries.'
)
_DOCUMENT = re.compile(
    r'\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|\[?\s*\{\s*"[^"\n]*"\s*:)', re.IGNORECASE
)


def read(source: Source, overrides: Overrides) -> Reading:
    return interpret(source, read_table(source, overrides), overrides)


def read_table(source: Source, overrides: Overrides, for_cases: ForCases = None) -> TextTable:
    check_bytes(len(source.content))
    if source.content.startswith((ZIP, OLE)):
        return read_workbook(source, overrides, for_cases)
    text, encoding = decode(source.content, overrides.encoding)
    is_ascii = text.isascii() and not encoding.startswith("utf")  # chardet calls that Western
    if not overrides.encoding and (is_ascii or encoding == "utf-8-sig"):
        encoding = "utf-8"
    notices = []
    if not overrides.encoding and encoding not in ("utf-8", "utf-16"):
        notices.append(
            tr(
                "The file is not UTF-8; it was read as {encoding}.",
                encoding=ENCODINGS.get(encoding, encoding),
            )
        )
    try:
        table = _table_in(text, source, overrides, for_cases)
    except C45Error as error:
        raise C45Error(" ".join([str(error), *notices])) from None
    return replace(table, encoding=encoding, notices=[*notices, *table.notices])


def _table_in(text: str, source: Source, overrides: Overrides, for_cases: ForCases) -> TextTable:
    if is_arff(text):
        return read_arff(text)
    if source.names is not None:
        return read_pair(decode(source.names[:MAX_NAMES_BYTES], overrides.encoding)[0], text)
    if _DOCUMENT.match(text):
        raise C45Error(
            tr("Line 1 starts a web page, JSON or a document, not a table. Save the table as CSV.")
        )
    if re.search(r":\s*continuous\.", text[:MAX_NAMES_BYTES]) and declares_columns(source.content):
        raise C45Error(
            tr("This is the .names half of a C4.5 pair. Give it together with its .data file.")
        )
    return read_delimited(text, overrides, for_cases)


def declares_columns(content: bytes) -> bool:
    return len(content) <= MAX_NAMES_BYTES and is_names(
        content.decode("utf-8-sig", errors="replace")
    )


def paired(files: list[Source], earlier: Source | None) -> Source:
    """The one table among uploaded files. Half of a C4.5 pair may have come `earlier`."""
    if earlier and len(files) == 1:
        is_named_alike = Path(earlier.name).stem == Path(files[0].name).stem
        is_other_half = declares_columns(earlier.content) != declares_columns(files[0].content)
        if is_named_alike and is_other_half and earlier.name != files[0].name:
            files = [*files, earlier]
    names = [file for file in files if declares_columns(file.content)]
    tables = [file for file in files if file not in names and not file.name.endswith(".names")]
    if len(tables) > 1:
        raise C45Error(tr("Upload one table at a time, or one .names and .data pair."))
    source = (tables or files)[-1]
    return Source(source.name, source.content, names[0].content if names and tables else None)


def read_named(
    name: str | PathLike[str], overrides: Overrides, names: str | PathLike[str] | None = None
) -> Reading:
    """A bundled table, or else a file."""
    if isinstance(name, str) and name in catalogue():
        return _bundled(catalogue()[name], overrides)
    source = open_file(Path(name), None if names is None else Path(names))
    table = read_table(source, overrides)
    beside = files_behind(str(name))
    if source.names is None and any(path.suffix == ".names" for path in beside):
        table = replace(table, notices=[tr(UNUSED_NAMES), *table.notices])
    return interpret(source, table, overrides)


def _bundled(entry: Entry, overrides: Overrides) -> Reading:
    source = open_file(entry.path)
    table = read_table(source, replace(overrides, encoding=overrides.encoding or "utf-8"))
    columns = [
        replace(
            c,
            declared="text" if c.name in entry.categorical else None,
            ignored=c.name in entry.ignore,
        )
        for c in table.columns
    ]
    if entry.missing_marks and overrides.missing_marks is None:
        overrides = replace(overrides, missing_marks=tuple(entry.missing_marks))
    if entry.count and overrides.count is None:
        overrides = replace(overrides, count=tuple(entry.count))
    table = replace(table, columns=columns, costs=entry.costs)
    if words := words_of(entry.key):
        return _translated(source, table, overrides, words)
    reading = interpret(source, table, overrides)
    if not entry.validation:
        return reading
    rows = read_table(open_file(entry.path.with_stem(entry.validation)), overrides)
    return replace(reading, dataset=with_validation(reading.dataset, rows))


def _translated(
    source: Source, table: TextTable, overrides: Overrides, words: Mapping[str, str]
) -> Reading:
    """Read one of our tables in this language.

    It keeps the English table's fingerprint, so that answers outlast a change of language.
    """
    english = interpret(source, table, translated_overrides(overrides, inverse(words))).dataset
    overrides = translated_overrides(replace(overrides, target=english.target), words)
    table = translated(table, words)
    source = replace(source, content=to_csv(rows_of(table)))  # a correction may read it again
    reading = interpret(source, table, overrides)
    return replace(reading, dataset=replace(reading.dataset, in_english=english))


def open_file(path: Path, names: Path | None = None) -> Source:
    """Read a file from the disk. Either half of a C4.5 pair brings the other with it."""
    if path.suffix == ".names" and path.with_suffix(".data").is_file():
        path = path.with_suffix(".data")
    content = _bytes(path)
    if names is None and path.suffix in (".data", ".test") and path.with_suffix(".names").is_file():
        beside = _bytes(path.with_suffix(".names"))
        return Source(path.name, content, beside if declares_columns(beside) else None)
    return Source(path.name, content, None if names is None else _bytes(names))


def path_of(name: str | PathLike[str]) -> Path:
    """A bundled table's file, or else the file of that name."""
    return catalogue()[name].path if isinstance(name, str) and name in catalogue() else Path(name)


def files_behind(name: str) -> list[Path]:
    """All that reading this table could open."""
    path = path_of(name)
    halves = (".names", ".data") if path.suffix in (".names", ".data", ".test") else ()
    return [each for each in (path, *map(path.with_suffix, halves)) if each.is_file()]


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        bundled = listed(catalogue(), most=len(catalogue()))
        raise C45Error(
            tr(
                "There is no file {path}. The bundled tables are {bundled}.",
                path=str(path),
                bundled=bundled,
            )
        ) from None
    except OSError as error:
        raise C45Error(
            tr("Cannot read {path}: {reason}.", path=str(path), reason=str(error.strerror))
        ) from None
