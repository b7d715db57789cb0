"""What a method of pruning must be able to say. Each method's file ends with its `MethodWords`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from c45.document.blocks import Block
from c45.document.pictures import Picture, Trial
from c45.document.text import Sayable, Text
from c45.language import Phrase
from c45.learner.learn import Learned
from c45.progress import Progress
from c45.teach.pruning.history import JudgedTest
from c45.teach.walk import Stage

Telling = Callable[[JudgedTest, Any], Iterator[Block]]  # of a test, and the method's verdict on it
Trying = Callable[[Learned, Progress], list[Trial]]


@dataclass(frozen=True, kw_only=True)
class Strength:
    """The one setting that makes a method prune more or less."""

    setting: str
    try_usual_values: Trying  # the result must not depend on where the strength is
    try_chosen_value: Trying | None = None  # for a strength that can stand between the usual values
    usual_values: Sequence[float | None] = ()
    prunings: int  # about how many times each fold's tree is pruned, to try the usual values
    chart: Callable[[Learned, Sequence[Trial]], Iterator[Block]]
    # For a strength that moves in jumps: each value at which the tree changes, with its leaves.
    stops: Callable[[Learned], dict[float, int]] | None = None


@dataclass(frozen=True, kw_only=True)
class MethodWords:
    opening: Callable[[Learned], Iterator[Block]]
    working: Mapping[Stage, Telling] = field(default_factory=dict)  # what leads up to a verdict
    verdict: Telling
    closing: Callable[[Learned], Iterator[Block]]
    picture: Callable[[JudgedTest, Any], Picture]  # of a verdict, for Compare
    # A verdict as one sentence. Its subject is given, such as "Pruning in C4.5".
    in_brief: Callable[[JudgedTest, Any, Sayable], Text]
    strength: Strength | None = None
    where_to_see_it: Phrase | None = None  # said in the app, when this tree needs no pruning
    is_top_down: bool = False  # what is not judged yet has not grown yet
