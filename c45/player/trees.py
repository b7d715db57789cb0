"""A tree for the browser. It is laid out whole, and the browser hides what has not grown yet."""

from collections.abc import Callable, Collection
from enum import StrEnum, auto

from c45.document import words
from c45.document.caching import cached_per_object
from c45.document.palette import class_tint
from c45.document.printers.text import plain
from c45.document.trees.boxes import SHORT_CLASS
from c45.document.trees.folding import visible_nodes
from c45.document.trees.screen import screen_svgs
from c45.language import Plural, tr
from c45.language.lists import with_commas
from c45.language.phrases import with_colon
from c45.learner.data import Dataset
from c45.learner.tree import Tree
from c45.player.script import Part
from c45.teach.walk import TreeView

Pane = tuple[list[str], Part]  # the drawings of `screen_svgs`, and how much of them to show


class NodeState(StrEnum):
    OPEN = auto()
    TEST = auto()
    LEAF = auto()


def pane(
    view: TreeView,
    dataset: Dataset,
    *,
    title: str = "",
    highlighted: Collection[int] = (),
    step_for: Callable[[int], int | None] = lambda node: None,
) -> Pane:
    """One tree's part of a frame. The focus is highlighted too, and kept in view."""
    tree = view.tree
    shown = visible_nodes(view.tree, view.focus or 0)
    grown = {shown[0]}
    for node in shown[1:]:
        parent = tree.links[node][0]
        if parent in grown and not (_is_open(view, parent) or view.is_collapsed(parent)):
            grown.add(node)
    nodes = [_described(view, dataset, node, shown) for node in sorted(grown)]
    highlighted = {*highlighted, *([] if view.focus is None else [view.focus])}
    return screen_svgs(tree, dataset, shown), {
        "title": title,
        "nodes": [n if (step := step_for(n["id"])) is None else n | {"step": step} for n in nodes],
        "focus": view.focus,
        "highlighted": sorted(highlighted),
        "path": sorted({each for node in highlighted for each in tree.lineage(node)} & grown),
        "leaving": sorted(grown.intersection(view.leaving)),
        "folded": _folded(view, shown),
    }


def panes(*drawn: Pane) -> Part:
    """The fields of a frame for these trees.

    A drawing outlasts many steps, and the other tree's changes, so it is a value by itself.
    """
    drawings, trees = zip(*drawn, strict=True)
    return {"drawings": drawings, "trees": trees}


def _is_open(view: TreeView, node: int) -> bool:
    return view.decided is not None and node >= view.decided


def _folded(view: TreeView, shown: list[int]) -> str:
    if view.decided is None:
        hidden = len(view.tree) - len(shown)
        folded = Plural(
            "{count} of {total} nodes is folded away",
            "{count} of {total} nodes are folded away",
            hidden,
        )
        return tr(folded, total=len(view.tree)) if hidden else ""
    is_whole = sum(node < view.decided for node in shown) >= min(view.decided, len(view.tree))
    parents = (view.tree.nodes[node] for node in shown if node < view.decided)
    is_whole = is_whole and all(set(node.children) <= set(shown) for node in parents)
    return "" if is_whole else tr("distant nodes are folded away")


def _described(view: TreeView, dataset: Dataset, index: int, shown: list[int]) -> Part:
    """A node in words, for screen readers, and any title that replaces the drawn one."""
    tree = view.tree
    node = view.tree.nodes[index]
    look: Part = {}
    if _is_open(view, index):
        role = NodeState.OPEN
        look = {"title": "?", "fill": "white", "folded": ""}
    elif node.test and not view.is_collapsed(index):
        role = NodeState.TEST
        # The drawing counts all that will ever be below, and that has not grown yet.
        if view.decided is not None and (hidden := len(set(node.children) - set(shown))):
            look = {"folded": tr(Plural("+ {count} branch", "+ {count} branches", hidden))}
    else:
        role = NodeState.LEAF
        if node.test:
            name = words.class_name(dataset, node.label, SHORT_CLASS)
            look = {"title": name.text, "fill": class_tint(name.swatch), "folded": ""}
    depth = tree.depths[index] - tree.depths[shown[0]]
    return {"id": index, "depth": depth, "words": _in_words(tree, dataset, index, role), **look}


@cached_per_object(most=2000)  # every frame describes every node that it shows
def _in_words(tree: Tree, dataset: Dataset, index: int, role: NodeState) -> str:
    node = tree.nodes[index]
    if role is NodeState.OPEN:
        what = tr("not decided yet")
    elif role is NodeState.TEST and node.test:
        what = tr("test {attribute}", attribute=dataset.attributes[node.test.attribute].name)
    else:
        what = tr("leaf {label}", label=dataset.classes[node.label])
    if node.is_by_hand and role is not NodeState.OPEN:
        what = str(with_commas([what, tr("chosen by hand")]))
    way_in = tr("Root")
    if index and (test := tree.nodes[tree.links[index][0]].test):
        way_in = words.condition(dataset, test, tree.links[index][1])
    counts = plain(words.class_counts(dataset, node.counts)) or tr("no rows")
    return with_colon(way_in, f"{what} ({counts})")
