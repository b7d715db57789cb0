"""Predict's rules tab: one rule for each leaf, or C4.5's simpler ones."""

from bisect import bisect_right
from functools import partial

from c45.document.blocks import Detail, note
from c45.language import Phrase, tr
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.rules.rule_set import rule_set, validated_accuracies
from c45.teach.predicting.rules import rule_list
from c45.teach.rules.using import beside_the_tree, case_by_rules
from c45.teach.rules.walk import RuleWalk
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.figures import may_validate, show_working
from c45.ui.predict.case_form import case_form
from c45.ui.session import setting_option, ui, visit

PARTS = {
    "": Phrase("One for each leaf"),
    "steps": Phrase("Simplify them"),
    "use": Phrase("Use the simpler rules"),
}
RULES_COST = 4  # making a fold's rules takes about so many times as long as growing its tree


def rules_tab(learned: Learned) -> TreeView | None:
    """Show the rules, and return the unpruned tree if that is the one to show."""
    part = _choose_part()
    if not part:
        show(rule_list(learned.tree, learned.dataset))
        return None
    with ui.container():  # for a progress bar
        walk = _walk(learned)
    if part == "use":
        _use(walk)
        return None
    at = visit().view.predict.rule
    number = walk.find(at) if at else 0
    _controls(walk, number)
    blocks = list(walk.blocks(number))
    show_working("rule-step", (b for b in blocks if not isinstance(b, Detail)), with_pictures=True)
    if details := [block for block in blocks if isinstance(block, Detail)]:
        with ui.fold(tr("More about this step"), "rule-details"):
            show_working("rule-details-working", details)
    return TreeView(learned.unpruned, walk.leaf(number))


def _choose_part() -> str:
    part = visit().view.predict.rules if visit().view.predict.rules in PARTS else ""
    looks = {"style": "segments", "label_visibility": "collapsed"}
    ui.menu(tr("Rules"), "rules-part", PARTS, part, setting_option("rules"), **looks)
    return part


def _walk(learned: Learned) -> RuleWalk:
    results = visit().results
    work = partial(rule_set, learned)
    found = results.slowly(
        ("rules", learned.settings), tr("Making the rules"), work, is_large=results.is_large
    )
    return results.remember(("rule_walk", learned.settings), lambda: RuleWalk(learned, found))


def _controls(walk: RuleWalk, number: int) -> None:
    last = len(walk) - 1
    later = walk.starts[bisect_right(walk.starts, number) :]

    def go(label: str, to: int, **looks: object) -> None:
        to = min(max(to, 0), last)
        move = partial(setting_option("rule"), walk.address(to))
        ui.button(label, move, disabled=to == number, **looks)

    with ui.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        go(tr("Back"), number - 1, key="rule-back")
        go(tr("Next"), number + 1, key="rule-next", type="primary")
        go(tr("Next path"), later[0] if later else last, key="rule-path")
        go(tr("Last step"), last, key="rule-last")
        show([note("Step {step} of {steps}", step=number + 1, steps=len(walk))])


def _use(walk: RuleWalk) -> None:
    learned = walk.learned
    found = walk.found
    show(case_by_rules(learned, found, case_form(learned, found.attributes)))
    validated = None
    with ui.container():
        if len(learned.dataset) > 1 and may_validate(
            tr("Cross-validate both"),
            [learned],
            RULES_COST * FOLD_COUNT,
            is_asked_for=visit().view.predict.validate,
        ):
            work = partial(validated_accuracies, learned.dataset, learned.settings)
            validated = visit().results.slowly(
                ("rule_folds", learned.settings), tr("Cross-validating"), work
            )
    show(beside_the_tree(learned, found, validated))
