"""A node as students lay it out by hand: a row for each branch of each test."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from c45.document import words
from c45.document.formula import MAX_TERMS
from c45.exports.excel.sheet import Live, Worksheet, cell, fixed, literal
from c45.exports.excel.table import Selection, TableSheet
from c45.language import tr
from c45.learner.data import Floats
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decide import score
from c45.learner.growth.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.measures import entropy_in_excel

TEST, BRANCH, ROWS, FIRST_CLASS = range(4)  # columns


class FigureCells(NamedTuple):
    """Where a test's figures are."""

    gain: str
    shares: dict[int, str]  # by branch: the formula for its share of the known rows


class NodeWorking:
    def __init__(
        self, sheet: Worksheet, table: TableSheet, here: NodeContext, selection: Selection
    ) -> None:
        self._sheet = sheet
        self._table = table
        self._here = here
        self._selection = selection
        self._labels = range(len(here.dataset.classes))
        self._impurity_column = FIRST_CLASS + len(self._labels)
        self._node_row = 0

    def begin(self, title: str, *, has_tests: bool) -> None:
        here = self._here
        sheet = self._sheet
        sheet.row += 1
        sheet.line(title, look="title")
        titles = [
            tr("Test"),
            tr("Branch"),
            tr(words.ROW_COUNT),
            *here.dataset.classes,
            here.measure.symbol,
        ]
        sheet.line(*titles, *(self._figure_titles() if has_tests else ()), look="header")
        counts = [self._table.count(self._selection, label) for label in self._labels]
        self._node_row = self._add_counts(tr("All rows"), counts, here.decision.counts)

    def add_test(self, candidate: Candidate, remark: str, *, is_highlighted: bool) -> FigureCells:
        sheet = self._sheet
        top = sheet.row
        if candidate.by_the_book:
            remark = tr("{remark} (Release 8 goes on with slightly other figures)", remark=remark)
            candidate = candidate.by_the_book
        table = candidate.table
        branches: Sequence[int] = range(len(table))
        if len(table) > MAX_TERMS:
            branches = np.flatnonzero(table.any(axis=1)).tolist()
        rows = [self._add_branch(candidate, branch) for branch in branches]
        groups = list(rows)
        known_row = self._node_row
        if self._has_unknowns(candidate):
            groups.append(self._add_unknown(rows, table.sum(axis=0)))
            totals = [f"SUM({_run(rows, FIRST_CLASS + label)})" for label in self._labels]
            known_row = self._add_counts(tr("known"), totals, table.sum(axis=0))

        look = "marked" if is_highlighted else ""
        sheet.put(top, TEST, self._here.name(candidate), look)
        gain, after = self._add_figures(candidate, rows, groups, known_row, look)
        if remark:
            sheet.put(top, after, remark, look or "note")
        known = sheet.prefix + fixed(known_row, ROWS)
        shares = [f"{sheet.prefix}{fixed(row, ROWS)}/{known}" for row in rows]
        return FigureCells(gain, dict(zip(branches, shares, strict=True)))

    def add_average(self, gains: Sequence[str], average: float) -> None:
        sheet = self._sheet
        sheet.put(sheet.row, TEST, tr("average IG"))
        column = self._impurity_column + (3 if self._here.settings.threshold_penalty else 2)
        formula = f"({'+'.join(gains)})/{len(gains)}"
        sheet.put(sheet.row, column, Live(formula, average), "figure")
        sheet.row += 1

    def _figure_titles(self) -> list[str]:
        measure = self._here.measure
        criterion = CRITERION_WORDS[self._here.settings.criterion]
        titles = [tr("Weighted {symbol}", symbol=measure.symbol), measure.gain_symbol]
        if self._here.settings.threshold_penalty:
            titles.append(tr("{symbol} after penalty", symbol=measure.gain_symbol))
        if criterion.set_against:
            titles += [str(criterion.set_against.title), str(criterion.symbol)]
        return titles

    def _add_figures(
        self, candidate: Candidate, rows: list[int], groups: list[int], known_row: int, look: str
    ) -> tuple[str, int]:
        """Write a test's figures.

        Return the cell of the gain, and the first column that is free.
        """
        here = self._here
        settings = here.settings
        column = self._impurity_column

        def add(content: Live | float) -> str:
            nonlocal column
            column += 1
            return self._sheet.put(rows[0], column, content, f"{look} figure".strip())

        everyone = cell(self._node_row, ROWS)
        known = cell(known_row, ROWS)
        impurities = self._impurity_column
        terms = [f"{cell(row, ROWS)}/{known}*{cell(row, impurities)}" for row in rows]
        if len(rows) > MAX_TERMS:
            terms = [f"SUMPRODUCT({_run(rows, ROWS)},{_run(rows, impurities)})/{known}"]
        remaining = here.measure.breakdown(candidate.table).after
        weighted = add(Live(f"IF({known}>0,{'+'.join(terms)},0)", remaining))

        fall = f"{cell(known_row, impurities)}-{weighted}"
        if known != everyone:
            fall = f"IF({known}>0,{known}/{everyone}*({fall}),0)"
        gain = add(Live(fall, candidate.raw_gain))
        if settings.threshold_penalty:
            if candidate.gap and candidate.penalty:
                gain += f"-LOG({candidate.gap.tried},2)/{everyone}"
            gain = add(Live(gain, candidate.gain))

        criterion = CRITERION_WORDS[settings.criterion]
        if criterion.set_against:
            if CRITERIA[settings.criterion].uses_costs:
                against = add(settings.cost_of(here.dataset.attributes[candidate.attribute]))
            else:
                bits = entropy_in_excel([cell(row, ROWS) for row in groups], everyone)
                against = add(Live(bits, candidate.split_info))
            weight = literal(settings.cost_weight)
            formula = criterion.set_against.score_in_excel.format(
                gain=gain, against=against, w=weight
            )
            add(Live(formula, score(here.dataset, candidate, settings)))
        return gain, column + 1

    def _has_unknowns(self, candidate: Candidate) -> bool:
        attribute = self._here.dataset.attributes[candidate.attribute]
        test = candidate.test
        return attribute.has_unknowns and not (test.unknown_branch or test.gap_branches)

    def _add_branch(self, candidate: Candidate, branch: int) -> int:
        test = candidate.test
        name = words.branch_name(self._here.dataset, test, branch)
        selection = self._selection.where(self._table.condition(test, branch))
        counts = [self._table.count(selection, label) for label in self._labels]
        if self._here.dataset.attributes[test.attribute].has_unknowns:
            gaps = self._selection.where(self._table.is_unknown(test.attribute))
            for label, its_branch in enumerate(test.gap_branches[:-1]):
                if its_branch == branch:
                    counts[label] += f"+{self._table.count(gaps, label)}"
        return self._add_counts(name, counts, candidate.table[branch])

    def _add_unknown(self, rows: Sequence[int], known: Floats) -> int:
        """What the branches, in these rows of the sheet, have not counted."""
        columns = [FIRST_CLASS + label for label in self._labels]
        rest = [f"ROUND({cell(self._node_row, at)}-SUM({_run(rows, at)}),10)" for at in columns]
        return self._add_counts(tr("unknown"), rest, (self._here.decision.counts - known).round(10))

    def _add_counts(self, name: str, formulas: Sequence[str], counts: Floats) -> int:
        sheet = self._sheet
        row = sheet.row
        sheet.row += 1
        look = "figure" if (counts.round(9) % 1).any() else "count"
        sheet.put(row, BRANCH, name)
        cells = [
            sheet.put(row, FIRST_CLASS + label, Live(formulas[label], counts.item(label)), look)
            for label in self._labels
        ]
        whole = sheet.put(row, ROWS, Live(f"SUM({cells[0]}:{cells[-1]})", counts.sum()), look)
        measure = self._here.measure
        impurity = Live(
            f"IF({whole}>0,{measure.in_excel(cells, whole)},0)", measure.of(counts) + 0.0
        )
        sheet.put(row, self._impurity_column, impurity, "figure")
        return row


def _run(rows: Sequence[int], column: int) -> str:
    return f"{cell(rows[0], column)}:{cell(rows[-1], column)}"
