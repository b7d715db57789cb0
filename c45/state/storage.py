"""The workspace as the browser keeps it, so that it outlasts a reload or a restart of the server.

An *index* is JSON. It lists tables, each with its corrections and the name of its blob, and may
have practice and forms. The tab keeps one index, with the uploads and the forms. What exists
nowhere else must outlast the tab, so each typed table and each piece of practice is a *record*: a
small index of its own, with its blobs inside. A record is named by its content, so two tabs never
write over each other's work.

A table that is too large for the browser waits on the server instead, if there is a server.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from threading import Lock
from typing import Any, NamedTuple
from uuid import uuid4

from cachetools import TTLCache

from c45.language import Phrase, listed, tr
from c45.migrations import tab_storage
from c45.state.visit import Visit
from c45.state.workspace import Draft, Submission, new_key, origin_of
from c45.tables.guessing.infer import Reading
from c45.tables.saving.blobs import DAMAGE, from_blob, overrides_from, to_blob
from c45.tables.source import Overrides, Source, TextTable
from c45.teach.practice.attempt import Attempt

FORMAT = 3
SERVER_HOURS = 3
MAX_FIELD = 20_000  # characters; the index travels with every run
TOO_LARGE = Phrase(
    "{name} is too large for this tab to keep. The server keeps it for {hours} hours, "
    "so a reload is safe, but a restart of the server is not.",
    hours=SERVER_HOURS,
)

Json = dict[str, Any]


class Stored(NamedTuple):
    """All that the browser keeps. Blobs and records go by their names."""

    tab_index: str
    blobs: Mapping[str, str]
    records: Mapping[str, str]


@dataclass(eq=False)
class Copy:
    """One version of a table. It never changes, so a duplicated tab can share it safely."""

    source: Source
    table: TextTable | None
    name: str
    blob: str | None = None  # None if it is on the server
    is_shared: bool = False  # another tab may rely on it, so only time removes it

    def size(self) -> int:
        """The size in bytes, roughly: a cell is a pointer, and its text is in the file."""
        return 2 * len(self.source.content) + 8 * (self.table.cell_count if self.table else 0)


class Shelf:
    """The server's memory for large tables. When it is full, the oldest go."""

    def __init__(self, size: int) -> None:
        self._copies: TTLCache[str, Copy] = TTLCache(size, SERVER_HOURS * 3600, getsizeof=Copy.size)
        self._lock = Lock()

    def put(self, copy: Copy) -> None:
        with self._lock, suppress(ValueError):  # it is larger than the whole shelf
            self._copies[copy.name] = copy

    def remove(self, copy: Copy) -> None:
        with self._lock:
            self._copies.pop(copy.name, None)

    def share(self, name: str) -> Copy | None:
        with self._lock:
            copy = self._copies.get(name)
        if copy:
            copy.is_shared = True
            self.put(copy)  # its hours start again
        return copy


class Storage:
    def __init__(self, visit: Visit, shelf: Shelf | None = None) -> None:
        self.visit = visit
        self._shelf = shelf
        self.has_unsaved_work = False  # that would be lost with the tab, as of the last `save`
        self._copies: list[Copy] = []
        self._too_large: set[str] = set()  # the tables of which the visitor was told

    def save(self) -> Stored:
        workspace = self.visit.workspace
        copies = []
        in_the_tab = []
        typed = defaultdict(list)  # a table and its next version are kept together
        for role, given in self._files():
            copy = self._copy(given)
            copies.append(copy)
            entry = self._entry(role, given, copy)
            if given.source.is_typed and copy.blob:
                typed[given.key].append(entry)
            else:
                in_the_tab.append(entry)
        self._keep_only(copies)
        self.has_unsaved_work = any(each["isEdited"] or each["isTyped"] for each in in_the_tab)

        def listing(tables: list[Json]) -> Json:
            names = {each["blob"] for each in tables}
            blobs = {copy.name: copy.blob for copy in copies if copy.name in names}
            return {"format": FORMAT, "tables": tables, "blobs": blobs}

        records = dict(_record("table", listing(versions)) for versions in typed.values())
        for key, attempt in workspace.attempts.items():
            if attempt != Attempt():
                content = {"format": FORMAT, "works": {key: attempt.as_json()}}
                records.update([_record("practice", content)])
        index = listing(in_the_tab)
        index["fields"] = {k: v for k, v in workspace.fields.items() if len(str(v)) <= MAX_FIELD}
        blobs = index.pop("blobs")  # they are large, so each is sent only once
        return Stored(json.dumps(index), blobs, records)

    def _files(self) -> Iterator[tuple[str, Submission]]:
        """Every file, with its role. One that is restored but not yet read keeps its place."""
        workspace = self.visit.workspace
        for key, reading in workspace.tables.items():
            yield "table", _as_submission(key, reading)
        for given in workspace.unread:
            yield ("table" if given.is_restored else "unread"), given
        for key, draft in workspace.drafts.items():
            yield "draft", _as_submission(key, draft)._replace(is_untouched=draft.is_untouched)
        for key, file in workspace.validation_files.items():
            yield "validation", Submission(key, file, Overrides())
        if workspace.case_file:
            yield "cases", workspace.case_file

    def _entry(self, role: str, given: Submission, copy: Copy) -> Json:
        workspace = self.visit.workspace
        if role in ("table", "cases") and not copy.blob and given.key not in self._too_large:
            self._too_large.add(given.key)
            self.visit.messages.append(tr(TOO_LARGE, name=given.source.name))
        return {
            "key": given.key,
            "role": role,
            "name": given.source.name,
            "blob": copy.blob and copy.name,
            "place": copy.name,
            "isUntouched": given.is_untouched,
            "isTyped": given.source.is_typed,
            "isEdited": given.key in workspace.edited_keys and role != "validation",
            "packed": workspace.packed.get(given.key),
            "overrides": asdict(given.overrides),
        }

    def _copy(self, given: Submission) -> Copy:
        for old in self._copies:
            if old.table is given.table and old.source.content is given.source.content:
                return old
        if blob := to_blob(given.source, given.table, is_limited=bool(self._shelf)):
            return Copy(given.source, given.table, _name_of(blob), blob)
        copy = Copy(given.source, given.table, uuid4().hex)
        if self._shelf:
            self._shelf.put(copy)
        return copy

    def _keep_only(self, copies: list[Copy]) -> None:
        for old in self._copies:
            if self._shelf and not (old.is_shared or old in copies):
                self._shelf.remove(old)
        self._copies = copies

    def restore(self, index: str, blobs: Mapping[str, str], records: Mapping[str, str]) -> None:
        """Take each part by itself, so that a damaged one costs nothing else."""
        for text in filter(None, [*sorted(records.values()), index]):
            with self._despite_damage():
                stored = tab_storage.upgraded(json.loads(text))
                if stored["format"] != FORMAT:
                    raise ValueError
                self._restore_index(stored, stored.get("blobs", blobs))
        if not index and (names := [each.source.name for each in self.visit.workspace.unread]):
            kept = tr(
                "This browser has kept your work. The menu has {tables}.",
                tables=listed(dict.fromkeys(names)),
            )
            self.visit.messages.append(kept)

    def _restore_index(self, index: Json, blobs: Mapping[str, str]) -> None:
        workspace = self.visit.workspace
        with self._despite_damage():
            self._restore_files(index.get("tables", ()), blobs)
        with self._despite_damage():
            for key, work in index.get("works", {}).items():
                with self._despite_damage():
                    restored = Attempt.from_json(work)
                    workspace.attempts.setdefault(key, restored).add(restored)
        with self._despite_damage():
            workspace.fields.update(index.get("fields", {}).items())

    def _restore_files(self, entries: Iterable[Json], blobs: Mapping[str, str]) -> None:
        """Restore an index's tables.

        If two tabs have each changed one typed table, the visitor gets both versions.
        """
        other_keys = {key: new_key(origin_of(key)) for key in self.visit.workspace.own_keys}
        for entry in entries:
            with self._despite_damage():
                key = str(entry["key"])
                if entry["isTyped"] and entry["blob"]:
                    key = other_keys.get(key, key)
                self._restore_file(key, entry, blobs)

    def _restore_file(self, key: str, entry: Json, blobs: Mapping[str, str]) -> None:
        workspace = self.visit.workspace
        role = str(entry["role"])
        name = str(entry["name"])
        copy = self._stored_copy(entry, blobs)
        if copy is None:
            gone = tr("The server no longer has {name}. Upload it again.", name=name)
            self.visit.messages.append(gone)
            return
        source = replace(copy.source, name=name, is_typed=bool(entry["isTyped"]))
        overrides = overrides_from(entry["overrides"])
        is_untouched = bool(entry["isUntouched"])
        given = Submission(key, source, overrides, copy.table, is_untouched, role != "unread")
        self._copies.append(copy)
        self.visit.arrived.add(name)
        if entry["isEdited"]:
            workspace.edited_keys.add(key)
        if role == "cases":
            workspace.case_file = given
        elif role == "validation":
            workspace.validation_files[key] = source
        else:
            workspace.unread.append(given)
            if entry["packed"]:
                workspace.packed[key] = str(entry["packed"])

    def _stored_copy(self, entry: Json, blobs: Mapping[str, str]) -> Copy | None:
        """The table that an entry names, or None if it was on the server and is gone."""
        if name := entry["blob"]:
            unpacked = from_blob(entry["name"], blobs[name], is_limited=bool(self._shelf))
            return Copy(*unpacked, name, blobs[name])
        return self._shelf.share(entry["place"]) if self._shelf else None

    @contextmanager
    def _despite_damage(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            self.visit.messages.append(
                tr("Some of the work that this tab had kept cannot be opened.")
            )


def _as_submission(key: str, table: Reading | Draft) -> Submission:
    return Submission(key, table.source, table.overrides, table.table)


def _record(kind: str, content: Json) -> tuple[str, str]:
    """A record's name and its text."""
    text = json.dumps(content)
    return f"{kind}-{_name_of(text)}", text


def _name_of(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:16]
