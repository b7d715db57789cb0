"""A copy of the visitor's work in their browser tab, which outlasts a reload or a restart.

A table that is too large for the tab waits on the server instead. The format is in `stored.py`,
and the browser's side in `assets/storage.js`.
"""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from threading import Lock
from typing import Any, NamedTuple

import streamlit as st
from cachetools import TTLCache

from c45.errors import C45Error
from c45.learner.settings.text import parse_settings, spell_settings
from c45.tables.guessing.infer import Reading
from c45.tables.limits import MEGABYTE
from c45.tables.source import Overrides, Source, TextTable
from c45.teach.setup import Setup
from c45.ui.state import stored
from c45.ui.state.attempts import as_draft, outcome_of
from c45.ui.state.held import Held
from c45.ui.state.session import session
from c45.ui.state.work import Submission, Work

SERVER_HOURS = 3
SERVER_BYTES = 1024 * MEGABYTE
MAX_UNSENT = 20_000  # characters; the index travels with every run
CASES, VALIDATION = "cases", "validation"


class Kept(NamedTuple):
    source: Source
    table: TextTable | None

    @property
    def size(self) -> int:
        """Roughly: a cell is a pointer, and its text is at most what the file had."""
        cells = self.table.cell_count if self.table else 0
        return 2 * len(self.source.content) + 8 * cells


class Copy(NamedTuple):
    of: Kept
    name: str
    blob: str | None  # None if it is on the server


@dataclass
class Exchange:
    """What has passed between this session and its tab."""

    copies: dict[str, Copy] = field(default_factory=dict)
    sent: set[str] = field(default_factory=set)
    arriving: list[tuple[Submission, dict[str, Any]]] | None = None  # the tables yet to be read

    @property
    def is_restored(self) -> bool:
        return self.arriving == []


_large_tables: TTLCache[str, Kept] = TTLCache(
    SERVER_BYTES, SERVER_HOURS * 3600, getsizeof=lambda kept: kept.size
)
_lock = Lock()


def exchange() -> Exchange:
    current: Exchange = st.session_state.setdefault("exchange", Exchange())
    return current


def to_store(asked: Collection[str]) -> dict[str, Any]:
    """The index, and the blobs that are new or were asked for. No index means no work."""
    visitor, ours, tables = session(), exchange(), []
    copies = {}
    for place, role, (key, source, overrides, table, is_untouched) in _tables():
        copy = copies[place] = _copy(place, Kept(source, table), is_untouched and role == "draft")
        about: dict[str, Any] = {
            "key": key,
            "role": role,
            "name": source.name,
            "overrides": asdict(overrides),
        }
        about |= {"isUntouched": is_untouched, "packed": visitor.packed.get(key)}
        if copy.name:
            tables.append(about | {"blob": copy.blob and copy.name, "place": place})
    with _lock:
        for place in ours.copies.keys() - copies.keys():
            _large_tables.pop(place, None)
    ours.copies = copies

    works = {
        key: stored.work_to_json(work) for key, work in visitor.works.items() if work != Work()
    }
    index = {
        "format": stored.FORMAT,
        "tables": tables,
        "current": visitor.table,
        "inFront": visitor.in_front,
        "setups": {key: [s.preset, spell_settings(s.changes)] for key, s in visitor.setups.items()},
        "works": works,
        "fields": visitor.fields,
        "shares": {table: held[:2] for table, held in visitor.helds.items() if held.share},
        "unsent": {name: text for name, text in visitor.unsent.items() if len(text) <= MAX_UNSENT},
    }
    blobs = {
        c.name: c.blob
        for c in copies.values()
        if c.blob and (c.name in asked or c.name not in ours.sent)
    }
    ours.sent = {copy.name for copy in copies.values()}
    has_work = tables or works or visitor.fields or visitor.unsent
    return {"index": index if has_work else None, "blobs": blobs, "isRestored": ours.is_restored}


def _tables() -> Iterator[tuple[str, str, Submission]]:
    """Each with its place on the server, should it be large, and its role."""
    visitor = session()
    for key, its in visitor.own.items():
        yield key, "table", Submission(key, its.source, its.overrides, its.table)
    for key, draft in visitor.drafts.items():
        yield (
            f"{key}-draft",
            "draft",
            Submission(key, draft.source, draft.overrides, draft.table, draft.is_untouched),
        )
    for table, (*_, file) in visitor.helds.items():
        if file:
            yield f"{visitor.id}-{table}", VALIDATION, Submission(table, file, Overrides())
    if visitor.case_file:
        yield visitor.case_file.key, CASES, visitor.case_file


def _copy(place: str, kept: Kept, is_refused_file: bool) -> Copy:
    old = exchange().copies.get(place)
    if old and old.of.table is kept.table and old.of.source.content is kept.source.content:
        return old
    if blob := stored.to_blob(*kept):
        with _lock:
            _large_tables.pop(place, None)
        return Copy(kept, hashlib.sha256(blob.encode()).hexdigest()[:16], blob)
    if is_refused_file:  # not worth the server's memory
        return Copy(kept, "", None)
    with _lock:
        is_news = place not in _large_tables
        _large_tables[place] = kept
    if is_news:
        session().messages.append(
            f"{kept.source.name} is too large for this tab to keep. The server keeps it for "
            f"{SERVER_HOURS} hours, so a reload is safe, but a restart of the server is not."
        )
    return Copy(kept, place, None)


def restore(sent: Any, on_this_page: Collection[str]) -> None:
    """`sent` is what the tab had, if it has just come. The address has this page's settings."""
    visitor, ours = session(), exchange()
    if sent and ours.arriving is None:
        ours.arriving = []
        try:
            _take(sent["index"], sent["blobs"], on_this_page)
        except (*stored.DAMAGE, C45Error):
            visitor.messages.append("Some of the work that this tab had kept cannot be opened.")
    while ours.arriving:
        given, about = ours.arriving[0]
        outcome = outcome_of(given, cancel=partial(ours.arriving.pop, 0))
        ours.arriving.pop(0)
        if isinstance(outcome, Reading) and about["role"] == "table":
            visitor.own[given.key] = outcome
            visitor.packed |= {given.key: about["packed"]} if about["packed"] else {}
            continue
        visitor.drafts[given.key] = as_draft(outcome, given.is_untouched)
        visitor.in_front += [given.key] if about["isInFront"] else []


def _take(index: dict[str, Any], blobs: dict[str, str], on_this_page: Collection[str]) -> None:
    visitor, arriving = session(), exchange().arriving
    if index["format"] != stored.FORMAT or arriving is None:
        raise ValueError
    visitor.works |= {key: stored.work_from(work) for key, work in index["works"].items()}
    visitor.fields |= index["fields"]
    visitor.unsent |= index.get("unsent", {})
    shares = {table: Held(*each) for table, each in index.get("shares", {}).items()}
    visitor.helds = shares | {table: held for table, held in visitor.helds.items() if held.share}
    for about in index["tables"]:
        with _lock:
            kept = _large_tables.get(about["place"])
        if about["blob"]:
            kept = Kept(*stored.from_blob(about["name"], blobs[about["blob"]]))
        if kept is None:
            visitor.messages.append(f"The server no longer has {about['name']}. Upload it again.")
            continue
        overrides = stored.overrides_from(about["overrides"])
        given = Submission(about["key"], kept.source, overrides, kept.table, about["isUntouched"])
        if about["role"] == CASES:
            visitor.case_file = given
        elif about["role"] == VALIDATION:
            visitor.helds[given.key] = visitor.helds.get(given.key, Held())._replace(
                file=given.source
            )
        elif about["packed"] is None or about["packed"] not in visitor.packed.values():
            arriving.append((given, about | {"isInFront": given.key in index["inFront"]}))
    for key in visitor.setups.keys() - set(on_this_page):
        preset, changes = index["setups"][key]
        setup = Setup(preset, parse_settings(changes.items()))
        visitor.setups[key] = setup if visitor.is_waiting else setup.for_table(visitor.dataset)
