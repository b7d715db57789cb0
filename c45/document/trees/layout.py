"""Graphviz itself. It comes inside `pygraphviz`, and in a browser as WebAssembly."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from c45.errors import C45Error
from c45.language import tr

FONT = "Helvetica,Arial,sans-serif"

OUR_FONTS = Path(__file__).parent / "font"  # Liberation Sans, which has Arial's widths
_FONTS_LOADING = Lock()


class NoFontError(C45Error):
    """The computer cannot draw one of a picture's letters."""


def to_svg(dot: str) -> str:
    svg = _as_text(dot, "svg")
    return svg[svg.index("<svg") :]


def _as_text(dot: str, kind: str) -> str:
    if sys.platform == "emscripten":
        return str(
            import_module("wasm_graphviz").dot(dot, kind)
        )  # the browser's worker provides it
    return draw(dot, kind).decode()


def draw(dot: str, kind: str, **attributes: int) -> bytes:
    graph = _pygraphviz().AGraph(string=dot)
    graph.graph_attr.update(attributes)
    return bytes(graph.draw(format=kind, prog="dot"))


def to_png(dot: str, **attributes: int) -> bytes:
    """Draw a PNG, or refuse it if it would have boxes in place of letters."""
    letters = sorted(letter for letter in set(dot) if not letter.isascii())
    if lacking := "".join(letter for letter in letters if not _has_font(letter)):
        raise NoFontError(
            tr(
                "The tree cannot be drawn as a picture, "
                "because the computer that runs c45 has no font for “{letters}”. "
                "Install one, such as Noto Sans, or use SVG or HTML.",
                letters=lacking[:5],
            )
        )
    return draw(dot, "png", **attributes)


@cache
def _has_font(letter: str) -> bool:
    """Whether some font has this letter.

    If none has, Graphviz strokes a box in place of a filled shape.
    """
    dot = f'graph {{ a [shape=plain, fontname="{FONT}", label="{letter}"] }}'
    return b"stroke-width" not in draw(dot, "svg:cairo")


def positions(dot: str) -> dict[int, tuple[float, ...]]:
    """Each node's centre, in points from the bottom left."""
    nodes = json.loads(_as_text(dot, "json0"))["objects"]
    return {int(each["name"][1:]): tuple(map(float, each["pos"].split(","))) for each in nodes}


def size_of(svg: str) -> tuple[float, float]:
    """The width and the height of a drawing, in points."""
    width, height = re.findall(r'"(\d+)pt"', svg)[:2]
    return float(width), float(height)


@cache
def _pygraphviz() -> Any:
    """Load Graphviz quietly.

    The wheel's Fontconfig is older than most systems', and would say so.
    """
    pygraphviz = import_module("pygraphviz")
    with _FONTS_LOADING, _with_our_fonts(), Path(os.devnull).open("wb") as nowhere:
        errors = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            graph = pygraphviz.AGraph(string=f'graph {{ a [fontname="{FONT}"] }}')
            graph.draw(format="svg", prog="dot")
        finally:
            os.dup2(errors, 2)
            os.close(errors)
    return pygraphviz


@contextmanager
def _with_our_fonts() -> Iterator[None]:
    """Add our font to the computer's own, while Fontconfig loads. A Linux server may have none."""
    if sys.platform != "linux":
        yield
        return
    theirs = os.environ.get("FONTCONFIG_FILE")
    folders = [OUR_FONTS] if theirs else [OUR_FONTS, Path("/usr/share/fonts")]
    settings = (
        f'<include ignore_missing="yes">{escape(theirs or "fonts.conf")}</include>'
        + "".join(f"<dir>{escape(str(each))}</dir>" for each in folders)
        + "<alias><family>Arial</family><accept><family>Liberation Sans</family></accept></alias>"
    )
    with TemporaryDirectory() as folder:
        ours = Path(folder, "ours.conf")
        ours.write_text(f"<fontconfig>{settings}</fontconfig>", encoding="utf-8")
        os.environ["FONTCONFIG_FILE"] = str(ours)
        try:
            yield
        finally:
            os.environ.pop("FONTCONFIG_FILE")
            os.environ.update({"FONTCONFIG_FILE": theirs} if theirs else {})
