"""Why two learners choose differently at one node, in a sentence made from their numbers."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from c45.document.formula import Count, Exact
from c45.document.text import Text, counted, listed, rivals, say
from c45.learner.criteria import CRITERIA
from c45.learner.decide import many_valued_attributes
from c45.learner.decision import Candidate, Refusal
from c45.learner.programs import Arithmetic
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.declaration import OneOf
from c45.learner.tree import Stop
from c45.teach.comparing.differences import ARITHMETIC, deciding_causes, with_causes
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.reasons import STOP_REASONS
from c45.teach.growth.scoring import can_be_scored, why_refused

SAME = 1e-9
NUMBER_WORDS = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine"], 2))


class SideAtNode(NamedTuple):
    name: str
    context: NodeContext

    @property
    def winner(self) -> Candidate | None:
        return self.context.decision.winner


class Change(NamedTuple):
    """The node without one rule and with it, all else equal, so that the rule alone is to blame."""

    without: NodeContext
    having: NodeContext
    contested: tuple[int, ...]  # the attributes that the two sides took

    def contenders(self) -> list[tuple[Candidate, Candidate]]:
        before, after = self.without.decision.candidates, self.having.decision.candidates
        return [(before[each], after[each]) for each in self.contested if before and after]


def why_they_part(left: SideAtNode, right: SideAtNode) -> Text:
    """In the form: A takes x; this rule counts against x, so B, which has the rule, takes y."""
    plain, strict = left, right
    if _is_stricter(_causes(left, right)[0], left.context.settings, right.context.settings):
        plain, strict = right, left
    causes = _causes(plain, strict)
    contested = tuple(dict.fromkeys(p.winner.attribute for p in (plain, strict) if p.winner))

    clauses, before = [], plain.context
    for cause in causes:
        after = replace(
            before, settings=with_causes(before.settings, strict.context.settings, [cause])
        )
        if _is_stricter(cause, before.settings, after.settings):
            clause = _clause(cause, Change(after, before, contested))
            clauses.append(say("only in {}, {}", plain.name, clause))
        else:
            clauses.append(_clause(cause, Change(before, after, contested)))
        before = after
    if not {"average_gain", "many_valued"} & set(causes):
        clauses += _below_average(plain, strict)
    reasons = tuple(span for clause in clauses for span in ("; ", *clause))
    sentence = say("{}{}, so {}.", _opening(plain), reasons, _closing(strict, plain, causes))
    if len(causes) > 1:
        sentence += say(" Each figure follows from the rules named up to it.")
    return sentence


def _causes(start: SideAtNode, end: SideAtNode) -> list[str]:
    here = start.context
    depth = here.tree.depths[here.index]
    return deciding_causes(here.dataset, here.cases, depth, here.settings, end.context.settings)


def _is_stricter(cause: str, one: Settings, other: Settings) -> bool:
    """Whether the first is the one that has the rule."""

    def strictness(settings: Settings) -> float:
        value = getattr(settings, cause)
        if cause == ARITHMETIC:
            return float(value != Arithmetic())
        values, declared = DECLARED[cause].values, DECLARED[cause].cause
        if isinstance(values, OneOf):
            return list(values.titles).index(value)
        level = math.inf if value is None else float(value)
        return -level if declared and declared.loosens else level

    return strictness(one) > strictness(other)


def _opening(side: SideAtNode) -> Text:
    if side.winner is None:
        return _leaf(side, with_reason=True)
    here = side.context
    measure = CRITERION_WORDS[here.settings.criterion].name.removeprefix("information ")
    score = here.decision.scores[side.winner.attribute]
    taken = say("{} takes {} for its {} of {}", side.name, here.name(side.winner), measure, score)
    if side.winner.test.unknown_branch:
        taken += say(" (with a branch for ?)")
    return taken + _tie(side)


def _closing(side: SideAtNode, other: SideAtNode, causes: list[str]) -> Text:
    if side.winner is None:
        return _leaf(side, with_reason=False)
    here, decision, attribute = side.context, side.context.decision, side.winner.attribute
    name, score = here.name(side.winner), decision.scores[attribute]
    symbol = CRITERION_WORDS[here.settings.criterion].symbol
    beaten = other.winner.attribute if other.winner else attribute
    has_gap_branch = other.winner and other.winner.test.unknown_branch
    if has_gap_branch and beaten == attribute and not side.winner.test.unknown_branch:
        return say("{} also takes {}, but gives ? no branch of its own", side.name, name)
    if decision.tied or beaten in (attribute, *decision.refusals):
        return say("{} takes {}, with {} {}{}", side.name, name, symbol, score, _tie(side))
    measure = "" if causes == ["criterion"] else f"with {symbol} "
    return say(
        "{} takes {}, {}{} against {}",
        side.name,
        name,
        measure,
        *rivals(score, decision.scores[beaten]),
    )


def _leaf(side: SideAtNode, *, with_reason: bool) -> Text:
    stop = side.context.decision.stop
    reason = f", as {STOP_REASONS[stop]}" if with_reason and stop else ""
    return say("{} makes a leaf{}", side.name, reason)


def _tie(side: SideAtNode) -> Text:
    tied = listed(map(side.context.name, side.context.decision.tied))
    return say(" (a tie with {}, which the first column wins)", tied) if tied else ()


def _clause(cause: str, change: Change) -> Text:
    here = change.having
    if cause == "max_depth":
        return say("a depth limit of {} allows no test here", here.settings.max_depth or 0)
    if cause == "min_cases" and here.decision.stop is Stop.TOO_FEW_CASES:
        template = "a minimum of {} in each of two branches needs {} rows, against {} here"
        least = here.settings.min_cases
        return say(template, counted(least, "case"), 2 * least, Count(here.node.weight))
    if cause == "zero_gain":
        return say("a test with no gain is not allowed")
    if cause == "criterion":
        return _criterion(change)
    if cause == "average_gain":
        return say("the average-gain rule {}", _average_victim(change) or "applies")
    if cause == "many_valued":
        left_out = many_valued_attributes(here.dataset, here.settings)
        names = listed(here.name(each) for each in here.candidates if each.attribute in left_out)
        return say(
            "leaving the many-valued {} out of the average {}", names, next(_effects(change))
        )
    declared = None if cause == ARITHMETIC else DECLARED[cause].cause
    rule = declared.rule if declared else "the program's own rounding and tolerances"
    return say("{} {}", rule, next(_effects(change)))


def _criterion(change: Change) -> Text:
    here, settings = change.having, change.having.settings
    measure = CRITERION_WORDS[settings.criterion].name
    if CRITERIA[settings.criterion].uses_costs:
        priced = listed(
            say(
                "{} costs {}",
                _name(here, each),
                Exact(settings.cost_of(here.dataset.attributes[each])),
            )
            for each in change.contested
        )
        weight = (
            say(" with w = {}", Exact(settings.cost_weight))
            if CRITERIA[settings.criterion].uses_cost_weight
            else ()
        )
        return say("in the {}{}, {}", measure, weight, priced)
    contenders = change.contenders()
    if not contenders or not can_be_scored(loser := contenders[0][1]):
        return say("the tests are ranked by {}", measure)
    branches = int((loser.table.sum(axis=1) > 0).sum())
    count = NUMBER_WORDS.get(branches) or branches
    whose = _possessive(_name(here, loser.attribute))
    return say("{} {} branches cost a SplitInfo of {}", whose, count, loser.split_info)


def _average_victim(change: Change) -> Text:
    here, victim = change.having, change.without.decision.winner
    if not (victim and here.decision.average and victim.attribute in here.decision.refusals):
        return ()
    gain, average = rivals(victim.gain, here.decision.average.gain)
    return say(
        "rules out {}, whose gain of {} is below the average, {}", here.name(victim), gain, average
    )


def _below_average(plain: SideAtNode, strict: SideAtNode) -> list[Text]:
    decision, loser = strict.context.decision, plain.winner
    if (
        loser
        and decision.average
        and decision.refusals.get(loser.attribute) is Refusal.BELOW_AVERAGE
    ):
        name = _name(strict.context, loser.attribute)
        return [say("{} is then below the average gain, {}", name, decision.average.gain)]
    return []


def _effects(change: Change) -> Iterator[Text]:
    """What a rule did to the numbers, the most direct effect first."""
    for before, after in change.contenders():
        name = _name(change.having, after.attribute)
        whose = _possessive(name)
        if after.refusal and not before.refusal:
            yield say("rules {} out: {}", name, why_refused(change.having, after))
        elif abs(before.gain - after.gain) > SAME:
            yield _moves(f"{whose} gain", before.gain, after.gain)
        elif abs(before.split_info - after.split_info) > SAME:
            yield _moves(f"{whose} SplitInfo", before.split_info, after.split_info)
        elif bool(before.gap) != bool(after.gap):
            yield say("asks about {} with a threshold instead of a branch for each value", name)
        elif len(before.table) != len(after.table):
            yield say("leaves {} with no branch for unknown values", name)
    old, new = change.without.decision, change.having.decision
    if old.average and new.average and abs(old.average.gain - new.average.gain) > SAME:
        yield _moves("the average gain", old.average.gain, new.average.gain)
    if new.stop:
        yield say("leaves no test that may win")
    yield say("changes the scores of the other tests")


def _moves(what: str, old: float, new: float) -> Text:
    return say("{} {} from {} to {}", "lowers" if new < old else "raises", what, *rivals(old, new))


def _name(here: NodeContext, attribute: int) -> str:
    return here.dataset.attributes[attribute].name


def _possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
