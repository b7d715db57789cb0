"""A solution as students write it by hand: one table for each node that is split."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Heading, Table, heading, note, paragraph, sentence
from c45.document.formula import Count, Exact, Number
from c45.document.printers.text import plain
from c45.document.text import Sayable, Text, capitalised, say
from c45.language import Phrase, counted, listed, tr
from c45.language.lists import with_commas
from c45.learner.data import Floats
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.tree import Stop, Test
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import why_it_won
from c45.teach.growth.filling import filled_gaps
from c45.teach.growth.groupings import groupings_shown
from c45.teach.growth.reasons import STOP_REASONS
from c45.teach.growth.scoring import MAX_BRANCHES, can_be_scored, score_table
from c45.teach.growth.thresholds import threshold_of
from c45.teach.growth.walk import GrowthWalk
from c45.teach.growth.working import KNOWN, gain_formula, impurity_formula, penalty_formula
from c45.teach.measures import measure_of
from c45.teach.programs import about_slivers
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.pruning.walk import PruningWalk

MAX_LISTED = 30  # row numbers, or thresholds
MAX_CLASSES = 4  # that get a column each
MAX_TESTS = 40  # in a node's table


def node(walk: GrowthWalk, index: int) -> Iterator[Block]:
    """One node's working. A leaf that needed no scoring has none, since its parent names it."""
    here = walk.context(index)
    decision = here.decision
    if not (here.node.test or here.index == 0 or any(map(can_be_scored, here.candidates))):
        return
    rows = list(map(here.dataset.name, np.sort(here.cases.rows).tolist()))
    place = capitalised(here.place)
    if here.index and len(rows) <= MAX_LISTED:
        yield heading("{place} (rows {rows})", place=place, rows=with_commas(rows))
    else:
        yield Heading((place,))
    yield impurity_formula(decision.counts, here.measure, first=False)
    if here.candidates:
        yield from _table(here)
    if decision.average and len(decision.average.over) > 1:
        yield note("The average IG is {gain}.", gain=decision.average.gain)
    if decision.winner:
        yield from why_it_won(here, decision.winner)
        yield from _leaves(here, decision.winner.test)
    else:
        yield sentence("It is the leaf {leaf}.", leaf=_leaf(here, here.index))


def _table(here: NodeContext) -> Iterator[Block]:
    best = sorted(here.candidates, key=lambda each: each is not here.decision.winner)[:MAX_TESTS]
    tests = sorted(best, key=lambda each: each.attribute)
    scores = score_table(here, tests, tr("Test"), here.decision.winner, final=True)
    rows: list[list[Sayable]] = []
    highlighted = []
    symbol = here.measure.symbol
    for candidate, (name, *figures) in zip(tests, scores.rows, strict=True):
        first, *others = _branches(here, candidate) or [[""] * (len(_classes(here)) + 2)]
        after = here.measure.breakdown(candidate.table).after if can_be_scored(candidate) else "–"
        highlighted += [len(rows)] if candidate is here.decision.winner else []
        rows.append([name, *first, after, *figures])
        rows += [["", *branch, *[""] * (1 + len(figures))] for branch in others]
    yield Table(
        [
            tr("Test"),
            tr("Branch"),
            *_classes(here),
            symbol,
            tr("Weighted {symbol}", symbol=symbol),
            *scores.header[1:],
        ],
        rows,
        highlighted,
    )
    if len(tests) < len(here.candidates):
        yield note(
            "The table has {shown} of the {total} tests.",
            shown=len(tests),
            total=len(here.candidates),
        )
    yield from _beyond_the_table(here, list(filter(can_be_scored, tests)))
    for candidate in tests:
        yield from filled_gaps(here, candidate.attribute)
        yield from about_slivers(candidate)
    for candidate in (each for each in tests if each.test.is_grouped and not each.test.is_merged):
        if len(found := groupings_shown(here.groupings(candidate.attribute), MAX_LISTED)) > 1:
            each_one = (words.with_figure(here.name(each), each.raw_gain) for each in found)
            yield note(
                "The groupings tried, best first, each with its {symbol}: {groupings}.",
                symbol=here.measure.gain_symbol,
                groupings=listed(each_one, most=MAX_LISTED),
            )
    for candidate in (each for each in tests if each.gap and each.gap.tried > 1):
        search = here.thresholds(candidate.attribute)
        order = np.sort((-search.scores).argsort(kind="stable")[:MAX_LISTED])
        top = (float(search.scores.max()),)
        tried = (
            words.with_figure(
                Exact(threshold_of(search, search.cuts[at])), Number(search.scores[at], top)
            )
            for at in order
        )
        message = Phrase("The thresholds of {attribute}, each with its {symbol}: {thresholds}.")
        if len(order) < len(search.cuts):
            message = Phrase(
                "The best thresholds of {attribute}, each with its {symbol}: {thresholds}."
            )
        yield note(
            message,
            attribute=here.dataset.attributes[candidate.attribute].name,
            symbol=CRITERION_WORDS[here.settings.cut_criterion].symbol,
            thresholds=listed(tried, most=MAX_LISTED),
        )


def _beyond_the_table(here: NodeContext, tests: list[Candidate]) -> Iterator[Block]:
    """The working of a gain that is more than the node's impurity less the weighted one."""
    for candidate in (each for each in tests if each.unknown or each.penalty):
        name = here.short_name(candidate)
        measure = here.measure
        formulas = [gain_formula(candidate, name, measure, in_full=False)]
        if candidate.unknown:
            known = candidate.table.sum(axis=0)
            formulas.insert(0, impurity_formula(known, measure, KNOWN, first=False))
            yield note(
                "{test} is known for {known} of the {total} rows. "
                "Its score is theirs, times their share.",
                test=name,
                known=Count(float(known.sum())),
                total=Count(here.node.weight),
            )
        if candidate.gap and candidate.penalty:
            formulas.append(penalty_formula(candidate, candidate.gap.tried, measure))
        yield from (replace(each, symbols=None, caption="") for each in formulas)


def _branches(here: NodeContext, candidate: Candidate) -> list[list[Sayable]]:
    table = candidate.table
    filled = np.flatnonzero(table.sum(axis=1)).tolist() if can_be_scored(candidate) else []

    def counts(weights: Floats) -> list[Sayable]:
        if len(weights) > MAX_CLASSES:
            return [plain(words.class_counts(here.dataset, weights.tolist()))]
        return list(map(Count, weights.tolist()))

    rows: list[list[Sayable]] = [
        [
            words.branch_name(here.dataset, candidate.test, branch),
            *counts(table[branch]),
            here.measure.of(table[branch]),
        ]
        for branch in filled[:MAX_BRANCHES]
    ]
    if rest := filled[MAX_BRANCHES:]:
        rows.append([counted.more(len(rest)), *counts(table[rest].sum(axis=0)), ""])
    if rows and candidate.unknown:
        rows.append(
            [tr("unknown"), *counts(np.maximum(here.decision.counts - table.sum(axis=0), 0)), ""]
        )
    return rows


def _classes(here: NodeContext) -> list[Sayable]:
    count = len(here.dataset.classes)
    if count > MAX_CLASSES:
        return [tr(words.ROW_COUNT)]
    return [words.class_name(here.dataset, c, 12) for c in range(count)]


def _leaves(here: NodeContext, test: Test) -> Iterator[Block]:
    leaves = [
        say(
            "{branch} is {leaf}",
            branch=words.branch_name(here.dataset, test, branch),
            leaf=_leaf(here, child),
        )
        for branch, child in enumerate(here.node.children)
        if not here.tree.nodes[child].test
    ]
    if leaves:
        yield sentence("Leaves: {leaves}.", leaves=listed(leaves, most=MAX_BRANCHES))


def _leaf(here: NodeContext, index: int) -> Text:
    leaf = here.tree.nodes[index]
    label = words.class_name(here.dataset, leaf.label)
    if leaf.stop is None or leaf.stop is Stop.PURE:
        return (label,)
    return say("{label} ({reason})", label=label, reason=STOP_REASONS[leaf.stop])


def every_test(walk: GrowthWalk, tests: Sequence[int]) -> Iterator[Block]:
    """One line for each test, with the winner's figures. A test's parent must be among them."""
    dataset = walk.learned.dataset
    numbers = {index: number for number, index in enumerate(tests, start=1)}
    titles: Sequence[Sayable] = ()
    rows: list[list[Sayable]] = []
    for here in map(walk.context, tests):
        winner = here.decision.winner
        scores = score_table(here, [winner] if winner else [], tr("Test"), None)
        width = 4 if CRITERION_WORDS[here.settings.criterion].set_against else 2
        titles = max(titles, scores.header[:width], key=lambda each: len(str(each)))
        way: list[Sayable] = ["–", "–"]
        if here.index:
            parent, _ = walk.tree.links[here.index]
            last_condition = walk.tree.conditions(here.index)[-1]
            way = [numbers[parent], words.condition(dataset, *last_condition)]
        figures = [Count(here.node.weight), here.impurity, *scores.rows[0][:width]]
        rows.append([numbers[here.index], *way, *figures])
    yield heading("Which test wins at each node?")
    symbol = measure_of(walk.learned.settings).symbol
    places = [tr(words.NUMBER), tr("Under test"), tr("Branch")]
    yield Table([*places, tr(words.ROW_COUNT), symbol, *titles], rows)


def collapses(learned: Learned, most: int | None) -> Iterator[Block]:
    shown = learned.collapses[:most]
    for index, errors in shown:
        yield sentence(
            "The test of {place} is collapsed: "
            "its branches get {branch_errors} wrong, and one leaf {leaf_errors}.",
            place=words.place(learned.dataset, learned.grown.conditions(index)),
            branch_errors=Count(sum(errors)),
            leaf_errors=Count(learned.grown.nodes[index].errors),
        )
    if len(shown) < len(learned.collapses):
        yield note(
            "Those are the first {shown} of {total} tests that are collapsed.",
            shown=len(shown),
            total=len(learned.collapses),
        )


def verdict(walk: PruningWalk, turn: int) -> Iterator[Block]:
    in_brief = METHOD_WORDS[walk.learned.settings.pruning].in_brief
    here = walk.judged(walk[walk.starts[turn]])
    which = say("{test}, on {place}.", test=here.name, place=here.place)
    said = in_brief(here, walk.learned.pruning.judgements[turn].verdict, tr("Pruning"))
    yield paragraph(which, said, tone="note")
