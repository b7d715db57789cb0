"""What a visitor can do. Each action is a pure function from a view to a view."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from c45.errors import C45Error
from c45.learner.data import UNKNOWN_TEXT, Attribute, spell
from c45.learner.growth.by_hand import Answers
from c45.learner.settings import DECLARED, Settings
from c45.state.options import BuildOptions, PlayerOptions, TabOptions
from c45.state.view import USUAL_SIDES, Validation, View
from c45.state.workspace import has_validation_file, origin_of
from c45.tables.cases import Value
from c45.teach.algorithm import MAIN, Algorithm, conventions, lesson_conventions, places_on
from c45.teach.lessons.syllabus import LESSONS, lesson_number
from c45.teach.steps import SIDES, Address
from c45.teach.walk import Stage

OF_THE_TABLE = ("costs", "choices")  # these settings name its columns


def open_page(view: View, page: str) -> View:
    if page == "lessons" and view.lesson:
        view = go_to(_on_a_new_table(view, book_of(view.table)), page, Address((), view.lesson))
    return replace(view, page=page)


def open_tab(view: View, page: str, tab: str) -> View:
    return set_option(open_page(view, page), "tab", tab)


def set_option(view: View, name: str, value: Any, page: str = "") -> View:
    """Set one option of the open page, or of another."""
    page = page or view.page
    return view.with_options(page, replace(view.options[page], **{name: value}))


def go_to(view: View, page: str, at: Address | None = None) -> View:
    """Move a page's player to a step, or back to its start."""
    options = view.options[page]
    if isinstance(options, BuildOptions):
        options = replace(options, cut=None)
    if isinstance(options, PlayerOptions):
        options = replace(options, at=at, step=None, more=False)
    return view.with_options(page, options)


def follow_player(view: View, page: str, keys: Mapping[str, str]) -> View:
    """Take the place that a page's player has moved to, as the address bar spells it."""
    view = view.with_options(page, view.options[page].with_texts(keys))
    return replace(view, asks_first=bool(keys["ask"]))


def set_case(view: View, attribute: str, value: Value) -> View:
    text = spell(value) if isinstance(value, float) else value or UNKNOWN_TEXT
    return replace(view, predict=view.predict.with_case(view.case | {attribute: text}))


def set_evaluation(view: View, name: str, value: int | str) -> View:
    """Change how the tree is tested. Another test has another curve, and may be slower."""
    options = replace(view.evaluate, roc=None, point=None)
    if name in ("test", "folds"):
        options = replace(options, validate=False)
    return set_option(replace(view, evaluate=options), name, value, "evaluate")


def start_experiment(view: View, varied: str) -> View:
    return replace(view, evaluate=replace(view.evaluate, vary=varied, values="", point=None))


def compare(view: View, sides: tuple[Algorithm, ...], at: Address | None) -> View:
    return go_to(open_page(replace(view, sides=sides), "compare"), "compare", at)


def open_cell(view: View, cell: int) -> View:
    """Open a cell of the confusion matrix, or close it if it is open."""
    return set_option(view, "cell", None if view.evaluate.cell == cell else cell, "evaluate")


def present(view: View, is_on: bool) -> View:
    return replace(view, presenting=is_on)


def show_draft(view: View, key: str) -> View:
    return replace(view, draft=key, data=TabOptions() if key else view.data)


def open_table(view: View, table: str) -> View:
    """What came with the last table goes. An edited copy, though, carries on from its original."""
    if view.table not in (table, origin_of(table)):
        view = _on_a_new_table(view, book_of(table))
    if table not in (view.table, origin_of(table)) and has_validation_file(table):
        view = replace(view, validation=view.validation or Validation(is_from_file=True))
    return replace(view, table=table, draft="", data=TabOptions())  # Data shows the new table


def book_of(table: str) -> str:
    """The key of the conventions that it opens with, if it is a textbook's or a copy of one."""
    return origin_of(table) if origin_of(table) in conventions() else ""


def _on_a_new_table(view: View, book: str) -> View:
    """End all that came with the last table. Each page keeps its tab, and Lessons its place."""
    if view.build.given:
        view = undo_setting(view, MAIN, "prune")
    for page, options in view.options.items():
        if page != "lessons":
            tab = {"tab": options.texts().get("tab", "")}
            view = view.with_options(page, type(options)().with_texts(tab))
    sides = tuple(_with_conventions(side, "") for side in view.sides)
    main = _with_conventions(view.main, book)
    return replace(
        view, main=main, sides=() if sides == USUAL_SIDES else sides, validation=None, lesson=""
    )


def _with_conventions(algorithm: Algorithm, key: str) -> Algorithm:
    """Change the conventions. The visitor's changes stay, unless old or new ones settle them."""
    result = algorithm.restarted(key)
    settled = set(OF_THE_TABLE)
    for given in (each.given for each in (algorithm, result) if each.conventions):
        settled |= set(given.changes)
        settled |= set(Algorithm().with_settings(given.settings).changes)
    changes = algorithm.visitors_changes
    return _with_changes(result, {name: changes[name] for name in changes if name not in settled})


def _with_changes(algorithm: Algorithm, changes: Mapping[str, Any]) -> Algorithm:
    for name, value in changes.items():
        with suppress(C45Error):  # a confidence may be too high for another preset
            algorithm = algorithm.with_setting(name, value)
    return algorithm


def start_lesson(view: View, key: str) -> View:
    """Open a lesson's page. It must show what it promises, so the visitor's changes there go."""
    lesson = LESSONS[lesson_number(key)]
    view = replace(_on_a_new_table(view, ""), table=lesson.table, draft="")
    for page, options in View().options.items():
        view = view.with_options(page, options)
    for place in places_on(lesson.page):
        algorithm = view.algorithm(place).restarted(lesson_conventions(key, place))
        view = with_algorithm(view, place, algorithm)
    return replace(go_to(view, lesson.page, lesson.step), page=lesson.page, lesson=key)


def next_lesson(view: View) -> View:
    following = min(lesson_number(view.lesson) + 1, len(LESSONS) - 1)
    return go_to(open_page(view, "lessons"), "lessons", Address((), LESSONS[following].key))


def with_algorithm(view: View, place: str, algorithm: Algorithm) -> View:
    if place == MAIN:
        view = replace(view, main=algorithm)
    else:
        sides = (algorithm if side == place else view.algorithm(side) for side in SIDES)
        view = replace(view, sides=tuple(sides))
    if view.validation and view.validation.is_for_method and not view.needs_validation_somewhere:
        view = replace(view, validation=None)
    return view


def choose_preset(view: View, place: str, preset: str) -> View:
    """Choose a preset.

    The visitor's costs and choices stay with the table, and all other changes go.
    """
    changes = view.algorithm(place).visitors_changes
    kept = {name: changes[name] for name in OF_THE_TABLE if changes.get(name)}
    return with_algorithm(view, place, Algorithm(preset, kept))


def set_setting(view: View, place: str, name: str, value: Any) -> View:
    """Change a setting.

    The step stays, but Prune starts a new method from the top, and shows the effect of a new
    strength.
    """
    algorithm = view.algorithm(place).with_setting(name, value)
    if name == "pruning":  # whoever picks a method wants to see it at work
        algorithm = algorithm.with_setting("prune", True)
    view = with_algorithm(view, place, algorithm)
    if place == MAIN and name == "pruning":
        return go_to(view, "prune")
    if place == MAIN and DECLARED[name].method:
        return go_to(view, "prune", Address((), Stage.CLOSING))
    return view


def choose_pruning(view: View, way: str) -> View:
    """Choose from Prune's menu. Beside the methods, it has the pessimistic one with a penalty."""
    if way == "penalty":
        view = set_setting(view, MAIN, "estimate", way)
        return set_setting(view, MAIN, "pruning", "pessimistic")
    if view.main.settings.estimate == "penalty":
        view = set_setting(view, MAIN, "estimate", Settings.estimate)
    return set_setting(view, MAIN, "pruning", way)


def set_cost(view: View, place: str, attribute: Attribute, cost: float | None) -> View:
    """Set an attribute's cost. None goes back to the table's."""
    costs = {**view.algorithm(place).settings.costs, attribute.name: cost}
    if cost in (None, attribute.cost):
        del costs[attribute.name]
    return set_setting(view, place, "costs", costs)


def undo_setting(view: View, place: str, name: str) -> View:
    algorithm = view.algorithm(place)
    given = getattr(algorithm.given.settings, name)
    return with_algorithm(view, place, algorithm.with_setting(name, given))


def drop_conventions(view: View, place: str) -> View:
    """End the conventions of a book or a lesson. The earlier preset returns, and choices stay."""
    algorithm = view.algorithm(place)
    kept = {"choices": algorithm.settings.choices, **algorithm.visitors_changes}
    return with_algorithm(view, place, _with_changes(algorithm.restarted(), kept))


def reset(view: View, place: str) -> View:
    """Go back to the plain preset, or to what the lesson or the table's book gives."""
    key = book_of(view.table) if place == MAIN else ""
    if view.lesson:
        key = lesson_conventions(view.lesson, place)
    algorithm = view.algorithm(place).restarted(key if key in conventions() else "")
    return with_algorithm(view, place, algorithm)


def compare_as_usual(view: View, table: str) -> View:
    return replace(open_table(set_setting(view, MAIN, "choices", {}), table), sides=())


def enter_a_tree(view: View) -> View:
    """Start to enter a given tree, from its root. It stands as it is entered, until Prune."""
    view = set_setting(view, MAIN, "prune", False)
    view = go_to(open_page(view, "build"), "build", Address((), Stage.CHOICE))
    return set_option(view, "given", True)


def choose_test(view: View, answers: Answers, test: str) -> View:
    """Choose a node's test by hand. The choices below this node go, since their nodes do."""
    choices = take_choice_back(view, MAIN, answers).main.settings.choices
    return set_setting(view, MAIN, "choices", {**choices, answers: test})


def take_choice_back(view: View, place: str, answers: Answers) -> View:
    choices = view.algorithm(place).settings.choices
    kept = {way: test for way, test in choices.items() if way[: len(answers)] != answers}
    return set_setting(view, place, "choices", kept)


def keep_rows_back(view: View, validation: Validation | None) -> View:
    """Choose the validation rows.

    Rows that are chosen while a pruning method needs some are for that method.
    """
    is_for_method = view.needs_validation
    if view.validation_here:
        is_for_method = view.validation_here.is_for_method
    return replace(view, validation=validation and validation._replace(is_for_method=is_for_method))


def use_all_rows(view: View) -> View:
    """A pruning method that needs validation rows must then give way to the preset's own."""
    for place in view.places:
        algorithm = view.algorithm(place)
        if algorithm.settings.needs_validation:
            view = set_setting(
                view, place, "pruning", algorithm.without("pruning").settings.pruning
            )
    return replace(view, validation=None)
