"""What changing one rule does at a node: to the figures, and to who leads."""

from typing import NamedTuple

from c45.document.formula import Exact
from c45.document.text import Text, in_order, say, text_of, too_few
from c45.language import Phrase, Plural, listed, tr
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decision import Candidate, Refusal
from c45.learner.tree import Stop
from c45.teach.comparing.differences import outcome_of
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.reasons import REFUSALS
from c45.teach.growth.scoring import can_be_scored, why_refused

SAME = 1e-9


class RuleEffect(NamedTuple):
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


def who_leads(change: RuleEffect) -> Text:
    here = change.after
    decision = here.decision
    old = change.before.decision.winner
    new = decision.winner
    if new is None:
        return say("The node becomes a leaf.") if old else say("The node is still a leaf.")
    test = here.name(new)
    score = decision.scores[new.attribute]
    symbol = CRITERION_WORDS[here.settings.criterion].symbol
    if decision.tied:
        return say(
            "{test} ties with {others} at {symbol} {score}, and its column comes first.",
            test=test,
            others=listed(map(here.name, decision.tied)),
            symbol=symbol,
            score=score,
        )
    if old and old.attribute == new.attribute:
        if outcome_of(decision) == outcome_of(change.before.decision):
            return say("{test} still leads.", test=test)
        if old.test == new.test:
            return say("{test} still leads, but other rows go down its branches.", test=test)
        return say("{test} still leads, with other branches.", test=test)
    if old is None or old.attribute in decision.refusals:
        return say(
            "{test} takes the lead, with {symbol} {score}.", test=test, symbol=symbol, score=score
        )
    higher, lower = in_order(score, ">", decision.scores[old.attribute])
    return say(
        "{test} takes the lead, with {symbol} {higher} against {lower}.",
        test=test,
        symbol=symbol,
        higher=higher,
        lower=lower,
    )


def effect_of(change: RuleEffect) -> Text:
    """The most telling thing that the rule did, as a clause."""
    return _on_the_node(change) or _on_the_leaders(change) or _on_the_others(change)


def _on_the_node(change: RuleEffect) -> Text:
    here = change.after
    old = change.before.decision
    new = change.after.decision
    if new.stop is Stop.DEPTH_LIMIT:
        return say("no test is allowed this far down")
    if new.stop is Stop.BELOW_MIN_SPLIT:
        rows = too_few(here.settings.min_split, here.node.weight)
        return say("there are only {rows}", rows=rows)
    if new.stop is Stop.TOO_FEW_CASES:
        needed = 2 * here.settings.min_cases
        return say(
            "two branches need {needed} rows, and there are only {rows}",
            needed=needed,
            rows=too_few(needed, here.node.weight),
        )
    if not old.candidates:
        return say("the node may be split")
    if new.stop is Stop.NO_AVERAGE:
        return say("no attribute is left to take the average over")
    if old.stop is Stop.NO_AVERAGE:
        return say("a test no longer needs an average that no attribute could give")
    return ()


def _on_the_leaders(change: RuleEffect) -> Text:
    if change.cause == "criterion":
        effect = _on_the_score(change)
    else:
        effects = (_on_an_attribute(change, attribute) for attribute in change.leaders)
        effect = next(filter(None, effects), ())
    ruled_out = _ruled_out(change)
    if effect and ruled_out:
        return say("{effect}. {ruled_out}", effect=effect, ruled_out=ruled_out)
    return effect or ruled_out


def _on_the_others(change: RuleEffect) -> Text:
    old = change.before.decision
    new = change.after.decision
    if new.winner and new.winner.attribute in old.refusals:
        return say("{test} is no longer ruled out", test=change.after.name(new.winner))
    if old.average and new.average and abs(old.average.gain - new.average.gain) > SAME:
        return _moves(tr("the average gain"), old.average.gain, new.average.gain)
    if change.taken is not None and (effect := _on_an_attribute(change, change.taken)):
        return effect
    if any(abs(one - other) > SAME for one, other in zip(old.scores, new.scores, strict=True)):
        return say("other tests get other scores")
    return say("no score changes yet")


def _ruled_out(change: RuleEffect) -> Text:
    """Why the test that led may no longer win, if that is so."""
    here = change.after
    leader = change.before.decision.winner
    if leader is None or leader.attribute not in here.decision.refusals:
        return ()
    refusal = here.decision.refusals[leader.attribute]
    reason = say(REFUSALS[refusal])
    if refusal in (Refusal.ONE_BRANCH, Refusal.TOO_FEW_CASES, Refusal.BELOW_AVERAGE):
        reason = why_refused(here, here.decision.candidates[leader.attribute])
    name = here.dataset.attributes[leader.attribute].name
    return say("{attribute} is ruled out: {reason}", attribute=name, reason=reason)


def _on_the_score(change: RuleEffect) -> Text:
    name = change.after.settings.criterion
    leader = change.before.decision.winner
    if CRITERIA[name].uses_costs and change.leaders:
        return _costs(change)
    if CRITERIA[name].is_ratio and leader:
        return _division(change.after, leader)
    return say("the tests are ranked by {symbol}", symbol=CRITERION_WORDS[name].symbol)


def _costs(change: RuleEffect) -> Text:
    settings = change.after.settings
    leaders = (change.after.dataset.attributes[each] for each in change.leaders)
    costs = listed(
        say("{attribute} costs {cost}", attribute=each.name, cost=Exact(settings.cost_of(each)))
        for each in leaders
    )
    if CRITERIA[settings.criterion].uses_cost_weight:
        return say("{costs}, and w = {weight}", costs=costs, weight=Exact(settings.cost_weight))
    return text_of(costs)


def _division(here: NodeContext, leader: Candidate) -> Text:
    has_rows = leader.table.sum(axis=1) > 0
    count = int(has_rows.sum())
    branches = Plural("{count} branch", "{count} branches", count)
    if not has_rows.all():
        branches = Plural("{count} branch that has rows", "{count} branches that have rows", count)
    message = Phrase("{whose} gain is divided by {split_info}, the SplitInfo of its {branches}")
    if leader.unknown:
        message = Phrase(
            "{whose} gain is divided by {split_info}, "
            "the SplitInfo of its {branches} and its unknown values"
        )
    whose = _possessive(here.dataset.attributes[leader.attribute].name)
    return say(message, whose=whose, split_info=leader.split_info, branches=branches)


def _on_an_attribute(change: RuleEffect, attribute: int) -> Text:
    """How its test changes, and how its gain or its score moves."""
    before = change.before.decision.candidates[attribute]
    after = change.after.decision.candidates[attribute]
    old_score = change.before.decision.scores[attribute]
    new_score = change.after.decision.scores[attribute]
    is_comparable = change.before.measure is change.after.measure
    if not (is_comparable and can_be_scored(before) and can_be_scored(after)):
        return ()
    has_risen = new_score - old_score > SAME
    has_fallen = old_score - new_score > SAME
    # Only a rise is a reason to take the lead, and only a fall is one to lose it.
    is_a_reason = has_risen if after is change.after.decision.winner else has_fallen
    if len(change.leaders) == 2 and not is_a_reason:
        return ()

    name = change.after.dataset.attributes[attribute].name
    new_test = _new_test(name, before, after)
    if not (has_risen or has_fallen):
        return new_test
    gain_moves_too = (
        after.gain - before.gain > SAME if has_risen else before.gain - after.gain > SAME
    )
    if gain_moves_too:
        is_net = change.cause != "threshold_penalty" and (before.penalty or after.penalty)
        figure = tr("gain, less any penalty,") if is_net else tr("gain")
        old, new = before.gain, after.gain
    else:
        figure = str(CRITERION_WORDS[change.after.settings.criterion].symbol)
        old, new = old_score, new_score
    if new_test:
        movement = _moves(tr("its {figure}", figure=figure), old, new)
        return say("{change}, and {movement}", change=new_test, movement=movement)
    return _moves(tr("{whose} {figure}", whose=_possessive(name), figure=figure), old, new)


def _new_test(attribute: str, before: Candidate, after: Candidate) -> Text:
    each_value = say("{attribute} gets a branch for each value", attribute=attribute)
    if after.gap and not before.gap:
        return say("{attribute} is cut in two", attribute=attribute)
    if before.gap and not after.gap:
        return each_value
    if after.test.unknown_branch and not before.test.unknown_branch:
        return say("{attribute} gets a branch for ?", attribute=attribute)
    if before.test.unknown_branch and not after.test.unknown_branch:
        return say("{attribute} loses its branch for ?", attribute=attribute)
    if before.test.threshold != after.test.threshold:
        return say("{attribute} is cut elsewhere", attribute=attribute)
    has_two_branches_anyway = len(before.table) + len(after.table) <= 4
    if before.test == after.test or has_two_branches_anyway:
        return ()
    if after.test.is_merged:
        return say("the values of {attribute} are merged into groups", attribute=attribute)
    if after.test.is_grouped:
        return say("{attribute} is parted in two", attribute=attribute)
    return each_value


def _moves(figure: str, old: float, new: float) -> Text:
    if new < old:
        before, after = in_order(old, ">", new)
        message = Phrase("{figure} falls from {before} to {after}")
    else:
        before, after = in_order(old, "<", new)
        message = Phrase("{figure} rises from {before} to {after}")
    return say(message, figure=figure, before=before, after=after)


def _possessive(name: str) -> str:
    # Translators: both of these mean "of {name}", and fill the slot {whose}.
    return tr("{name}'", name=name) if name.endswith("s") else tr("{name}'s", name=name)
