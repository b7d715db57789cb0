"""The whole workbook: the table, each node's working, the thresholds and the tree."""

import io
from datetime import datetime

import numpy as np
import xlsxwriter

from c45.document import remarks, words
from c45.document.printers.text import MAX_OUTLINE
from c45.document.trees.drawing import PNG_DPI, tree_file
from c45.document.trees.layout import NoFontError
from c45.document.trees.outline import outline
from c45.errors import C45Error
from c45.exports.excel.sheet import Worksheet
from c45.exports.excel.table import MAX_CONDITIONS, Selection, TableSheet
from c45.exports.excel.working import FIRST_CLASS, FigureCells, NodeWorking
from c45.language import InContext, tr
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.tree import Stop
from c45.progress import Progress
from c45.teach.context import NodeContext
from c45.teach.growth.reasons import REFUSALS, STOP_REASONS
from c45.teach.growth.scoring import can_be_scored
from c45.teach.solution.compact import MAX_LISTED
from c45.teach.solution.plan import Extent
from c45.teach.solution.whole import MAX_CELLS

USUAL_NODES = 500
MAX_FORMULAS = 100_000
MAX_READINGS = 50_000_000  # formulas times rows, since a count reads every row
CREATED = datetime(2000, 1, 1)  # so that the same solution is the same file
SCREEN_DPI = 96
NOT_STRETCHED = {"object_position": 3}  # with the cells under it


def workbook_file(learned: Learned, title: str, extent: Extent, progress: Progress) -> bytes:
    dataset = learned.dataset
    if len(dataset) * len(dataset.attributes) > MAX_CELLS:
        raise C45Error(
            tr(
                "A workbook holds a table of at most {most} cells. "
                "Keep fewer rows or columns, or choose another format.",
                most=MAX_CELLS,
            )
        )
    workbook = xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True})
    workbook.set_properties({"author": "c45", "created": CREATED})

    def sheet(name: InContext) -> Worksheet:
        return Worksheet(workbook, tr(name), extent.decimals)

    table = TableSheet(sheet(InContext("sheet", "Table")), dataset)
    working = sheet(InContext("sheet", "Working"))
    has_thresholds = learned.settings.thresholds and any(dataset.numeric_flags)
    thresholds = sheet(InContext("sheet", "Thresholds")) if has_thresholds else None
    nodes = extent.nodes or USUAL_NODES
    _GrowthWriter(learned, table, working, thresholds).write(title, nodes, progress)
    _write_trees(sheet(InContext("sheet", "Tree")), learned)
    working.worksheet.activate()
    workbook.close()
    return out.getvalue()


class _GrowthWriter:
    def __init__(
        self, learned: Learned, table: TableSheet, working: Worksheet, thresholds: Worksheet | None
    ) -> None:
        self._learned = learned
        self._table = table
        self._working = working
        self._thresholds = thresholds
        self._sheets = [each for each in (working, thresholds) if each]
        self._selections = {0: table.everyone}
        self._shares: dict[int, dict[int, str]] = {}  # of each node's branches

    def write(self, title: str, nodes: int, progress: Progress) -> None:
        learned = self._learned
        tree = learned.grown
        self._introduce(title)
        for index in range(len(tree)):
            here = NodeContext(learned.dataset, learned.settings, tree, index)
            if index == nodes or not self._has_room_for(here):
                return self._stop_at(index)
            progress(index / min(nodes, len(tree)))
            self._write_node(here)

    def _introduce(self, title: str) -> None:
        for sheet in self._sheets:
            sheet.line(title, look="title")
            sheet.line(
                tr(
                    "Every figure is a formula. If you change the table, the figures follow it, "
                    "but the tests, the marks and the tree do not."
                ),
                look="note",
            )
            sheet.worksheet.set_column(0, 1, 20)
            figures = FIRST_CLASS + len(self._learned.dataset.classes)
            sheet.worksheet.set_column(2, figures, 11)
            sheet.worksheet.set_column(figures + 1, figures + 5, 15)
            sheet.worksheet.set_landscape()
            sheet.worksheet.fit_to_pages(1, 0)

    def _has_room_for(self, here: NodeContext) -> bool:
        rows = len(here.dataset)
        lines = sum(
            np.count_nonzero(each.table.any(axis=1)) * (1 + MAX_LISTED * bool(each.gap))
            for each in here.candidates
        )
        formulas = sum(sheet.formula_count for sheet in self._sheets)
        formulas += int(lines) * (len(here.dataset.classes) + 4)
        in_table = self._table.sheet.formula_count
        return formulas + in_table <= MAX_FORMULAS and formulas * rows <= MAX_READINGS

    def _stop_at(self, index: int) -> None:
        if not index:
            raise C45Error(
                tr(
                    "The root alone needs more formulas than a spreadsheet can calculate quickly. "
                    "Keep fewer rows or columns, or choose another format."
                )
            )
        self._working.row += 1
        shortening = tr(
            "That is the first {shown} of {total} nodes. The others follow the same steps.",
            shown=index,
            total=len(self._learned.grown),
        )
        self._working.line(shortening)
        remarks.add(shortening)

    def _write_node(self, here: NodeContext) -> None:
        sheet = self._working
        decision = here.decision
        name = tr("Node {number}", number=here.index + 1)
        way = here.tree.conditions(here.index)
        place = words.place(here.dataset, way, MAX_CONDITIONS)  # no tree beside it shows the rest
        title = tr("{node}: {place}", node=name, place=place)
        selection = self._selection_of(here, name)
        working = NodeWorking(sheet, self._table, here, selection)
        working.begin(title, has_tests=bool(here.candidates))

        written: dict[int, FigureCells] = {}
        for candidate in here.candidates:
            refusal = decision.refusals.get(candidate.attribute)
            remark = tr(REFUSALS[refusal]) if refusal else ""
            if not can_be_scored(candidate):
                sheet.line(here.name(candidate), remark, look="note")
                continue
            is_winner = candidate is decision.winner
            if is_winner:
                remark = tr("wins the tie, as the first column") if decision.tied else tr("wins")
            written[candidate.attribute] = working.add_test(
                candidate, remark, is_highlighted=is_winner
            )
            self._write_thresholds(here, candidate, selection, title)
        if decision.average and len(decision.average.over) > 1:
            gains = [written[each.attribute].gain for each in decision.average.over]
            tests = [each.by_the_book or each for each in decision.average.over]
            working.add_average(gains, sum(each.gain for each in tests) / len(tests))

        if decision.winner is None:
            label = words.class_name(here.dataset, here.node.label).text
            reason = STOP_REASONS[here.node.stop or Stop.NO_TEST]
            sheet.line(tr("It is the leaf {label}, because {reason}.", label=label, reason=reason))
            return
        chosen = written.get(decision.winner.attribute)
        if chosen is None or decision.overruled:
            chosen = working.add_test(decision.winner, tr("chosen by hand"), is_highlighted=True)
        self._shares[here.index] = chosen.shares

    def _selection_of(self, here: NodeContext, name: str) -> Selection:
        if here.index:
            parent, branch = here.tree.links[here.index]
            test, _ = here.tree.conditions(here.index)[-1]
            share = self._shares[parent].get(branch, "0")
            self._selections[here.index] = self._table.below(
                self._selections[parent], test, branch, share, here.cases, name
            )
        return self._selections[here.index]

    def _write_thresholds(
        self, here: NodeContext, best: Candidate, selection: Selection, title: str
    ) -> None:
        if self._thresholds is None or best.gap is None:
            return
        search = here.thresholds(best.attribute)
        shown = np.sort((-search.scores).argsort(kind="stable")[:MAX_LISTED])
        working = NodeWorking(self._thresholds, self._table, here, selection)
        working.begin(title, has_tests=True)
        for cut in search.cuts[shown].tolist():
            is_best = cut == search.best_cut
            remark = tr("the best threshold") if is_best else ""
            working.add_test(search.candidate(cut), remark, is_highlighted=is_best)
        if len(shown) < len(search.cuts):
            self._thresholds.line(
                tr(
                    "The best {shown} of {total} thresholds.",
                    shown=len(shown),
                    total=len(search.cuts),
                ),
                look="note",
            )


def _write_trees(sheet: Worksheet, learned: Learned) -> None:
    trees = {tr("The tree"): learned.tree}
    if len(learned.tree) < len(learned.grown):
        trees = {tr("The tree as grown"): learned.grown, tr("The finished tree"): learned.tree}
    for title, tree in trees.items():
        sheet.line(title, look="title")
        for line in outline(tree, learned.dataset, MAX_OUTLINE).splitlines():
            sheet.line(line, look="outline")
        sheet.row += 1
    try:
        picture = io.BytesIO(tree_file(learned.tree, learned.dataset, "png"))
    except NoFontError as problem:
        sheet.line(str(problem), look="note")
        remarks.add(str(problem))
        return
    scale = SCREEN_DPI / PNG_DPI
    options = {"image_data": picture, "x_scale": scale, "y_scale": scale, "description": title}
    sheet.worksheet.insert_image(sheet.row, 0, "tree.png", options | NOT_STRETCHED)
