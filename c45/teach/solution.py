"""A whole worked solution: the table, every step, pruning, the tree and its rules."""

from collections.abc import Iterator
from itertools import chain, islice

from c45.document.blocks import Block, Drawing, Section, note
from c45.document.printers.files import document
from c45.learner.learn import Learned
from c45.progress import Progress, no_progress
from c45.teach.growth.walk import GrowthWalk
from c45.teach.predicting.rules import rule_list
from c45.teach.pruning.walk import PruningWalk
from c45.teach.rows import row_table

DEFAULT_NODES = 500
MAX_STEPS = 10_000  # of growth: a node of a wide table has a step or two for each column
MAX_ROWS = 60


def solution(
    learned: Learned, nodes: int = DEFAULT_NODES, progress: Progress = no_progress
) -> Iterator[Block]:
    """Growth and pruning are each worked out for at most so many nodes."""
    dataset = learned.dataset
    yield Section("The table")
    yield from row_table(dataset, range(min(len(dataset), MAX_ROWS)))
    if len(dataset) > MAX_ROWS:
        yield note("The first {} of {} rows.", MAX_ROWS, len(dataset))

    yield Section("Growing the tree")
    walk = GrowthWalk(learned)
    worked = min(nodes, len(walk.tree))
    wanted = walk.starts[worked] if worked < len(walk.tree) else len(walk)
    steps = chain.from_iterable(map(walk.steps_at, range(worked)))
    for number, step in enumerate(islice(steps, MAX_STEPS)):
        progress(number / min(wanted, MAX_STEPS))
        yield from walk.blocks(step)
    if wanted > MAX_STEPS:
        template = "A worked solution holds at most {} steps of growth, and this tree takes {}."
        yield note(template, MAX_STEPS, len(walk))
    elif worked < len(walk.tree):
        yield note(
            "That is the first {} of {} nodes. The others follow the same steps.",
            worked,
            len(walk.tree),
        )

    if learned.pruning.judgements:
        yield Section("Pruning")
        if learned.was_pruned:
            yield Drawing(learned.unpruned, dataset)
        yield from _pruning(PruningWalk(learned, in_detail=True), nodes)

    yield Section("The tree after pruning" if learned.was_pruned else "The tree")
    yield Drawing(learned.tree, dataset)
    yield from rule_list(learned.tree, dataset)


def _pruning(walk: PruningWalk, nodes: int) -> Iterator[Block]:
    last = len(walk) - 1
    for number in range(walk.starts[nodes] if nodes < len(walk.starts) else last):
        yield from walk.blocks(walk[number])
    if nodes < len(walk.starts):
        yield note("That is the first {} of {} verdicts.", nodes, len(walk.starts))
    yield from walk.blocks(walk[last])


def solution_file(
    learned: Learned, title: str, kind: str, nodes: int, progress: Progress = no_progress
) -> bytes:
    return document(f"Worked solution: {title}", solution(learned, nodes, progress), kind).encode()
