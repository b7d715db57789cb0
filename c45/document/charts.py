"""Altair charts. Each is built once, with fixed field names; users' text goes in only as data."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import altair as alt

from c45.document.blocks import Chart, Ranking, ThresholdChart
from c45.document.chart_data import Scores, Tally, Trial
from c45.document.formula import Number
from c45.document.numbers import figure
from c45.document.palette import ACCENT, MUTED, class_colour
from c45.document.printers.notation import shorten
from c45.document.text import rivals

BAR_HEIGHT = 24
LABEL_ROOM = 1.35  # the axis runs this far past the longest bar
BLANK = alt.Chart(alt.NamedData("rows"))  # layers made from one chart share the page's data
SECOND = "#B0579B"  # unlike the first classes' colours, so a score is not taken for a class
_TRIAL_MEASURES = ["Tree size", "Training accuracy", "Cross-validated accuracy"]

Spec = dict[str, Any]


class Plot(NamedTuple):
    spec: Spec
    rows: list[dict[str, Any]]
    height: int
    description: str


def built_once(build: Callable[[], Any]) -> Callable[[], Spec]:
    """Validating a chart takes Altair longer than all the rest of a step."""

    @cache
    def spec() -> Spec:
        whole = build().to_dict()
        return {
            key: part for key, part in whole.items() if key not in ("data", "datasets", "config")
        }

    return spec


def plot(chart: Chart) -> Plot:
    return _ranking(chart) if isinstance(chart, Ranking) else _thresholds(chart)


def series(field: str, names: list[str], colours: list[str]) -> alt.Color:
    scale = alt.Scale(domain=names, range=colours)
    return alt.Color(field, scale=scale, legend=alt.Legend(title=None, orient="right"))


def _ranking(chart: Ranking) -> Plot:
    scores = rivals(*(bar.score for bar in chart.bars))
    room = LABEL_ROOM * (max(bar.score for bar in chart.bars) or 1)
    rows = []
    for bar, score in zip(chart.bars, scores, strict=True):
        label = f"{chart.measure} {figure(score)}"
        label += "" if bar.standing == "eligible" else f", {bar.standing}"
        rows.append(bar._replace(name=shorten(bar.name))._asdict() | {"label": label, "room": room})
    return Plot(_ranking_spec(), rows, BAR_HEIGHT * len(rows) + 16, "The tests, best first")


@built_once
def _ranking_spec() -> Any:
    name = alt.Y("name:N", sort=None, title=None).axis(labelLimit=200, labelOverlap=False)
    base = BLANK.encode(x=alt.X("score:Q", axis=None), y=name)
    scale = alt.Scale(
        domain=["chosen", "eligible", "ruled out"], range=[ACCENT, MUTED, f"{MUTED}55"]
    )
    return alt.layer(
        base.mark_bar().encode(color=alt.Color("standing:N", scale=scale, legend=None)),
        base.mark_text(align="left", dx=5, color=MUTED, size=13).encode(text="label:N"),
        base.mark_rule(opacity=0).encode(x="room:Q"),
    )


def _thresholds(chart: ThresholdChart) -> Plot:
    rows = [
        {"threshold": each.threshold, "measure": name, "score": score, "best": each == chart.best}
        for each in chart.scores
        for name, score in (("IG", each.gain), ("IGR", each.ratio))
    ]
    return Plot(_thresholds_spec(), rows, 150, "IG and IGR at each threshold")


@built_once
def _thresholds_spec() -> Any:
    x = alt.X("threshold:Q", title="Threshold").scale(zero=False, nice=False, padding=12)
    lines = BLANK.mark_line(point=True).encode(
        x=x,
        y=alt.Y("score:Q", title=None).axis(tickCount=3),
        color=series("measure:N", ["IG", "IGR"], [ACCENT, SECOND]),
        tooltip=["threshold:Q", "measure:N", alt.Tooltip("score:Q", format=".3f")],
    )
    best = BLANK.transform_filter("datum.best && datum.measure == 'IG'").encode(x=x)
    rule = best.mark_rule(strokeDash=[4, 3], color=MUTED, size=2)
    return alt.layer(lines, rule, best.mark_text(text="best", y=-7, color=MUTED, size=13))


def confidence_plot(trials: Sequence[Trial], current: float) -> Plot:
    rows = [
        {"confidence": trial.confidence, "measure": name, "value": value, "current": current}
        for trial in trials
        for name, value in zip(_TRIAL_MEASURES, trial[1:], strict=True)
    ]
    return Plot(_confidence_spec(), rows, 260, "Tree size and accuracy at each confidence")


@built_once
def _confidence_spec() -> Any:
    lines = BLANK.mark_line(point=True).encode(
        x=alt.X("confidence:Q", title="Confidence"),
        color=series("measure:N", _TRIAL_MEASURES, [MUTED, ACCENT, SECOND]).legend(
            orient="bottom", title=None
        ),
    )
    is_size = alt.datum.measure == _TRIAL_MEASURES[0]
    sizes = alt.Y("value:Q", title="Nodes").axis(tickMinStep=1, grid=False)
    shares = alt.Y("value:Q", title="Accuracy").axis(format="%").scale(zero=False)
    return alt.layer(
        lines.transform_filter(~is_size).encode(y=shares),
        lines.transform_filter(is_size).encode(y=sizes),
        BLANK.mark_rule(strokeDash=[4, 3], color=MUTED).encode(x="max(current):Q"),
    ).resolve_scale(y="independent")


def column_plot(counts: Sequence[Tally], classes: Sequence[str]) -> Plot:
    rows = [
        {
            "value": shorten(each.group, 20),
            "class": shorten(classes[each.label]),
            "order": each.label,
            "colour": class_colour(each.label),
            "rows": each.rows,
        }
        for each in counts
    ]
    groups = len({row["value"] for row in rows})
    return Plot(_column_spec(), rows, 20 * groups + 50, "The rows with each value, by class")


@built_once
def _column_spec() -> Any:
    return BLANK.mark_bar().encode(
        x=alt.X("rows:Q", title=None).axis(tickMinStep=1, tickCount=4),
        y=alt.Y("value:N", sort=None, title=None).axis(labelLimit=130, labelOverlap=False),
        color=alt.Color("colour:N", scale=None),
        order="order:Q",
        tooltip=["value:N", "class:N", "rows:Q"],
    )


def scores_plot(scores: Sequence[Scores], everyone: Sequence[Scores]) -> Plot:
    """The axis has room for `everyone`, so that two charts share a scale."""
    room = LABEL_ROOM * max(max(each.gain, each.ratio) for each in everyone)
    rows = [
        {
            "test": shorten(each.test),
            "measure": name,
            "score": score,
            "label": figure(Number(score)),
            "room": room,
        }
        for each in scores
        for name, score in (("IG", each.gain), ("IGR", each.ratio))
    ]
    return Plot(_scores_spec(), rows, 40 * len(scores) + 20, "Each test's IG beside its IGR")


@built_once
def _scores_spec() -> Any:
    base = BLANK.encode(
        x=alt.X("score:Q", axis=None),
        y=alt.Y("test:N", sort=None, title=None).axis(labelLimit=200, labelOverlap=False),
        yOffset="measure:N",
    )
    bars = base.mark_bar().encode(color=series("measure:N", ["IG", "IGR"], [ACCENT, SECOND]))
    labels = base.mark_text(align="left", dx=4, color=MUTED, size=13).encode(text="label:N")
    return bars + labels + base.mark_rule(opacity=0).encode(x="room:Q")


def entropy_plot(entropies: Sequence[float], chosen: int) -> Plot:
    rows = [{"yes": yes, "H": h, "chosen": yes == chosen} for yes, h in enumerate(entropies)]
    return Plot(_entropy_spec(), rows, 200, "Entropy for each mix of two classes")


@built_once
def _entropy_spec() -> Any:
    base = BLANK.encode(
        x=alt.X("yes:Q", title="Rows that are Yes"), y=alt.Y("H:Q", title="Entropy H")
    )
    point = base.transform_filter("datum.chosen").mark_circle(size=180, color=ACCENT, opacity=1)
    return base.mark_line(interpolate="monotone", color=MUTED) + point
