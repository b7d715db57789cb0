"""What the Download panel offers: an interactive page, and pictures of the tree."""

from functools import partial

from c45.document.trees.drawing import tree_file
from c45.document.trees.folding import PAGE_NODES
from c45.exports.site import CourseTable
from c45.language import counted, tr
from c45.language.phrases import with_colon
from c45.progress import without_progress
from c45.state.exported_pages import exported_file
from c45.tables.saving.sharing import for_sharing
from c45.teach.algorithm import places_on
from c45.ui.session import available, ui, visit
from c45.ui.toolbar.downloads import IN_THE_PANEL, download_button, file_stem
from c45.ui.toolbar.sharing import wants_row_names

LARGE_TREE = 150  # nodes
# A larger interactive page is made by a worker.
QUICK_STEPS = 80
QUICK_ROWS = 30


def tree_downloads() -> None:
    _interactive_page()
    if visit().view.page != "compare":
        _pictures()
    ui.text(tr("The worked solution is on Handouts."), "caption")


def _interactive_page() -> None:
    view = visit().view
    results = visit().results
    algorithms = [view.algorithm(place) for place in places_on(view.page)]
    nodes = sum(len(results.learned(each.settings).grown) for each in algorithms)
    with_row_names = wants_row_names(results.dataset, "page")
    dataset = for_sharing(results.dataset, with_row_names=with_row_names)
    download_button(
        tr("Download as an interactive page"),
        partial(exported_file, CourseTable(visit().title, dataset, view.table), algorithms),
        f"{file_stem()}-{'-'.join(each.preset for each in algorithms)}.html",
        (algorithms, with_row_names),
        is_large=nodes * len(dataset.attributes) > QUICK_STEPS or len(dataset) > QUICK_ROWS,
        key=f"{IN_THE_PANEL}page",
    )
    ui.text(
        tr("One file that plays the steps offline. Of a large tree, it holds only the top."),
        "caption",
    )


def _pictures() -> None:
    learned = visit().learned
    trees = {"tree": (tr("The tree that Build ends with"), learned.unpruned)}
    if learned.was_pruned:
        trees["pruned-tree"] = (tr("The smaller tree after pruning"), learned.tree)
    for name, (title, tree) in trees.items():
        ui.text(with_colon(title, counted.nodes(len(tree))), "caption")
        with ui.container(horizontal=True):
            for kind in available(("svg", "png", "dot")):
                make = partial(without_progress, partial(tree_file, tree, learned.dataset, kind))
                download_button(
                    kind.upper(),
                    make,
                    f"{file_stem()}-{visit().view.main.preset}-{name}.{kind}",
                    learned.settings,
                    is_large=len(tree) > LARGE_TREE,
                    key=f"{IN_THE_PANEL}{name}-{kind}",
                )
    if len(learned.unpruned) > PAGE_NODES:
        ui.text(
            tr("A picture holds the top {most} nodes. The DOT file holds all.", most=PAGE_NODES),
            "caption",
        )
