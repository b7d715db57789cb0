"""What the pages show beside the player: working, charts and trees."""

from collections.abc import Iterable, Mapping, Sequence

from c45.document.blocks import Block, unfolded
from c45.document.words import ENTER_A_TREE
from c45.language import tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.tree import Tree
from c45.player.trees import Pane, pane, panes
from c45.player.working import on_screen
from c45.state import actions, scripts
from c45.teach.algorithm import MAIN
from c45.teach.pruning.summary import which_tree
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.session import doing, setting_option, ui
from c45.ui.widgets import Tone


def may_validate(
    label: str, trees: Sequence[Learned], folds: int = FOLD_COUNT, *, is_asked_for: bool
) -> bool:
    """Whether to cross-validate these trees. If that is slow, a button asks first."""
    if is_asked_for or scripts.is_quick_to_validate(trees, folds=folds):
        return True
    ui.text(tr("This learns many trees, which will take a while."), "caption")
    ui.button(label, setting_option("validate"), True, type="primary")
    return False


def show_working(key: str, blocks: Iterable[Block], *, with_pictures: bool = False) -> None:
    """Show blocks with their formulas, as they look in the player."""
    ui.component("working", key, on_screen(blocks if with_pictures else unfolded(blocks)))


def show_trees(key: str, *drawn: Pane, height: int, case: Mapping[int, str] | None = None) -> None:
    """Show trees side by side, at one scale. `case` has the icons that travel down the tree."""
    data = panes(*drawn) | {"height": height, "docked": case or {}}
    ui.component("trees", f"{key}-{language().code}", data)  # its buttons are written once


def show_tree(
    key: str, tree: Tree, dataset: Dataset, height: int, leaves: Sequence[int] = ()
) -> None:
    """Show one whole tree. The `leaves` are highlighted, and the first is kept in view."""
    view = TreeView(tree, next(iter(leaves), None))
    show_trees(key, pane(view, dataset, highlighted=leaves), height=height)


def show_finished_tree(key: str, learned: Learned, height: int = 410) -> None:
    show([which_tree(learned)])
    show_tree(key, learned.tree, learned.dataset, height)


def offer_no_pruning(reason: str, tone: Tone) -> None:
    with ui.container(horizontal=True, vertical_alignment="center"):
        ui.text(reason, tone)
        ui.button(tr("Turn pruning off"), doing(actions.set_setting, MAIN, "prune", False))


def offer_a_given_tree() -> None:
    """Exercises often give a tree, to predict with, to measure or to prune."""
    ui.button(tr(ENTER_A_TREE), doing(actions.enter_a_tree), icon=":material/edit:")
