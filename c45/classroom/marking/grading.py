"""Grading one student's answers. The root's figures are marked as Practice marks them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from c45.classroom.homework.tasks import TOPICS, Task, room_for_exact
from c45.classroom.marking.answers import as_decimal
from c45.learner.growth.criteria import CRITERIA
from c45.learner.pruning.pessimistic import SIMPLICITY_BONUS
from c45.tables.guessing.numbers import to_number
from c45.tables.source import folded
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import Assessment, Grade, Key, mark, read_answer
from c45.teach.practice.questions import Kind, questions

EARNING = (Grade.RIGHT, Grade.FOLLOWS, Grade.UNSURE)  # the last is within the key's tolerance
NOISE = 1e-9

Role = tuple[str, int]


class Paper(NamedTuple):
    """One variant, as marking needs it."""

    tasks: Sequence[Task]
    root: NodeContext | None  # without it, no slip can be named
    algorithm: Algorithm | None = None  # if it is known for certain
    log_error: float = 0.0


class Graded(NamedTuple):
    number: int
    task: Task
    given: str
    mark: Assessment

    @property
    def earned(self) -> int:
        return self.task.marks if self.mark.grade in EARNING else 0


def graded(paper: Paper, answers: Mapping[int, str]) -> list[Graded]:
    given = {task.role: answers.get(number, "") for number, task in enumerate(paper.tasks, 1)}
    by_practice = _root_figures(paper, paper.root, given) if paper.root else {}
    found: list[Graded] = []
    for number, task in enumerate(paper.tasks, 1):
        text = given[task.role]
        its = _on_its_own(task, text)
        is_other_answer = bool(task.also) and its.grade is Grade.RIGHT
        if task.role in by_practice and not is_other_answer:
            its = by_practice[task.role]
        if its.grade is Grade.WRONG and _follows(paper, task, text, found):
            its = Assessment(Grade.FOLLOWS)
        if task.topic == "second" and _repeats_the_root(paper, task, text, found):
            its = Assessment(Grade.WRONG)
        found.append(Graded(number, task, text, its))
    return found


def share_right(paper: Paper, answers: Mapping[int, str]) -> float:
    """A quick look, to see which variant some answers belong to."""
    marks = (_on_its_own(task, answers.get(n, "")) for n, task in enumerate(paper.tasks, 1))
    return sum(each.grade is Grade.RIGHT for each in marks) / len(paper.tasks)


def _root_figures(
    paper: Paper, root: NodeContext, given: Mapping[Role, str]
) -> dict[Role, Assessment]:
    marks: dict[Role, Assessment] = {}
    for candidate in filter(can_be_scored, root.candidates):
        roles = [
            (each.kind.name.lower(), 0 if each.kind is Kind.ENTROPY else candidate.attribute)
            for each in questions(root, candidate)
        ]
        texts = [as_decimal(given.get(role, "")) for role in roles]
        for role, its in zip(roles, mark(root, candidate, texts, paper.log_error), strict=True):
            if role not in marks or (its.slips and not marks[role].slips):  # H(S) is in each
                marks[role] = its
    return marks


def _on_its_own(task: Task, text: str) -> Assessment:
    if not text:
        return Assessment(Grade.BLANK)
    answers = (task.answer, *task.also)
    if task.is_written:  # only the key's very words can be marked without a person
        return Assessment(
            Grade.RIGHT if folded(text) == folded(str(task.answer)) else Grade.UNREADABLE
        )
    if task.options:
        option = _option_meant(text, task.options)
        return _verdict(option in answers) if option else Assessment(Grade.UNREADABLE)
    numbers = list(map(float, answers))
    if TOPICS[task.topic].is_exact or not task.tolerance:
        return _exactly(text, numbers)
    if (typed := read_answer(as_decimal(text))) is None:
        return Assessment(Grade.UNREADABLE)
    marks = [Key(each, task.tolerance + NOISE, ()).mark(typed) for each in numbers]
    return next((each for each in marks if each.grade is Grade.RIGHT), marks[0])


def _verdict(is_right: bool) -> Assessment:
    return Assessment(Grade.RIGHT if is_right else Grade.WRONG)


def _exactly(text: str, answers: Sequence[float]) -> Assessment:
    """Mark an answer that must be exact.

    It may be written as "Age <= 30" or "6 leaves". 1,250 is read in both ways.
    """
    bare = re.split("[<=≤>]", text)[-1].strip()
    bare = as_decimal(re.sub(r"(?<=\d) +[^\d/%]+$", "", bare))
    meant = [number for mark in ".," if (number := to_number(bare, mark)) is not None]
    if not meant:
        return Assessment(Grade.UNREADABLE)
    return _verdict(
        any(
            abs(each - right) <= room_for_exact(right) + NOISE
            for each in meant
            for right in answers
        )
    )


def _option_meant(text: str, options: Sequence[str]) -> str | None:
    """Find the option that an answer names.

    It may be cut short, as "keep", or be part of "Age <= 30" or "Play = yes".
    """
    if text in options:
        return text
    plain = {each: _plain(each) for each in options}
    sides = {_plain(side) for side in (text, *re.split("[<=≤>]", text))}
    same = [each for each in options if plain[each] in sides]
    short = _plain(text)
    in_short = [each for each in options if short and plain[each].startswith(short)]
    by_word = [each for each in options if short in plain[each].split() and len(short) > 3]
    meant = same or in_short or by_word
    return meant[0] if len(meant) == 1 else None


def _plain(text: str) -> str:
    return folded(text.replace("_", " ").strip()).rstrip("?")


def _repeats_the_root(paper: Paper, task: Task, text: str, earlier: Sequence[Graded]) -> bool:
    """Whether the second test is the student's root again.

    A tie may allow each alone, but a category is tested only once.
    """
    option = _option_meant(text, task.options)
    if not (paper.root and option and task.also):
        return False
    roots = (_option_meant(e.given, task.options) for e in earlier if e.task.topic == "root")
    test = paper.root.decision.candidates[task.options.index(option)].test
    return option in roots and test.uses_up(0)


def _follows(paper: Paper, task: Task, text: str, earlier: Sequence[Graded]) -> bool:
    if task.topic == "pruning" and task.options:
        return _verdict_follows(task, text, earlier)
    return bool(
        task.topic == "root" and paper.root and _root_follows(paper.root, task, text, earlier)
    )


def _verdict_follows(task: Task, text: str, earlier: Sequence[Graded]) -> bool:
    """Whether a verdict follows from the two estimates that the student gave before it."""
    by_role = {each.task.role: each for each in earlier}
    estimates = [by_role.get((task.topic, task.part - back)) for back in (2, 1)]
    as_leaf, as_subtree = (each and read_answer(as_decimal(each.given)) for each in estimates)
    if not (as_leaf and as_subtree):
        return False
    keep, prune = task.options
    is_kept = as_subtree.value + SIMPLICITY_BONUS < as_leaf.value - NOISE
    return _option_meant(text, task.options) == (keep if is_kept else prune)


def _root_follows(root: NodeContext, task: Task, text: str, earlier: Sequence[Graded]) -> bool:
    """Whether the student's own scores, some of them wrong, put this attribute first."""
    criterion = CRITERIA[root.settings.criterion]
    usable = [each.attribute for each in root.candidates if not each.refusal]

    def own(*topics: str) -> dict[int, float]:
        figures = (each for each in earlier if each.task.topic in topics)
        typed = {each.task.part: read_answer(as_decimal(each.given)) for each in figures}
        return {part: its.value for part, its in typed.items() if its and part in usable}

    gains = own("gain", "net_gain")
    scores = own("ratio") if criterion.is_ratio else gains
    if criterion.uses_costs or len(scores) < len(usable):
        return False
    if root.decision.average and len(gains) == len(usable):
        average = sum(gains.values()) / len(gains)
        scores = {part: its for part, its in scores.items() if gains[part] >= average - NOISE}
    is_any_wrong = any(each.mark.grade is not Grade.RIGHT for each in earlier if each.given)
    best = [task.options[part] for part, its in scores.items() if its == max(scores.values())]
    return is_any_wrong and _option_meant(text, task.options) in best
