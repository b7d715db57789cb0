"""What an experiment shows: its curves, one sentence about them, and its figures."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from c45.document.blocks import Block, Table, note, paragraph
from c45.document.charts import Plot
from c45.document.formula import Count
from c45.document.palette import ACCENT, MUTED
from c45.document.text import Percent, Sayable, say
from c45.language import Phrase, listed, tr
from c45.language.current import in_digits
from c45.learner.predicting.experiment import OF_THE_ROWS, Point
from c45.learner.settings import DECLARED, title_of
from c45.learner.settings.declaration import OneOf
from c45.tables.saving.writing import to_csv

TITLES = {
    "rows": Phrase("Training rows: share or number"),
    "validation": Phrase("Validation share"),
}


class Spread(NamedTuple):
    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, figures: Sequence[float]) -> "Spread":
        return cls(fmean(figures), min(figures), max(figures))


class Summary(NamedTuple):
    """One value, over all the repeats."""

    name: str
    training: Spread
    test: Spread
    nodes: float


def title_of_varied(varied: str) -> str:
    return str(TITLES.get(varied) or DECLARED[varied].label)


def _name(varied: str, value: Any) -> str:
    if varied in DECLARED and isinstance(DECLARED[varied].values, OneOf):
        return title_of(varied, value)
    if value is None or isinstance(value, bool):
        return {None: tr("No limit"), True: tr("On"), False: tr("Off")}[value]
    if varied in OF_THE_ROWS and value <= 1:
        return in_digits(f"{100 * value:g}%")
    return in_digits(f"{value:g}")


def summaries(varied: str, points: Sequence[Point]) -> list[Summary]:
    count = sum(each.repeat == 1 for each in points)
    return [
        Summary(
            _name(varied, its[0].value),
            Spread.of([each.training_accuracy for each in its]),
            Spread.of([each.test_accuracy for each in its]),
            fmean(each.nodes for each in its),
        )
        for its in (points[at::count] for at in range(count))
    ]


def best_of(values: Sequence[Summary]) -> int:
    """The position of the highest test accuracy. Of equal ones, that of the smallest tree."""
    return max(
        range(len(values)), key=lambda at: (round(values[at].test.mean, 9), -values[at].nodes)
    )


def curves(varied: str, values: Sequence[Summary]) -> Plot:
    series = ((tr("Training rows"), MUTED, "training"), (tr("Test rows"), ACCENT, "test"))
    rows = [
        {"position": at, "value": each.name, "series": name, "colour": colour}
        | {"nodes": round(each.nodes)}
        | {key: round(figure, 4) for key, figure in getattr(each, field)._asdict().items()}
        for name, colour, field in series
        for at, each in enumerate(values)
    ]
    description = tr("Accuracy on the training rows and on the test rows, for each value")
    return Plot("curves", rows, 275, description, title_of_varied(varied), tr("Accuracy"))


def what_it_shows(values: Sequence[Summary], repeats: int) -> Iterator[Block]:
    best = values[best_of(values)]
    highest = say(
        "The test accuracy is highest at “{value}”, with {test}. "
        "The training accuracy there is {training}.",
        value=best.name,
        test=Percent(best.test.mean),
        training=Percent(best.training.mean),
    )
    close = [each.name for each in values if each is not best and each.test.high >= best.test.low]
    if not any(each.test.high > each.test.low for each in values):
        spread = say("There is no spread to show how much of a difference is chance.")
        if repeats == 1:
            spread = say("Repeat it over several seeds to see how much of a difference is chance.")
    elif close:
        spread = say(
            "Any difference from {values} is within the spread, so it may be chance.",
            values=listed([f"“{name}”" for name in close]),
        )
    else:
        spread = say("Its lead is larger than the spread.")
    yield paragraph(highest, spread if len(values) > 1 else ())


def legend() -> Block:
    return note(
        "A band reaches from the lowest to the highest repeat. "
        "At the top are the trees' average numbers of nodes."
    )


def figures_table(varied: str, values: Sequence[Summary]) -> Table:
    rows: list[list[Sayable]] = [
        [
            each.name,
            Count(round(each.nodes, 1)),
            Percent(each.training.mean),
            *map(Percent, each.test),
        ]
        for each in values
    ]
    header = [title_of_varied(varied), tr("Nodes"), tr("Training rows"), tr("Test rows")]
    return Table([*header, tr("Lowest"), tr("Highest")], rows, [best_of(values)])


def points_file(varied: str, points: Sequence[Point]) -> bytes:
    rows = (
        [str(value).lower(), *(f"{figure:.6g}" for figure in figures)] for value, *figures in points
    )
    return to_csv([[varied, *Point._fields[1:]], *rows])
