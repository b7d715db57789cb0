"""Graphviz itself. It comes inside `pygraphviz`, and in a browser as WebAssembly."""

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
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr

FONT = "Helvetica,Arial,sans-serif"
GAPS = {"nodesep": "0.12", "ranksep": "0.2"}  # inches
GRAPH = {"ordering": "out", "splines": "line"}
EDGES = {"arrowhead": "none", "tailport": "s", "headport": "n"}
INCH = 72  # points
BORDER = 4  # points around a drawing, as in Graphviz's own pictures

OUR_FONTS = Path(__file__).parent / "font"  # Liberation Sans, which has Arial's widths
_FONTS_LOADING = Lock()

Point = tuple[float, float]  # in points, from the top left


class Layout(NamedTuple):
    width: float
    height: float
    centres: dict[int, Point]
    edges: dict[int, list[Point]]  # the curve that leads to each child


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
    if FONT in dot:  # bare boxes need none
        _load_fonts()
    graph = import_module("pygraphviz").AGraph(string=dot)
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


def laid_out(dot: str) -> Layout:
    """Where Graphviz puts the nodes, whose names are "n" and a number."""
    (_, _, *size), *rows = map(str.split, _as_text(dot, "plain").splitlines())
    width, height = (float(each) * INCH + 2 * BORDER for each in size)

    def point(x: str, y: str) -> Point:
        return BORDER + float(x) * INCH, height - BORDER - float(y) * INCH

    layout = Layout(width, height, {}, {})
    for row in rows:
        match row:
            case "node", name, x, y, *_:
                layout.centres[int(name[1:])] = point(x, y)
            case "edge", _, child, _, *numbers, _, _:
                layout.edges[int(child[1:])] = list(map(point, numbers[::2], numbers[1::2]))
    return layout


def size_of(svg: str) -> tuple[float, float]:
    """The width and the height of a drawing, in points."""
    width, height = re.findall(r'"(\d+)pt"', svg)[:2]
    return float(width), float(height)


@cache
def _load_fonts() -> None:
    """Let Graphviz find its fonts, quietly.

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
