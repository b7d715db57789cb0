"""The thresholds that a course might print: those in a tree, and those that were only tried."""

from collections.abc import Iterator

import numpy as np

from c45.language import Phrase
from c45.learner.data import Dataset
from c45.learner.tree import Test
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.why.figures import Figure, first_tests, unless_refused
from c45.teach.why.variants import with_other_scores

MOST_VALUES = 20  # No book works through more by hand, and one of them would fit by chance.
IN_THE_TREE = Phrase("the threshold of the test on {attribute} for {place}")
NOT_CHOSEN = Phrase("the best threshold of {attribute} for {place}, where another test wins")
HALFWAY = Phrase("a place where {attribute} can be cut, halfway between two of its values")


def equal_to(value: float, dataset: Dataset, ours: Algorithm) -> list[Figure]:
    """The thresholds that have this value. Where our own has it, no other algorithm is named."""
    own = [each for each in _thresholds(dataset, ours, is_ours=True) if each.equals(value)]
    named = {str(each.what) for each in own}
    theirs = [
        each
        for algorithm in with_other_scores(ours, dataset)
        for each in unless_refused(_thresholds(dataset, algorithm, is_ours=False))
        if each.equals(value) and str(each.what) not in named
    ]
    if own or theirs or 0 <= value <= 1:  # the scores have used up the chance of a fit there
        return own + theirs
    return [each for each in _halfway(value, dataset) if each.equals(value)]


def _thresholds(dataset: Dataset, algorithm: Algorithm, *, is_ours: bool) -> Iterator[Figure]:
    for here in first_tests(dataset, algorithm):
        chosen = here.node.test
        if chosen is None:  # the whole tree is one leaf
            return
        yield from _of_a_test(chosen, IN_THE_TREE, here, algorithm)
        tried = here.candidates if is_ours or here.index == 0 else []
        for each in filter(can_be_scored, tried):
            if each.attribute != chosen.attribute:
                yield from _of_a_test(each.test, NOT_CHOSEN, here, algorithm)


def _of_a_test(
    test: Test, what: Phrase, here: NodeContext, algorithm: Algorithm
) -> Iterator[Figure]:
    if test.threshold is not None:
        name = here.dataset.attributes[test.attribute].name
        yield Figure(
            test.threshold,
            what.filled(attribute=name, place=here.place),
            algorithm,
            is_exact=True,
            node=here.tree.path(here.index),
            attribute=test.attribute,
        )


def _halfway(value: float, dataset: Dataset) -> Iterator[Figure]:
    """Each attribute's midpoint that is nearest to the value. Books work out some as examples."""
    algorithm = Algorithm("c45", {"threshold_at": "midpoint"})
    for at, numbers in enumerate(dataset.observed_numbers):
        midpoints = (numbers[:-1] + numbers[1:]) / 2
        if 0 < midpoints.size < MOST_VALUES:
            nearest = midpoints.item(np.abs(midpoints - value).argmin())
            what = HALFWAY.filled(attribute=dataset.attributes[at].name)
            yield Figure(nearest, what, algorithm, is_exact=True, node=(), attribute=at)
