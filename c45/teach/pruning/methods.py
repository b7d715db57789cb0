"""Each pruning method's words. Its arithmetic is in `learner/pruning/`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from c45.document.blocks import Block
from c45.document.text import Text
from c45.learner.learn import Learned
from c45.teach.pruning import pessimistic
from c45.teach.pruning.history import JudgedTest
from c45.teach.walk import Stage


class MethodWords(NamedTuple):
    opening: Callable[[Learned], Iterator[Block]]
    stages: Mapping[Stage, Callable[[JudgedTest, Any], Iterator[Block]]]  # at each test, in order
    closing: Callable[[Learned], Iterator[Block]]
    # For Compare, from the verdicts at a node: what changed it, or else why it was kept.
    change: Callable[[str, Sequence[Any]], Text]
    keeping: Callable[[str, Sequence[Any]], Text]


METHOD_WORDS = {
    "pessimistic": MethodWords(
        pessimistic.opening_step,
        {
            Stage.AS_LEAF: pessimistic.as_leaf_step,
            Stage.AS_SUBTREE: pessimistic.as_subtree_step,
            Stage.AS_RAISED: pessimistic.as_raised_step,
            Stage.VERDICT: pessimistic.verdict_step,
        },
        pessimistic.closing_step,
        pessimistic.change_in_brief,
        pessimistic.keeping_in_brief,
    )
}
