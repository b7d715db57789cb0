"""All of C4.5, as a book would write it. To try it, run: python plain.py weather.csv"""

import csv
import re
import sys
from collections.abc import Sequence
from math import log2, sqrt
from operator import eq, gt, le
from pathlib import Path
from typing import Any, NamedTuple

CONFIDENCE, Z = 0.25, 0.6925  # how hard to prune: as a probability, and in standard deviations
NOISE = 1e-9  # figures that agree to 9 decimals are equal, and then the first one wins
SIGNS = {"=": eq, "<=": le, ">": gt}
Cases = list[tuple[list[Any], float]]  # rows with weights; the class is last, and None is unknown
Test = Sequence[tuple[int, str, Any]]  # each branch's condition: (2, ">", 75) means row[2] > 75


class Node(NamedTuple):
    label: str
    test: Test = ()  # a leaf has no test
    children: Sequence["Node"] = ()


def grow(cases: Cases, domains: list[list[Any]]) -> Node:
    """Build the tree of these cases. `domains` lists the values that each column can have."""
    label = majority(cases, domains[-1])
    if entropy(class_weights(cases)) == 0:
        return Node(label)
    tests = [best_test(cases, column, domain) for column, domain in enumerate(domains[:-1])]
    gains = [gain(cases, test) for test in tests if test]
    if max(gains, default=0) <= NOISE:
        return Node(label)
    average = sum(gains) / len(gains)
    tests = [test for test in tests if test and gain(cases, test) >= average - NOISE]
    winner = max(tests, key=lambda test: round(gain_ratio(cases, test), 9))
    children = [grow(part, domains) if part else Node(label) for part in split(cases, winner)]
    return Node(label, winner, children)


def best_test(cases: Cases, column: int, domain: list[Any]) -> Test:
    """A category has one test, and a number has many. Two branches must each get a whole row."""
    tests: list[Test] = [[(column, "=", value) for value in domain]]
    if all(isinstance(value, float) for value in domain):
        thresholds = sorted({row[column] for row, _ in cases} - {None})
        tests = [[(column, "<=", each), (column, ">", each)] for each in thresholds]
    tests = [t for t in tests if sum(weight(part) >= 1 - NOISE for part in known(cases, t)) >= 2]
    return max(tests, key=lambda test: round(gain(cases, test), 9), default=())


def gain(cases: Cases, test: Test) -> float:
    """The entropy that the test removes. A case with an unknown value adds nothing to it."""
    parts = known(cases, test)
    before = entropy(class_weights([case for part in parts for case in part]))
    removed = sum(weight(part) * (before - entropy(class_weights(part))) for part in parts)
    return removed / weight(cases)


def gain_ratio(cases: Cases, test: Test) -> float:
    sizes = [weight(part) for part in known(cases, test)]
    split_info = entropy([*sizes, weight(cases) - sum(sizes)])  # the unknown cases are a part too
    return gain(cases, test) / split_info


def entropy(weights: list[float]) -> float:
    return -sum(w / sum(weights) * log2(w / sum(weights)) for w in weights if w > 0)


def split(cases: Cases, test: Test) -> list[Cases]:
    """A case with an unknown value goes down every branch, as a fraction of itself."""
    parts = known(cases, test)
    unknown = [(row, w) for row, w in cases if row[test[0][0]] is None]
    shares = [weight(part) / sum(map(weight, parts)) for part in parts]
    fractions = [[(row, w * share) for row, w in unknown if share > 0] for share in shares]
    return [part + extra for part, extra in zip(parts, fractions, strict=True)]


def known(cases: Cases, test: Test) -> list[Cases]:
    """For each branch, the cases that are known to meet its condition."""
    cases = [(row, w) for row, w in cases if row[test[0][0]] is not None]
    return [[(row, w) for row, w in cases if SIGNS[sign](row[at], to)] for at, sign, to in test]


def prune(node: Node, cases: Cases, classes: list[str]) -> Node:
    """Prune the branches. Then keep the test, or put a leaf or its largest branch in its place."""
    leaf = Node(majority(cases, [node.label, *classes]))
    if not node.test:
        return leaf
    parts = split(cases, node.test)
    children = [prune(*branch, classes) for branch in zip(node.children, parts, strict=True)]
    kept = Node(leaf.label, node.test, children)
    largest = children[max(reversed(range(len(parts))), key=lambda b: round(weight(parts[b]), 9))]
    good_enough = min(errors(kept, cases), errors(largest, cases)) + 0.1 + NOISE  # small is better
    if errors(leaf, cases) <= good_enough:
        return leaf
    return prune(largest, cases, classes) if errors(largest, cases) <= good_enough else kept


def errors(node: Node, cases: Cases) -> float:
    """The errors that we expect of this tree, on as many new cases as it had for training."""
    if node.test:
        return sum(map(errors, node.children, split(cases, node.test)))
    return estimate(weight(cases), weight(cases) - max(class_weights(cases))) if cases else 0


def estimate(n: float, e: float) -> float:
    """The top of the confidence interval, for a leaf that makes e errors on its n cases."""
    if e < 0.9999:  # the normal curve fails here, so go in a line from no errors to one error
        with_none: float = n * (1 - CONFIDENCE ** (1 / n))
        return with_none + e * (estimate(n, 1) - with_none)
    if n <= e + 0.5 + NOISE:  # it also fails when nearly every case is an error
        return e + 0.67 * (n - e)
    spread = sqrt((e + 0.5) * (1 - (e + 0.5) / n) + Z**2 / 4)
    return n * (e + 0.5 + Z**2 / 2 + Z * spread) / (n + Z**2)


def majority(cases: Cases, classes: list[str]) -> str:
    return max(classes, key=lambda c: round(sum(w for row, w in cases if row[-1] == c), 9))


def class_weights(cases: Cases) -> list[float]:
    classes = sorted({row[-1] for row, _ in cases})
    return [sum(w for row, w in cases if row[-1] == each) for each in classes]


def weight(cases: Cases) -> float:
    return sum(w for _, w in cases)


def show(node: Node, names: list[str], indent: str = "") -> None:
    if not node.test:
        print(f"{indent}then {node.label}")
    for (column, sign, value), child in zip(node.test, node.children, strict=True):
        print(f"{indent}if {names[column]} {sign} {value}")
        show(child, names, indent + "    ")


def read_column(texts: Sequence[str]) -> list[Any]:
    is_numeric = all(re.fullmatch(r"-?\d*\.?\d+|\??", text) for text in texts)
    return [None if text in ("", "?") else float(text) if is_numeric else text for text in texts]


if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8-sig", newline="") as file:
        names, *rows = csv.reader(file)
    *attributes, labels = zip(*rows, strict=True)
    columns = [*map(read_column, attributes), labels]
    domains = [[value for value in dict.fromkeys(each) if value is not None] for each in columns]
    cases = [(list(row), 1.0) for row in zip(*columns, strict=True)]
    show(prune(grow(cases, domains), cases, domains[-1]), names)
