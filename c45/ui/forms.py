"""Widgets that many pages use, made from those of `widgets.py`."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any, NamedTuple

from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.language.current import in_digits, language
from c45.learner.data import UNKNOWN_TEXT, spell
from c45.state.workspace import origin_of
from c45.tables.guessing.numbers import typed_number
from c45.tables.source import Source
from c45.ui.session import setting_option, ui, visit
from c45.ui.widgets import Change, Looks

PAGE_OF_COLUMNS = Phrase("Columns are shown {size} at a time, out of {total}. Start at number")
PER_CENTS = range(1, 100)
SEEDS = range(2**31 + 1)


class Field(NamedTuple):
    """Three arguments of a widget whose value the workspace keeps."""

    key: str
    value: Any
    change: Change


def stored(key: str, default: Any, within: Container[Any] | None = None) -> Field:
    """A form's field. A stored value that is not `within` these is passed over."""
    workspace = visit().workspace
    value = workspace.fields.get(key, default)
    if type(value) is not type(default) or (within is not None and value not in within):
        value = default
    return Field(key, value, partial(workspace.set_field, key))


def from_to(least: int, most: int) -> range:
    return range(least, most + 1)


def checkbox(label: str, key: str, default: bool = False) -> bool:
    field = stored(key, default)
    ui.switch(label, *field, style="checkbox")
    return bool(field.value)


def number_field(label: str, key: str, default: int, allowed: range, **looks: Looks) -> int:
    field = stored(key, default, allowed)
    ui.number(label, *field, allowed, **looks)
    return int(field.value)


def name_menu(label: str, key: str, names: Sequence[str], **looks: Looks) -> str:
    """Offer one of some names, starting at the first."""
    key, chosen, change = stored(key, names[0], names)
    ui.menu(label, key, {name: name for name in names}, chosen, change, **looks)
    return str(chosen)


def removable_file(label: str, key: str, file: Source | None, take: Change) -> None:
    """Ask for one file. `take` gets it, or None when the visitor removes it."""
    ui.file(label, key, take, is_single=True)
    if file:
        remove = tr("Remove {name}", name=file.name)
        ui.button(remove, take, None, icon=":material/close:", key=f"remove-{key}")


def decimal_field(name: str, key: str, value: float | None, change: Change, **looks: Looks) -> None:
    """Ask for a number, written as the visitor's language writes it. An empty field gives None."""

    def read(text: str) -> None:
        number = typed_number(text, language().decimal_mark)
        if number is None and text.strip() not in ("", UNKNOWN_TEXT):
            raise C45Error(
                tr(
                    "“{text}” is not a number, so {name} has not changed.",
                    text=shorten(text, ()),
                    name=name,
                )
            )
        change(number)

    ui.field(name, key, "" if value is None else in_digits(spell(value)), read, **looks)


def open_tab(names: dict[str, str]) -> str:
    """The key of the open tab. The caller draws only that one, below the row of names."""
    view = visit().view
    current = view.tab if view.tab in names else next(iter(names))
    ui.menu("", f"tabs-{view.page}", names, current, setting_option("tab"), style="tabs")
    return current


def show_open_tab(tabs: dict[str, tuple[str, Callable[[], None]]]) -> None:
    """Show the row of names, and the open tab. Each tab has a name, and a function to draw it."""
    _, draw = tabs[open_tab({key: name for key, (name, _) in tabs.items()})]
    draw()


def page_of(count: int, size: int, label: Phrase, key: str) -> range:
    """The positions to show, with a control for the others if they are too many for one page."""
    first = 1
    if count > size:
        words = tr(label, size=size, total=count)
        key += f"-{origin_of(visit().edited_key)}"  # an edit makes a copy of a bundled table
        first = number_field(words, key, 1, from_to(1, count), step=size, width=380)
    return range(count)[first - 1 : first - 1 + size]
