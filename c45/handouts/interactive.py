"""The player as a page that needs no server."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from c45.handouts.paper import filled
from c45.learner.evaluate import cross_validate
from c45.learner.learn import Learned
from c45.player.assets import BROWSER, one_module, styles
from c45.player.comparing import ComparisonScript
from c45.player.growth.recorded import RecordedGrowth
from c45.player.pruning import PruningScript
from c45.player.recording import record
from c45.player.script import Part, Script
from c45.player.working import on_screen
from c45.progress import Progress, no_progress, part_of
from c45.tables.catalogue import catalogue
from c45.teach.comparing.comparison import Side, difference
from c45.teach.comparing.summary import summary
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.trials import CONFIDENCES, try_alphas, try_confidences
from c45.teach.pruning.walk import PruningWalk

MAX_VALIDATED = 2000  # rows. A larger table goes without cross-validation, which would be slow
HINT = "With Ask first on, you can type each score before you see it."


class Page(NamedTuple):
    title: str
    scripts: Mapping[str, Script]  # by the name of their tab
    notes: Sequence[str] = ()  # under the player
    report: str = ""  # HTML, under the player too
    links: Mapping[str, str] | None = None  # where the scripts' buttons lead, if not to a tab
    home: tuple[str, str] | None = None  # in a site: the label and the address of the way back


def tree_page(learned: Learned, title: str, table: str = "") -> Page:
    """`table` is the key of a bundled table, for its credit."""
    walk, settings = GrowthWalk(learned), learned.settings
    onward = {len(walk) - 1: ("Go on to Prune", "prune")} if settings.prune else {}
    scripts: dict[str, Script] = {"build": RecordedGrowth(walk, onward)}
    if settings.prune:
        trials = []
        if _can_validate(learned) and settings.pruning == "cost_complexity":
            trials = try_alphas(learned)
        elif _can_validate(learned) and not settings.needs_validation:
            trials = try_confidences(learned, [*dict.fromkeys([*CONFIDENCES, settings.confidence])])
        scripts["prune"] = PruningScript(PruningWalk(learned), trials, has_offers=False)
    return Page(title, scripts, _about(learned, table))


def comparison_page(sides: Sequence[Side], name: str, table: str = "") -> Page:
    (left, right), validated = sides, None
    if _can_validate(left.learned):
        validated = [cross_validate(s.learned.dataset, s.learned.settings) for s in sides]
    return Page(
        f"{name}: {left.name} beside {right.name}",
        {"compare": ComparisonScript(sides, difference(left, right))},
        _about(left.learned, table),
        on_screen(summary(sides, validated)),
    )


def tree_player(
    learned: Learned, title: str, table: str = "", progress: Progress = no_progress
) -> bytes:
    return page_file(tree_page(learned, title, table), progress)


def comparison_player(
    sides: Sequence[Side], name: str, table: str = "", progress: Progress = no_progress
) -> bytes:
    return page_file(comparison_page(sides, name, table), progress)


def page_file(page: Page, progress: Progress = no_progress) -> bytes:
    """In a site, the pages share `shared_files()`."""
    tabs = {
        name: record(script, part_of(progress, at, len(page.scripts)))
        for at, (name, script) in enumerate(page.scripts.items())
    }
    data = {
        "tabs": {name: tab | {"note": _note(name, tab["cover"])} for name, tab in tabs.items()},
        "links": page.links or {},
    }
    style, code = '<link rel="stylesheet" href="player.css">', '<script src="player.js"></script>'
    if not page.home:
        files = shared_files()
        style, code = (
            f"<style>{files['player.css']}</style>",
            f"<script>{files['player.js']}</script>",
        )
    return filled(
        "player.html",
        title=escape(page.title),
        home='<a href="{1}">← {0}</a>'.format(*page.home) if page.home else "",
        tabs="".join(
            f'<button name="{n}">{n.title()}</button>' for n in tabs if n != page.title.lower()
        ),
        report=page.report + "".join(f'<p class="note">{escape(n)}</p>' for n in page.notes),
        data=script_literal(data),
        style=style,
        code=code,
    )


def shared_files() -> dict[str, str]:
    """The code is a plain script, since a browser will not load a module from a disk."""
    licence = (BROWSER / "font" / "OFL.txt").read_text(encoding="utf-8")
    page = (BROWSER / "page" / "page.css").read_text(encoding="utf-8")
    return {
        "player.css": f"/* The maths font:\n{licence}*/\n{styles()}\n{page}",
        "player.js": f'"use strict"\n{{\n{one_module(BROWSER / "page" / "page.js")}}}\n',
    }


def script_literal(value: object) -> str:
    """JSON in which no text can close the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _note(name: str, cover: Part) -> str:
    kept, count = len(cover["recorded"]), cover["count"]
    if kept < count:
        return f"This page holds only the top of the tree: {kept:,} of the {count:,} steps."
    return HINT if name == "build" else ""


def _can_validate(learned: Learned) -> bool:
    return 2 <= len(learned.dataset) <= MAX_VALIDATED


def _about(learned: Learned, table: str) -> list[str]:
    entry = catalogue().get(table)
    credit = [entry.notes, f"Source: {entry.credit}"] if entry else []
    return [
        *filter(None, credit),
        f"The class is {learned.dataset.target}.",
        *learned.dataset.notices,
    ]
