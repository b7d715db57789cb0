"""The controls that take another test or a leaf by hand, on Build."""

from collections.abc import Iterator
from html import escape

from c45.document import words
from c45.document.shortening import MAX_NAME, shorten
from c45.language import tr
from c45.learner.data import spell
from c45.learner.growth.decision import Candidate
from c45.learner.growth.splits import GROUPING, THRESHOLD, kind_of_split
from c45.learner.tree import Stop
from c45.player.working import button
from c45.teach.context import NodeContext
from c45.teach.growth.choice import ranked
from c45.teach.growth.scoring import can_be_scored
from c45.teach.steps import Address
from c45.teach.walk import Stage, Step

MAX_BUTTONS = 6
WHILE_ENTERING = (Stage.ENTROPY, Stage.CHOICE, Stage.LEAF)
# An action. After it come the choice's address with the attribute, if any, and then any threshold,
# or the codes of one group's values.
USE = "use"
GIVE = "give"  # after it comes a leaf's address, with the class in place of an attribute
MAX_CLASSES = 12
MAX_VALUES = 60


def other_tests(here: NodeContext, step: Step, *, is_entering: bool) -> str:
    """The buttons that choose another test.

    They are folded away, unless there is a tie or the visitor is entering a whole tree.
    """
    decision = here.decision
    winner = here.decision.winner
    address = Address(here.tree.path(here.index), Stage.CHOICE)
    if step.stage not in (WHILE_ENTERING if is_entering else (Stage.CHOICE, Stage.LEAF)):
        return ""
    undo = button(tr("Take this choice back"), f"{USE} {address}") if decision.overruled else ""
    others = list(filter(can_be_scored, ranked(here)))
    if winner and not is_entering:
        others = [each for each in others if each.test != winner.test]
    offers = " ".join(_offer(here, each, address) for each in others[:MAX_BUTTONS])
    are_all_offered = bool(decision.candidates) and len(others) <= MAX_BUTTONS
    has_more = any(_is_cut(here, each) or _values_to_group(here, each) for each in here.attributes)
    if len(here.cases.rows) > 1 and here.attributes and (has_more or not are_all_offered):
        offers += _any_test(here, address)
    offers += f"<p>{' '.join(_leaves(here, address))}</p>"
    if is_entering:
        return f'<div class="others entering">{offers}{undo}</div>'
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
    """The player shows the chosen attribute's fields, and joins all the values into its action."""
    options: list[str] = []
    fields = []
    for attribute in here.attributes:
        action = f"{USE} {address._replace(attribute=attribute)}"
        name = escape(words.attribute_name(here.dataset, attribute, MAX_NAME))
        state = " hidden disabled" if options else ""
        options.append(f'<option value="{action}">{name}</option>')
        fields.append(f"<fieldset{state}>{_fields_of(here, attribute)}</fieldset>")
    prompt = escape(tr("Or any test:"))
    label = escape(tr("Attribute"))
    use = escape(tr("Use it here"))
    return (
        f'<form>{prompt} <select name="test" aria-label="{label}">{"".join(options)}</select> '
        f'{"".join(fields)} <button class="action">{use} →</button></form>'
    )


def _fields_of(here: NodeContext, attribute: int) -> str:
    if _is_cut(here, attribute):
        label = escape(tr("Threshold"))
        best = escape(tr("best"))
        box = (
            f'<input name="cut" type="number" step="any" placeholder="{best}" aria-label="{label}">'
        )
        return f"≤ {box}"
    column = here.dataset.attributes[attribute]
    boxes = [
        f'<label><input name="value" type="checkbox" value="{code}">'
        f"{escape(shorten(column.value(code), column.categories, MAX_NAME))}</label>"
        for code in _values_to_group(here, attribute)
    ]
    return f"= {' '.join(boxes)}" if boxes else ""


def _values_to_group(here: NodeContext, attribute: int) -> list[int]:
    """The codes of the node's values, if they can be put into two groups in more than one way."""
    if kind_of_split(here.dataset.attributes[attribute], here.settings) is not GROUPING:
        return []
    codes: list[int] = here.groupings(attribute).values.tolist()
    return codes if 2 < len(codes) <= MAX_VALUES else []


def _is_cut(here: NodeContext, attribute: int) -> bool:
    return kind_of_split(here.dataset.attributes[attribute], here.settings) is THRESHOLD
