"""An experiment as a file: its table, its chart, or a page with both."""

from collections.abc import Sequence

from c45.exports.paper import document
from c45.learner.predicting.experiment import Point
from c45.player.pictures.plots import plot_svg
from c45.teach.evaluating import experiments

FORMATS = ("csv", "html", "svg")


def experiment_file(title: str, varied: str, points: Sequence[Point], kind: str) -> bytes:
    if kind == "csv":
        return experiments.points_file(varied, points)
    values = experiments.summaries(varied, points)
    chart = plot_svg(experiments.curves(varied, values), is_alone=True).encode()
    if kind == "svg":
        return chart
    said = experiments.what_it_shows(values, points[-1].repeat)
    blocks = [*said, experiments.legend(), experiments.figures_table(varied, values)]
    return document(title, blocks, kind).replace(b"</h1>", b"</h1>" + chart, 1)
