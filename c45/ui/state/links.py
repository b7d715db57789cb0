"""A link: the table, the settings and the step, under keys that never change."""

import math
from collections.abc import Mapping
from urllib.parse import urlencode

from c45.errors import C45Error
from c45.learner.data import UNKNOWN_MARK, spell
from c45.learner.learn import check_cost_names
from c45.learner.settings import DECLARED
from c45.learner.settings.text import COST_PREFIX, parse_settings, spell_settings
from c45.tables.cases import Value
from c45.tables.catalogue import FIRST_TABLE, catalogue
from c45.tables.saving.packing import unpack
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.setup import Setup, book_setup
from c45.teach.steps import Address
from c45.ui.state.held import Held
from c45.ui.state.numbered_links import settings_implied
from c45.ui.state.session import STEPPED_PAGES, Session, new_key

VERSION = "2"
OWN_TABLE = "own"
CASE_PREFIX = "case."
NOT_OURS = {"embed", "embed_options"}
# For each set of settings: the key of its preset, and what its other keys begin with.
SETUP_KEYS = {"main": ("preset", ""), "left": ("left", "left."), "right": ("right", "right.")}

Query = Mapping[str, str]


def session_from(query: Query, page: str, earlier: Session | None = None, own: str = "") -> Session:
    """The view that a link names. `own` is an upload of the `earlier` session that it may mean."""
    if query.get("link", VERSION) != VERSION:
        raise C45Error("It is in a format that this release does not know.")
    visitor = Session()
    table = query.get("table", visitor.table)
    if page == "build" and query.keys() <= NOT_OURS:
        visitor.table = FIRST_TABLE
    elif earlier and table == OWN_TABLE and own in earlier.own:
        visitor.table, visitor.own = own, {own: earlier.own[own]}
    elif "data" in query:
        visitor.use_own(unpack(query["data"]), new_key())
        visitor.packed[visitor.table] = query["data"]
    elif table in catalogue():
        visitor.table = table
    elif table == OWN_TABLE:
        raise C45Error(
            "Its table was an upload, which stays in the browser tab that it was made in. Upload "
            "it here too, or pack it into a link there with Share."
        )
    else:
        raise C45Error(f'There is no table "{table[:60]}".')
    visitor.setups["main"] = book_setup(visitor.table)  # unless the link has a preset
    _read_setups(visitor, query, page)
    _read_validation(visitor, query)
    _read_step(visitor, query, page)
    _read_case(visitor, query)
    visitor.presenting = query.get("present") == "1"
    visitor.tabs[page] = query.get("tab", "")
    visitor.lesson = next(
        (n for n, each in enumerate(LESSONS) if each.key == query.get("lesson")), None
    )
    if visitor.lesson is not None:
        visitor.steps.setdefault("lessons", Address((), query["lesson"]))
    return visitor


def follow_link(visitor: Session, query: Query, page: str, own: str) -> None:
    """Show what a link names, and keep the rest: uploads, answers and the other pages' steps."""
    linked = session_from(query, page, visitor, own)
    if linked.lesson != visitor.lesson:
        visitor.end_lesson()
    if linked.packed:
        known = (key for key, packed in visitor.packed.items() if packed == query["data"])
        visitor.use_own(linked.reading, next(known, new_key()))
        visitor.packed[visitor.table] = query["data"]
    elif linked.table != visitor.table:
        visitor.choose_table(linked.table)
    if visitor.lesson is None:
        visitor.lesson, visitor.before_lesson = linked.lesson, visitor.setups.copy()
    for key in setups_on(page):
        if linked.setups[key] != visitor.setups[key]:
            visitor.choose_setup(key, linked.setups[key])
    if linked.held.share != visitor.held.share or (
        linked.held.share and linked.held.seed != visitor.held.seed
    ):
        visitor.hold(linked.held._replace(file=visitor.held.file))
    visitor.jump(page, linked.steps.get(page))
    visitor.within_step |= linked.within_step
    visitor.tabs |= linked.tabs
    visitor.presenting = linked.presenting
    visitor.case = linked.case if page == "predict" else visitor.case


def query_of(visitor: Session, page: str) -> str:
    query = {"table": OWN_TABLE if visitor.is_own else visitor.table}
    for key in setups_on(page):
        (preset_key, prefix), setup = SETUP_KEYS[key], visitor.setups[key]
        query[preset_key] = setup.preset
        query |= {prefix + name: text for name, text in spell_settings(setup.changes).items()}
    step = visitor.steps.get(page, "") if page in STEPPED_PAGES else ""
    case = visitor.case if page == "predict" else {}
    optional = {
        "validation": spell(visitor.held.share) if visitor.held.share else "",
        "seed": str(visitor.held.seed) if visitor.held.share else "",
        "link": VERSION,
        "step" if isinstance(step, int) else "at": str(step),
        **{key: spell(value) for key, value in visitor.within_step.get(page, {}).items()},
        "tab": visitor.tabs.get(page, ""),
        **{CASE_PREFIX + name: _spell_value(value) for name, value in case.items()},
        "lesson": "" if visitor.lesson is None else LESSONS[visitor.lesson].key,
        "present": "1" if visitor.presenting else "",
        "data": visitor.packed.get(visitor.table, ""),
    }
    return urlencode(query | {key: text for key, text in optional.items() if text})


def setups_on(page: str) -> tuple[str, ...]:
    return ("left", "right") if page == "compare" else ("main",)


def _with_prefix(query: Query, prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): v for key, v in query.items() if key.startswith(prefix)}


def _read_setups(visitor: Session, query: Query, page: str) -> None:
    for key, (preset_key, prefix) in SETUP_KEYS.items():
        pairs = _with_prefix(query, prefix).items()
        changes = parse_settings(
            p for p in pairs if p[0] in DECLARED or p[0].startswith(COST_PREFIX)
        )
        preset = query.get(preset_key, visitor.setups[key].preset)
        implied = settings_implied(query, preset, visitor.dataset) if key in setups_on(page) else {}
        if implied.keys() - changes.keys():
            visitor.implied.add(key)
        given = {} if preset_key in query else visitor.setups[key].changes
        visitor.setups[key] = Setup(preset, given | implied | changes)
        check_cost_names(visitor.dataset, visitor.setups[key].settings)


def _read_validation(visitor: Session, query: Query) -> None:
    share, seed = (_number(query.get(key, "0"), key) for key in ("validation", "seed"))
    if not (0 <= share < 1 and 0 <= seed <= 2**31):
        raise C45Error("Its share of validation rows, or its seed, is out of range.")
    visitor.helds[visitor.table] = Held(share, int(seed)) if "seed" in query else Held(share)


def _read_step(visitor: Session, query: Query, page: str) -> None:
    if "at" in query:
        visitor.steps[page] = Address.read(query["at"])
    elif (step := query.get("step")) is not None:
        if not (step.isascii() and step.isdigit() and len(step) < 12):
            raise C45Error("Its step is not a whole number.")
        visitor.steps[page] = int(step)
    visitor.within_step[page] = {k: _number(query[k], k) for k in ("cut", "more") if k in query}


def _read_case(visitor: Session, query: Query) -> None:
    attributes = {each.name: each for each in visitor.dataset.attributes}
    for name, text in _with_prefix(query, CASE_PREFIX).items():
        if name not in attributes:
            raise C45Error(
                f'Its case has a value for "{name[:60]}", and the table has no such column.'
            )
        value: Value = None if text == UNKNOWN_MARK else text
        visitor.case[name] = _number(text, name) if value and attributes[name].numeric else value


def _spell_value(value: Value) -> str:
    return (value or UNKNOWN_MARK) if value is None or isinstance(value, str) else spell(value)


def _number(text: str, name: str) -> float:
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise C45Error(f"Its value for {name} is not a number.")
