"""The script of Build, and what its buttons do."""

from functools import partial

from c45.errors import C45Error
from c45.language import tr
from c45.learner.growth.by_hand import ARROW, answers_along, candidate_named, leads_along
from c45.learner.learn import Learned
from c45.player.growth.choosing import GIVE, USE
from c45.player.growth.frames import GrowthScript
from c45.state import actions
from c45.state.results import Results
from c45.state.scripts import NamedScript, remembered
from c45.state.view import View
from c45.teach.algorithm import MAIN
from c45.teach.growth.walk import GrowthWalk
from c45.teach.steps import Address


def script_of(view: View, results: Results) -> NamedScript:
    learned = results.learned(view.main.settings)
    return remembered(results, ("build", learned.settings), partial(_script, learned))


def _script(learned: Learned) -> GrowthScript:
    walk = GrowthWalk(learned)
    links = on_to_prune(walk) or {len(walk) - 1: (tr("Go on to Predict"), "predict")}
    links[0] = (tr("New to decision trees? See what one does, in lesson 1"), "lessons")
    return GrowthScript(walk, links, offers_tests=True)


def on_to_prune(walk: GrowthWalk) -> dict[int, tuple[str, str]]:
    """The last step's button, if the tree is pruned."""
    if not walk.learned.settings.prune:
        return {}
    return {len(walk) - 1: (tr("Go on to Prune"), "prune")}


def press(view: View, script: GrowthScript, button: str) -> View:
    """Choose a test or a leaf by hand. A button that names neither takes the node's choice back."""
    action, at, threshold, *_ = (*button.split(), "", "")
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
    elif action == USE and 0 <= address.attribute < len(dataset.attributes):
        test = dataset.attributes[address.attribute].name
        test += f" <= {threshold}" if threshold else ""
        if candidate_named(test, dataset, here.cases, here.settings) is None:
            raise C45Error(
                tr("{test} would send all these rows the same way.", test=test.replace("<=", "≤"))
            )
        view = actions.choose_test(view, answers_along(way, dataset), test)
    return actions.go_to(view, "build", address._replace(attribute=-1))
