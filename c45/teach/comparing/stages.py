"""What is said while both trees grow: one sentence for the two, and each side's own working."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, heading, paragraph, sentence
from c45.document.text import Strong, Text, say
from c45.language import Phrase, counted, tr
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
    """One step of both sides. `parting` is the first node at which the two decide differently."""
    at_node = [SideAtNode(name, here) for name, here in growers if here]
    is_shared = parting is None or step.node <= parting
    here = at_node[0].context
    if step.stage is Stage.ENTROPY and is_shared:
        question = heading("How mixed are the classes in {place}?", place=here.place)
    elif step.stage is Stage.ENTROPY:
        question = heading("How mixed are the classes in each side's node?")
    elif step.stage is Stage.SCORE:
        name = words.set_off(here.dataset.attributes[step.attribute].name)
        question = heading("How does each score {name}?", name=name)
    elif step.stage is Stage.CHOICE and is_shared:
        question = heading("What does each choose for {place}?", place=here.place)
    elif step.stage is Stage.CHOICE:
        question = heading("What does each choose for its own marked node?")
    else:
        question = heading("Where do the rows go?")

    summary = _summary(growers, step)
    if (step.stage, step.node) != (Stage.CHOICE, parting):
        working = [list(_working(each, step)) for each in growers]
        return PairedStep([question, Sentence(summary)], working)
    first = paragraph(summary, say("This is the first difference."))
    return PairedStep([question, first, *why_they_part(*at_node)], rankings(at_node))


def _summary(growers: Sequence[Grower], step: Step) -> Text:
    left, right = (_deed(each, step) for each in growers)
    if left == right:
        # Translators: this is the subject of a sentence about both algorithms, in place of {side}.
        each = tr("Each")
        return say("{clause}.", clause=left.filled(side=each))
    return say(
        "{left}, and {right}.",
        left=left.filled(side=growers[0].name),
        right=right.filled(side=growers[1].name),
    )


def _deed(grower: Grower, step: Step) -> Phrase:
    """What a side does at a step. The side's name is still to be filled in."""
    here = grower.here
    if here is None:
        return Phrase("{side} is fully grown")
    if step.stage is Stage.ENTROPY and here.node.weight:
        return Phrase(
            "{side} has {rows}, with {symbol} = {value}",
            rows=counted.rows(here.node.weight),
            symbol=here.measure.symbol,
            value=here.measure.of(here.decision.counts),
        )
    if step.stage is Stage.SCORE:
        return _scoring(here, grower.candidate(step.attribute))
    winner = here.decision.winner
    if winner is None:
        label = words.class_name(here.dataset, here.node.label)
        return Phrase("{side} makes the leaf {label}", label=label)
    if step.stage is Stage.SPLIT:
        return Phrase("{side} makes {count} branches", count=len(here.node.children))
    if winner.test.unknown_branch:
        return Phrase("{side} takes {test} with a branch for ?", test=Strong(here.name(winner)))
    return Phrase("{side} takes {test}", test=Strong(here.name(winner)))


def _scoring(here: NodeContext, candidate: Candidate | None) -> Phrase:
    if not here.candidates:
        return Phrase("{side} has nothing to split here")
    if candidate is None:
        return Phrase("{side} has already used it")
    if candidate.refusal:
        return Phrase("{side} cannot use it")
    symbol = CRITERION_WORDS[here.settings.criterion].symbol
    score = here.decision.scores[candidate.attribute]
    return Phrase("{side} gives it {symbol} {score}", symbol=symbol, score=score)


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
