"""The widgets that pages are made of. `streamlit/` and `html/` each draw them.

A widget shows the `value` that it is given. When the visitor uses it, its `change` is called with
the new value, and the page runs again. All words are plain text, and never Markdown.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Literal, Protocol

from c45.language import Phrase
from c45.tables.source import TextTable

if TYPE_CHECKING:
    from c45.document.charts import Plot

Change = Callable[..., object]
Titles = Mapping[Any, str | Phrase]  # what a menu shows for each value
Tone = Literal["plain", "status", "caption", "info", "warning", "error"]
Box = AbstractContextManager[Any]  # what is drawn under `with` goes inside it
# These have Streamlit's names: width, height, help, placeholder, disabled, icon, type and
# label_visibility. A container also has key, horizontal, vertical_alignment, gap and border.
Looks = Any


class Widgets(Protocol):
    def container(self, **looks: Looks) -> Box:
        """Make a column, or a row if it is `horizontal`. It may be filled later."""

    def columns(self, shares: Sequence[int], **looks: Looks) -> Sequence[Box]:
        """Make boxes side by side. On a phone they are under each other."""

    def tabs(self, names: Sequence[str], key: str, **looks: Looks) -> Sequence[Box]:
        """Make boxes of which one is seen at a time."""

    def fold(self, label: str, key: str, *, is_open: bool = False) -> Box:
        """Make a box that unfolds in its place. `is_open` says how it starts."""

    def panel(self, label: str, key: str, **looks: Looks) -> Box:
        """Make a box that opens over the page. A new key closes it."""

    def lazy_panel(
        self, label: str, key: str, *, is_needed: bool = False, **looks: Looks
    ) -> Box | None:
        """Make a panel, and return it only if it is open or `is_needed`."""

    def space(self) -> None:
        """Push the rest of a row to its end."""

    def text(self, words: str, tone: Tone = "plain", **looks: Looks) -> None: ...

    def html(self, markup: str) -> None: ...

    def chart(self, plot: "Plot", pick: Change | None = None) -> None:
        """Draw a chart. `pick` gets the position of a point that is pressed."""

    def component(self, name: str, key: str, data: object = None) -> None:
        """Show something that `assets/components.js` draws, such as the player or a tree."""

    def button(self, label: str, action: Change, *arguments: Any, **looks: Looks) -> None: ...

    def menu(
        self, label: str, key: str, titles: Titles, value: Any, change: Change, **looks: Looks
    ) -> None:
        """Offer one of some values.

        It is a list, unless its `style` is "segments", "radio", "tabs", "slider" or "button".
        With `accept_new_options`, the visitor may also type a text.
        """

    def several(
        self,
        label: str,
        key: str,
        texts: Sequence[str],
        chosen: Sequence[str],
        change: Change,
        **looks: Looks,
    ) -> None:
        """Offer any number of some texts. With `accept_new_options`, others may be typed."""

    def switch(self, label: str, key: str, value: bool, change: Change, **looks: Looks) -> None:
        """Offer on and off. Its `style` may be "checkbox"."""

    def field(self, label: str, key: str, value: str, change: Change, **looks: Looks) -> None:
        """Ask for a text. With a `height`, it may have several lines."""

    def number(
        self,
        label: str,
        key: str,
        value: int | None,
        change: Change,
        allowed: range,
        **looks: Looks,
    ) -> None:
        """Ask for a whole number, or None if it has a `placeholder`. It may be a "slider"."""

    def grid(self, table: TextTable, rows: range, columns: range, change: Change) -> None:
        """Show some of a table's cells for editing. `change` gets the whole edited table."""

    def file(self, label: str, key: str, receive: Change, *, is_single: bool = False) -> None:
        """Ask for a list of files, or for a single one. It hands them over, and is empty again."""
