"""One question of a sheet, with its answer and its marks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from c45.document.blocks import Block
from c45.document.formula import Exact, Number
from c45.document.text import Span
from c45.language import Phrase

LAST_DECIMAL = 0.001  # a sheet asks for three


class Topic(NamedTuple):
    title: Phrase
    lesson: str  # the one that explains it
    is_exact: bool = False  # a number that is read off or counted, and not calculated


# Marking keys are stored with these names. Those of Practice's figures are the names of its kinds.
TOPICS = {
    "entropy": Topic(Phrase("The impurity of the whole table"), "entropy"),
    "threshold": Topic(Phrase("A best threshold"), "thresholds", is_exact=True),
    "gain": Topic(Phrase("A gain"), "gain"),
    "net_gain": Topic(Phrase("A gain after the penalty"), "thresholds"),
    "split_info": Topic(Phrase("A SplitInfo"), "ratio"),
    "ratio": Topic(Phrase("A gain ratio"), "ratio"),
    "root": Topic(Phrase("The attribute at the root"), "gain"),
    "rival": Topic(Phrase("The other algorithm's root"), "ratio"),
    "second": Topic(Phrase("The second test"), "gain"),
    "leaves": Topic(Phrase("The number of leaves"), "tree", is_exact=True),
    "case": Topic(Phrase("Classify a case"), "tree"),
    "gap": Topic(Phrase("Classify a case with a gap"), "missing"),
    "pruning": Topic(Phrase("Judge a pruning"), "overfitting"),
    "rules": Topic(Phrase("Write the rules"), "tree"),
}

Answer = float | str


class Task(NamedTuple):
    topic: str
    question: str
    answer: Answer
    tolerance: float = 0.0  # 0 for an exact number
    options: Sequence[str] = ()
    part: int = 0  # tells a topic's questions apart. For a figure, it is the attribute
    also: Sequence[Answer] = ()  # the other answers that a tie allows
    marks: int = 1
    case: Mapping[str, str | None] | None = None  # the values of the case that it asks about
    slips: Mapping[str, float] | None = None  # what each slip gives, if the table cannot tell

    @property
    def role(self) -> tuple[str, int]:
        """The same in every variant, though the question's number and words may differ."""
        return self.topic, self.part

    @property
    def is_written(self) -> bool:
        """Whether the answer is free text, which only a person can mark."""
        return isinstance(self.answer, str) and not self.options

    @property
    def is_exact(self) -> bool:
        return TOPICS[self.topic].is_exact or not self.tolerance

    def shown(self, answer: Answer) -> Span:
        if isinstance(answer, str):
            return answer
        return Exact(answer) if self.is_exact else Number(answer)


class Exercise(NamedTuple):
    given: Sequence[Block]  # what the sheet must state
    tasks: Sequence[Task]
    working: Sequence[Block]


def room_for_exact(*numbers: float) -> float:
    """The tolerance of an exact answer.

    A student who gives three decimals, as asked, must not lose a mark for it.
    """
    return LAST_DECIMAL if any(round(each, 3) != each for each in numbers) else 0.0
