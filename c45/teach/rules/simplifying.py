"""The steps of one path: it becomes a rule, and each condition is tried without."""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Sentence, Table, detail, heading, note, sentence
from c45.document.formula import Count, Formula, Number, Symbol, Word
from c45.document.pictures import Bar, Ranking
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Strong, Text, in_order, say
from c45.language import Phrase, counted, listed, tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.pruning.pessimistic import estimated_errors
from c45.learner.rules.rule_set import Fate, Simplified
from c45.learner.rules.simplifying import HOPELESS, Coverage, Round, Rule, Simplifier
from c45.teach.pruning.estimates import E, estimate_working

MAX_ROWS_NAMED = 8
RATE = Phrase("rate")


def in_words(rule: Rule, dataset: Dataset) -> Text:
    label = words.class_name(dataset, rule.label)
    premise = words.premise(dataset, rule.conditions)
    return say("IF {premise} THEN {label}", premise=premise, label=label)


def path_step(learned: Learned, path: Simplified, number: int) -> Iterator[Block]:
    rule = path.rounds[0].rule
    yield heading("Which rule does path {number} make?", number=number)
    yield sentence("The tests on the way are its conditions, and the leaf gives its class.")
    yield Sentence(in_words(rule, learned.dataset), "remark")
    yield sentence(
        "It covers {rows}, and gets {errors} of them wrong. "
        "A row whose value is unknown fails a condition.",
        rows=counted.training_rows(rule.cover.rows),
        errors=Count(rule.cover.errors),
    )
    yield from _rate_working(rule.cover, learned)


def _rate_working(cover: Coverage, learned: Learned) -> Iterator[Block]:
    if cover.rows:
        yield detail(*estimate_working(E, cover.rows, cover.errors, learned.settings))
        estimate = Number(estimated_errors(cover.rows, cover.errors, learned.settings))
        caption = tr(
            "The pessimistic rate: the errors E that are expected, as in pruning, of n rows"
        )
        yield Formula(
            Word(RATE), E / Symbol("n"), estimate / Count(cover.rows), cover.rate, caption
        )


def round_step(learned: Learned, path: Simplified, number: int) -> Iterator[Block]:
    dataset = learned.dataset
    its = path.rounds[number]
    yield heading("Does the rule need all its conditions?")
    yield _verdict(its, learned)
    yield Sentence(in_words(its.rule, dataset), "remark")
    if its.without:
        yield _rates(its, dataset)
        yield _what_each_lets_in(its, dataset)
        lowest = its.dropped
        if lowest is None:
            lowest = int(np.argmin([each.rate for each in its.without]))
        name = words.condition(dataset, *its.rule.conditions[lowest], MAX_NAME)
        if its.without[lowest].rows:
            yield note("This is the working for the rule without {condition}.", condition=name)
        yield from _rate_working(its.without[lowest], learned)
    if its.dropped is None:
        yield _fate(path, learned)


def _verdict(its: Round, learned: Learned) -> Block:
    if not its.without:
        return sentence("It has none left.")
    if its.dropped is None:
        return sentence(
            "Yes. "
            "Without any one of them, both its observed and its pessimistic error rate would rise."
        )
    now = its.rule.cover.rate
    after = its.without[its.dropped].rate
    name = Strong(words.condition(learned.dataset, *its.rule.conditions[its.dropped]))
    if learned.settings.arithmetic.exceeds(now, after):
        before, lower = in_order(now, ">", after)
        return sentence(
            "No. "
            "Without {condition}, the pessimistic rate falls from {before} to {after}, so it goes.",
            condition=name,
            before=before,
            after=lower,
        )
    if learned.settings.arithmetic.at_least(now, after):
        return sentence(
            "No. Without {condition}, the pessimistic rate stays at {rate}, so it goes.",
            condition=name,
            rate=after,
        )
    return sentence(
        "No. One can go without raising the observed error rate. "
        "Then {condition} goes, since that leaves the lowest pessimistic rate.",
        condition=name,
    )


def _rates(its: Round, dataset: Dataset) -> Ranking:
    rates = (its.rule.cover.rate, *(each.rate for each in its.without))
    names = [
        tr("without {condition}", condition=words.condition(dataset, *each, MAX_NAME))
        for each in its.rule.conditions
    ]
    bars = [
        Bar(name, Number(rate, rates))
        for name, rate in zip([tr("as it is"), *names], rates, strict=True)
    ]
    chosen = 0 if its.dropped is None else its.dropped + 1
    bars[chosen] = bars[chosen]._replace(standing="chosen", remark=say("wins"))
    return Ranking(
        RATE, bars, caption=tr("A bar is the pessimistic error rate, so shorter is better.")
    )


def _what_each_lets_in(its: Round, dataset: Dataset) -> Table:
    holds = np.array([each.holds(dataset.cells) for each in its.rule.conditions])
    fails_one = (~holds).sum(axis=0) == 1
    rows: list[list[Sayable]] = []
    for condition, its_own, cover in zip(its.rule.conditions, holds, its.without, strict=True):
        names = map(dataset.name, np.flatnonzero(fails_one & ~its_own).tolist())
        rows.append(
            [
                words.condition(dataset, *condition, MAX_NAME),
                str(listed(names, MAX_ROWS_NAMED)) or tr("none"),
                Count(cover.rows),
                Count(cover.errors),
                Number(cover.rate),
            ]
        )
    header = [
        tr("Without"),
        tr("It lets in the rows"),
        tr("Covers"),
        tr("Errors"),
        tr("Pessimistic rate"),
    ]
    return Table(header, rows, [] if its.dropped is None else [its.dropped])


def _fate(path: Simplified, learned: Learned) -> Block:
    match path.fate:
        case Fate.NO_CONDITIONS:
            return sentence("A rule with no conditions says nothing, so it is thrown away.")
        case Fate.NO_ROWS:
            return sentence("The rule covers no row, so it is thrown away.")
        case Fate.NO_BETTER:
            rate = Simplifier(learned.dataset, learned.settings).default_rate(path.rule.label)
            return sentence(
                "Always saying this class has a rate of {rate}. "
                "The rule is no better, so it is thrown away.",
                rate=rate,
            )
        case Fate.REPEAT:
            return sentence("An earlier path gave this very rule, so it is not kept twice.")
    if path.rule.cover.rate > HOPELESS:
        return sentence(
            "The rule is kept as a candidate, but with a rate above {most} it never fires.",
            most=HOPELESS,
        )
    return sentence("This rule is kept as a candidate.")
