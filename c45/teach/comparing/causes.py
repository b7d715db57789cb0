"""Why two learners choose differently at one node: one line for each rule that matters.

The lines lead from the plainer learner to the other. Each changes one rule, and says what that does
to the figures and who leads afterwards. `effects.py` has the words for those two.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.document.blocks import Block, Sentence, note, paragraph, sentence
from c45.document.text import Strong, say, text_of
from c45.language import Phrase, Plural, counted, listed, tr
from c45.learner.growth.decision import Candidate
from c45.learner.settings import DECLARED, Settings, title_of
from c45.learner.settings.declaration import OneOf
from c45.learner.settings.programs import Arithmetic
from c45.teach.comparing.differences import (
    ARITHMETIC,
    deciding_causes,
    differing_causes,
    outcome_of,
    with_causes,
)
from c45.teach.comparing.effects import SAME, RuleEffect, effect_of, who_leads
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import lead_of

GAP_RULES = {
    "value": Phrase("With unknown values as a value of their own"),
    "fractional": Phrase("With unknown values shared among the branches"),
    "commonest": Phrase("With unknown values filled by the commonest value"),
    "commonest_in_class": Phrase("With unknown values filled by the commonest in their class"),
}


class SideAtNode(NamedTuple):
    name: str
    context: NodeContext

    @property
    def winner(self) -> Candidate | None:
        return self.context.decision.winner


def why_they_part(left: SideAtNode, right: SideAtNode, *, is_all: bool = True) -> Iterator[Block]:
    """The rules that part the two at a node. `is_all` if no other rule will be named after them."""
    by_hand = [side.name for side in (left, right) if side.context.decision.overruled]
    if by_hand:
        yield sentence("In {sides}, that was chosen by hand.", sides=listed(by_hand))
        return
    rules = [side.context.settings.class_tie for side in (left, right)]
    if not (left.winner or right.winner) and rules[0] != rules[1]:
        yield sentence(
            "Two classes tie here. {left} takes {one}, and {right} takes {other}.",
            left=left.name,
            one=title_of("class_tie", rules[0]).lower(),
            right=right.name,
            other=title_of("class_tie", rules[1]).lower(),
        )
        return
    if not (left.winner or right.winner):
        yield sentence("The leading classes are all but equal, and the two round differently.")
        return

    start, end = _plainer_first(left, right)
    causes = _causes(start.context, end)
    here = _with(start.context, causes, end)
    others = list(_other_rules(here, end))
    caption = Phrase("One rule at a time, from {start} to {end}:")
    if len(causes) == 1 and is_all and not others:
        caption = Phrase("One rule makes the difference, from {start} to {end}:")
    yield Sentence(say(caption, start=start.name, end=end.name), "caption")
    yield from _lines(start.context, causes, end)
    yield from others
    if not others and _has_another_score(here, end):
        yield note(
            "The other rules of {side} change the scores too, but not the winner.", side=end.name
        )


def _has_another_score(here: NodeContext, end: SideAtNode) -> bool:
    """Whether the winner's bar will show another score than the lines above it give."""
    if end.winner is None:
        return False
    ours, theirs = (each.decision.scores[end.winner.attribute] for each in (here, end.context))
    return abs(ours - theirs) > SAME


def _other_rules(here: NodeContext, end: SideAtNode) -> Iterator[Block]:
    """The rules that differ too, and leave the winner as it is."""
    while cancelling := _cancelling(here, end):
        yield Sentence(say("These rules differ too, but they cancel out here:"), "caption")
        yield from _lines(here, cancelling, end)
        here = _with(here, cancelling, end)
    criterion = end.context.settings.criterion
    if criterion != here.settings.criterion and end.winner:
        after = _with(here, ["criterion"], end)
        unchanged = replace(lead_of(after.settings, after.decision), attribute=end.winner.attribute)
        yield note(
            "{side} ranks by {symbol} instead, which does not change the winner here.",
            side=end.name,
            symbol=(*text_of(CRITERION_WORDS[criterion].symbol), unchanged),
        )


def _plainer_first(left: SideAtNode, right: SideAtNode) -> tuple[SideAtNode, SideAtNode]:
    most_basic = _causes(left.context, right)[0]
    if _is_stricter(most_basic, left.context.settings, right.context.settings):
        return right, left
    return left, right


def _lines(before: NodeContext, causes: Sequence[str], end: SideAtNode) -> Iterator[Block]:
    taken = end.winner.attribute if end.winner else None
    for cause in causes:
        after = _with(before, [cause], end)
        change = RuleEffect(cause, before, after, taken)
        rule = Strong(_rule(change, end.name))
        yield paragraph(
            say("{rule}, {effect}.", rule=rule, effect=effect_of(change)),
            (*who_leads(change), lead_of(after.settings, after.decision)),
        )
        before = after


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


def _rule(change: RuleEffect, side: str) -> str:
    """How a line starts, such as "With the gain ratio"."""
    settings = change.after.settings
    declared = DECLARED.get(change.cause)
    if declared and declared.cause and declared.cause.rule:
        if _is_stricter(change.cause, settings, change.before.settings):
            return tr("With {rule}", rule=declared.cause.rule)
        return tr("Without {rule}", rule=declared.cause.rule)
    match change.cause:
        case "criterion":
            return tr("With the {criterion}", criterion=CRITERION_WORDS[settings.criterion].name)
        case "missing":
            return tr(GAP_RULES[settings.missing])
        case "branches":
            return tr("With {rule}", rule=title_of("branches", settings.branches).lower())
        case "min_cases" if settings.min_cases == 0:
            return tr("With no minimum of cases")
        case "min_cases":
            return tr(
                Plural(
                    "With a minimum of {count} case",
                    "With a minimum of {count} cases",
                    settings.min_cases,
                )
            )
        case "min_split" if settings.min_split:
            return tr("With {rows} needed to split", rows=counted.rows(settings.min_split))
        case "min_split":
            return tr("With no number of rows needed to split")
        case "max_depth" if settings.max_depth is not None:
            return tr("With a depth limit of {limit}", limit=settings.max_depth)
        case "max_depth":
            return tr("With no depth limit")
    return tr("With the rounding of {side}", side=side)
