"""The scores that a student can type while Ask first holds them back, each with its marks."""

from c45.document.printers.text import plain
from c45.learner.decision import Candidate
from c45.player.script import Part
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import TYPED, Grade, Key, Mark
from c45.teach.practice.questions import Kind, questions
from c45.teach.practice.ranges import MOST_DECIMALS, ranges
from c45.teach.walk import Stage

READING: Part = {"pattern": TYPED.pattern, "unreadable": Grade.UNREADABLE.value}


def checks(here: NodeContext, stage: Stage, tried: Candidate | None) -> list[Part]:
    kinds: list[Kind] = []
    if stage is Stage.ENTROPY:  # its slips are the same whichever test comes next
        kinds, tried = [Kind.ENTROPY], next(filter(can_be_scored, here.candidates), None)
    elif stage is Stage.SCORE and tried and not tried.refusal:
        by_ratio = here.settings.criterion == "gain_ratio"
        kinds = [Kind.GAIN, Kind.NET_GAIN, *([Kind.SPLIT_INFO, Kind.RATIO] if by_ratio else [])]
    if not (tried and kinds):
        return []
    asked = (each for each in questions(here, tried) if each.kind in kinds)
    return [_check(each.label, Key.of(here, tried, each)) for each in asked]


def _check(label: str, key: Key) -> Part:
    marks = {Mark(Grade.WRONG): 0}
    tables = [
        [(start, marks.setdefault(mark, len(marks))) for start, mark in ranges(key, decimals)]
        for decimals in range(MOST_DECIMALS + 1)
    ]
    said = [{"isRight": each.grade is Grade.RIGHT, "words": plain(each.feedback)} for each in marks]
    return {"label": label, "marks": said, "ranges": tables}
