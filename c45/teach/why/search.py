"""Looking for what gives a figure. The simplest explanations are tried first, in rounds.

With enough tries, any number is hit by chance. So the search ends once the figures tried would
explain too many of all the numbers that have as many decimals.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.learner.data import Dataset
from c45.learner.learn import learn
from c45.learner.predicting.dealing import with_needed_validation
from c45.parallel import Mapper
from c45.progress import Progress, no_progress
from c45.tables.guessing.numbers import in_ascii
from c45.teach.algorithm import Algorithm
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.practice.mistakes import Slip
from c45.teach.why import figures, thresholds
from c45.teach.why.figures import Dealing, Figure, unless_refused
from c45.teach.why.trees import USUAL_ROUNDS, Trees
from c45.teach.why.variants import OF_SCORES, with_one_rule_of, with_other_scores, with_two_changes

# The shares of the figures from 0 to 1 that may get an explanation. Their sum is under a tenth.
CHANCE_OF_SCORES = 0.075
CHANCE_OF_ACCURACIES = 0.02
THREE_DECIMALS = 0.1**3
FEW_FIGURES = 0.04  # a share of all those that have as many decimals
NO_COLUMN = Phrase('There is no column "{name}". The columns are {columns}.')
_TYPED = re.compile(r"(-?\d{0,12})(?:[.,](\d{1,12}))? ?(%?)")

Round = Iterable[Figure]


class Inquiry(NamedTuple):
    dataset: Dataset
    ours: Algorithm
    text: str
    attribute: str = ""  # if the figure is known to be this attribute's
    test: Dataset | None = None
    dealing: Dealing = Dealing()  # if there are no `test` rows

    def relevant(self, found: Iterable[Figure]) -> list[Figure]:
        """Leave out the figures of other attributes. A node's entropy belongs to them all."""
        names = [each.name for each in self.dataset.attributes]
        wanted = (-1, names.index(self.attribute)) if self.attribute else None
        return [each for each in found if wanted is None or each.attribute in wanted]


class Typed(NamedTuple):
    value: float
    unit: float  # of its last decimal
    is_percent: bool

    def steps(self, value: float) -> int:
        """A value, rounded as the figure is, in its units."""
        return int(value / self.unit + 0.5 + 1e-9) if value >= 0 else -self.steps(-value)

    def is_given_by(self, figure: Figure) -> bool:
        if figure.is_exact:
            return not self.is_percent and figure.equals(self.value)
        return self.unit < 1 and self.steps(figure.value) == self.steps(self.value)

    @property
    def could_be_a_score(self) -> bool:
        return self.unit < 1 and not self.is_percent

    def could_be_a_threshold_of(self, dataset: Dataset) -> bool:
        numbers = (each for each in dataset.observed_numbers if each.size)
        return not self.is_percent and any(each[0] <= self.value <= each[-1] for each in numbers)

    def could_be_share_of(self, rows: Dataset) -> bool:
        """Whether some number of these rows gives this accuracy."""
        nearest = round(self.value * rows.weight) / rows.weight
        is_near = self.steps(nearest) == self.steps(self.value) or rows.weight % 1
        return bool(self.unit < 1 and 0 <= self.value <= 1 and is_near)


class Matches(NamedTuple):
    found: list[Figure]
    is_too_rough: bool  # so many figures were tried that one may fit by chance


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
    names = [each.name for each in dataset.attributes]
    if inquiry.attribute and inquiry.attribute not in names:
        raise C45Error(tr(NO_COLUMN, name=inquiry.attribute, columns=listed(names, 20)))
    attribute = "" if typed.is_percent else inquiry.attribute  # a percentage is a whole tree's
    inquiry = inquiry._replace(dataset=dataset, ours=ours, attribute=attribute)

    searches = list(_searches(inquiry, typed, progress, mapper))
    sure = [each for found, is_too_rough in searches if not is_too_rough for each in found]
    if not sure:
        rough = [each for found, _ in searches for each in found]
        return Answer(inquiry, rough, any(each.is_too_rough for each in searches))
    sure += _deciding_changes(inquiry, typed, sure, progress)
    return Answer(inquiry, sorted(sure, key=_distance(ours)), is_too_rough=False)


def _searches(
    inquiry: Inquiry, typed: Typed, progress: Progress, mapper: Mapper | None
) -> Iterator[Matches]:
    """Look among the scores, the thresholds and the whole trees, until our own score is found."""
    dataset = inquiry.dataset
    ours = inquiry.ours
    if typed.could_be_a_score:
        rounds = _rounds_of_scores(inquiry, typed)
        scores = _first_match(typed, (inquiry.relevant(e) for e in rounds), CHANCE_OF_SCORES, ours)
        yield scores
        if not scores.is_too_rough and any(each.is_just_as(ours) for each in scores.found):
            return
    found = []
    if typed.could_be_a_threshold_of(dataset):
        found = inquiry.relevant(thresholds.equal_to(typed.value, dataset, ours))
        yield Matches(found, is_too_rough=False)
    if not inquiry.attribute:
        rounds = _rounds_of_trees(inquiry, typed, progress, mapper)
        if any(each.is_just_as(ours) for each in found):  # then no other tree is simpler
            rounds = islice(rounds, 1)
        chance = CHANCE_OF_ACCURACIES + (CHANCE_OF_SCORES if typed.is_percent else 0)
        yield _first_match(typed, rounds, chance, ours)


def _deciding_changes(
    inquiry: Inquiry, typed: Typed, found: Sequence[Figure], progress: Progress
) -> Iterator[Figure]:
    """The rules that would each give another preset's accuracy on unseen rows.

    They are sought if the whole table gives both the same tree, since Compare then shows no cause.
    """
    dataset = inquiry.dataset
    ours = inquiry.ours
    presets = [each.algorithm.settings for each in found if each.is_dealt]
    if not presets or ours.settings in presets:
        return
    tree = learn(dataset, ours.settings).tree
    alike = [each for each in presets if not first_difference(tree, learn(dataset, each).tree)]
    for changed in with_one_rule_of(alike, ours, dataset):
        tried = figures.on_unseen_rows(dataset, changed, inquiry.dealing, progress)
        for accuracy in unless_refused(tried):
            if typed.is_given_by(accuracy):
                yield accuracy
            elif typed.is_given_by(errors := figures.as_errors(accuracy)):
                yield errors


def _distance(ours: Algorithm) -> Callable[[Figure], int]:
    def changes(figure: Figure) -> int:
        theirs = figure.algorithm
        if theirs.preset != ours.preset:
            return 1 + len(theirs.changes)
        new = [name for name, value in theirs.changes.items() if value != ours.changes.get(name)]
        return len(new) + bool(figure.slip)

    return changes


def _first_match(typed: Typed, rounds: Iterable[Round], chance: float, ours: Algorithm) -> Matches:
    """The first round's figures that are like the typed one."""
    covered: set[int] = set()
    for each in map(list, rounds):
        covered |= {typed.steps(e.value) for e in each if not e.is_exact and 0 <= e.value <= 1}
        found = filter(typed.is_given_by, each)
        different = list({(str(e.what), e.algorithm.title, e.slip): e for e in found}.values())
        if different and len(covered) * typed.unit > chance:
            # A book may print no more decimals, so our own figures that fit are still named.
            own = [e for e in different if e.is_just_as(ours)]
            return Matches(own if typed.unit > THREE_DECIMALS else [], is_too_rough=True)
        if different:
            return Matches(different, is_too_rough=False)
    return Matches([], is_too_rough=False)


def _rounds_of_scores(inquiry: Inquiry, typed: Typed) -> Iterator[Round]:
    dataset = inquiry.dataset
    ours = inquiry.ours
    others = with_other_scores(ours, dataset)
    root, *below = figures.first_tests(dataset, ours)

    def scored(nodes: Iterable[NodeContext], algorithms: Iterable[Algorithm]) -> Round:
        for algorithm, here in product(algorithms, nodes):
            yield from unless_refused(figures.at_a_node(here, algorithm))

    own = list(scored([root, *below[:2]], [ours]))
    if len(own) * typed.unit >= FEW_FIGURES:
        yield scored([root], [ours])
    yield own
    yield figures.rounded_on_the_way(root, own, typed.unit)
    yield scored([root], others)
    yield from _rounds_in_the_working(root, ours, others, typed)
    yield scored(below[2:], [ours])
    yield scored([root], with_two_changes(ours, dataset, OF_SCORES))
    yield (e for each in others for e in unless_refused(figures.below_the_root(dataset, each)))
    yield (figure for here in below[:2] for figure in figures.with_slips(here, ours))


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
    dataset, ours, _, _, test, dealing = inquiry
    if typed.unit == 1 and typed.value > 0:
        yield from Trees(dataset, ours, test, int(typed.value)).rounds(dealing, progress, mapper)
    elif typed.could_be_share_of(dataset if test is None else test) or dealing.share:
        rounds = Trees(dataset, ours, test, None).rounds(dealing, progress, mapper)
        for accuracies in islice(rounds, USUAL_ROUNDS):
            yield accuracies
            yield map(figures.as_errors, accuracies)
        # Without test rows, the other rounds give only training accuracies, which beat guessing.
        if test is not None or typed.value >= 1 / len(dataset.classes):
            yield from rounds
