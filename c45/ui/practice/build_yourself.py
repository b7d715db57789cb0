"""Build it yourself: the student chooses each test before seeing any score."""

from c45.document import words
from c45.document.blocks import heading, sentence
from c45.errors import C45Error
from c45.language import tr
from c45.learner.growth.by_hand import answers_along, spell_test
from c45.learner.growth.decision import Candidate
from c45.player.stills import node_picture
from c45.player.trees import pane
from c45.state import actions
from c45.tables.translating import translated_choices, words_of
from c45.teach.algorithm import MAIN
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.practice.building import Build, possible_splits, unrestricted
from c45.teach.practice.review import final_report, review
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.figures import show_trees, show_working
from c45.ui.practice.picking import pick_test
from c45.ui.session import doing, ui, visit
from c45.ui.shell import two_columns


def build_it_yourself() -> None:
    attempt = visit().attempt
    settings = visit().view.main.settings
    try:
        choices = translated_choices(attempt.choices, words_of(visit().view.table))
        build = Build(visit().results.dataset, settings, choices, attempt.skip_pure)
        here = build.context
    except C45Error:  # the last choice made the tree too large
        attempt.undo()
        raise
    if here is None:
        _finished(build)
        return
    left, right = two_columns("practice")
    with right:
        tried = _review(here, attempt.proposal[0]) if attempt.proposal else _choose(here)
        if not attempt.proposal:
            _undo_buttons(build)
    with left:
        view = TreeView(build.tree, here.index, decided=here.index)
        show_trees("own-tree", pane(view, build.dataset), height=210 if here.index else 90)
        picture = node_picture(here, tried, is_scored=bool(attempt.proposal))
        ui.component("node", "own-node", picture)


def _choose(here: NodeContext) -> Candidate | None:
    attempt = visit().attempt
    dataset = here.dataset
    counts = words.class_counts(dataset, here.node.counts)
    advice = sentence(
        "There are {classes} here. Choose first; the scores come afterwards.", classes=counts
    )
    show([heading("What would you ask about {place}?", place=here.place), advice])
    chosen = None
    with ui.container(horizontal=True, vertical_alignment="bottom"):
        if options := possible_splits(here):
            chosen = pick_test(unrestricted(here), options, best_first=False)
            ui.button(tr("Split here"), attempt.propose, chosen, type="primary")
        ui.button(tr("Make it a leaf"), attempt.propose, None)
    label = tr("Make nodes with one class leaves for me")
    ui.switch(label, "skip-pure", attempt.skip_pure, attempt.set_skip_pure)
    return chosen


def _review(here: NodeContext, chosen: Candidate | None) -> Candidate | None:
    attempt = visit().attempt
    name = visit().view.main.without("choices").name
    show_working("review", review(here, chosen, name), with_pictures=True)
    with ui.container(horizontal=True):
        english = here.dataset.in_english or here.dataset
        answers = answers_along(here.tree.conditions(here.index), english)
        test = spell_test(chosen.test, english) if chosen else None
        ui.button(tr("Keep it"), attempt.keep, answers, test, type="primary")
        ui.button(tr("Undo"), attempt.withdraw)
    return chosen


def _finished(build: Build) -> None:
    algorithm = visit().view.main.without("choices")
    learned = visit().results.learned(algorithm.settings)
    name = algorithm.name
    show(final_report(build, learned, name))
    trees = {
        tr("Your tree"): build.tree,
        tr("{algorithm}'s tree, as grown", algorithm=name): learned.grown,
    }
    parting = first_difference(build.tree, learned.grown) or (None, None)
    drawn = (
        pane(TreeView(tree, at), build.dataset, title=title)
        for (title, tree), at in zip(trees.items(), parting, strict=True)
    )
    show_trees("own-result", *drawn, height=340)
    _undo_buttons(build)


def _undo_buttons(build: Build) -> None:
    attempt = visit().attempt
    with ui.container(horizontal=True):
        ui.button(tr("Undo my last choice"), attempt.undo, disabled=not attempt.choices)
        ui.button(tr("Start again"), attempt.start_again, disabled=not attempt.choices)
        is_used = visit().view.main.settings.choices == build.choices
        use = doing(actions.set_setting, MAIN, "choices", build.choices)
        ui.button(
            tr("Use my choices on the other pages"), use, disabled=is_used or not attempt.choices
        )
