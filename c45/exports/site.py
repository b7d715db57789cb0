"""A course site: a front page, the lessons, and each table's trees. Every link is relative."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from html import escape
from itertools import chain
from typing import Any, NamedTuple
from urllib.parse import quote

from c45.document.shortening import as_file_name
from c45.document.words import PAGE_NAMES
from c45.errors import C45Error
from c45.exports.interactive import Page, finish_page, page_file, shared_files, start_page
from c45.exports.paper import filled
from c45.language import Phrase, listed, tr
from c45.learner.data import Dataset
from c45.learner.settings.presets import configure
from c45.parallel import Mapper
from c45.player.lessons import LessonScript
from c45.progress import Progress, part_of, rest_of
from c45.tables.catalogue import catalogue
from c45.tables.reader import read_named
from c45.tables.saving.sharing import for_sharing
from c45.tables.source import Overrides
from c45.teach.algorithm import Algorithm, conventions, lesson_conventions, places_on
from c45.teach.lessons.syllabus import LESSONS, Lesson

STARTING_SHARE = 0.25  # of the time, roughly
FRONT_PAGE = {
    "title": Phrase("Decision trees, step by step"),
    "welcome": Phrase(
        "New to decision trees? Start with lesson 1. Then choose a table, and watch its tree grow."
    ),
    "lessons_title": PAGE_NAMES["lessons"],
    "tables_title": Phrase("Tables"),
    "about_tables": Phrase(
        "ID3 and C4.5 are two ways to grow a tree. Compare shows them side by side."
    ),
}


class CourseTable(NamedTuple):
    title: str
    dataset: Dataset
    key: str = ""  # of a bundled table


class Offer(NamedTuple):
    """One interactive page of the site."""

    file: str
    label: str
    table: CourseTable
    algorithms: Sequence[Algorithm]
    home: tuple[str, str]


# Each makes the page of one tree, or of two side by side.
PageMaker = Callable[[CourseTable, Sequence[Algorithm]], Page]
AppPageMaker = Callable[[CourseTable, Sequence[Algorithm]], bytes]


class Site:
    def __init__(
        self, page_of: PageMaker, changes: Mapping[str, Any], app_at: AppPageMaker | None = None
    ) -> None:
        """Plan a site.

        `changes` are to the settings of ID3 and C4.5. Lessons and books keep their own. With
        `app_at`, the site has `own.html`, and a table's pages are the app too.
        """
        self._page_of = page_of
        self._id3 = Algorithm("id3").with_settings(configure("id3", changes))
        self._c45 = Algorithm("c45").with_settings(configure("c45", changes))
        self._app_at = app_at
        self.problems: list[str] = []  # one for each page that could not be made

    def files(
        self, tables: Sequence[CourseTable], progress: Progress, mapper: Mapper | None = None
    ) -> dict[str, bytes]:
        stems = stems_of(tables)
        offers = [self._offers(table, stem) for table, stem in zip(tables, stems, strict=True)]
        files = {"lessons.html": page_file(_lessons())}
        everything = list(_lesson_pages())
        for offer in chain.from_iterable(offers):
            if self._app_at:
                with self._problem_noted(offer):
                    files[offer.file] = self._app_at(offer.table, offer.algorithms)
            else:
                everything.append(offer)
        # All pages are started first, so that the other processes never wait for this one.
        started = []
        for done, offer in enumerate(everything):
            with self._problem_noted(offer):
                page = self._page_of(offer.table, offer.algorithms)._replace(home=offer.home)
                started.append((offer, page, start_page(page, mapper)))
            progress(STARTING_SHARE * done / len(everything))
        for done, (offer, page, recordings) in enumerate(started):
            its_progress = part_of(rest_of(progress, STARTING_SHARE), done, len(started))
            with self._problem_noted(offer):
                files[offer.file] = finish_page(page, recordings, its_progress)
        files["index.html"] = self.front_page(offers, files)
        return files | {name: text.encode() for name, text in shared_files().items()}

    @contextmanager
    def _problem_noted(self, offer: Offer) -> Iterator[None]:
        try:
            yield
        except C45Error as error:
            self.problems.append(f"{offer.table.title}, {offer.label}. {error}")

    def _offers(self, table: CourseTable, stem: str) -> list[Offer]:
        kinds = {
            "id3": ("ID3", [self._id3]),
            "c45": ("C4.5", [self._c45]),
            "both": (tr("Compare"), [self._id3, self._c45]),
        }
        if table.key and catalogue()[table.key].book:
            kinds["book"] = (tr("As in the book"), [conventions()[table.key]])
        return [
            Offer(f"{stem}-{suffix}.html", label, table, algorithms, _contents())
            for suffix, (label, algorithms) in kinds.items()
        ]

    def front_page(self, offers: Sequence[Sequence[Offer]], made: Container[str]) -> bytes:
        words = {name: escape(tr(phrase)) for name, phrase in FRONT_PAGE.items()}
        lessons = "".join(
            f'<li><a href="lessons.html#at={each.key}">{escape(tr(each.title))}</a></li>'
            for each in LESSONS
        )
        tables = "".join(_row(its_offers, made) for its_offers in offers)
        own = ""
        if self._app_at:
            invitation = escape(tr("Use a table of your own"))
            about = escape(tr("It never leaves your computer."))
            own = f'<p><a href="own.html#page=data"><b>{invitation}</b></a>. {about}</p>'
        return filled("front.html", lessons=lessons, tables=tables, own=own, **words)


def _row(offers: Sequence[Offer], made: Container[str]) -> str:
    table = offers[0].table
    about = tr("The class is {target}.", target=table.dataset.target)
    if table.key:
        about = tr(catalogue()[table.key].teaches)
    if lacking := [each.label for each in offers if each.file not in made]:
        about += " " + tr("These could not be made for it: {pages}.", pages=listed(lacking))
    links = " ".join(
        f'<a href="{quote(each.file)}">{escape(each.label)}</a>'
        for each in offers
        if each.file in made
    )
    return f"<li><b>{escape(table.title)}</b><span>{escape(about)}</span><nav>{links}</nav></li>"


def _contents() -> tuple[str, str]:
    return tr("Contents"), "index.html"


def _lessons() -> Page:
    lessons = tuple(map(_without_a_server, LESSONS))
    links = {
        lesson.key: f"lesson-{number}.html#page={lesson.page}&at={lesson.step or ''}"
        for number, lesson in enumerate(lessons, start=1)
    }
    tabs = {"lessons": partial(LessonScript, lessons)}
    return Page(tr(PAGE_NAMES["lessons"]), tabs, links=links, home=_contents())


def _lesson_pages() -> Iterator[Offer]:
    """Each lesson leads to a page of its own, which has the lesson's settings."""
    for number, lesson in enumerate(map(_without_a_server, LESSONS), start=1):
        dataset = for_sharing(read_named(lesson.table, Overrides()).dataset, with_row_names=True)
        table = CourseTable(catalogue()[lesson.table].full_title, dataset, lesson.table)
        keys = (lesson_conventions(lesson.key, place) for place in places_on(lesson.page))
        algorithms = [conventions()[key] for key in keys]
        label = tr("Lesson {number}", number=number)
        back = (label, f"lessons.html#at={lesson.key}")
        yield Offer(f"lesson-{number}.html", label, table, algorithms, back)


def _without_a_server(lesson: Lesson) -> Lesson:
    if lesson.page not in ("predict", "evaluate"):
        return lesson
    return replace(lesson, page="build", invitation=Phrase("Watch this tree grow"))


def stems_of(tables: Sequence[CourseTable]) -> list[str]:
    """The start of each table's file names. No two are alike, even on a disk that ignores case."""
    stems: list[str] = []
    for table in tables:
        name = table.key or table.title.rsplit(".", 1)[0]
        stem = base = as_file_name(name.casefold()) or "table"
        for copy in range(2, len(stems) + 2):
            stem = f"{base}-{copy}" if stem in stems else stem
        stems.append(stem)
    return stems
