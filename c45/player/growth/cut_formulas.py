"""The formulas of many cuts. They are written once, with a slot for each figure.

They are written for an example: a made-up cut, in which no two figures are equal by chance. So each
number in them tells which figure it is, and its slot can get that figure of every real cut.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from c45.document.blocks import Block
from c45.document.formula import Count, Exact, Expr, Formula, Number, Rounding
from c45.document.numbers import Digits, digits_of, operand
from c45.language.current import in_digits
from c45.learner.data import Floats, spell
from c45.learner.growth.criteria import (
    gain_ratio,
    information_gain,
    split_information,
    weighted_impurity,
)
from c45.learner.growth.decision import Candidate, make_candidate
from c45.learner.growth.splits import ThresholdSearch
from c45.learner.tree import ThresholdTest
from c45.player.slots import Slots
from c45.player.working import on_screen
from c45.teach.context import NodeContext
from c45.teach.growth.thresholds import threshold_of
from c45.teach.measures import ERROR

FEW_CUTS = 2  # are written sooner one by one
MADE_UP_THRESHOLD = -7.318254690127431e-290  # no name holds these digits
SAME = 1e-11  # two ways of working out one figure differ by less

Explaining = Callable[[NodeContext, Candidate], Iterable[Block]]


class CutFormulas:
    def __init__(
        self, here: NodeContext, search: ThresholdSearch, cuts: Sequence[int], slots: Slots
    ) -> None:
        self._here = here
        self._search = search
        self._cuts = cuts
        self._slots = slots
        # A class with no rows on one side has no term there, so such cuts need another example.
        alike = defaultdict(list)
        for cut, table in zip(cuts, search.branch_counts(np.array(cuts)), strict=True):
            alike[(table > 0).tobytes()].append(cut)
        # The error rate's formula also depends on which class is the largest.
        groups = () if here.measure is ERROR else alike.values()
        self._examples = [
            _Example(here, search, cuts, group, slots) for group in groups if len(group) > FEW_CUTS
        ]

    def html(self, explain: Explaining) -> str:
        """A slot with the explanation of each cut."""
        written: dict[int, str] = {}
        for example in self._examples:
            with suppress(_UnknownFigureError):
                written |= dict.fromkeys(example.cuts, self._slots.shared(example.html(explain)))
        for cut in self._cuts:
            if cut not in written:
                written[cut] = on_screen(explain(self._here, self._search.candidate(cut)))
        return self._slots.of([written[cut] for cut in self._cuts])


class _UnknownFigureError(LookupError):
    """A formula has a figure that `_figures_of` lacks, such as a score with costs."""


class _Example:
    """A made-up cut that stands for some of the real ones."""

    def __init__(
        self,
        here: NodeContext,
        search: ThresholdSearch,
        every_cut: Sequence[int],
        cuts: Sequence[int],
        slots: Slots,
    ) -> None:
        self.cuts = cuts
        self._here = here
        self._search = search
        self._every_cut = every_cut
        self._slots = slots
        real = search.candidate(cuts[0])
        table = _made_up(real.table)
        test = ThresholdTest(search.attribute, MADE_UP_THRESHOLD, 0.0, real.test.unknown_branch)
        candidate = make_candidate(test, table, real.unknown, here.settings)
        self._candidate = candidate._replace(gap=real.gap, penalty=real.penalty)
        tables = np.array([table, *search.branch_counts(np.array(cuts))])
        self._at_each_cut = cache(partial(_real_values, self._figures_of(tables)))

    def html(self, explain: Explaining) -> str:
        html = on_screen(explain(self._here, self._candidate), self._digits_of)
        thresholds = [in_digits(spell(threshold_of(self._search, cut))) for cut in self.cuts]
        return html.replace(in_digits(spell(MADE_UP_THRESHOLD)), self._slot(thresholds))

    def _figures_of(self, tables: Floats) -> Floats:
        """A row for each table, with the figures that its formulas can have."""
        impurity = self._here.measure.impurity
        unknown = self._candidate.unknown
        counts = tables.sum(axis=1)
        known = counts.sum(axis=1)
        gain = information_gain(tables, unknown, impurity)
        net_gain = gain - self._candidate.penalty
        split_info = split_information(tables, unknown)
        of_node = (counts, impurity(counts), known, known + unknown, known / (known + unknown))
        of_search = np.tile([unknown, len(self._search.cuts)], (len(tables), 1))
        of_branches = (tables.reshape(len(tables), -1), tables.sum(axis=2), impurity(tables))
        gains = (weighted_impurity(tables, impurity), gain, net_gain)
        ratios = (split_info, gain_ratio(gain, split_info), gain_ratio(net_gain, split_info))
        return np.column_stack([*of_node, of_search, *of_branches, *gains, *ratios])

    def _digits_of(self, formula: Formula) -> Digits:
        """Slots in place of a formula's digits. Each cut has the decimals that it needs."""
        printed = []
        for at, value in enumerate(self._at_each_cut(formula.value)):
            numbers = _AtCut(formula.numbers, self._at_each_cut, at)
            printed.append(digits_of(Formula(formula.name, None, numbers, value)))

        @cache
        def slot_of(number: Number | Count | Exact) -> str:
            if isinstance(number, Exact):
                return operand(number)
            values = zip(printed, self._at_each_cut(number.value), strict=True)
            return self._slot([digits.operand(type(number)(value)) for digits, value in values])

        signs = self._slot([each.sign for each in printed])
        return Digits(slot_of, signs, self._slot([each.result for each in printed]))

    def _slot(self, texts: Sequence[str]) -> str:
        """A slot with a text for each of our cuts. The other cuts never look at it."""
        ours = dict(zip(self.cuts, texts, strict=True))
        return self._slots.of([ours.get(cut, texts[0]) for cut in self._every_cut])


@dataclass(eq=False)
class _AtCut(Expr):
    """The example's calculation, with the figures of one real cut."""

    example: Expr
    at_each_cut: Callable[[float], list[float]]
    at: int

    def evaluate(self, read: Rounding = float) -> float:
        return self.example.evaluate(lambda made_up: read(self.at_each_cut(made_up)[self.at]))


def _real_values(figures: Floats, made_up: float) -> list[float]:
    """What each real cut has, where the example has this number. The example is the first row."""
    distances = abs(figures[0] - made_up)
    if distances.min() > SAME * max(abs(made_up), 1):
        raise _UnknownFigureError(made_up)
    values: list[float] = figures[1:, distances.argmin()].tolist()
    return values


def _made_up(table: Floats) -> Floats:
    """The same rows, parted in odd shares. A class that is all on one side stays there."""
    left, right = table[:2]
    shares = 0.1 + 0.8 * np.sin(np.arange(len(left)) + 0.5) ** 2
    other_left = np.where((left > 0) & (right > 0), shares * (left + right), left)
    return np.array([other_left, left + right - other_left, *table[2:]])
