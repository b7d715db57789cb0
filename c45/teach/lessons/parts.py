"""What a lesson is made of: an idea, a picture with one thing to do, and a question."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from c45.document.blocks import Block
from c45.document.text import Text
from c45.learner.data import Cases, Dataset
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned, learn
from c45.learner.settings.presets import configure
from c45.teach.context import NodeContext
from c45.teach.walk import TreeView


class Scene(NamedTuple):
    """One state of the picture. It has a tree, or a node's rows, above its blocks."""

    name: str
    blocks: Sequence[Block]
    view: TreeView | None = None
    resting: Mapping[int, Cases] = MappingProxyType({})  # rows, by the node that they stand under
    rows_of: NodeContext | None = None
    tried: Candidate | None = None  # the test whose branches those rows sort into


class Activity(NamedTuple):
    prompt: str
    scenes: Sequence[Scene]
    first: int = 0
    is_slider: bool = False  # or else a button for each scene


class Quiz(NamedTuple):
    question: Text
    choices: Sequence[str]
    right: int
    why: Text


class Content(NamedTuple):
    idea: Text
    activity: Activity
    paragraphs: Sequence[Text]
    quiz: Quiz


def learned(dataset: Dataset, preset: str = "c45", **changes: Any) -> Learned:
    return learn(dataset, configure(preset, changes))


def root_of(result: Learned) -> NodeContext:
    return NodeContext(result.dataset, result.settings, result.grown, 0)
