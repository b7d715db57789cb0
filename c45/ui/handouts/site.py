"""A course site, as one zip file."""

from collections.abc import Sequence
from functools import partial

from c45.document.blocks import heading, note, sentence
from c45.exports.archives import zipped
from c45.exports.site import CourseTable
from c45.language import tr
from c45.language.phrases import with_colon
from c45.progress import Progress
from c45.tables.catalogue import catalogue
from c45.tables.saving.sharing import for_sharing
from c45.ui.blocks import show
from c45.ui.forms import checkbox, stored
from c45.ui.html.publishing import site_files
from c45.ui.session import session, ui, visit
from c45.ui.shell import refusals_shown, two_columns
from c45.ui.toolbar.downloads import download_button
from c45.ui.toolbar.sharing import row_names_label


def course_site() -> None:
    left, right = two_columns("homework")
    with left, refusals_shown():
        show([heading("Which tables should the site have?")])
        tables = [_table(key) for key in _choose_tables()]
        has_app = checkbox(tr("Add the whole app, for students' own tables"), "site-app", True)
        if has_app:
            show([note("It adds 16 MB, which this app downloads the first time.")])
        about = [(each.title, each.dataset.cache_key) for each in tables], has_app
        order = visit().results.name_of(about)
        ordered = stored("site-ordered", "")
        ui.button(tr("Make the site"), _order, order, type="primary", disabled=not tables)
        if ordered.value == order:
            _offer(order, tables, has_app)
    with right:
        contents = sentence(
            "A folder of pages that need no server: the lessons, and for each table ID3, C4.5 "
            "and their comparison, with their usual settings. "
            "Unzip it, open index.html to try it, and put it where your students can reach it."
        )
        privacy = sentence(
            "Anyone who can open the site can read the class and the columns in use."
        )
        show([heading("What do you get?"), contents, privacy])


def _choose_tables() -> list[str]:
    workspace = visit().workspace
    usable = (*workspace.tables, *workspace.offered)
    keys = {title: key for key, title in workspace.titles.items() if key in usable}
    field = stored("site-tables", [visit().view.table])
    chosen = [title for title, key in keys.items() if key in field.value]

    def change(titles: list[str]) -> None:
        field.change([keys[title] for title in titles])

    ui.several(tr("Tables"), field.key, list(keys), chosen, change, placeholder=tr("Choose tables"))
    return [keys[title] for title in chosen]


def _table(key: str) -> CourseTable:
    workspace = visit().workspace
    dataset = workspace.reading(key).dataset
    title = workspace.titles[key]
    label = row_names_label(dataset)
    with_row_names = bool(label) and checkbox(with_colon(title, label), f"names-site-{key}")
    shared = for_sharing(dataset, with_row_names=with_row_names)
    return CourseTable(title, shared, key if key in catalogue() else "")


def _order(order: str) -> None:
    session().stopped.clear()
    visit().results.unshared.pop(visit().results.name_of(order), None)  # a download may work now
    visit().workspace.set_field("site-ordered", order)


def _offer(order: str, tables: Sequence[CourseTable], has_app: bool) -> None:
    work = partial(site_archive, tables, has_app)
    archive, problems = visit().results.private.slowly(
        order, tr("Making the site"), work, is_large=True
    )
    download_button(tr("Download the site"), lambda _: archive, "site.zip", type="primary")
    for problem in problems:
        ui.text(tr("Left out: {problem}", problem=problem), "warning")


def site_archive(
    tables: Sequence[CourseTable], has_app: bool, progress: Progress
) -> tuple[bytes, list[str]]:
    files, problems = site_files(tables, {}, has_app, progress)
    return zipped(files), problems
