"""Altair charts. Each is built once, with fixed field names; users' text goes in only as data."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import altair as alt

from c45.document.chart_data import Scores, Tally, Trial
from c45.document.formula import Number
from c45.document.numbers import figure
from c45.document.palette import ACCENT, MUTED, class_colour, swatch
from c45.document.shortening import shorten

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


def series(field: str, names: list[str], colours: list[str]) -> alt.Color:
    scale = alt.Scale(domain=names, range=colours)
    return alt.Color(field, scale=scale, legend=alt.Legend(title=None, orient="right"))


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
            "value": shorten(each.group, (other.group for other in counts), 20),
            "class": shorten(classes[each.label], classes),
            "order": each.label,
            "colour": class_colour(swatch(classes, each.label)),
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
            "test": shorten(each.test, (other.test for other in everyone)),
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
