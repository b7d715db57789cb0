"""The script of Build, and what its buttons do."""

from collections.abc import Sequence
from functools import partial

from c45.errors import C45Error
from c45.language import tr
from c45.learner.growth.by_hand import ARROW, answers_along, candidate_named, leads_along
from c45.learner.growth.splits import THRESHOLD, kind_of_split
from c45.learner.learn import Learned
from c45.learner.tree import Tree
from c45.player.growth.choosing import GIVE, USE
from c45.player.growth.frames import GrowthScript
from c45.state import actions
from c45.state.results import Results
from c45.state.scripts import NamedScript, remembered
from c45.state.view import View
from c45.teach.algorithm import MAIN
from c45.teach.context import NodeContext
from c45.teach.growth.walk import GrowthWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage


def script_of(view: View, results: Results) -> NamedScript:
    learned = results.learned(view.main.settings)
    make = partial(_script, learned, is_entering=view.build.given)
    return remembered(results, ("build", learned.settings, view.build.given), make)


def _script(learned: Learned, *, is_entering: bool) -> GrowthScript:
    walk = GrowthWalk(learned)
    links = on_to_prune(walk) or {len(walk) - 1: (tr("Go on to Predict"), "predict")}
    links[0] = (tr("New to decision trees? See what one does, in lesson 1"), "lessons")
    return GrowthScript(walk, links, offers_tests=True, is_entering=is_entering)


def on_to_prune(walk: GrowthWalk) -> dict[int, tuple[str, str]]:
    """The last step's button, if the tree is pruned."""
    if not walk.learned.settings.prune:
        return {}
    return {len(walk) - 1: (tr("Go on to Prune"), "prune")}


def press(view: View, script: GrowthScript, button: str) -> View:
    """Choose a test or a leaf by hand. A button that names neither takes the node's choice back."""
    action, at, *details = button.split()
    address = Address.read(at)
    walk = script.walk
    dataset = walk.learned.dataset
    here = walk.context(walk.tree.find(address.path))
    way = walk.tree.conditions(here.index)
    for answers in walk.learned.settings.choices:  # a link may spell them otherwise than we do
        if leads_along(answers[: len(way)], way, dataset):
            view = actions.take_choice_back(view, MAIN, answers)
    if action == GIVE and 0 <= address.attribute < len(dataset.classes):
        leaf = f"{ARROW} {dataset.classes[address.attribute]}"
        view = actions.choose_test(view, answers_along(way, dataset), leaf)
        following = _after_subtree(walk.tree, here.index)
    elif action == USE and 0 <= address.attribute < len(dataset.attributes):
        test = _spelled(here, address.attribute, details)
        if candidate_named(test, dataset, here.cases, here.settings) is None:
            raise C45Error(
                tr("{test} would send all these rows the same way.", test=test.replace("<=", "≤"))
            )
        view = actions.choose_test(view, answers_along(way, dataset), test)
        following = Address((*address.path, 0), Stage.CHOICE)
    else:
        following = address
    return actions.go_to(
        view, "build", following if view.build.given else address._replace(attribute=-1)
    )


def _spelled(here: NodeContext, position: int, details: Sequence[str]) -> str:
    """A test as a choice spells it. `details` has its threshold, or the codes of one group."""
    attribute = here.dataset.attributes[position]
    if not details:
        return attribute.name
    if kind_of_split(attribute, here.settings) is THRESHOLD:
        return f"{attribute.name} <= {details[0]}"
    codes = (code for code in range(attribute.value_count) if str(code) in details)
    return f"{attribute.name} = {' | '.join(map(attribute.value, codes))}"


def _after_subtree(tree: Tree, index: int) -> Address:
    following = tree.subtree(index).stop
    if following == len(tree):
        return Address((), Stage.FINISH)
    return Address(tree.path(following), Stage.CHOICE)
