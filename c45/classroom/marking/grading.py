"""Grading one student: the exercise is worked again from their own answers.

Their threshold gives their figures, their figures give their root, and their root gives their tree.
The learner does the working, and `teach/practice/marking.py` marks the figures.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from c45.classroom.homework.further import find_the_weakest_link, row_of_longest_rule, rules_of
from c45.classroom.homework.growth import row_of_second_test
from c45.classroom.homework.tasks import Answer, Task
from c45.classroom.marking.single_answers import numbers_meant, on_its_own, option_meant
from c45.errors import C45Error
from c45.learner.data import spell
from c45.learner.growth.by_hand import Answers, candidate_named, spell_test
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decide import choose
from c45.learner.growth.decision import Candidate
from c45.learner.growth.filling import training_branches
from c45.learner.learn import Learned, learn
from c45.learner.predicting.classify import arrivals, classify
from c45.learner.pruning.pessimistic import Action, cheapest_form
from c45.tables.cases import one_case
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import (
    REPEATS,
    Assessment,
    Figure,
    Grade,
    Key,
    Target,
    Typed,
    could_be_worked,
    keys_of,
    marked_tests,
    read_answer,
)
from c45.teach.practice.mistakes import Slip
from c45.teach.practice.questions import Kind

FOLLOWS = Assessment(Grade.FOLLOWS)
ROOT = ("root", 0)
SECOND = ("second", 0)
LEAVES = ("leaves", 0)
CHANCE = ("gap", 0)
CLASS_BY_CHANCE = ("gap", 1)

Role = tuple[str, int]
Choices = tuple[tuple[Answers, str], ...]


@dataclass(frozen=True, eq=False)
class Paper:
    """One variant, as marking needs it. What is worked out for one student serves the others."""

    tasks: Sequence[Task]
    root: NodeContext | None  # without it, no slip can be named or followed
    algorithm: Algorithm | None = None  # if it is known for certain
    log_error: float = 0.0
    keys: dict[str, list[Key]] = field(default_factory=dict)  # by test
    trees: dict[Choices, Learned] = field(default_factory=dict)


class Graded(NamedTuple):
    number: int
    task: Task
    given: str
    mark: Assessment
    may_deserve_marks: bool = False  # it is not right, but a person should look at it

    @property
    def earned(self) -> int:
        return self.task.marks if self.mark.earns else 0

    @property
    def is_in_doubt(self) -> bool:
        return self.may_deserve_marks and not self.earned

    @property
    def waits_for_the_teacher(self) -> bool:
        return self.is_in_doubt or self.mark.grade is Grade.UNREADABLE


def graded(paper: Paper, answers: Mapping[int, str]) -> list[Graded]:
    dataset = paper.root.dataset if paper.root else None
    sheet = {}
    for number, task in enumerate(paper.tasks, start=1):
        text = answers.get(number, "")
        sheet[task.role] = Graded(number, task, text, on_its_own(task, text, dataset))
    if paper.root:
        _Reworking(paper, paper.root, sheet).follow()
    return list(sheet.values())


class _Reworking:
    """It changes the marks on a sheet, where the student's earlier answers explain a later one."""

    def __init__(self, paper: Paper, root: NodeContext, sheet: dict[Role, Graded]) -> None:
        self.paper = paper
        self.root = root
        self.dataset = root.dataset
        self.sheet = sheet
        scored = filter(can_be_scored, root.candidates)
        self.tests = {each.attribute: self._own_test(each) for each in scored}
        self.figures: dict[Role, Figure] = {}

    def follow(self) -> None:
        self._follow_figures()
        self._follow_root()
        with suppress(C45Error):  # their tree may be one that the learner refuses
            self._follow_tree()
        self._follow_estimates()
        for (topic, part), each in self.sheet.items():
            if topic == "pruning" and each.task.options:
                self._follow_verdict(part)
        self._follow_chance()

    def _set(self, role: Role, mark: Assessment) -> None:
        self.sheet[role] = self.sheet[role]._replace(mark=mark)

    def _text(self, role: Role) -> str:
        return self.sheet[role].given if role in self.sheet else ""

    def _is_lost(self, role: Role) -> bool:
        return bool(self._text(role)) and not self.sheet[role].mark.earns

    def _attribute(self, role: Role) -> int | None:
        names = [each.name for each in self.dataset.attributes]
        name = option_meant(self._text(role), names)
        return None if name is None else names.index(name)

    def _own_test(self, best: Candidate) -> Candidate:
        """The test at the student's threshold, unless their figures are those of the best."""
        role = ("threshold", best.attribute)
        name = self.dataset.attributes[best.attribute].name
        for number in numbers_meant(self._text(role)):
            test = f"{name} <= {spell(number)}"
            if own := candidate_named(test, self.dataset, self.root.cases, self.root.settings):
                if np.array_equal(own.table, best.table):  # it is in the same gap
                    self.sheet[role] = self.sheet[role]._replace(may_deserve_marks=True)
                    return best
                return max(own._replace(gap=best.gap, penalty=best.penalty), best, key=self._fit)
        return best

    def _fit(self, test: Candidate) -> int:
        (figures,) = marked_tests([self._typed(test)])
        return sum(each.mark.is_right for each in figures)

    def _typed(self, test: Candidate) -> Typed:
        name = spell_test(test.test, self.dataset)
        if name not in self.paper.keys:
            self.paper.keys[name] = keys_of(self.root, test, self.paper.log_error)
        values = ((key, read_answer(self._text(_role_of(key)))) for key in self.paper.keys[name])
        return [(key, value) for key, value in values if value is not None]

    def _follow_figures(self) -> None:
        for figures in marked_tests(list(map(self._typed, self.tests.values()))):
            for each in figures:
                role = _role_of(each.key)
                # Every test has H(S), and only one with unknown values knows all its slips.
                if role not in self.figures or (
                    each.mark.slips and not self.figures[role].mark.slips
                ):
                    self.figures[role] = each
        for role, (key, _, mark, _) in self.figures.items():
            is_own_cut = (
                key.candidate.test != self.root.decision.candidates[key.candidate.attribute].test
            )
            alone = self.sheet[role]
            if not (alone.mark.is_right and (is_own_cut or alone.task.also)):
                self._set(role, FOLLOWS if is_own_cut and mark.is_right else mark)

    def _follow_root(self) -> None:
        """Let the learner choose among the student's own scores."""
        deciding = "ratio" if CRITERIA[self.root.settings.criterion].is_ratio else "gain"
        usable = [at for at in self.tests if not self.root.decision.candidates[at].refusal]
        scores = [role for at in usable if (role := (deciding, at)) in self.sheet]
        is_complete = all(role in self.figures for role in scores)
        is_attempt = all(each.is_attempt for each in self.figures.values())
        if not (self._is_lost(ROOT) and is_complete and is_attempt):
            return
        decision = self.root.decision
        own = tuple(self._as_scored(self.tests.get(e.attribute, e)) for e in decision.candidates)
        decision = choose(self.dataset, decision.counts, own, self.root.settings)
        winners = [each.attribute for each in (decision.winner, *decision.tied) if each]
        if self._attribute(ROOT) in winners:
            self._set(ROOT, FOLLOWS)

    def _as_scored(self, test: Candidate) -> Candidate:
        own = {
            kind: each.value for (kind, at), each in self.figures.items() if at == test.attribute
        }
        gain = own.get("net_gain", own.get("gain", test.raw_gain) - test.penalty)
        split_info = own.get("split_info", test.split_info)
        if own.get("ratio"):  # their ratio decides, even if their division was wrong
            split_info = gain / own["ratio"]
        return test._replace(raw_gain=gain + test.penalty, split_info=split_info)

    def _follow_tree(self) -> None:
        root = self._attribute(ROOT)
        if root not in self.tests:
            return
        test = self.tests[root].test
        key = self._learned(())
        choices: Choices = ()
        if test != key.grown.root.test:
            choices = (((), spell_test(test, self.dataset)),)
        row = row_of_second_test(key)
        (branch,) = training_branches(test, self.dataset, np.array([row]))
        second = self._attribute(SECOND)
        if second == root and test.uses_up(0):  # a tie may allow each alone
            self._set(SECOND, Assessment(Grade.WRONG))
        if not any(self._is_lost(role) for role in self.sheet if role not in self.figures):
            return

        tree = self._learned(choices).grown
        below = tree.nodes[tree.find((branch,))].test if branch >= 0 else None
        has_worked = sum(each.is_attempt and each.value % 1 != 0 for each in self.figures.values())
        shape_agrees = below and below.attribute == second
        shape_agrees = shape_agrees and len(tree.leaves) in numbers_meant(self._text(LEAVES))
        if not (has_worked > 1 or shape_agrees):
            return
        self._credit(SECOND, self.dataset.attributes[below.attribute].name if below else None)
        if below and second is not None and self._is_lost(SECOND):
            way = (test.answers(branch, self.dataset)[0],)
            self._follow_leaves((*choices, (way, self.dataset.attributes[second].name)))
        self._follow_leaves(choices)

    def _follow_leaves(self, choices: Choices) -> None:
        """Follow all that is asked of the finished tree."""
        key = self._learned(())
        own = self._learned(choices)
        if [each.test for each in own.grown.nodes] != [each.test for each in key.grown.nodes]:
            for role, each in list(self.sheet.items()):
                if role[0] in ("leaves", "case", "gap", "rules") or _is_about_links(each.task, key):
                    self._credit(role, _answer_in(own, each.task, key))

    def _credit(self, role: Role, answer: Answer | None) -> None:
        """Credit an answer that is the one of the student's own tree. None is one that we lack."""
        if not self._is_lost(role):
            return
        its = self.sheet[role]
        if answer is None:
            self.sheet[role] = its._replace(may_deserve_marks=True)
        elif on_its_own(its.task._replace(answer=answer, also=()), its.given, self.dataset).earns:
            self._set(role, FOLLOWS)

    def _learned(self, choices: Choices) -> Learned:
        if choices not in self.paper.trees:
            settings = replace(self.root.settings, prune=False, choices=dict(choices))
            self.paper.trees[choices] = learn(self.dataset, settings)
        return self.paper.trees[choices]

    def _follow_chance(self) -> None:
        """A case's class follows from the student's own probability of the first class."""
        chance = read_answer(self._text(CHANCE))
        first, *others = self.dataset.classes
        if chance is None or not 0 < chance < 1 or not self._is_lost(CHANCE):
            return
        if chance > 0.5:
            self._credit(CLASS_BY_CHANCE, first)
        elif chance < 0.5 and len(others) == 1:
            self._credit(CLASS_BY_CHANCE, others[0])

    def _follow_estimates(self) -> None:
        """Name the slip that gives both estimates of pruning, and let it cost the first alone."""
        roles = [role for role, each in self.sheet.items() if each.task.slips]
        if not roles or not all(map(self._is_lost, roles)):
            return
        first, *later = roles
        for name in self.sheet[first].task.slips or ():
            if all(self._shows_slip(role, name) for role in roles):
                self._set(first, Assessment(Grade.WRONG, (Slip[name],)))
                for role in later:
                    self._set(role, Assessment(Grade.FOLLOWS, (Slip[name],)))

    def _shows_slip(self, role: Role, name: str) -> bool:
        task = self.sheet[role].task
        value = read_answer(self._text(role))
        if value is None or not task.slips or name not in task.slips:
            return False
        boxes = [each for each in self.sheet if read_answer(self._text(each)) == value]
        is_filler = sum(map(self._is_lost, boxes)) >= REPEATS
        return not is_filler and Target(task.slips[name], task.tolerance).fits(value)

    def _follow_verdict(self, part: int) -> None:
        """Let the learner judge a test by the two estimates that the student gave before."""
        *estimates, verdict = (("pruning", part - back) for back in (2, 1, 0))
        as_leaf, as_subtree = (read_answer(self._text(role)) for role in estimates)
        if as_leaf is None or as_subtree is None or not self._is_lost(verdict):
            return
        answers = (float(self.sheet[role].task.answer) for role in estimates)
        is_worked = all(map(could_be_worked, (as_leaf, as_subtree), answers))
        if self.sheet[estimates[0]].mark.slips or (is_worked and as_leaf != as_subtree):
            keep, prune = self.sheet[verdict].task.options
            action = cheapest_form(as_leaf, math.inf, as_subtree, self.root.settings)
            self._credit(verdict, keep if action is Action.KEEP else prune)


def _role_of(key: Key) -> Role:
    kind = key.kind
    return kind.name.lower(), 0 if kind is Kind.ENTROPY else key.candidate.attribute


def _is_about_links(task: Task, key: Learned) -> bool:
    """Only under cost-complexity is the question on pruning about the student's own tree."""
    return (
        task.role in (("pruning", 0), ("pruning", 1)) and key.settings.pruning == "cost_complexity"
    )


def _answer_in(own: Learned, task: Task, key: Learned) -> Answer | None:
    """A question's answer in another tree than the key's."""
    dataset = own.dataset
    if task.topic == "leaves":
        return len(own.grown.leaves)
    if task.topic == "pruning":
        return find_the_weakest_link(own).tasks[task.part].answer
    if task.is_written:
        return rules_of(own)
    if task.topic == "rules":
        _, row = row_of_longest_rule(key)
        ends = list(arrivals(own.tree, dataset.cells.take(np.array([row])), own.settings))
        return own.tree.nodes[ends[0][0]].weight if len(ends) == 1 else None
    if task.case is None:  # a key of format 1
        return None
    (label,), (chances,) = classify(own.tree, one_case(dataset, task.case), own.settings)
    return dataset.classes[int(label)] if task.options else float(chances[0])
