"""From a view to its page's script, for the app and for pages that have no server.

Each page with a player has a module here, which is loaded when that page is first opened. It has
`script_of(view, results)` and `press(view, script, button)`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from c45.errors import C45Error
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.predicting.evaluate import QUICK_EFFORT, validation_effort
from c45.migrations import numbered_links
from c45.player.script import Part, Script
from c45.state import actions
from c45.state.options import IN_DETAIL
from c45.state.results import Results, StoppedError
from c45.state.view import View

NamedScript = tuple[str, Script]  # no other script has the name


def script_of(view: View, results: Results) -> NamedScript:
    found: NamedScript = _module_of(view).script_of(view, results)
    return found


def press(view: View, script: Script, button: str) -> View:
    """The action of one of a script's own buttons. A button may simply name another page."""
    if button in ("lessons", "prune", "predict"):
        return actions.go_to(actions.open_page(view, button), button)
    pressed: View = _module_of(view).press(view, script, button)
    return pressed


def _module_of(view: View) -> ModuleType:
    return import_module(f"{__name__}.{view.page}")


def remembered(results: Results, about: object, make: Callable[[], Script]) -> NamedScript:
    """Make a script only once. `about` is all that it depends on, beside the table."""
    key = ("script", about)
    return results.name_of(key), results.remember(key, make)


def is_quick_to_validate(
    trees: Sequence[Learned], prunings: int = 1, folds: int = FOLD_COUNT
) -> bool:
    """Whether cross-validation is quick enough to run without the visitor asking for it."""
    effort = sum(
        validation_effort(each, prunings if each.settings.prune else 0, folds) for each in trees
    )
    return effort <= QUICK_EFFORT


def step_of(view: View, script: Script) -> int:
    return script.steps.find(view.player.at) if view.player.at else 0


def start_of(view: View, script: Script) -> Part:
    """All that a player needs in order to show the view's step."""
    step = step_of(view, script)
    cut = view.build.cut if view.page == "build" else None
    return {
        "header": script.header(),
        "place": {"step": step, "cut": cut, "isUnfolded": view.player.more},
        "habits": {"asksFirst": view.asks_first, "tab": view.tab},
        "bundle": script.bundle(f"step/{step}"),
    }


def with_address(view: View, results: Results) -> View:
    """The view with its step named as the address bar names it."""
    if view.player.step is not None:
        with suppress(C45Error, StoppedError):  # the page says why it has no steps
            _, script = script_of(view, results)
            at = numbered_links.address_of(view.player.step, view.page, script.steps)
            view = actions.set_option(view, "at", view.player.at or at)
            view = actions.set_option(view, "step", None)
    if view.page == "prune" and view.prune.at and view.prune.at.stage.startswith("as_"):
        view = actions.set_option(view, "tab", IN_DETAIL)
    return view
