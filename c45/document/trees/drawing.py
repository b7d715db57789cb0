"""A tree in Graphviz's language. It serves the downloads, handouts and notebooks."""

from collections.abc import Mapping, Sequence
from html import escape

from c45.document.caching import cached_per_object
from c45.document.palette import MUTED
from c45.document.trees import boxes
from c45.document.trees.boxes import COUNT_SIZE, SOFT_INK, TITLE_SIZE, Content, width_of
from c45.document.trees.folding import PAGE_NODES, visible_nodes
from c45.document.trees.layout import EDGES, FONT, GAPS, GRAPH, to_png, to_svg
from c45.learner.data import Dataset
from c45.learner.tree import Tree

PNG_DPI = 144
PNG_INCHES = 60
BOXES_KEPT = 500


def to_dot(
    tree: Tree,
    dataset: Dataset,
    shown: Sequence[int] | None = None,
    continued: Mapping[int, int] | None = None,
) -> str:
    """Nodes are named by number, so nothing in the data can break the graph."""
    import graphviz  # noqa: PLC0415 (the screen does not need it)

    shown = range(len(tree)) if shown is None else shown
    graph = graphviz.Digraph(
        "tree",
        graph_attr=GAPS | GRAPH,
        node_attr={"shape": "plain", "fontname": FONT},
        edge_attr=EDGES | {"color": MUTED},
    )
    drawn = set(shown)
    for index in shown:
        box = _box(dataset, boxes.content_of(tree, dataset, index, drawn, continued))
        rows = f"<tr><td>{box}</td></tr>"
        if index != shown[0]:
            # Graphviz may put an edge's label above a neighbour, so it is part of the child.
            branch = boxes.branch_into(tree, dataset, index)
            rows = _row(branch, boxes.BRANCH_SIZE, colour=SOFT_INK) + rows
            graph.edge(f"n{tree.links[index][0]}", f"n{index}", id=f"e{index}")
        label = f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'
        graph.node(f"n{index}", label, id=f"n{index}")
    return str(graph.source)


def tree_file(tree: Tree, dataset: Dataset, kind: str) -> bytes:
    """The tree as "dot", "svg" or "png". A picture of a huge tree has its depths folded."""
    if kind == "dot":
        return to_dot(tree, dataset).encode()
    dot = to_dot(tree, dataset, visible_nodes(tree, budget=PAGE_NODES))
    if kind == "svg":
        return to_svg(dot).encode()
    return to_png(dot, dpi=PNG_DPI, size=PNG_INCHES)


@cached_per_object(BOXES_KEPT)
def _box(dataset: Dataset, node: Content) -> str:
    counts = boxes.count_lines(dataset, node)
    small_lines = (width_of(line, COUNT_SIZE) for line in (*counts, *node.below))
    width = max(width_of(node.title, TITLE_SIZE + 1), *small_lines)
    rows = [_row(node.title, TITLE_SIZE, bold=True)]
    rows += [_row(line, COUNT_SIZE) for line in counts]
    rows.append(f'<tr><td cellpadding="2">{_bar(dataset, node, width - boxes.MARGINS)}</td></tr>')
    rows += [_row(line, COUNT_SIZE, colour=SOFT_INK) for line in node.below]
    fill = boxes.fill_of(dataset, node)
    frame = f'style="rounded" color="{MUTED}" bgcolor="{fill}" cellborder="0"'
    return f'<table {frame} cellspacing="1" cellpadding="0">{"".join(rows)}</table>'


def _bar(dataset: Dataset, node: Content, width: int) -> str:
    cells = "".join(
        f'<td bgcolor="{colour}" width="{max(round(share * width), 1)}" '
        f'height="{boxes.BAR_HEIGHT}"></td>'
        for colour, share in boxes.bar_parts(dataset, node.counts)
    )
    return f'<table border="0" cellspacing="0" cellpadding="0"><tr>{cells}</tr></table>'


def _row(text: str, size: int, *, bold: bool = False, colour: str = "black") -> str:
    safe = escape(boxes.visible_letters(text)).replace("\\", "\\\\").replace("]", "&#93;")
    safe = f"<b>{safe}</b>" if bold else safe
    font = f'<font point-size="{size}" color="{colour}">{safe}</font>'
    return f'<tr><td width="{width_of(text, size)}">{font}</td></tr>'
