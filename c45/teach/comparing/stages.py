"""What is said while both trees grow: one sentence for the two, and each side's own working."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, heading, sentence
from c45.document.text import Strong, Text, counted, say
from c45.learner.growth.decision import Candidate
from c45.teach.comparing.causes import SideAtNode, why_they_part
from c45.teach.comparing.comparison import MAX_BARS, rankings, side_ranking
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import ranked
from c45.teach.growth.outcome import leaf_step
from c45.teach.growth.scoring import score_formulas, unusable
from c45.teach.growth.working import impurity_formula
from c45.teach.walk import Stage, Step


class Grower(NamedTuple):
    """One side at a step."""

    name: str
    here: NodeContext | None  # None once its tree is fully grown

    def candidate(self, attribute: int) -> Candidate | None:
        candidates = self.here.candidates if self.here else ()
        return next((each for each in candidates if each.attribute == attribute), None)


class PairedStep(NamedTuple):
    blocks: list[Block]
    working: Sequence[Sequence[Block]]  # for each side


def paired_step(growers: Sequence[Grower], step: Step, parting: int | None) -> PairedStep:
    """`parting` is the first node at which the two decide differently."""
    at_node = [SideAtNode(name, here) for name, here in growers if here]
    is_shared = parting is None or step.node <= parting
    here = at_node[0].context
    place = here.place if is_shared else "its own marked node"
    if step.stage is Stage.ENTROPY:
        question = heading(
            "How mixed are the classes in {}?", place if is_shared else "each side's node"
        )
    elif step.stage is Stage.SCORE:
        name = words.set_off(here.dataset.attributes[step.attribute].name)
        question = heading("How does each score {}?", name)
    elif step.stage is Stage.CHOICE:
        question = heading("What does each choose for {}?", place)
    else:
        question = heading("Where do the rows go?")

    deeds = [_deed(each, step) for each in growers]
    summary = say("{} {}, and {} {}.", growers[0].name, deeds[0], growers[1].name, deeds[1])
    if deeds[0] == deeds[1]:
        summary = say("Each {}.", deeds[0])
    if (step.stage, step.node) != (Stage.CHOICE, parting):
        working = [list(_working(each, step)) for each in growers]
        return PairedStep([question, sentence("{}", summary)], working)
    first = sentence("{} This is the first difference.", summary)
    return PairedStep([question, first, *why_they_part(*at_node)], rankings(at_node))


def _deed(grower: Grower, step: Step) -> Text:
    """What a side does at a step, as the rest of a sentence about it."""
    if (here := grower.here) is None:
        return say("is fully grown")
    if step.stage is Stage.ENTROPY and here.node.weight:
        rows = counted(here.node.weight, "row")
        return say(
            "has {}, with {} = {}", rows, here.measure.symbol, here.measure.of(here.decision.counts)
        )
    if step.stage is Stage.SCORE:
        if (candidate := grower.candidate(step.attribute)) is None:
            return say("has already used it" if here.candidates else "has nothing to split here")
        if candidate.refusal:
            return say("cannot use it")
        symbol = CRITERION_WORDS[here.settings.criterion].symbol
        return say("gives it {} {}", symbol, here.decision.scores[step.attribute])
    if (winner := here.decision.winner) is None:
        return say("makes the leaf {}", words.class_name(here.dataset, here.node.label))
    if step.stage is Stage.SPLIT:
        return say("makes {} branches", len(here.node.children))
    name = Strong(here.name(winner))
    return say("takes {}{}", name, " with a branch for ?" if winner.test.unknown_branch else "")


def _working(grower: Grower, step: Step) -> Iterator[Block]:
    if (here := grower.here) is None:
        return
    if step.stage is Stage.ENTROPY and here.node.weight:
        yield impurity_formula(here.decision.counts, here.measure)
    elif step.stage is Stage.SCORE and (candidate := grower.candidate(step.attribute)):
        if candidate.refusal:
            yield unusable(here, candidate)
        else:
            yield from score_formulas(here, candidate)
    elif step.stage is Stage.SCORE and here.candidates:
        yield sentence("A test above has already used this attribute up.")
    elif step.stage is Stage.CHOICE and here.candidates:
        order = [each.attribute for each in ranked(here)]
        winner = [here.decision.winner.attribute] if here.decision.winner else []
        shown = list(dict.fromkeys([*winner, *order]))[:MAX_BARS]
        yield from side_ranking(here, sorted(shown, key=order.index))
    elif here.node.test is None:
        _, why, *_ = leaf_step(here)
        yield why
