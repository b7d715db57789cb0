"""Why two learners choose differently at one node: one line for each rule that matters.

The lines lead from the plainer learner to the other. Each changes one rule, and says what that does
to the figures and who leads afterwards.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.document.blocks import Block, Sentence, note, sentence
from c45.document.claims import Lead
from c45.document.formula import Exact
from c45.document.text import Strong, Text, counted, in_order, listed, say, too_few
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decision import Candidate, Refusal
from c45.learner.settings import DECLARED, Settings, title_of
from c45.learner.settings.declaration import OneOf
from c45.learner.settings.programs import Arithmetic
from c45.learner.tree import Stop
from c45.teach.comparing.differences import (
    ARITHMETIC,
    deciding_causes,
    differing_causes,
    outcome_of,
    with_causes,
)
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import lead_of
from c45.teach.growth.reasons import REFUSALS
from c45.teach.growth.scoring import can_be_scored, why_refused

SAME = 1e-9


class SideAtNode(NamedTuple):
    name: str
    context: NodeContext

    @property
    def winner(self) -> Candidate | None:
        return self.context.decision.winner


class Change(NamedTuple):
    """The node before and after one rule is changed, so that the rule alone is to blame."""

    cause: str
    before: NodeContext
    after: NodeContext
    taken: int | None  # the attribute that leads once all the rules are changed

    @property
    def leaders(self) -> list[int]:
        """The attribute that led before, and the one that leads after."""
        winners = (each.decision.winner for each in (self.before, self.after))
        return list(dict.fromkeys(each.attribute for each in winners if each))


def why_they_part(left: SideAtNode, right: SideAtNode) -> Iterator[Block]:
    if by_hand := [side.name for side in (left, right) if side.context.decision.overruled]:
        yield sentence("In {}, that was chosen by hand.", listed(by_hand))
        return
    if not (left.winner or right.winner):
        yield sentence("The leading classes are all but equal, and the two round differently.")
        return
    start = left
    end = right
    if _is_stricter(_causes(left.context, right)[0], left.context.settings, right.context.settings):
        start = right
        end = left
    causes = _causes(start.context, end)
    way = "One rule makes the difference" if len(causes) == 1 else "One rule at a time"
    yield Sentence(say("{}, from {} to {}:", way, start.name, end.name), "caption")
    yield from _lines(start.context, causes, end)
    here = _with(start.context, causes, end)
    while cancelling := _cancelling(here, end):
        yield Sentence(say("These rules differ too, but they cancel out here:"), "caption")
        yield from _lines(here, cancelling, end)
        here = _with(here, cancelling, end)
    if (criterion := end.context.settings.criterion) != here.settings.criterion and end.winner:
        template = "{} ranks by {} instead, which does not change the winner here."
        unchanged = _still_leads(_with(here, ["criterion"], end), end.winner)
        yield note(template, end.name, (CRITERION_WORDS[criterion].symbol, unchanged))


def _still_leads(here: NodeContext, winner: Candidate) -> Lead:
    return replace(lead_of(here.settings, here.decision), attribute=winner.attribute)


def _lines(before: NodeContext, causes: Sequence[str], end: SideAtNode) -> Iterator[Block]:
    taken = end.winner.attribute if end.winner else None
    for cause in causes:
        change = Change(cause, before, _with(before, [cause], end), taken)
        effect = next(_effects(change))
        outcome = (*_outcome(change), lead_of(change.after.settings, change.after.decision))
        yield sentence("{}, {}. {}.", Strong(_rule(change, end.name)), effect, outcome)
        before = change.after


def _with(here: NodeContext, causes: Sequence[str], end: SideAtNode) -> NodeContext:
    return replace(here, settings=with_causes(here.settings, end.context.settings, causes))


def _causes(here: NodeContext, end: SideAtNode) -> list[str]:
    depth = here.tree.depths[here.index]
    return deciding_causes(here.dataset, here.cases, depth, here.settings, end.context.settings)


def _cancelling(here: NodeContext, end: SideAtNode) -> list[str]:
    """A remaining rule that would change the winner, and then those that change it back."""
    for cause in differing_causes(here.settings, end.context.settings):
        changed = _with(here, [cause], end)
        if outcome_of(changed.decision) != outcome_of(here.decision):
            return [cause, *_causes(changed, end)]
    return []


def _is_stricter(cause: str, one: Settings, other: Settings) -> bool:
    """Whether the first is the one that has the rule."""

    def strictness(settings: Settings) -> float:
        value = getattr(settings, cause)
        if cause == ARITHMETIC:
            return float(value != Arithmetic())
        values = DECLARED[cause].values
        declared = DECLARED[cause].cause
        if isinstance(values, OneOf):
            return list(values.titles).index(value)
        level = math.inf if value is None else float(value)
        return -level if declared and declared.loosens else level

    return strictness(one) > strictness(other)


def _rule(change: Change, owner: str) -> str:
    cause = change.cause
    settings = change.after.settings
    if cause == ARITHMETIC:
        return f"With the rounding of {owner}"
    if cause == "criterion":
        return f"With the {CRITERION_WORDS[settings.criterion].name}"
    if cause == "branches":
        return f"With {title_of(cause, settings.branches).lower()}"
    if cause == "min_cases":
        least = settings.min_cases
        if least == 0:
            return "With no minimum of cases"
        return "With a minimum of 1 case" if least == 1 else f"With a minimum of {least} cases"
    if cause == "max_depth":
        limit = settings.max_depth
        return "With no depth limit" if limit is None else f"With a depth limit of {limit}"
    has_it = _is_stricter(cause, settings, change.before.settings)
    declared = DECLARED[cause].cause
    return f"{'With' if has_it else 'Without'} {declared.rule if declared else ''}"


def _outcome(change: Change) -> Text:
    here = change.after
    old = change.before.decision.winner
    new = change.after.decision.winner
    if new is None:
        return say("The node {} a leaf", "becomes" if old else "is still")
    name = here.name(new)
    decision = here.decision
    score = decision.scores[new.attribute]
    symbol = CRITERION_WORDS[here.settings.criterion].symbol
    if decision.tied:
        tied = listed(map(here.name, decision.tied))
        return say(
            "{} ties with {} at {} {}, and its column comes first", name, tied, symbol, score
        )
    if old and old.attribute == new.attribute:
        is_same = outcome_of(decision) == outcome_of(change.before.decision)
        return say("{} still leads" if is_same else "{} still leads, with other branches", name)
    if old is None or old.attribute in decision.refusals:
        return say("{} takes the lead, with {} {}", name, symbol, score)
    scores = in_order(score, ">", decision.scores[old.attribute])
    return say("{} takes the lead, with {} {} against {}", name, symbol, *scores)


def _effects(change: Change) -> Iterator[Text]:
    """What the rule did, the most telling effect first."""
    here = change.after
    old = change.before.decision
    new = change.after.decision
    if new.stop is Stop.DEPTH_LIMIT:
        yield say("no test is allowed this far down")
    if new.stop is Stop.TOO_FEW_CASES:
        template = "two branches need {} rows, and there are only {}"
        needed = 2 * here.settings.min_cases
        yield say(template, needed, too_few(needed, here.node.weight))
    if not old.candidates:
        yield say("the node may be split")
    if new.stop is Stop.NO_AVERAGE:
        yield say("no attribute is left to take the average over")
    if old.stop is Stop.NO_AVERAGE:
        yield say("a test no longer needs an average that no attribute could give")
    direct = [each for attribute in change.leaders for each in _on_its_figures(change, attribute)]
    direct = [_on_the_score(change)] if change.cause == "criterion" else direct
    if ruled_out := _ruled_out(change):
        yield say("{}. {}", direct[0], ruled_out) if direct else ruled_out
    yield from direct
    if new.winner and new.winner.attribute in old.refusals:
        yield say("{} is no longer ruled out", here.name(new.winner))
    if old.average and new.average and abs(old.average.gain - new.average.gain) > SAME:
        yield _moves("the average gain", old.average.gain, new.average.gain)
    if change.taken is not None:
        yield from _on_its_figures(change, change.taken)
    if any(abs(one - other) > SAME for one, other in zip(old.scores, new.scores, strict=True)):
        yield say("other tests get other scores")
    yield say("no score changes yet")


def _ruled_out(change: Change) -> Text:
    """Why the test that led may no longer win, if that is so."""
    here = change.after
    leader = change.before.decision.winner
    if leader is None or (refusal := here.decision.refusals.get(leader.attribute)) is None:
        return ()
    candidate = here.decision.candidates[leader.attribute]
    average = here.decision.average
    reason = say("{}", REFUSALS[refusal])
    if refusal in (Refusal.ONE_BRANCH, Refusal.TOO_FEW_CASES):
        reason = why_refused(here, candidate)
    if refusal is Refusal.BELOW_AVERAGE and average:
        reason = say(
            "its gain, {}, is below the average, {}", *in_order(candidate.gain, "<", average.gain)
        )
    return say("{} is ruled out: {}", here.dataset.attributes[leader.attribute].name, reason)


def _on_the_score(change: Change) -> Text:
    here = change.after
    settings = change.after.settings
    criterion = CRITERIA[settings.criterion]
    attributes = here.dataset.attributes
    if criterion.uses_costs and change.leaders:
        prices = listed(
            say("{} costs {}", attributes[each].name, Exact(settings.cost_of(attributes[each])))
            for each in change.leaders
        )
        weight = say(", and w = {}", Exact(settings.cost_weight))
        return prices + (weight if criterion.uses_cost_weight else ())
    leader = change.before.decision.winner
    if criterion.is_ratio and leader:
        branches = counted(int((leader.table.sum(axis=1) > 0).sum()), "branch", "branches")
        if not leader.table.sum(axis=1).all():
            branches = say("{} that have rows", branches)
        template = "{} gain is divided by {}, the SplitInfo of its {}"
        whose = _possessive(attributes[leader.attribute].name)
        groups = say("{} and its unknown values", branches) if leader.unknown else branches
        return say(template, whose, leader.split_info, groups)
    return say("the tests are ranked by {}", CRITERION_WORDS[settings.criterion].symbol)


def _on_its_figures(change: Change, attribute: int) -> Iterator[Text]:
    old = change.before.decision
    new = change.after.decision
    before = old.candidates[attribute]
    after = new.candidates[attribute]
    name = change.after.dataset.attributes[attribute].name
    rise = new.scores[attribute] - old.scores[attribute]
    is_comparable = change.before.measure is change.after.measure
    if not (is_comparable and can_be_scored(before) and can_be_scored(after)):
        return
    # A fall is no reason to take the lead, and a rise is none to lose it.
    if len(change.leaders) == 2 and (rise < SAME if after is new.winner else rise > -SAME):
        return
    deed = ""
    if bool(before.gap) != bool(after.gap):
        deed = "is cut in two" if after.gap else "gets a branch for each value"
    elif before.test.unknown_branch != after.test.unknown_branch:
        deed = "gets a branch for ?" if after.test.unknown_branch else "loses its branch for ?"
    elif before.test.threshold != after.test.threshold:
        deed = "is cut elsewhere"
    elif before.test != after.test and len(before.table) + len(after.table) > 4:
        deed = "is parted in two" if after.test.is_grouped else "gets a branch for each value"
    whose = f"{name} {deed}, and its" if deed else _possessive(name)
    if abs(rise) > SAME and (after.gain - before.gain) * math.copysign(1, rise) > SAME:
        is_net = change.cause != "threshold_penalty" and (before.penalty or after.penalty)
        gain = "gain, less any penalty," if is_net else "gain"
        yield _moves(f"{whose} {gain}", before.gain, after.gain)
    elif abs(rise) > SAME:
        symbol = CRITERION_WORDS[change.after.settings.criterion].symbol
        yield _moves(f"{whose} {symbol}", old.scores[attribute], new.scores[attribute])
    elif deed:
        yield say("{} {}", name, deed)


def _moves(what: str, old: float, new: float) -> Text:
    if new < old:
        return say("{} falls from {} to {}", what, *in_order(old, ">", new))
    return say("{} rises from {} to {}", what, *in_order(old, "<", new))


def _possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
