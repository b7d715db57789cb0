"""Tests that are chosen by hand. Growth goes on from them as usual.

A choice is spelled with names, so that it also fits a tree of other rows: the answers that lead to
a node, and the test to use there. ("Sunny",): "Wind" or "Humidity <= 80" or "Sky = sun | fog".
None makes the node a leaf, and "-> Yes" a leaf of that class.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.learner.data import UNKNOWN_TEXT, Cases, Dataset, spell
from c45.learner.growth.builder import OpenNode, TreeBuilder
from c45.learner.growth.decide import choose, decide
from c45.learner.growth.decision import Candidate, Decision, make_candidate
from c45.learner.growth.filling import NodeColumn, training_branches
from c45.learner.growth.groupings import GroupingSearch
from c45.learner.growth.grow import partition
from c45.learner.growth.splits import (
    ThresholdSearch,
    candidates_at,
    each_value_test,
    grouped_candidate,
    kind_of_split,
)
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Test, ThresholdTest, Tree

Way = Sequence[tuple[Test, int]]  # the tests above a node, each with the branch taken
Answers = tuple[str, ...]
Choices = Mapping[Answers, str | None]

ARROW = "->"


def grow_by_hand(
    dataset: Dataset, settings: Settings, grow_rest: Callable[[Cases, int, int], Tree] | None
) -> Tree:
    """Grow a tree with the chosen tests.

    Without `grow_rest`, a node with no choice at or below it stays open.
    """
    tree = TreeBuilder(dataset, settings)
    waiting: list[tuple[OpenNode, Way]] = [(tree.root, ())]
    while waiting:
        node, way = waiting.pop()
        if not any(leads_along(answers[: len(way)], way, dataset) for answers in settings.choices):
            if grow_rest and node.cases.rows.size:
                tree.graft(node, grow_rest(node.cases, node.depth, tree.label_of(node)))
        elif (decision := decision_at(dataset, node.cases, settings, way)).winner is None:
            tree.make_leaf(node, decision.stop, decision.label)
        else:
            test = decision.winner.test
            children = tree.split(node, test, partition(dataset, node.cases, test))
            waiting += [(child, (*way, (test, child.branch))) for child in children]
    return tree.finished()


def decision_at(dataset: Dataset, cases: Cases, settings: Settings, way: Way) -> Decision:
    """The algorithm's own, unless a choice by hand overrules it. One that cannot split is void."""
    usual = decide(dataset, cases, settings, len(way))
    answers = next((each for each in settings.choices if leads_along(each, way, dataset)), None)
    if answers is None:
        return usual
    wanted = settings.choices[answers]
    if (label := class_named(wanted, dataset)) is not None:
        return Decision(usual.counts, Stop.GIVEN, overruled=usual, label=label)
    if usual.stop is Stop.EMPTY:
        return usual
    if wanted is None:
        return Decision(usual.counts, Stop.CHOSEN, overruled=usual)
    chosen = candidate_named(wanted, dataset, cases, settings)
    if chosen is None and _has_given_leaf(answers, dataset, settings):
        chosen = _one_way(wanted, dataset, cases, settings)
    if chosen is None:
        return usual
    scored = (
        usual
        if usual.candidates
        else choose(dataset, usual.counts, candidates_at(dataset, cases, settings), settings)
    )
    theirs = scored.candidates[chosen.attribute]
    chosen = chosen._replace(test=replace(chosen.test, is_by_hand=True), penalty=theirs.penalty)
    return scored._replace(stop=None, winner=chosen, tied=(), overruled=usual)


def class_named(choice: str | None, dataset: Dataset) -> int | None:
    """The class of a choice such as "-> Yes"."""
    if choice is None or not choice.startswith(ARROW):
        return None
    name = choice.removeprefix(ARROW).strip()
    is_attribute = any(choice == each.name for each in dataset.attributes)
    return dataset.classes.index(name) if name in dataset.classes and not is_attribute else None


def _has_given_leaf(answers: Answers, dataset: Dataset, settings: Settings) -> bool:
    below = (choice for way, choice in settings.choices.items() if way[: len(answers)] == answers)
    return any(class_named(choice, dataset) is not None for choice in below)


def _one_way(text: str, dataset: Dataset, cases: Cases, settings: Settings) -> Candidate | None:
    """The candidate of a test that sends all these rows one way. A given tree keeps such a test."""
    for position, attribute in enumerate(dataset.attributes):
        test: Test | None = None
        if text == attribute.name and not attribute.numeric:
            test = each_value_test(dataset, position, settings)
        cut = re.fullmatch(rf"{re.escape(attribute.name)} ?(?:<=|≤) ?(-?\d{{1,20}}(\.\d+)?)", text)
        if cut and attribute.numeric:
            bound = settings.arithmetic.bound(float(cut[1]))
            test = ThresholdTest(
                position, float(cut[1]), bound, settings.has_unknown_branch(attribute)
            )
        if test:
            test = NodeColumn(dataset, cases, position, settings).with_gap_branches(test)
            branches = training_branches(test, dataset, cases.rows)
            table, unknown = dataset.count_by(cases, branches, test.branch_count)
            return make_candidate(test, table, unknown.sum(), settings) if table.any() else None
    return None


def quoted(text: str) -> str:
    return f"“{text}”"


def spell_path(answers: Answers) -> str:
    """A node's answers for a message, as `--choose` spells them."""
    return quoted("/".join(answers)) if answers else tr("the root")


def unrestricted(settings: Settings) -> Settings:
    """The settings for a test by hand, which may be any that divides the rows."""
    return replace(settings, min_cases=0, side_minimum=False, threshold_penalty=False)


def leads_along(answers: Answers, way: Way, dataset: Dataset) -> bool:
    return len(answers) == len(way) and all(
        answer.replace("≤", "<=") in test.answers(branch, dataset)
        or answer in test.answers(branch, dataset)
        for answer, (test, branch) in zip(answers, way, strict=True)
    )


def node_at(tree: Tree, dataset: Dataset, answers: Answers) -> int:
    index = 0
    for answer in answers:
        node = tree.nodes[index]
        if node.test is None:
            message = Phrase("The path {path} has no branch {answer}: there is a leaf before it.")
            raise C45Error(tr(message, path=spell_path(answers), answer=quoted(answer)))
        ways = [[(node.test, branch)] for branch in range(len(node.children))]
        fits = [leads_along((answer,), way, dataset) for way in ways]
        if not any(fits):
            known = listed((quoted(answers_along(way, dataset)[0]) for way in ways), most=12)
            message = Phrase(
                "The path {path} has no branch {answer}: the branches there are {known}."
            )
            path = spell_path(answers)
            raise C45Error(tr(message, path=path, answer=quoted(answer), known=known))
        index = node.children[fits.index(True)]
    return index


def choices_in_force(dataset: Dataset, settings: Settings) -> dict[Answers, str | None]:
    """The choices whose node the tree has, and whose test can split there."""
    tree = grow_by_hand(dataset, settings, None)
    in_force = {}
    for answers, test in settings.choices.items():
        with suppress(C45Error):
            if tree.nodes[node_at(tree, dataset, answers)].is_by_hand:
                in_force[answers] = test
    return in_force


def choice_in(text: str, dataset: Dataset) -> tuple[Answers, str]:
    """Read a choice such as "Weak/Humidity".

    The table's names tell which slashes belong to a name.
    """
    answers = {"<=", "≤", ">", UNKNOWN_TEXT}
    for each in dataset.attributes:
        answers |= set(map(each.value, range(each.value_count)))
    names = "|".join(re.escape(each.name) for each in dataset.attributes)
    is_test = re.compile(rf"({names})( ?(<=|≤|=).+)?|{ARROW}.+").fullmatch

    def readings(parts: Sequence[str]) -> Iterator[Answers]:
        for end in range(1, len(parts)):
            if (answer := "/".join(parts[:end])) in answers:
                yield from ((answer, *rest) for rest in readings(parts[end:]))
        if is_test("/".join(parts)):
            yield ("/".join(parts),)

    *way, test = next(readings(text.split("/")), text.split("/"))
    return tuple(way), test


def answers_along(way: Way, dataset: Dataset) -> Answers:
    return tuple(test.answers(branch, dataset)[0] for test, branch in way)


def spell_test(test: Test, dataset: Dataset) -> str:
    name = dataset.attributes[test.attribute].name
    if isinstance(test, ThresholdTest):
        return f"{name} <= {spell(test.threshold)}"
    if test.is_grouped and not test.is_merged:
        return f"{name} = {' | '.join(test.answers(0, dataset))}"
    return name


def candidate_named(
    text: str, dataset: Dataset, cases: Cases, settings: Settings
) -> Candidate | None:
    names = [each.name for each in dataset.attributes]
    free = unrestricted(settings)
    if text in names:
        position = names.index(text)
        search = kind_of_split(dataset.attributes[position], settings).search
        found = (search(dataset, cases, position, each) for each in (settings, free))
        return next((each for each in found if not each.refusal), None)
    for position, name in enumerate(names):
        spelling = re.fullmatch(rf"{re.escape(name)} ?(<=|≤|=) ?(.+)", text)
        if spelling is None:
            continue
        sign, value = spelling.groups()
        if sign == "=":
            return _grouped(value, GroupingSearch(dataset, cases, position, free))
        if dataset.numeric_flags[position]:
            return _cut_at(value, ThresholdSearch(dataset, cases, position, free))
    return None


def _cut_at(threshold: str, search: ThresholdSearch) -> Candidate | None:
    """The candidate with this very threshold, wherever in its gap the preset would write one."""
    with suppress(ValueError):
        bound = search.settings.arithmetic.bound(float(threshold))
        if (cut := int(search.values.searchsorted(bound, side="right")) - 1) in search.cuts:
            found = search.candidate(cut)
            test = ThresholdTest(
                search.attribute, float(threshold), bound, found.test.unknown_branch
            )
            return found._replace(test=search.column.with_gap_branches(test))
    return None


def _grouped(values: str, search: GroupingSearch) -> Candidate | None:
    wanted = {values, *values.split(" | ")} - {UNKNOWN_TEXT}
    side = np.array([search.column.value(code) in wanted for code in search.values.tolist()])
    return grouped_candidate(search, side) if side.any() and not side.all() else None
