"""One attribute's step: its branches, their entropies, and its scores."""

from collections.abc import Iterator, Sequence

import numpy as np

from c45.document import keys, words
from c45.document.blocks import (
    Alike,
    Block,
    Option,
    Sentence,
    Table,
    detail,
    heading,
    note,
    paragraph,
    remark,
    sentence,
)
from c45.document.formula import Count, Exact, Number, Word
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Text, capitalised, in_order, say, too_few
from c45.language import Plural, counted, tr
from c45.learner.growth.decide import reason_to_refuse
from c45.learner.growth.decision import Candidate, Refusal
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth import working
from c45.teach.growth.areas import gain_areas
from c45.teach.growth.filling import filled_gaps
from c45.teach.growth.reasons import REFUSALS
from c45.teach.measures import ENTROPY, ERROR, Measure
from c45.teach.programs import about_slivers

FEW_BRANCHES = 4  # with more, pure branches are not worked out one by one
MAX_BRANCHES = 14
MAX_CLASS_COLUMNS = 8
MAX_SCORE_ROWS = 20
NEGLIGIBLE = 1e-9


def score_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    candidate = here.decision.candidates[attribute]
    yield heading(
        "How well does {name} split {place}?",
        name=words.set_off(here.name(candidate)),
        place=here.place,
    )
    yield from candidate_working(here, candidate)
    if can_be_scored(candidate):
        yield from _unusual_branches(here, candidate)
    seen = [each for each in here.candidates if each.attribute <= attribute]
    yield detail(score_table(here, seen[-MAX_SCORE_ROWS:], tr("Scores so far"), candidate))
    if len(seen) > MAX_SCORE_ROWS:
        yield detail(
            note("The latest {shown} of {total} attributes.", shown=MAX_SCORE_ROWS, total=len(seen))
        )
    if can_be_scored(candidate):
        yield detail(
            note(
                "S is the set of rows here, v is a branch, and |S| is the number of rows in S. "
                "A formula shows extra decimals where its result needs them."
            )
        )


def _unusual_branches(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    said = []
    if here.dataset.attributes[candidate.attribute].numeric and candidate.gap is None:
        said.append(tr("Without thresholds, each number is a value with its own branch."))
    if candidate.test.unknown_branch:
        said.append(tr("An unknown value, ?, counts as a value of its own."))
    if said:
        yield paragraph(*said, tone="note")
    yield from filled_gaps(here, candidate.attribute)


def can_be_scored(candidate: Candidate) -> bool:
    return candidate.refusal is not Refusal.ONE_BRANCH and len(candidate.table) > 0


def candidate_working(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    if candidate.refusal:
        yield unusable(here, candidate)
    if not can_be_scored(candidate):
        return
    name = here.name(candidate)
    if not candidate.refusal:
        yield _summary(candidate.by_the_book or candidate, name, here.measure)
    yield gain_areas(here, candidate.by_the_book or candidate)
    yield detail(*branch_table(here, candidate))
    yield from branch_formulas(here, candidate)
    yield from score_formulas(here, candidate)


def branch_formulas(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    if candidate.unknown:
        known = working.impurity_formula(candidate.table.sum(axis=0), here.measure, working.KNOWN)
        yield detail(working.known_fraction_formula(candidate), known)
    yield from _branch_entropies(here, candidate)


def score_formulas(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    name = here.short_name(candidate)
    yield working.weighted_formula(candidate, name, here.measure)
    yield working.gain_formula(candidate, name, here.measure, in_full=False)
    if candidate.gap and here.settings.threshold_penalty:
        yield working.penalty_formula(candidate, candidate.gap.tried, here.measure)
    yield from CRITERION_WORDS[here.settings.criterion].working(here, candidate)
    if candidate.penalty > candidate.raw_gain:
        yield note("The penalty is larger than the gain, so what is left is below 0.")
    yield from about_slivers(candidate)


def unusable(here: NodeContext, candidate: Candidate) -> Sentence:
    return remark(
        "{name} cannot be used here: {reason}.",
        name=here.name(candidate),
        reason=why_refused(here, candidate),
    )


def why_refused(here: NodeContext, candidate: Candidate) -> Text:
    """The first rule that puts a test out of the contest, if any does."""
    settings = here.settings
    average = here.decision.average
    match candidate.refusal or reason_to_refuse(candidate, average, settings):
        case Refusal.ONE_BRANCH:
            return say("these rows do not have two different known values for it")
        case Refusal.TOO_FEW_CASES if not len(candidate.table):
            return say("no way of parting it leaves enough rows on both sides")
        case Refusal.TOO_FEW_CASES:
            second = float(np.sort(candidate.table.sum(axis=1))[-2])
            return say(
                "two branches need at least {rows} each, and its second largest has only {second}",
                rows=counted.rows(settings.min_cases),
                second=too_few(settings.min_cases, second),
            )
        case Refusal.PENALTY:
            gain, penalty = in_order(candidate.raw_gain, "≤", candidate.penalty)
            return say(
                "its gain, {gain}, does not exceed the threshold penalty, {penalty}",
                gain=gain,
                penalty=penalty,
            )
        case Refusal.BELOW_AVERAGE if average:
            gain, bar = in_order(candidate.gain, "<", average.gain)
            return say("its gain, {gain}, is below the average, {average}", gain=gain, average=bar)
        case Refusal.TINY_SPLIT_INFO:
            return say(
                "its SplitInfo, {split_info}, is not above {least}",
                split_info=candidate.split_info,
                least=Exact(settings.arithmetic.min_split_info),
            )
        case Refusal.NO_GAIN if candidate.refusal:
            return say("the groups of its values have no gain")
        case Refusal.NO_GAIN:
            return say("it has no gain")
    return ()


def _summary(candidate: Candidate, name: str, measure: Measure) -> Sentence:
    figures = measure.breakdown(candidate.table)
    before = figures.before
    after = figures.after
    gain = candidate.raw_gain
    amount = say("{gain} bits", gain=gain) if measure is ENTROPY else gain
    if candidate.unknown:
        return sentence(
            "With {rows} unknown, the {gain} on the known rows is scaled down, to {amount}.",
            rows=counted.rows(candidate.unknown),
            gain=measure.gain_name,
            amount=amount,
        )
    if gain <= NEGLIGIBLE and measure is ERROR:
        return sentence(
            "The branches get as many rows wrong as the node, so {name} gains nothing.", name=name
        )
    if gain <= NEGLIGIBLE:
        return sentence(
            "Every branch is just as mixed as the node, so {name} gains nothing.", name=name
        )
    if after <= NEGLIGIBLE:
        return sentence(
            "Each branch holds one class only, so the {gain} is all {amount}.",
            gain=measure.gain_name,
            amount=amount,
        )
    if measure is ENTROPY:
        removed, whole = in_order(gain, "≤", before)
        return sentence(
            "It removes {gain} of the {before} bits of entropy.", gain=removed, before=whole
        )
    higher, lower = in_order(before, ">", after)
    return sentence(
        "The {measure} falls from {before} to {after}.",
        measure=measure.name,
        before=higher,
        after=lower,
    )


def branch_table(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    """The branch-by-class counts: every score is computed from this one table."""
    dataset = here.dataset
    test = candidate.test
    table = candidate.table
    figures = here.measure.breakdown(table)
    branches = np.arange(len(table))
    if len(branches) > MAX_BRANCHES:
        branches = np.flatnonzero(table.sum(axis=1))[:MAX_BRANCHES]
    classes = np.arange(len(dataset.classes))
    if len(classes) > MAX_CLASS_COLUMNS:
        classes = np.sort((-here.decision.counts).argsort(kind="stable")[:MAX_CLASS_COLUMNS])

    rows: list[list[Sayable]] = [
        [
            words.branch_name(dataset, test, branch),
            *map(Count, table[branch, classes].tolist()),
            Count(figures.sizes[branch]),
            Number(figures.impurities[branch]),
        ]
        for branch in branches.tolist()
    ]
    if candidate.unknown:
        unknown = np.maximum(here.decision.counts - table.sum(axis=0), 0)[classes]
        rows.append(
            [tr("? (unknown)"), *map(Count, unknown.tolist()), Count(candidate.unknown), ""]
        )
    names = [words.class_name(dataset, index) for index in classes.tolist()]
    counts = Table(
        [dataset.attributes[test.attribute].name, *names, tr(words.ROW_COUNT), here.measure.symbol],
        rows,
    )
    is_narrow = len(classes) <= 3 and all(len(str(row[0])) <= 6 for row in rows)
    yield counts.turned() if len(rows) > FEW_BRANCHES + 1 and is_narrow else counts
    if len(branches) < len(table):
        yield note(
            "{shown} of the {total} branches are listed; all are counted.",
            shown=len(branches),
            total=len(table),
        )
    if len(classes) < len(dataset.classes):
        yield note("The {count} largest classes are listed; all are counted.", count=len(classes))


def _branch_entropies(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    test = candidate.test
    table = candidate.table
    figures = here.measure.breakdown(table)
    filled = figures.filled
    mixed = [branch for branch in filled if np.count_nonzero(table[branch]) > 1]
    worked = filled if len(filled) <= FEW_BRANCHES else mixed[:MAX_BRANCHES]
    options = []
    for position, branch in enumerate(worked):
        name = words.branch_name(here.dataset, test, branch, MAX_NAME)
        key = keys.of_branch(branch)
        first = position == 0 and not candidate.unknown
        rows = working.S[Word(name)]
        value = figures.impurities[branch]
        formula = working.impurity_formula(
            table[branch], here.measure, rows, key, first=first, value=value
        )
        options.append(Option(name, key, formula))
    if options:
        caption = tr("{measure} of a branch", measure=here.measure.name)
        yield Alike(capitalised(caption), options)
    if len(worked) < len(mixed):
        yield note(
            Plural(
                "{count} more mixed branch is worked out alike.",
                "{count} more mixed branches are worked out alike.",
                len(mixed) - len(worked),
            )
        )
    if len(filled) > max(len(mixed), FEW_BRANCHES):
        pure = Plural(
            "{count} branch holds one class only, so there {symbol} = 0.",
            "{count} branches hold one class only, so there {symbol} = 0.",
            len(filled) - len(mixed),
        )
        yield note(pure, symbol=here.measure.symbol)


def score_table(
    here: NodeContext,
    candidates: Sequence[Candidate],
    title: str,
    highlighted: Candidate | None,
    *,
    final: bool = False,
) -> Table:
    """The candidates' scores. Only the `final` table knows who fell below the average."""
    decision = here.decision
    scored = [each for each in candidates if can_be_scored(each)]
    gains = tuple(each.gain for each in scored)
    scores = tuple(decision.scores[each.attribute] for each in scored)
    gain_title = here.measure.gain_symbol
    if any(each.penalty for each in scored):
        gain_title = tr("{symbol} after penalty", symbol=gain_title)
    header: list[Sayable] = [title, gain_title]
    criterion = CRITERION_WORDS[here.settings.criterion]
    if criterion.set_against:
        header += [criterion.set_against.title, criterion.symbol]

    def figures(each: Candidate) -> list[Sayable]:
        if not can_be_scored(each):
            return ["–"] * (len(header) - 1)
        if criterion.set_against is None:
            return [Number(each.gain, gains)]
        score = Number(decision.scores[each.attribute], scores)
        return [Number(each.gain, gains), criterion.set_against.figure(here, each), score]

    rows: list[list[Sayable]] = [[here.name(each), *figures(each)] for each in candidates]
    refusals = [decision.refusals.get(c.attribute) if final else c.refusal for c in candidates]
    if any(refusals):
        header.append(tr("Ruled out"))
        for row, refusal in zip(rows, refusals, strict=True):
            row.append(REFUSALS[refusal] if refusal else "")
    return Table(header, rows, [row for row, each in enumerate(candidates) if each is highlighted])
