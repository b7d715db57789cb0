"""From a view to its link and back. `docs/reference.md` has the keys."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from c45.errors import C45Error
from c45.language import tr
from c45.language.catalogues import codes
from c45.learner.data import UNKNOWN_TEXT, Dataset, spell
from c45.learner.learn import check_cost_names
from c45.learner.predicting.dealing import DEFAULT_SEED
from c45.learner.settings import DECLARED
from c45.learner.settings.presets import PRESETS
from c45.learner.settings.text import COST_PREFIX, parse_settings, spell_settings
from c45.migrations import accuracy_tab, numbered_links
from c45.state.actions import book_of
from c45.state.options import CASE, read_number
from c45.state.view import Validation, View
from c45.state.workspace import OWN, Workspace
from c45.tables.catalogue import DEFAULT_TABLE
from c45.tables.saving.packing import unpack
from c45.tables.translating import inverse, translated_settings, words_of
from c45.teach.algorithm import (
    MAIN,
    USUAL_PRESETS,
    Algorithm,
    conventions,
    lesson_conventions,
    places_on,
)
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.steps import SIDES

NONE = "none"
LINK_FORMAT = "2"

Query = Mapping[str, str]


def link_of(view: View, workspace: Workspace) -> str:
    """The query. The page is the address's path."""
    packed = workspace.packed.get(view.table, "")
    query = {"table": OWN if packed else view.table, "draft": view.draft}
    for place in (MAIN, *SIDES) if view.sides else (MAIN,):
        query |= _spelled(view, place, query["table"])
    if validation := view.validation:
        query["validation"] = "file" if validation.is_from_file else spell(validation.share)
        query["seed"] = str(validation.seed) if validation.share else ""
        is_doubtful = view.needs_validation_somewhere and not validation.is_for_method
        query["validation_stays"] = _flag(is_doubtful)
    query["link"] = LINK_FORMAT
    for page, options in sorted(view.options.items()):
        for name, text in sorted(options.texts().items()):
            query[name if page == view.page else f"{page}.{name}"] = text
    query |= {"lesson": view.lesson, "present": _flag(view.presenting)}
    query |= {"ask": _flag(view.asks_first), "lang": view.language, "data": packed}
    query = _with_names(query, inverse(words_of(view.table)))
    return urlencode({key: text for key, text in query.items() if text})


def _with_names(query: Query, words: Mapping[str, str]) -> dict[str, str]:
    """A link names the columns and values of our tables in English, whatever its language."""
    found = dict(query)
    for key, text in query.items() if words else ():
        start, dot, name = key.rpartition(".")
        if name == "choices":
            choices = translated_settings(parse_settings([(name, text)]), words)
            found[key] = spell_settings(choices)[name]
        elif name == "positive":
            found[key] = words.get(text, text)
        elif f"{start}{dot}".endswith((COST_PREFIX, CASE)):
            del found[key]
            found[f"{start}{dot}{words.get(name, name)}"] = words.get(text, text)
    return found


def _spelled(view: View, place: str, table: str) -> dict[str, str]:
    """The settings in force, so that a link means the same if a book's entry is corrected."""
    algorithm = view.algorithm(place)
    keys = spell_settings(algorithm.changes)
    if algorithm.conventions != _likely_conventions(algorithm, place, table, view.lesson):
        keys["conventions"] = algorithm.conventions or NONE
    if algorithm.conventions and algorithm.earlier_preset != USUAL_PRESETS[place]:
        keys["own_preset"] = algorithm.earlier_preset
    if place == MAIN:
        return {"preset": algorithm.preset} | keys
    return {place: algorithm.preset} | {f"{place}.{key}": keys[key] for key in keys}


def view_of(page: str, query: Query, workspace: Workspace) -> View:
    """A table that is packed into the link joins the workspace."""
    if query.get("link", LINK_FORMAT) != LINK_FORMAT:
        raise C45Error(tr("It is in a format that this release does not know."))
    page, query = accuracy_tab.upgraded(page, query)
    table, dataset = _table(query, workspace)
    query = _with_names(numbered_links.upgraded(page, query, dataset), words_of(table))
    lesson = next((each.key for each in LESSONS if each.key == query.get("lesson")), "")
    has_sides = any(key.partition(".")[0] in SIDES for key in query)
    algorithms = []
    for place in (MAIN, *SIDES) if has_sides else (MAIN,):
        algorithm = _algorithm(query, place, lesson)
        if dataset is not None and place in places_on(page):
            check_cost_names(dataset, algorithm.settings)
        algorithms.append(algorithm)
    view = View(
        page=page,
        table=table,
        draft=query.get("draft", ""),
        main=algorithms[0],
        sides=tuple(algorithms[1:]),
        lesson=lesson,
        presenting=query.get("present") == "1",
        asks_first=query.get("ask") == "1",
        language=language_in(query),
    )
    for name, options in view.options.items():
        texts = query if name == page else _after(f"{name}.", query)
        view = view.with_options(name, options.with_texts(texts))
    if dataset is not None:
        _check_case(view.case, dataset)
    return replace(view, validation=_validation(query, view))


def language_in(query: Query) -> str:
    return query["lang"] if query.get("lang") in codes() else ""


def _table(query: Query, workspace: Workspace) -> tuple[str, Dataset | None]:
    """The key of a link's table, and its rows unless the visitor may have changed them since."""
    if "data" in query:
        if (key := workspace.once_packed.get(query["data"], "")) in workspace.own_keys:
            return key, None
        reading = unpack(query["data"])
        return workspace.add_packed(reading, query["data"]), reading.dataset
    key = query.get("table", DEFAULT_TABLE)
    if key in workspace.offered:
        return key, workspace.reading(key).dataset
    if not key.startswith(OWN):
        raise C45Error(tr('There is no table "{table}".', table=key[:60]))
    if key in (*workspace.drafts, *workspace.own_keys):
        return key, None
    raise C45Error(
        tr(
            "Its table is not in the link. An uploaded file goes when its tab is closed, "
            "and a typed table stays in the browser that it was made in. "
            "Upload the table here, or pack it into a link there with Share."
        )
    )


def _algorithm(query: Query, place: str, lesson: str) -> Algorithm:
    keys = query if place == MAIN else _after(f"{place}.", query)
    pairs = [(key, keys[key]) for key in keys if key in DECLARED or key.startswith(COST_PREFIX)]
    table = query.get("table", "")
    given = Algorithm(USUAL_PRESETS[place])
    if preset := query.get("preset" if place == MAIN else place):
        given = Algorithm(preset)
    elif place == MAIN and book_of(table):
        given = conventions()[book_of(table)]
    algorithm = Algorithm(given.preset, {**given.changes, **parse_settings(pairs)})
    settings = algorithm.settings
    key = keys.get("conventions") or _likely_conventions(algorithm, place, table, lesson)
    if key in conventions() and conventions()[key].preset == algorithm.preset:
        earlier = keys.get("own_preset", "")
        algorithm = Algorithm(earlier if earlier in PRESETS else USUAL_PRESETS[place]).restarted(
            key
        )
    return algorithm.with_settings(settings)


def _likely_conventions(algorithm: Algorithm, place: str, table: str, lesson: str) -> str:
    """The conventions that a link implies, by having some of a book's or a lesson's settings."""
    key = book_of(table) if place == MAIN else ""
    key = lesson_conventions(lesson, place) if lesson else key
    if key not in conventions() or conventions()[key].preset != algorithm.preset:
        return ""
    given = conventions()[key].changes
    return key if not given or given.keys() & algorithm.changes.keys() else ""


def _validation(query: Query, view: View) -> Validation | None:
    is_for_method = view.needs_validation_somewhere and "validation_stays" not in query
    if query.get("validation") == "file":
        return Validation(is_from_file=True, is_for_method=is_for_method)
    share = read_number(query.get("validation", "0"), "validation")
    seed = read_number(query.get("seed", str(DEFAULT_SEED)), "seed")
    if not (0 <= share < 1 and 0 <= seed <= 2**31):
        raise C45Error(tr("Its share of validation rows, or its seed, is out of range."))
    return Validation(share, int(seed), is_for_method=is_for_method) if share else None


def _check_case(case: Mapping[str, str], dataset: Dataset) -> None:
    attributes = {each.name: each for each in dataset.attributes}
    for name, text in case.items():
        if name not in attributes:
            raise C45Error(
                tr(
                    'Its case has a value for "{attribute}", which is not in the table.',
                    attribute=name[:60],
                )
            )
        if attributes[name].numeric and text != UNKNOWN_TEXT:
            read_number(text, name)


def _after(prefix: str, query: Query) -> dict[str, str]:
    return {key.removeprefix(prefix): query[key] for key in query if key.startswith(prefix)}


def _flag(is_on: bool) -> str:
    return "1" if is_on else ""
