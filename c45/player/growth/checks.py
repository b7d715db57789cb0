"""The scores that a student can type while Ask first holds them back, each with its marks."""

from c45.document.printers.text import plain
from c45.language import tr
from c45.learner.growth.decision import Candidate
from c45.player.script import Part
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.marking import TYPED, Assessment, Grade, Key, can_be_negative, reach
from c45.teach.practice.questions import Kind, Question, questions
from c45.teach.practice.ranges import MOST_DECIMALS, ranges
from c45.teach.walk import Stage


def reading() -> Part:
    """How the browser reads a typed answer."""
    return {
        "pattern": TYPED.pattern,
        "unreadable": tr(Grade.UNREADABLE.value),
        "follows": tr("This follows rightly from your earlier numbers."),
    }


def asked_at(
    walk: GrowthWalk, number: int, tried: Candidate | None
) -> tuple[Candidate | None, list[Question]]:
    """The questions of a step, and the test that they are about."""
    step = walk[number]
    here = walk.context(step.node)
    kinds: list[Kind] = []
    if step.stage is Stage.ENTROPY:  # its slips are the same whichever test comes next
        kinds = [Kind.ENTROPY]
        tried = next(filter(can_be_scored, here.candidates), None)
    elif step.stage is Stage.SCORE and tried and not tried.refusal:
        by_ratio = here.settings.criterion == "gain_ratio"
        kinds = [Kind.GAIN, Kind.NET_GAIN, *([Kind.SPLIT_INFO, Kind.RATIO] if by_ratio else [])]
    if not (tried and kinds):
        return None, []
    return tried, [each for each in questions(here, tried) if each.kind in kinds]


def checks(walk: GrowthWalk, number: int, tried: Candidate | None) -> list[Part]:
    step = walk[number]
    here = walk.context(step.node)
    tried, asked = asked_at(walk, number, tried)
    if tried is None:
        return []
    boxes = {each.kind: f"{number}/{at}" for at, each in enumerate(asked)}
    boxes[Kind.ENTROPY] = f"{walk.starts[step.node]}/0"
    return [_check(here, tried, each, boxes) for each in asked]


def _check(here: NodeContext, tried: Candidate, question: Question, boxes: dict[Kind, str]) -> Part:
    key = Key.of(here, tried, question)
    marks = {Assessment(Grade.WRONG): 0}
    tables = [
        [(start, marks.setdefault(mark, len(marks))) for start, mark in ranges(key, decimals)]
        for decimals in range(MOST_DECIMALS + 1)
    ]
    said = [{"isRight": each.grade is Grade.RIGHT, "words": plain(each.feedback)} for each in marks]
    follows = _from_earlier_numbers(here, tried, question.kind, boxes) | {
        "reaches": [reach(key.room, decimals) for decimals in range(MOST_DECIMALS + 1)],
        "canBeNegative": can_be_negative(question, tried),
    }
    return {"label": question.title, "marks": said, "ranges": tables, "follows": follows}


def _from_earlier_numbers(
    here: NodeContext, tried: Candidate, kind: Kind, boxes: dict[Kind, str]
) -> Part:
    """How a figure follows from earlier ones, as a fraction.

    Each part is the first of some boxes that is filled in, less an amount.
    """
    top: list[tuple[str, float]] = []
    if kind is Kind.GAIN and not tried.unknown:
        top = [(boxes[Kind.ENTROPY], here.measure.of(here.decision.counts) - tried.raw_gain)]
    if kind in (Kind.NET_GAIN, Kind.RATIO):
        top = [(boxes[Kind.GAIN], tried.penalty)]
    if kind is not Kind.RATIO:
        return {"top": {"boxes": top, "otherwise": None}, "bottom": {"boxes": [], "otherwise": 1}}
    if Kind.NET_GAIN in boxes:
        top.insert(0, (boxes[Kind.NET_GAIN], 0.0))
    return {
        "top": {"boxes": top, "otherwise": tried.gain},
        "bottom": {"boxes": [(boxes[Kind.SPLIT_INFO], 0.0)], "otherwise": tried.split_info},
    }
