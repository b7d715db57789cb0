"""The picture of a threshold search: the sorted values, and under them each cut's score."""

from html import escape

import numpy as np

from c45.document import words
from c45.document.caching import cached_per_object
from c45.document.formula import Exact, Number
from c45.document.numbers import figure
from c45.language import tr
from c45.learner.growth.splits import ThresholdSearch
from c45.player.growth.icons import NUMBERED, ONE_BY_ONE, bar, icons
from c45.player.script import Part
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.thresholds import cuts_shown, threshold_of

MAX_COLUMNS = 60  # with more values than this, a column stands for a range of them
LABEL_ROOM = 84  # characters along the axis
ON_A_PHONE = 48


class CutPicture:
    def __init__(self, here: NodeContext, search: ThresholdSearch) -> None:
        self.here = here
        self.search = search
        self.shown = cuts_shown(search)
        self._best = float(search.scores.max())
        self._measure = str(CRITERION_WORDS[here.settings.cut_criterion].symbol)
        count = len(search.values)
        # Each column ends with one of these values.
        self._ends = np.unique(
            np.linspace(0, count, min(count, MAX_COLUMNS) + 1)[1:].round().astype(int) - 1
        )

    @cached_per_object(most=1000)
    def stop(self, cut: int) -> Part:
        """A place where the cut can stand."""
        search = self.search
        threshold = threshold_of(search, cut)
        score = search.scores.item(search.cuts.searchsorted(cut))
        best = self._best
        return {
            "threshold": threshold,
            "label": f"≤ {figure(Exact(threshold))}",
            "score": f"{self._measure} {figure(Number(score, (best,)))}",
            "x": round((cut + 1) / len(search.values), 5),
            "y": round(score / best if best > 0 else 0.0, 4),
        }

    def frame(self) -> Part:
        stops = [self.stop(cut) for cut in self.shown]
        best = self.shown.index(self.search.best_cut)
        name = words.attribute_name(self.here.dataset, self.search.attribute)
        is_sample = len(self.shown) < len(self.search.cuts)
        return {
            "stops": stops,
            "best": best,
            "name": name,
            "isSample": is_sample,
            "html": self._html(stops, best),
        }

    def _html(self, stops: list[Part], best: int) -> str:
        points = [f"{100 * stop['x']:.2f},{100 - 100 * stop['y']:.2f}" for stop in stops]
        dots = "".join(f"M{point}h.001" for point in points) if len(points) <= MAX_COLUMNS else ""
        label = escape(tr("best"))
        curve = (
            '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">'
            f'<polyline points="{" ".join(points)}"/><path d="{dots}"/></svg>'
            f'<b class="best" style="--x:{stops[best]["x"]};--y:{stops[best]["y"]}">{label}</b>'
        )
        return (
            f'<div class="values">{self._columns()}</div>'
            f'<div class="curve answer"><span>{escape(self._measure)}</span>{curve}</div>'
        )

    def _columns(self) -> str:
        dataset = self.here.dataset
        cases = self.here.cases
        search = self.search
        numbers = self.here.settings.arithmetic.stored(
            dataset.cells.numbers[cases.rows, search.attribute]
        )
        positions = search.values[self._ends].searchsorted(numbers)
        columns, _ = cases.by_branch(np.where(np.isnan(numbers), -1, positions))
        written = dataset.cells.numbers[:, search.attribute]
        labels = [figure(Exact(float(written[part.rows].max()))) for part in columns.values()]
        letters = len(labels) * (max(map(len, labels)) + 1)
        every = 1 + letters // LABEL_ROOM
        on_a_phone = every if letters / every <= ON_A_PHONE else 2 * every
        heaviest = max(part.weight for part in columns.values())
        size = len(cases.rows)
        if max(len(part.rows) for part in columns.values()) > 4 or len(columns) > 20:
            size = max(size, NUMBERED + 1)  # numbered icons would not fit
        widths = np.diff(self._ends, prepend=-1).tolist()
        drawn = []
        for position, part in columns.items():
            stack = icons(dataset, part, size)
            if size > ONE_BY_ONE:
                stack = bar(dataset, part)
            label = labels[position] if position % every == 0 else ""
            style = f"flex:{widths[position]};--h:{part.weight / heaviest:.3f}"
            look = ' class="spare"' if position % on_a_phone else ""
            drawn.append(f'<div style="{style}">{stack}<span{look}>{label}</span></div>')
        return "".join(drawn)
