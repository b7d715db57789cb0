"""The one place that makes a page's script, for the app and for pages that have no server."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial

from c45.app import actions
from c45.app.results import Results
from c45.app.view import View
from c45.document.pictures import Trial
from c45.errors import C45Error
from c45.language import tr
from c45.learner.growth.by_hand import ARROW, answers_along, candidate_named, leads_along
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.predicting.effort import QUICK_EFFORT, validation_effort
from c45.learner.settings import Settings
from c45.migrations import numbered_links
from c45.player.comparing import ComparisonScript
from c45.player.growth.choosing import GIVE, USE
from c45.player.growth.frames import GrowthScript
from c45.player.growth.recorded import MarkedGrowth, RecordedGrowth
from c45.player.lessons import LessonScript
from c45.player.pruning import IN_BRIEF, IN_DETAIL, MEASURE, PruningScript
from c45.player.script import Part, Script
from c45.teach.comparing.comparison import Side, difference
from c45.teach.comparing.steps import SIDES
from c45.teach.growth.walk import GrowthWalk
from c45.teach.presets import changes_in_words
from c45.teach.pruning.methods import METHOD_WORDS, dial_of
from c45.teach.pruning.walk import PruningWalk
from c45.teach.setup import MAIN, Setup, side_names
from c45.teach.steps import Address


def script_of(
    view: View,
    results: Results,
    optional: Callable[[], AbstractContextManager[object]] = nullcontext,
    *,
    marks_answers: bool = False,
) -> tuple[str, Script]:
    """With a name that no other has. Under `optional` runs slow work that it can do without."""
    about: object
    make: Callable[[], Script]
    if view.page == "lessons":
        about = ()
        make = LessonScript
    elif view.page == "compare":
        about = [view.setup(side) for side in SIDES]
        make = partial(compare_script, results, about)
    elif view.page == "build":
        about = view.setup().settings
        make = partial(build_script, results.learned(about), is_live=True)
        if marks_answers:
            make = partial(marked_build_script, results.learned(about))
    else:
        learned = results.learned(view.setup().settings)
        trials = None
        with optional():
            trials = trials_of(view, results, learned)
        about = (learned.settings, is_in_detail(view), trials)
        make = partial(prune_script, learned, trials, is_live=True, in_detail=is_in_detail(view))
    key = ("script", view.page, about, marks_answers)
    return results.name_of(key), results.remember(key, make)


def build_script(learned: Learned, *, is_live: bool) -> Script:
    """With a server it is live: it has more buttons, and makes its parts only on request."""
    walk = GrowthWalk(learned)
    links = _on_to_prune(walk)
    if not is_live:
        return RecordedGrowth(walk, links)
    links.setdefault(len(walk) - 1, (tr("Go on to Predict"), "predict"))
    links[0] = (tr("New to decision trees? See what one does, in lesson 1"), "lessons")
    return GrowthScript(walk, links, offers_tests=True)


def marked_build_script(learned: Learned) -> Script:
    """For `own.html`. It is live, but has no Practice and no other pages to send people to."""
    walk = GrowthWalk(learned)
    return MarkedGrowth(walk, _on_to_prune(walk), offers_tests=True)


def _on_to_prune(walk: GrowthWalk) -> dict[int, tuple[str, str]]:
    if not walk.learned.settings.prune:
        return {}
    return {len(walk) - 1: (tr("Go on to Prune"), "prune")}


def prune_script(
    learned: Learned, trials: Sequence[Trial] | None, *, is_live: bool, in_detail: bool = False
) -> Script:
    return PruningScript(PruningWalk(learned, in_detail=in_detail), trials, has_offers=is_live)


def compare_script(results: Results, setups: Sequence[Setup]) -> ComparisonScript:
    sides = [
        Side(name, results.learned(setup.settings), changes_in_words(setup.changes))
        for name, setup in zip(side_names(setups), setups, strict=True)
    ]
    return ComparisonScript(sides, difference(*sides))


def may_validate(
    view: View, trees: Sequence[Learned], prunings: int = 1, folds: int = FOLD_COUNT
) -> bool:
    """Cross-validation runs by itself if it is quick. Otherwise the visitor must ask for it."""
    effort = sum(
        validation_effort(each, prunings if each.settings.prune else 0, folds) for each in trees
    )
    return effort <= QUICK_EFFORT or bool(view.option("validate"))


def trials_of(view: View, results: Results, learned: Learned) -> list[Trial] | None:
    """What Prune's dial does to accuracy. None, if finding out is slow and was not asked for."""
    settings = learned.settings
    dial = dial_of(settings)
    if dial is None or len(learned.dataset) < 2:
        return []
    if not may_validate(view, [learned], dial.prunings):
        return None
    # The dial's own place is left out of the key, so that moving it does not repeat the work.
    undialled = replace(settings, **{dial.setting: getattr(Settings, dial.setting)})
    activity = tr("Cross-validating")
    slowly = partial(results.slowly, activity=activity, is_large=results.is_large)
    trials = slowly(("trials", undialled), work=partial(dial.try_usual_values, learned))
    if dial.try_own_value and getattr(settings, dial.setting) not in dial.usual_values:
        return trials + slowly(("trial", settings), work=partial(dial.try_own_value, learned))
    return trials


def is_in_detail(view: View) -> bool:
    """On Prune. An address that names one of the estimates implies it."""
    working = METHOD_WORDS[view.setup().settings.pruning].working
    at = view.option("at")
    return view.option("tab") == IN_DETAIL or (bool(at) and Address.read(at).stage in working)


def step_of(view: View, script: Script) -> int:
    return script.steps.find(Address.read(view.option("at"))) if view.option("at") else 0


def start_of(view: View, script: Script) -> Part:
    """All that a player needs in order to show the view's step."""
    step = step_of(view, script)
    cut = float(view.option("cut")) if view.option("cut") else None
    return {
        "cover": script.cover(),
        "place": {"step": step, "cut": cut, "isUnfolded": bool(view.option("more"))},
        "habits": {"asksFirst": view.asks_first, "tab": view.option("tab")},
        "bundle": script.bundle(f"step/{step}"),
    }


def with_address(view: View, script: Script) -> View:
    """The view with its step named as the address bar names it."""
    if view.option("step") and not view.option("at"):
        address = numbered_links.address_of(int(view.option("step")), view.page, script.steps)
        view = actions.set_option(view, "at", str(address))
    if view.page == "prune" and is_in_detail(view):
        view = actions.set_option(view, "tab", IN_DETAIL)
    return actions.set_option(view, "step", "")


def press(view: View, script: Script, button: str) -> View:
    """The action of one of a script's own buttons: a name, and perhaps a step and a cut."""
    name, address, threshold, *_ = (*button.split(), "", "")
    if view.page == "lessons":
        return actions.start_lesson(view, name)
    if name in (USE, GIVE) and isinstance(script, GrowthScript):
        return _choose(view, script.walk, name, Address.read(address), threshold)
    if name == MEASURE:
        return actions.set_option(view, "validate", "1")
    if name in (IN_DETAIL, IN_BRIEF):
        view = actions.set_option(view, "tab", IN_DETAIL if name == IN_DETAIL else "")
        return actions.go_to(view, "prune", Address.read(address))
    if name in ("lessons", "prune", "predict"):
        return actions.go_to(actions.open_page(view, name), name)
    return view


def _choose(view: View, walk: GrowthWalk, action: str, address: Address, threshold: str) -> View:
    """With no attribute, the choice at that node is taken back."""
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
