"""A course site: a front page, the lessons, and each table's trees. Every link is relative."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from c45.errors import C45Error
from c45.handouts.interactive import Page, comparison_page, page_file, shared_files, tree_page
from c45.handouts.paper import filled
from c45.learner.data import Dataset
from c45.learner.dealing import with_needed_validation
from c45.learner.learn import Learned, learn
from c45.player.lessons import LessonScript
from c45.progress import Progress, no_progress
from c45.tables.catalogue import catalogue
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from c45.teach.comparing.comparison import Side
from c45.teach.lessons.syllabus import LESSONS, Lesson
from c45.teach.presets import changes_in_words
from c45.teach.setup import Setup, book_setup, lesson_setups, side_names

CONTENTS = ("Contents", "index.html")
ID3, C45 = Setup("id3"), Setup("c45")


class CourseTable(NamedTuple):
    title: str
    dataset: Dataset
    key: str = ""  # of a bundled table


def site(tables: Sequence[CourseTable], progress: Progress = no_progress) -> dict[str, bytes]:
    files, rows = dict(_lessons()), []
    for done, (table, stem) in enumerate(zip(tables, _stems(tables), strict=True), 1):
        offered = {"ID3": ("id3", [ID3]), "C4.5": ("c45", [C45]), "Compare": ("both", [ID3, C45])}
        if table.key and catalogue()[table.key].book:
            offered["As in the book"] = ("book", [book_setup(table.key)])
        links = []
        for label, (suffix, setups) in offered.items():
            name = f"{stem}-{suffix}.html"
            files[name] = _file(table, setups, CONTENTS)
            links.append(f'<a href="{quote(name)}">{label}</a>')
        about = (
            catalogue()[table.key].teaches if table.key else f"The class is {table.dataset.target}."
        )
        rows.append(
            f"<li><b>{escape(table.title)}</b><span>{escape(about)}</span>"
            f"<nav>{' '.join(links)}</nav></li>"
        )
        progress(done / len(tables))
    lessons = (f'<li><a href="lessons.html#at={n.key}">{escape(n.title)}</a></li>' for n in LESSONS)
    files["index.html"] = filled("front.html", lessons="".join(lessons), tables="".join(rows))
    return files | {name: text.encode() for name, text in shared_files().items()}


def _lessons() -> Iterator[tuple[str, bytes]]:
    """Each lesson leads to a page of its own, which has the lesson's settings."""
    lessons, links = tuple(map(_without_a_server, LESSONS)), {}
    for number, lesson in enumerate(lessons):
        dataset = read_named(lesson.table, Overrides()).dataset
        table = CourseTable(catalogue()[lesson.table].full_title, dataset, lesson.table)
        keys = ("left", "right") if lesson.page == "compare" else ("main",)
        name = f"lesson-{number + 1}.html"
        links[lesson.key] = f"{name}#page={lesson.page}&at={lesson.step or ''}"
        back = (f"Lesson {number + 1}", f"lessons.html#at={lesson.key}")
        yield name, _file(table, [lesson_setups(number)[key] for key in keys], back)
    page = Page("Lessons", {"lessons": LessonScript(lessons)}, links=links, home=CONTENTS)
    yield "lessons.html", page_file(page)


def _without_a_server(lesson: Lesson) -> Lesson:
    is_live = lesson.page == "predict"
    return replace(lesson, page="build", invitation="Watch this tree grow") if is_live else lesson


def _file(table: CourseTable, setups: Sequence[Setup], home: tuple[str, str]) -> bytes:
    try:
        trees = [_learned(table.dataset, each) for each in setups]
        if len(trees) == 1:
            page = tree_page(trees[0], f"{table.title}, by {setups[0].title}", table.key)
        else:
            changes = (changes_in_words(each.changes) for each in setups)
            sides = list(map(Side, side_names(setups), trees, changes))
            page = comparison_page(sides, table.title, table.key)
        return page_file(page._replace(home=home))
    except C45Error as error:
        raise C45Error(f"{table.title}: {error}") from None


def _learned(dataset: Dataset, setup: Setup) -> Learned:
    return learn(with_needed_validation(dataset, setup.settings), setup.settings)


def _stems(tables: Sequence[CourseTable]) -> list[str]:
    """No two are alike, even on a disk that ignores case."""
    stems: list[str] = []
    for table in tables:
        words = re.findall(r"[^\W_]+", (table.key or table.title.rsplit(".", 1)[0]).casefold())
        stem = base = "-".join(words)[:50] or "table"
        for copy in range(2, len(stems) + 2):
            stem = f"{base}-{copy}" if stem in stems else stem
        stems.append(stem)
    return stems
