"""Check my work: the student types the numbers for one test at one node."""

from dataclasses import replace
from functools import partial
from html import escape

from c45.document.blocks import heading, note, sentence
from c45.document.printers.text import plain
from c45.document.words import set_off
from c45.language import Phrase, tr
from c45.language.current import ENGLISH, writing_in
from c45.learner.growth.decision import Candidate
from c45.player.growth.rows import AT_ONCE
from c45.player.stills import node_picture
from c45.player.trees import pane
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import Assessment, Grade, mark
from c45.teach.practice.questions import HELP_STAGES, Question, help_for, questions
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.figures import show_trees, show_working
from c45.ui.practice.picking import pick_test
from c45.ui.session import ui, visit
from c45.ui.shell import two_columns
from c45.ui.why import why_fold

BADGES = {  # each with its look and its word
    Grade.RIGHT: ("right", Phrase("Right")),
    Grade.FOLLOWS: ("follows", Phrase("Follows")),
    Grade.WRONG: ("wrong", Phrase("Wrong")),
    Grade.NEGATIVE: ("wrong", Phrase("Wrong")),
}


def check_my_work() -> None:
    walk = visit().results.walk(visit().view.main.settings)
    attempt = visit().attempt
    tree = walk.tree
    node = visit().view.practice.node or 0
    node = node if node < len(tree) and tree.nodes[node].test else 0
    here = walk.context(node)
    options = list(filter(can_be_scored, here.candidates))
    left, right = two_columns("practice")
    with right:
        if not options:
            nothing = sentence("No attribute can split this table. Choose another.")
            show([heading("Is there anything to score?"), nothing])
            return
        with ui.container(horizontal=True):
            candidate = pick_test(here, options, best_first=True)
        keys = _answers(here, candidate)
        why_fold()
    with left:
        drawn = pane(
            TreeView(tree, node),
            here.dataset,
            title=tr("Click a test to work on its rows"),
            step_for=lambda each: each if tree.nodes[each].test else None,
        )
        show_trees("check-tree", drawn, height=210)
        is_counted = len(here.cases.rows) > AT_ONCE or any(map(attempt.help.get, keys))
        ui.component("node", "check-node", node_picture(here, candidate, is_counted=is_counted))


def _answers(here: NodeContext, candidate: Candidate) -> list[str]:
    attempt = visit().attempt
    asked = questions(here, candidate)
    # By label, so that stored answers keep their meaning when a question is added.
    keys = [f"answer-{here.index}-{candidate.attribute}-{each.label}" for each in asked]
    if candidate.test != here.decision.candidates[candidate.attribute].test:
        in_english = replace(here, dataset=here.dataset.in_english or here.dataset)
        with writing_in(ENGLISH):
            keys = [f"{key} at {in_english.name(candidate)}" for key in keys]
    marks = mark(here, candidate, [attempt.answers.get(key, "") for key in keys])
    advice = note("Count the rows, and type any of the figures. Enter checks it.")
    show(
        [
            heading(
                "How well does {name} split {place}?",
                name=set_off(here.name(candidate)),
                place=here.place,
            ),
            advice,
        ]
    )
    for key, question, assessment in zip(keys, asked, marks, strict=True):
        _answer(key, question, assessment)
    return keys


def _answer(key: str, question: Question, assessment: Assessment) -> None:
    attempt = visit().attempt
    stages = attempt.help.get(key, 0)
    with ui.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        label = str(question.title)
        ui.text(label, width=125)
        typed = attempt.answers.get(key, "")
        change = partial(attempt.answer, key)
        ui.field(label, key, typed, change, label_visibility="collapsed", width=72)
        stage = HELP_STAGES[min(stages, len(HELP_STAGES) - 1)]
        looks = {"key": f"help-{key}", "width": 110, "disabled": stages == len(HELP_STAGES)}
        ui.button(tr(stage), attempt.ask_for_help, key, stages + 1, **looks)
        if assessment.grade is not Grade.BLANK:
            with ui.container():  # it takes the rest of the row, so the fields below stay put
                ui.html(_verdict(assessment))
    if stages:
        with ui.container(border=True):
            show_working(f"working-{key}", help_for(question, stages))


def _verdict(assessment: Assessment) -> str:
    badge = ""
    if assessment.grade in BADGES:
        look, word = BADGES[assessment.grade]
        badge = f'<span class="{look}">{escape(tr(word))}</span>'
    reason = plain(assessment.feedback)
    for repeated in (Grade.RIGHT, Grade.WRONG):  # the badge has said it
        reason = reason.removeprefix(tr(repeated.value))
    return f'<p class="verdict-line">{badge} {escape(reason)}</p>'
