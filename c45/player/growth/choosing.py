"""The controls that take another test or a leaf by hand, on Build."""

from collections.abc import Iterator
from html import escape

from c45.document import words
from c45.document.shortening import MAX_NAME
from c45.language import tr
from c45.learner.data import spell
from c45.learner.growth.decision import Candidate
from c45.learner.growth.splits import THRESHOLD, kind_of_split
from c45.learner.tree import Stop
from c45.player.working import button
from c45.teach.context import NodeContext
from c45.teach.growth.choice import ranked
from c45.teach.growth.scoring import can_be_scored
from c45.teach.steps import Address
from c45.teach.walk import Stage, Step

MAX_BUTTONS = 6
# An action. After it come the choice's address with the attribute, if any, and any threshold.
USE = "use"
GIVE = "give"  # after it comes a leaf's address, with the class in place of an attribute
MAX_CLASSES = 12


def other_tests(here: NodeContext, step: Step) -> str:
    """The buttons that choose another test. They are folded away, unless there is a tie."""
    decision = here.decision
    winner = here.decision.winner
    address = Address(here.tree.path(here.index), Stage.CHOICE)
    if step.stage not in (Stage.CHOICE, Stage.LEAF):
        return ""
    undo = button(tr("Take this choice back"), f"{USE} {address}") if decision.overruled else ""
    scored = filter(can_be_scored, ranked(here))
    others = [each for each in scored if not (winner and each.test == winner.test)]
    offers = " ".join(_offer(here, each, address) for each in others[:MAX_BUTTONS])
    are_all_offered = bool(decision.candidates) and len(others) <= MAX_BUTTONS
    has_cuts = any(_is_cut(here, each) for each in here.attributes)
    if len(here.cases.rows) > 1 and here.attributes and (has_cuts or not are_all_offered):
        offers += _any_test(here, address)
    offers += f"<p>{' '.join(_leaves(here, address))}</p>"
    state = " open" if decision.tied else ""
    title = tr("Use another test here, or a leaf") if winner else tr("Change this leaf by hand")
    summary = f"<summary>{escape(title)}</summary>"
    return f'{undo}<details class="others answer"{state}>{summary}{offers}</details>'


def _leaves(here: NodeContext, address: Address) -> Iterator[str]:
    node = here.node
    commonest = sorted(range(len(node.counts)), key=lambda label: -node.counts[label])
    for label in sorted(commonest[:MAX_CLASSES]):
        if not (node.stop is Stop.GIVEN and label == node.label):
            name = words.class_name(here.dataset, label, MAX_NAME).text
            action = f"{GIVE} {address._replace(stage=Stage.LEAF, attribute=label)}"
            yield button(tr("Make it the leaf {label}", label=name), action)


def _offer(here: NodeContext, candidate: Candidate, address: Address) -> str:
    action = f"{USE} {address._replace(attribute=candidate.attribute)}"
    if candidate.test.threshold is not None:
        action += f" {spell(candidate.test.threshold)}"
    return button(tr("Use {test} here", test=here.short_name(candidate)), action)


def _any_test(here: NodeContext, address: Address) -> str:
    """The player joins the form's two values into its action."""
    options = []
    for attribute in here.attributes:
        action = f"{USE} {address._replace(attribute=attribute)}"
        look = ' class="numeric"' if _is_cut(here, attribute) else ""
        name = escape(words.attribute_name(here.dataset, attribute, MAX_NAME))
        options.append(f'<option value="{action}"{look}>{name}</option>')
    prompt = escape(tr("Or any test:"))
    attribute_label = escape(tr("Attribute"))
    threshold_label = escape(tr("Threshold"))
    best = escape(tr("best"))
    use = escape(tr("Use it here"))
    return (
        f'<form>{prompt} <select aria-label="{attribute_label}">{"".join(options)}</select> '
        f'<label>≤ <input type="number" step="any" placeholder="{best}" '
        f'aria-label="{threshold_label}"></label> <button class="action">{use} →</button></form>'
    )


def _is_cut(here: NodeContext, attribute: int) -> bool:
    return kind_of_split(here.dataset.attributes[attribute], here.settings) is THRESHOLD
