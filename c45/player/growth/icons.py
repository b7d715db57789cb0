"""A node's rows as icons, in their class's colour and shape, and the trial split they sort into."""

from html import escape

import numpy as np

from c45.document import keys, words
from c45.document.caching import cached_per_object
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.palette import class_look
from c45.document.printers.html import inline
from c45.document.printers.text import plain
from c45.document.text import Text
from c45.language import Plural, counted, tr
from c45.learner.data import NO_CASES, Cases, Dataset, Flags, Floats
from c45.learner.growth.decision import Candidate
from c45.learner.growth.filling import training_branches
from c45.learner.growth.grow import partition
from c45.player.pictures.scores import bits, pointable
from c45.player.slots import NO_SLOTS, Slots
from c45.teach.context import NodeContext

NUMBERED = 30  # up to here each icon carries its row's number
ONE_BY_ONE = 160  # beyond it the icons become a proportional bar
MAX_BRANCHES = 14
MAX_NAME = 20
ROOM_FOR_COUNTS = 78  # in characters, for all the branches together


def icons(
    dataset: Dataset,
    cases: Cases,
    at_node: int,
    key: str = "",
    *,
    wrong: Flags | None = None,
    slots: Slots = NO_SLOTS,
) -> str:
    """The cases that are flagged as `wrong` are boxed.

    `at_node` is the number of rows at the node, so that all its icons are of one size.
    """
    if at_node > (ONE_BY_ONE if dataset.counts is None else NUMBERED):
        return bar(dataset, cases, key)
    labels = dataset.labels[cases.rows]
    is_numbered = at_node <= NUMBERED
    rows = cases.rows.tolist()
    weights = cases.weights.tolist()
    drawn = ""
    for at in np.lexsort((cases.rows, labels)).tolist():
        icon = slots.shared(_icon(dataset, rows[at], weights[at], key, is_numbered))
        if wrong is not None and wrong[at]:
            title = escape(tr("Classified wrongly"))
            icon = f'<s title="{title}">{icon}</s>'
        drawn += icon
    size = "numbered" if is_numbered else "small"
    return f'<div class="icons {size}" aria-hidden="true">{drawn}</div>'


def look_of(dataset: Dataset, label: int) -> str:
    return class_look(words.class_name(dataset, label).swatch)


def names_fit(dataset: Dataset) -> bool:
    """Whether the icons can carry the rows' own names."""
    return dataset.row_names is not None and dataset.row_names.are_short


def on_the_icon(dataset: Dataset, row: int) -> str:
    return dataset.name(row) if names_fit(dataset) else str(dataset.number(row))


@cached_per_object(most=1000)
def _icon(dataset: Dataset, row: int, weight: float, key: str, is_numbered: bool) -> str:
    label = dataset.labels.item(row)
    lit_by = " ".join({keys.of_row(row): 0, keys.of_class(label): 0, keys.of_class(label, key): 0})
    lights = f"{keys.of_row(row)} {key or keys.of_class(label)}"
    about = f'data-row="{row}" data-keys="{lit_by}" data-point="{lights}"'
    number = escape(on_the_icon(dataset, row)) if is_numbered else ""
    look = look_of(dataset, label)
    has_long_names = names_fit(dataset) and dataset.row_names and dataset.row_names.longest > 2
    is_long = has_long_names or len(on_the_icon(dataset, row)) > 2
    size = " long" if is_numbered and is_long else ""
    about += f' title="{escape(dataset.name(row))}"' if dataset.row_names else ""
    if weight > 1 and is_numbered:
        times = f"<span>×{figure(Count(weight))}</span>"
        return f'<small><i class="icon {look}{size}" {about}>{number}</i>{times}</small>'
    if weight >= 1:
        return f'<i class="icon {look}{size}" {about}>{number}</i>'
    part = f'<i class="icon part {look}{size}" style="--w:{weight:.3f}" {about}>{number}</i>'
    return f"<small>{part}<span>{figure(Count(weight))}</span></small>" if is_numbered else part


def bar(dataset: Dataset, cases: Cases, key: str = "") -> str:
    counts = dataset.class_counts(cases)
    whole = float(counts.sum())
    parts = "".join(
        f'<i class="{look_of(dataset, label)}" style="flex:{count / whole:.4f}" '
        f'data-keys="{keys.of_class(label, key)}" data-point="{keys.of_class(label, key)}"></i>'
        for label, count in enumerate(counts.tolist())
        if count
    )
    return f'<div class="bar" aria-hidden="true">{parts}</div>'


def trial(here: NodeContext, candidate: Candidate | None, slots: Slots = NO_SLOTS) -> str:
    """The node's rows; and under them, if an attribute is being tried, its branches."""
    if candidate is None:
        return _node(here, None)
    return slots.shared(_node(here, candidate.attribute)) + _branches(here, candidate, slots)


@cached_per_object(most=1)
def _node(here: NodeContext, tried: int | None) -> str:
    dataset = here.dataset
    cases = here.cases
    size = len(here.cases.rows)
    title = tr("This node")
    if tried is not None:
        name = words.attribute_name(dataset, tried, 2 * MAX_NAME)
        title = tr("{attribute}?", attribute=name.rstrip("?"))
    counts = _unbroken(words.class_counts(dataset, here.node.counts, MAX_NAME))
    mixed = bits(here.impurity)
    look = "mixed if-entropy" if tried is None else "mixed"
    value = f'<span class="{look}"> · {here.measure.symbol}&nbsp;=&nbsp;{mixed}</span>'
    rows = icons(dataset, cases, size) if tried is None or size <= NUMBERED else bar(dataset, cases)
    about = f'<b>{escape(title)}</b> <span class="counts">{counts}</span>{value}'
    return f'<div class="box node"><p>{about}</p>{rows}</div>'


def _branches(here: NodeContext, candidate: Candidate, slots: Slots) -> str:
    dataset = here.dataset
    test = candidate.test
    table = candidate.table
    parts, unknown = here.cases.by_branch(training_branches(test, dataset, here.cases.rows))
    shown = list(range(len(table)) if len(table) <= MAX_BRANCHES else parts)[:MAX_BRANCHES]
    counts = [words.class_counts(dataset, table[branch].tolist()) for branch in shown]
    room = ROOM_FOR_COUNTS // (len(shown) + (1 if unknown.rows.size else 0))
    in_words = all(len(plain(each)) <= room for each in counts)

    def box(name: str, cases: Cases, key: str, foot: str) -> str:
        weights = dataset.class_counts(cases)
        in_full = words.class_counts(dataset, weights.tolist())
        said = plain(in_full) or tr("no rows")
        about = escape(f"{name}: {said}")
        count = _unbroken(in_full) if in_words else _tally(dataset, weights)
        return (
            f'<div class="branch" role="group" aria-label="{about}" '
            f'title="{about}" {pointable(key)}><p>{escape(name)}</p>'
            f'<div class="box">{icons(dataset, cases, len(here.cases.rows), key, slots=slots)}'
            f'<p class="counts">{count or escape(said)}</p>{foot}</div></div>'
        )

    symbol = here.measure.symbol
    impurities = here.measure.impurity(table).tolist()
    equals = " = " if len(shown) <= 6 else " "
    boxes = [
        box(
            words.branch_name(dataset, test, branch, MAX_NAME),
            parts.get(branch, NO_CASES),
            keys.of_branch(branch),
            f'<p class="answer">{symbol}{equals}{bits(impurities[branch])}</p>'
            if branch in parts
            else "",
        )
        for branch in shown
    ]
    if len(table) > len(shown):
        rows = plain(counted.rows(float(table.sum() - table[shown].sum())))
        rest = Plural(
            "{count} more, with {rows}", "{count} more, with {rows}", len(table) - len(shown)
        )
        more = f'<p>…</p><div class="box"><p>{escape(tr(rest, rows=rows))}</p></div>'
        boxes.append(f'<div class="branch">{more}</div>')
    aside = ""
    if unknown.rows.size:
        foot = escape(tr("no branch"))
        aside = box(tr("unknown"), unknown, keys.UNKNOWN_ROWS, f"<p>{foot}</p>")
    many = " many" if len(boxes) > 6 else ""
    return f'<div class="split{many}"><div class="branches">{"".join(boxes)}</div>{aside}</div>'


def _unbroken(counts: Text) -> str:
    """Keep a count on one line with its class."""
    return inline(tuple("\N{NO-BREAK SPACE}" if span == " " else span for span in counts))


def _tally(dataset: Dataset, counts: Floats) -> str:
    """The counts with shapes alone, where there is no room for names. The node above names them."""
    present = np.flatnonzero(counts).tolist()
    if len(present) > 3:
        return inline(counted.rows(float(counts.sum())))
    return " ".join(
        f'<span class="tally">{figure(Count(counts[label]))}'
        f'<span class="label {look_of(dataset, label)}"></span></span>'
        for label in present
    )


def at_the_node(here: NodeContext) -> dict[int, str]:
    """The icons, by the node that they stand under. For many rows, the node's bar says as much."""
    size = len(here.cases.rows)
    return {here.index: icons(here.dataset, here.cases, size)} if 0 < size <= ONE_BY_ONE else {}


def in_the_tree(here: NodeContext) -> dict[int, str]:
    """The icons under the nodes that they end up in: a leaf itself, or a test's children."""
    size = len(here.cases.rows)
    node = here.node
    if node.test is None or size > ONE_BY_ONE:
        return at_the_node(here)
    parts = enumerate(
        zip(node.children, partition(here.dataset, here.cases, node.test), strict=True)
    )
    return {
        child: icons(here.dataset, cases, size, keys.of_branch(branch))
        for branch, (child, cases) in parts
        if cases.rows.size
    }
