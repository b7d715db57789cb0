"""Looking for what gives a figure. The simplest explanations are tried first, in rounds.

With enough tries, any number is hit by chance. So the search ends once the figures tried would
explain too many of all the numbers that have as many decimals.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, product
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.learner.data import Dataset
from c45.learner.learn import learn
from c45.learner.predicting.dealing import with_needed_validation
from c45.learner.settings import DECLARED
from c45.parallel import Mapper
from c45.progress import Progress, no_progress
from c45.tables.guessing.numbers import in_ascii
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.practice.mistakes import Slip
from c45.teach.why import figures
from c45.teach.why.figures import Figure, unless_refused
from c45.teach.why.trees import USUAL_ROUNDS, Trees
from c45.teach.why.variants import other_presets, with_one_change, with_two_changes

# The shares of the figures from 0 to 1 that may get an explanation. Their sum is under a tenth.
CHANCE_OF_SCORES = 0.075
CHANCE_OF_ACCURACIES = 0.02
MOST_NODES = 8
FEW_FIGURES = 0.04  # a share of all those that have as many decimals
NO_COLUMN = Phrase('There is no column "{name}". The columns are {columns}.')
_TYPED = re.compile(r"(-?\d{0,12})(?:[.,](\d{1,12}))? ?(%?)")
OF_SCORES = [name for name, each in DECLARED.items() if each.changes_scores]

Round = Iterable[Figure]


class Inquiry(NamedTuple):
    dataset: Dataset
    ours: Algorithm
    text: str
    attribute: str = ""  # if the figure is known to be this attribute's
    test: Dataset | None = None


class Typed(NamedTuple):
    value: float
    unit: float  # of its last decimal
    is_percent: bool

    def steps(self, value: float) -> int:
        """A value, rounded as the figure is, in its units."""
        return int(value / self.unit + 0.5 + 1e-9) if value >= 0 else -self.steps(-value)

    def is_given_by(self, figure: Figure) -> bool:
        if figure.is_exact:
            return not self.is_percent and abs(figure.value - self.value) < 1e-9
        return self.unit < 1 and self.steps(figure.value) == self.steps(self.value)

    def could_be_at_a_node_of(self, dataset: Dataset) -> bool:
        """Whether it can be a score, which has decimals, or else a threshold."""
        numbers = (each for each in dataset.observed_numbers if each.size)
        is_in_range = any(each[0] <= self.value <= each[-1] for each in numbers)
        return not self.is_percent and (self.unit < 1 or is_in_range)

    def could_be_share_of(self, rows: Dataset) -> bool:
        """Whether some number of these rows gives this accuracy."""
        nearest = round(self.value * rows.weight) / rows.weight
        is_near = self.steps(nearest) == self.steps(self.value) or rows.weight % 1
        return bool(self.unit < 1 and 0 <= self.value <= 1 and is_near)


class Answer(NamedTuple):
    inquiry: Inquiry
    found: list[Figure]  # the simplest first
    is_too_rough: bool  # and so not everything was tried


def read_figure(text: str) -> Typed:
    found = _TYPED.fullmatch(in_ascii(text).replace("−", "-"))
    if not (found and (found[1].lstrip("-") or found[2])):
        raise C45Error(tr("Type the figure as it is printed, such as 0.247, 82.87% or 38."))
    scale = 100 if found[3] else 1
    decimals = found[2] or ""
    return Typed(float(f"{found[1]}.{decimals}0") / scale, 0.1 ** len(decimals) / scale, scale > 1)


def search(
    inquiry: Inquiry, progress: Progress = no_progress, mapper: Mapper | None = None
) -> Answer:
    typed = read_figure(inquiry.text)
    ours = inquiry.ours.without("choices")
    dataset = with_needed_validation(inquiry.dataset, ours.settings)
    inquiry = inquiry._replace(dataset=dataset, ours=ours)
    names = [each.name for each in dataset.attributes]
    if inquiry.attribute and inquiry.attribute not in names:
        raise C45Error(tr(NO_COLUMN, name=inquiry.attribute, columns=listed(names, 20)))

    searches = []
    rounds: Iterable[Round]
    if typed.could_be_at_a_node_of(dataset):
        rounds = _rounds_at_nodes(inquiry, typed)
        if inquiry.attribute:
            wanted = names.index(inquiry.attribute)
            rounds = ([e for e in each if e.attribute == wanted] for each in rounds)
        searches.append(_first_match(typed, rounds, CHANCE_OF_SCORES))
    if not inquiry.attribute:
        chance = CHANCE_OF_ACCURACIES + (CHANCE_OF_SCORES if typed.is_percent else 0)
        is_ours = any(
            each.algorithm is ours and not each.slip for found, _ in searches for each in found
        )
        if not is_ours:
            rounds = _rounds_of_trees(inquiry, typed, progress, mapper)
            searches.append(_first_match(typed, rounds, chance))
    found = sorted(chain.from_iterable(found for found, _ in searches), key=_distance(ours))
    return Answer(inquiry, found, not found and any(is_rough for _, is_rough in searches))


def _distance(ours: Algorithm) -> Callable[[Figure], int]:
    def changes(figure: Figure) -> int:
        theirs = figure.algorithm
        if theirs.preset != ours.preset:
            return 1 + len(theirs.changes)
        new = [name for name, value in theirs.changes.items() if value != ours.changes.get(name)]
        return len(new) + bool(figure.slip)

    return changes


def _first_match(typed: Typed, rounds: Iterable[Round], chance: float) -> tuple[list[Figure], bool]:
    """The first round's figures that are like the typed one; and whether that is too rough."""
    covered: set[int] = set()
    for each in map(list, rounds):
        covered |= {typed.steps(e.value) for e in each if not e.is_exact and 0 <= e.value <= 1}
        is_too_rough = len(covered) * typed.unit > chance and typed.unit < 1
        if found := list(filter(typed.is_given_by, each)):
            found = [e for e in found if e.is_exact or not is_too_rough]
            alike = {(str(e.what), e.algorithm.title, e.slip): e for e in found}
            return list(alike.values()), is_too_rough
    return [], False


def _rounds_at_nodes(inquiry: Inquiry, typed: Typed) -> Iterator[Round]:
    dataset, ours, *_ = inquiry
    tree = learn(dataset, replace(ours.settings, prune=False)).grown
    below = sorted(
        (at for at in range(1, len(tree)) if tree.nodes[at].test), key=tree.depths.__getitem__
    )
    root, *others = (
        NodeContext(dataset, ours.settings, tree, at) for at in [0, *below[:MOST_NODES]]
    )

    def scored(nodes: Iterable[NodeContext], algorithms: Iterable[Algorithm]) -> Round:
        for algorithm, here in product(algorithms, nodes):
            yield from unless_refused(figures.at_a_node(here, algorithm))

    one_change = [*other_presets(ours), *with_one_change(ours, dataset, OF_SCORES)]
    own = list(scored([root, *others[:2]], [ours]))
    if len(own) * typed.unit >= FEW_FIGURES:
        yield scored([root], [ours])
    yield own
    yield figures.rounded_on_the_way(root, own, typed.unit)
    yield scored([root], one_change)
    if typed.unit < 1:  # else it can only be a threshold
        yield from _rounds_in_the_working(root, ours, one_change, typed)
    yield scored(others[2:], [ours])
    yield scored([root], with_two_changes(ours, dataset, OF_SCORES))
    yield scored(others[:2], one_change)
    yield (figure for here in others[:2] for figure in figures.with_slips(here, ours))


def _rounds_in_the_working(
    root: NodeContext, ours: Algorithm, others: list[Algorithm], typed: Typed
) -> Iterator[Round]:
    slipped = list(figures.with_slips(root, ours))
    yield (each for each in slipped if each.slip is Slip.NATURAL_LOG)
    steps = list(figures.in_the_working(root, ours))
    yield steps
    yield figures.rounded_on_the_way(root, steps, typed.unit)
    yield slipped
    yield (e for each in others for e in unless_refused(figures.in_the_working(root, each)))


def _rounds_of_trees(
    inquiry: Inquiry, typed: Typed, progress: Progress, mapper: Mapper | None
) -> Iterator[Round]:
    dataset, ours, _, _, test = inquiry
    if typed.unit == 1 and typed.value > 0:
        yield from Trees(dataset, ours, test, int(typed.value)).rounds(progress, mapper)
    elif typed.could_be_share_of(dataset if test is None else test):
        rounds = Trees(dataset, ours, test, None).rounds(progress, mapper)
        for accuracies in islice(rounds, USUAL_ROUNDS):
            yield accuracies
            yield map(figures.as_errors, accuracies)
        # Without test rows, the other rounds give only training accuracies, which beat guessing.
        if test is not None or typed.value >= 1 / len(dataset.classes):
            yield from rounds
