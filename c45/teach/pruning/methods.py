"""Each pruning method's words. Its arithmetic is in `learner/pruning/`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from c45.document.blocks import Block
from c45.document.pictures import Picture
from c45.document.text import Text
from c45.learner.learn import Learned
from c45.teach.pruning import forms, pessimistic
from c45.teach.pruning.history import JudgedTest
from c45.teach.walk import Stage

Words = Callable[[JudgedTest, Any], Iterator[Block]]  # of a test, and the method's verdict on it


class MethodWords(NamedTuple):
    opening: Callable[[Learned], Iterator[Block]]
    working: Mapping[Stage, Words]  # what leads up to a verdict, in order
    verdict: Words
    closing: Callable[[Learned], Iterator[Block]]
    # For Compare:
    picture: Callable[[JudgedTest, Any], Picture]
    in_brief: Callable[[Any], Text]


METHOD_WORDS = {
    "pessimistic": MethodWords(
        pessimistic.opening_step,
        {
            Stage.AS_LEAF: pessimistic.as_leaf_step,
            Stage.AS_SUBTREE: pessimistic.as_subtree_step,
            Stage.AS_RAISED: pessimistic.as_raised_step,
        },
        pessimistic.verdict_step,
        pessimistic.closing_step,
        forms.forms_of,
        pessimistic.verdict_in_brief,
    )
}
