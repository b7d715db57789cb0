"""Each pruning method's words. Its arithmetic is in `learner/pruning/`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from c45.document.blocks import Block
from c45.document.pictures import Picture
from c45.document.text import Text
from c45.learner.learn import Learned
from c45.teach.pruning import cost_complexity, forms, pessimistic, validation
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
    in_brief: Callable[[JudgedTest, Any], Text]
    is_top_down: bool = False  # what is not judged yet has not grown yet


_BY_VALIDATION = MethodWords(
    validation.reduced_error_opening,
    {},
    validation.verdict_step,
    validation.closing_step,
    validation.wrong_rows,
    validation.verdict_in_brief,
)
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
    ),
    "cost_complexity": MethodWords(
        cost_complexity.opening_step,
        {},
        cost_complexity.verdict_step,
        cost_complexity.closing_step,
        cost_complexity.weakest,
        cost_complexity.verdict_in_brief,
    ),
    "reduced_error": _BY_VALIDATION,
    "early_stopping": _BY_VALIDATION._replace(
        opening=validation.early_stopping_opening, is_top_down=True
    ),
}
