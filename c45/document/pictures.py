"""The pictures inside a step, as plain figures. `player/pictures/` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from c45.document.formula import Count, Number
from c45.document.text import ClassName, Text
from c45.language import Phrase


class Area(NamedTuple):
    name: Text
    width: float  # a share of the rows
    height: float
    key: str = ""
    swatch: int | None = None  # of the class whose colour it has
    caption: str = ""  # on the bar, where there is room, in place of its bare height


@dataclass(frozen=True)
class Areas:
    """An entropy as an area. A gain is the difference between two."""

    before: Area | None
    parts: Sequence[Area]
    results: Sequence[Text]  # the last is the step's answer
    reading: str  # how to read the picture


class Bar(NamedTuple):
    name: str
    score: Number | Count | None
    standing: Literal["chosen", "eligible", "ruled out"] = "eligible"
    remark: Text = ()
    key: str = ""


@dataclass(frozen=True)
class Ranking:
    measure: str | Phrase
    bars: Sequence[Bar]
    reach: float = 0.0  # a score that must fit too, so that two rankings share a scale
    caption: str = ""


@dataclass(frozen=True)
class Curve:
    """An impurity, for each number of rows that one of two classes could have."""

    heights: Sequence[float]
    highlighted: int
    across: str
    family: Mapping[str, Sequence[float]] = field(default_factory=dict)  # to draw beside it
    last: str = ""  # on the axis, if not the number of rows


class Sketch(NamedTuple):
    """A node, with at most one level of branches below it."""

    title: Text
    about: Text
    branches: Sequence[tuple[str, "Sketch"]] = ()


class Form(NamedTuple):
    """One form that a part of the tree could take, and the errors expected of it."""

    name: str
    errors: float  # on the training rows; the rest of the estimate allows for bad luck
    estimate: Number
    sketch: Sketch | None = None
    is_chosen: bool = False


@dataclass(frozen=True)
class Forms:
    forms: Sequence[Form]


class Trial(NamedTuple):
    """The tree that one confidence or alpha leaves, and its accuracy."""

    strength: float | None  # None: no pruning
    size: int
    training: float
    validated: float


@dataclass(frozen=True)
class Trials:
    trials: Sequence[Trial]  # from no pruning to the most
    size_on_show: int
    best_size: int | None = None


@dataclass(frozen=True)
class ByDepth:
    """The share of errors, if the tree is cut off at each depth."""

    depths: Sequence[int]
    training: Sequence[float]
    unseen: Sequence[float]
    unseen_rows: str  # their name
    highlighted: int | None = None


class Tally(NamedTuple):
    """How many rows of one class have a value, or one of a group of values."""

    group: str
    label: int
    rows: float


class MatrixCell(NamedTuple):
    number: int
    rows: float
    outcome: str  # TP, FP, FN or TN
    keys: Sequence[str]  # of the measures and terms that light it


@dataclass(frozen=True)
class Matrix:
    """A confusion matrix, with a row for each true class and a column for each predicted one."""

    classes: Sequence[ClassName]
    cells: Sequence[Sequence[MatrixCell]]
    can_be_opened: bool
    opened: int | None = None


class Expected(NamedTuple):
    branch: str
    label: ClassName
    observed: float
    expected: float


@dataclass(frozen=True)
class Observed:
    """Each count as a bar, with a line where chance would put it."""

    counts: Sequence[Expected]


class Illustration:
    """A picture that needs more than plain figures, so that only a higher layer can draw it."""


Picture = Illustration | Areas | Ranking | Curve | Forms | Trials | ByDepth | Matrix | Observed
