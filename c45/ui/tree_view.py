"""The tree on the page. It is laid out whole, and the browser hides what has not grown yet."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from c45.document import words
from c45.document.blocks import note
from c45.document.drawing import screen_svg
from c45.document.folding import visible_nodes
from c45.document.palette import class_tint
from c45.document.printers.notation import shorten
from c45.document.printers.text import plain
from c45.document.text import Strong
from c45.learner.data import Dataset
from c45.learner.tree import Tree
from c45.ui.blocks import show
from c45.ui.widgets import component


@dataclass(frozen=True)
class Picture:
    tree: Tree
    dataset: Dataset
    focus: int | None = None  # marked, with its path, and kept in view
    decided: int | None = None  # nodes from this one on are still open questions
    is_collapsed: Callable[[int], bool] = lambda node: False
    marked: Collection[int] = ()  # marked with their paths, like the focus
    step: int | None = None

    @cached_property
    def shown(self) -> list[int]:
        return visible_nodes(self.tree, self.focus or 0)

    @cached_property
    def svg(self) -> str:
        return screen_svg(self.tree, self.dataset, self.shown)

    @property
    def size(self) -> list[int]:
        return [int(points) for points in re.findall(r'="(\d+)pt"', self.svg[:100])]

    @cached_property
    def state(self) -> dict[str, object]:
        """What the browser needs to show it."""
        marked = {*self.marked, *([] if self.focus is None else [self.focus])}
        return {
            "step": self.step,
            "svg": self.svg,
            "nodes": [_describe(self, node) for node in self.grown()],
            "focus": self.focus,
            "marked": sorted(marked),
            "path": sorted({each for node in marked for each in self.tree.lineage(node)}),
            "folded": len(self.tree) - len(self.shown),
        }

    def is_open(self, node: int) -> bool:
        return self.decided is not None and node >= self.decided

    def grown(self) -> list[int]:
        grown = {self.shown[0]}
        for node in self.shown[1:]:
            parent = self.tree.links[node][0]
            if parent in grown and not (self.is_open(parent) or self.is_collapsed(parent)):
                grown.add(node)
        return sorted(grown)


def show_tree(
    picture: Picture,
    key: str,
    *,
    height: int = 280,
    on_click: Callable[[int], object] | None = None,
    frame: list[int] | None = None,
    upcoming: Picture | None = None,
) -> None:
    """Trees that are given the same `frame` are drawn at the same scale."""

    def clicked() -> None:
        node = st.session_state[key].get("node")
        if on_click and isinstance(node, int) and 0 <= node < len(picture.tree):
            on_click(node)

    data = [
        picture.state
        | {"height": height, "frame": frame or picture.size, "clickable": bool(on_click)}
    ]
    if upcoming:
        data.append(upcoming.state | {"frame": upcoming.size})
        if upcoming.svg == picture.svg:
            del data[1]["svg"]
    component("tree")(key=key, data=data, on_node_change=clicked)


def show_trees(
    pictures: Sequence[Picture], titles: Sequence[str], key: str
) -> Sequence[DeltaGenerator]:
    """Side by side and at one scale. The columns are returned, for more to go under each tree."""
    frame = [max(sizes) for sizes in zip(*(picture.size for picture in pictures), strict=True)]
    height = min(310, round(frame[1] * 1.15) + 12)
    columns = st.columns(len(pictures))
    for position, column in enumerate(columns):
        with column:
            show([note("{}", Strong(titles[position]))])
            show_tree(pictures[position], f"{key}-{position}", height=height, frame=frame)
    return columns


def _describe(picture: Picture, index: int) -> dict[str, object]:
    """A node in words, for screen readers, and any title that replaces the drawn one."""
    tree, dataset, node = picture.tree, picture.dataset, picture.tree.nodes[index]
    look: dict[str, object] = {}
    if picture.is_open(index):
        role, look = "not decided yet", {"title": "?", "fill": "white"}
    elif node.test and not picture.is_collapsed(index):
        role = f"test {dataset.attributes[node.test.attribute].name}"
    else:
        role = f"leaf {dataset.classes[node.label]}"
        if node.test:
            look = {"title": shorten(dataset.classes[node.label]), "fill": class_tint(node.label)}
    way_in = words.condition(dataset, *tree.conditions(index)[-1]) if index else "Root"
    counts = plain(words.class_counts(dataset, node.counts)) or "no rows"
    depth = tree.depths[index] - tree.depths[picture.shown[0]]
    return {"id": index, "depth": depth, "words": f"{way_in}: {role} ({counts})", **look}
