"""Our widgets as HTML. `assets/screen.js` patches the page, and reports the key of each use."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from html import escape
from typing import Any
from zlib import crc32

from c45.document.charts import Plot
from c45.errors import C45Error
from c45.language import tr
from c45.player.pictures.plots import plot_svg
from c45.tables.source import TextTable
from c45.ui.html.grid import grid_html
from c45.ui.html.limits import files_in
from c45.ui.html.markup import opening, tag, typing_box
from c45.ui.widgets import Box, Change, Looks, Titles, Tone, Widgets

# For a menu that is a row of buttons: the row's role, a button's, and how the chosen one says so.
ROLES = {
    "segments": ("radiogroup", "radio", "aria_checked"),
    "radio": ("radiogroup", "radio", "aria_checked"),
    "tabs": ("tablist", "tab", "aria_selected"),
    "pages": ("navigation", "link", "aria_current"),
}


class Element:
    """An element that a page fills under `with`."""

    def __init__(self, open_elements: list["Element"], start: str, end: str = "</div>") -> None:
        self.parts: list[Element | str] = []
        self._open_elements = open_elements
        self._start = start
        self._end = end

    def __enter__(self) -> None:
        self._open_elements.append(self)

    def __exit__(self, *_: object) -> None:
        self._open_elements.pop()

    def __str__(self) -> str:
        return self._start + "".join(map(str, self.parts)) + self._end


class HtmlWidgets(Widgets):
    """One run's screen, and what each of its widgets does."""

    def __init__(self, opened: dict[str, Any]) -> None:
        """Start a screen. `opened` outlasts it, and has the open panels and tabs by their keys."""
        self._open_elements: list[Element] = []
        self.screen = Element(self._open_elements, "", "")
        self.actions: dict[str, Change] = {}  # by the key that the browser reports
        self.components: dict[str, tuple[str, object]] = {}  # the name and the data, by id
        self._opened = opened

    def _add(self, part: Element | str) -> None:
        self._open_elements[-1].parts.append(part)

    def _box(self, start: str, end: str = "</div>") -> Element:
        self._add(box := Element(self._open_elements, start, end))
        return box

    def _control(self, key: str, action: Change) -> dict[str, str]:
        """The attributes of a control. Its id lets the browser keep it while the page changes."""
        while (name := _id(key)) in self.actions:
            key += "'"
        self.actions[name] = action
        return {"id": name, "data_key": name}

    def _labelled(self, label: str, key: str, looks: Looks, *controls: str) -> None:
        is_hidden = looks.get("label_visibility") == "collapsed"
        caption = tag("span", escape(label), aria_hidden="true", hidden=is_hidden)
        self._add(tag("div", caption, *controls, **_outside("labelled", looks, key)))

    def container(self, **looks: Looks) -> Box:
        kinds = ["row" if looks.get("horizontal") else "stack", f"gap-{looks.get('gap', 'small')}"]
        kinds += [looks.get("vertical_alignment", ""), "border" if looks.get("border") else ""]
        return self._box(opening("div", **_outside(" ".join(kinds), looks, looks.get("key"))))

    def columns(self, shares: Sequence[int], **looks: Looks) -> Sequence[Box]:
        with self._box(opening("div", class_=f"columns gap-{looks.get('gap', 'small')}")):
            return [self._box(opening("div", class_="stack", style=f"flex:{n}")) for n in shares]

    def tabs(self, names: Sequence[str], key: str, **looks: Looks) -> Sequence[Box]:
        now = self._opened.get(key, 0)
        change = partial(self._opened.__setitem__, key)
        self.menu("", key, dict(enumerate(names)), now, change, style="tabs")
        places = range(len(names))
        return [self._box(opening("div", class_="stack", hidden=at != now)) for at in places]

    def fold(self, label: str, key: str, *, is_open: bool = False) -> Box:
        start = opening("details", class_="fold", id=_id(key), open=is_open)
        return self._box(start + tag("summary", escape(label)), "</details>")

    def panel(self, label: str, key: str, **looks: Looks) -> Box:
        attributes = _outside("panel fits", looks, key) | looks.get("control", {"id": _id(key)})
        summary = tag("summary", escape(label), role="button", class_=looks.get("type"))
        close = tag("button", "✕", class_="closes tertiary", aria_label=tr("Close the panel"))
        inside = opening("div", class_="stack", role="dialog", aria_label=label) + close
        return self._box(opening("details", **attributes) + summary + inside, "</div></details>")

    def lazy_panel(
        self, label: str, key: str, *, is_needed: bool = False, **looks: Looks
    ) -> Box | None:
        is_open = self._opened.get(key, False)
        control = self._control(key, partial(self._opened.__setitem__, key))
        panel = self.panel(label, key, control=control | {"data_filled": is_open}, **looks)
        return panel if is_open or is_needed else None

    def space(self) -> None:
        self._add(tag("span", class_="space"))

    def text(self, words: str, tone: Tone = "plain", **looks: Looks) -> None:
        role = {"info": "status", "warning": "alert", "error": "alert"}.get(tone)
        self._add(tag("p", escape(words), role=role, **_outside(f"text {tone}", looks)))

    def html(self, markup: str) -> None:
        self._add(tag("div", markup))

    def chart(self, plot: Plot, pick: Change | None = None) -> None:
        control = self._control(plot.kind, lambda at: pick(int(at))) if pick else {}
        self.html(tag("div", plot_svg(plot), class_="plot", **control))

    def component(self, name: str, key: str, data: object = None) -> None:
        self.components[_id(key)] = name, data
        self._add(tag("div", id=_id(key), class_="component"))

    def button(self, label: str, action: Change, *arguments: Any, **looks: Looks) -> None:
        control = self._control(looks.get("key", label), lambda _: action(*arguments))
        kinds = f"fits {looks.get('type', '')} {looks.get('icon', '').strip(':').replace('/', '-')}"
        attributes = control | _outside(kinds, looks)
        self._add(tag("button", escape(label), disabled=looks.get("disabled"), **attributes))

    def menu(
        self, label: str, key: str, titles: Titles, value: Any, change: Change, **looks: Looks
    ) -> None:
        style = looks.get("style", "list")
        values = list(titles)
        shown = [str(title) for title in titles.values()]
        now = values.index(value) if value in values else -1
        # It reports a position, so one with other options must be another control.
        control = self._control(f"{key} {values}", lambda at: change(values[int(at)]))
        if style == "slider":
            self._labelled(label, key, looks, *_slider(label, control, now, shown))
        elif style in ROLES:
            row = _buttons(label, style, control, now, shown, looks.get("disabled"))
            self._labelled(label, key, {"width": "content"} | looks, row)
        else:
            options = [
                tag("option", escape(title), value=at, selected=at == now)
                for at, title in enumerate(shown)
            ]
            if style == "button":
                options.insert(0, tag("option", escape(label), selected=True, hidden=True))
                looks |= {"label_visibility": "collapsed", "width": 90}
            self._labelled(label, key, looks, tag("select", *options, aria_label=label, **control))

        if looks.get("accept_new_options"):
            self.field(tr("Or type another"), f"{key}-new", "", change, **looks)

    def several(
        self,
        label: str,
        key: str,
        texts: Sequence[str],
        chosen: Sequence[str],
        change: Change,
        **looks: Looks,
    ) -> None:
        def tick(text: str, is_on: bool = True) -> None:
            others = [each for each in chosen if each != text]
            change([*others, text] if is_on and text else others)

        with self.container(width=looks.get("width"), gap="xxsmall"):
            self.text(label, "caption")
            with self.panel(", ".join(chosen) or looks["placeholder"], key):
                self.text(looks.get("help", label), "caption")
                for text in texts:
                    change_one = partial(tick, text)
                    self.switch(text, f"{key}-{text}", text in chosen, change_one, style="checkbox")
                if looks.get("accept_new_options"):
                    self.field(tr("Or type another"), f"{key}-new", "", tick)

    def switch(self, label: str, key: str, value: bool, change: Change, **looks: Looks) -> None:
        role = None if looks.get("style") == "checkbox" else "switch"
        state = {"checked": value, "disabled": looks.get("disabled"), **self._control(key, change)}
        box = tag("input", type="checkbox", role=role, **state)
        self._add(tag("label", box, tag("p", escape(label)), **_outside("switch fits", looks, key)))

    def field(self, label: str, key: str, value: str, change: Change, **looks: Looks) -> None:
        attributes = self._control(key, change) | typing_box(label, looks)
        if height := looks.get("height"):
            # HTML drops a line break that comes first.
            box = tag("textarea", "\n", escape(value), style=f"height:{height}px", **attributes)
        else:
            box = tag("input", value=value, **attributes)
        self._labelled(label, key, looks, box)

    def number(
        self,
        label: str,
        key: str,
        value: int | None,
        change: Change,
        allowed: range,
        **looks: Looks,
    ) -> None:
        if looks.get("style") == "slider":
            return self.menu(label, key, {n: str(n) for n in allowed}, value, change, **looks)

        def read(text: str) -> None:
            change(None if looks.get("placeholder") and not text else _whole(text, label, allowed))

        attributes = self._control(key, read) | typing_box(label, looks)
        box = tag(
            "input", type="number", min=allowed[0], max=allowed[-1], value=value, **attributes
        )
        self._labelled(label, key, looks, box)

    def grid(self, table: TextTable, rows: range, columns: range, change: Change) -> None:
        self._add(grid_html(table, rows, columns, change, self._control))

    def file(self, label: str, key: str, receive: Change, *, is_single: bool = False) -> None:
        def take(sent: list[dict[str, Any]]) -> None:
            files = files_in(sent)
            receive(files[0] if is_single else files)

        attributes = self._control(key, take) | typing_box(label, {})
        self._labelled(
            label, key, {}, tag("input", type="file", multiple=not is_single, **attributes)
        )


def _id(key: str) -> str:
    return f"w{crc32(key.encode()):x}"


def _outside(kinds: str, looks: Looks, key: str | None = None) -> dict[str, Any]:
    """The attributes of a widget's outer element. A key gives the class that Streamlit gives."""
    width = looks.get("width")
    classes = [*kinds.split(), *(["fits"] if width else [])]
    if key:
        classes.append("st-key-" + re.sub(r"\W", "-", key))
    style = f"width:{width}px" if isinstance(width, int) else None
    return {"class_": " ".join(classes), "style": style, "title": looks.get("help")}


def _buttons(
    label: str, style: str, control: dict[str, str], now: int, titles: list[str], disabled: object
) -> str:
    row_role, role, state = ROLES[style]
    shared = {"role": role, "disabled": disabled, "data_key": control["data_key"]}
    buttons = (
        tag("button", escape(title), value=at, **shared, **{state: json.dumps(at == now)})
        for at, title in enumerate(titles)
    )
    return tag("div", *buttons, role=row_role, class_=style, aria_label=label or None)


def _slider(label: str, control: dict[str, str], now: int, titles: list[str]) -> tuple[str, str]:
    names = {"aria_label": label, "aria_valuetext": titles[now], "data_titles": json.dumps(titles)}
    slider = tag("input", type="range", max=len(titles) - 1, value=now, **names, **control)
    return slider, tag("output", escape(titles[now]))


def _whole(text: str, name: str, allowed: range) -> int:
    with suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    raise C45Error(
        tr(
            "“{name}” must be a whole number from {least} to {most}, so it has not changed.",
            name=name,
            least=allowed[0],
            most=allowed[-1],
        )
    )
