"""Entropy and gain as areas: width is a share of the rows, and height is bits."""

import math

import numpy as np

from c45.document import keys, words
from c45.document.formula import Count, Number
from c45.document.numbers import operand, operand_decimals
from c45.document.palette import swatch
from c45.document.pictures import Area, Areas
from c45.document.text import counted, say
from c45.learner.criteria import entropy, weighted_impurity
from c45.learner.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth.working import gain_formula

MAX_AREAS = 40
MAX_LABEL = 14


def entropy_areas(here: NodeContext) -> Areas:
    parts = [
        Area(
            say(
                "{}: p = {}/{}",
                words.class_name(here.dataset, label, MAX_LABEL),
                Count(count),
                Count(here.node.weight),
            ),
            count / here.node.weight,
            math.log2(here.node.weight / count),
            keys.of_class(label),
            swatch(here.dataset.classes, label),
            f"−log₂ p = {operand(Number(math.log2(here.node.weight / count)), 3)}",
        )
        for label, count in enumerate(here.node.counts)
        if count
    ]
    result = say("area: H = {}", float(entropy(here.decision.counts)))
    return Areas(None, parts, [result], "Width is share. The rarer a class, the more it surprises.")


def gain_areas(here: NodeContext, candidate: Candidate) -> Areas:
    table, known = candidate.table, float(candidate.table.sum())
    filled = np.flatnonzero(table.sum(axis=1))
    parts = [
        Area(
            say("{}", words.branch_name(here.dataset, candidate.test, branch, MAX_LABEL)),
            float(table[branch].sum()) / known,
            float(entropy(table[branch])),
            keys.of_branch(branch),
        )
        for branch in filled[:MAX_AREAS].tolist()
    ]
    if len(rest := table[filled[MAX_AREAS:]]):  # as one bar of the same area
        height = float(weighted_impurity(rest))
        parts.append(Area(say("the last {}", len(rest)), float(rest.sum()) / known, height))
    rows = counted(known, "known row" if candidate.unknown else "row")
    before = Area(say("all {}", rows), 1.0, float(entropy(table.sum(axis=0))))
    # With the decimals that make the subtraction come out, as in the formula.
    places = operand_decimals(gain_formula(candidate, "", in_full=False))
    before = before._replace(caption=f"before: {operand(Number(before.height), places)}")
    results = [say("after: {}", operand(Number(float(weighted_impurity(table))), places))]
    if candidate.unknown:
        results.append(say("known: {}/{}", Count(known), Count(known + candidate.unknown)))
    results.append(say("gain: {}", candidate.raw_gain))
    return Areas(before, parts, results, "Height is entropy, and width is share of the rows.")
