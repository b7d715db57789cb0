"""All of C4.5, as a book would write it. To print a pruned tree: python plain.py weather.csv
The file must have commas, a header, the class last, and ? or nothing for an unknown value."""

import csv
import re
import sys
from collections.abc import Sequence
from math import log2, sqrt
from operator import eq, gt, le
from pathlib import Path
from typing import Any, NamedTuple

CONFIDENCE, Z = 0.25, 0.6925  # how hard to prune; about 25% of the normal curve lies above Z
NOISE = 1e-9  # numbers that agree to 9 decimals are equal, so that rounding cannot break a tie
SIGNS = {"=": eq, "<=": le, ">": gt}
UNKNOWN = {"", "?"}
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
DOUBTFUL = re.compile(r"(?i)#?n/?a|nan|null|-?[\d.]+,[\d.,]+|[\d.]+ ?%|[$€£][\d.,]+")
Cases = list[tuple[list[Any], float]]  # a case is a row and its weight; None is an unknown value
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
    average = sum(gains) / len(gains)  # a tiny SplitInfo must not let a poor gain win
    tests = [test for test in tests if test and gain(cases, test) >= average - NOISE]
    winner = max(tests, key=lambda test: round(gain_ratio(cases, test), 9))
    children = [grow(part, domains) if part else Node(label) for part in split(cases, winner)]
    return Node(label, winner, children)


def best_test(cases: Cases, column: int, domain: list[Any]) -> Test:
    """The test with the highest gain, among those where two branches weigh at least 1 each."""
    tests: list[Test] = [[(column, "=", value) for value in domain]]
    if all(isinstance(value, float) for value in domain):
        thresholds = sorted({row[column] for row, _ in cases} - {None})
        tests = [[(column, "<=", each), (column, ">", each)] for each in thresholds]
    tests = [t for t in tests if len([p for p in known(cases, t) if weight(p) > 1 - NOISE]) >= 2]
    return max(tests, key=lambda test: round(gain(cases, test), 9), default=())


def gain(cases: Cases, test: Test) -> float:
    """The entropy that the test removes, times the share of the cases whose value is known."""
    parts = known(cases, test)
    seen = [case for part in parts for case in part]
    after = sum(weight(part) / weight(seen) * entropy(class_weights(part)) for part in parts)
    return weight(seen) / weight(cases) * (entropy(class_weights(seen)) - after)


def gain_ratio(cases: Cases, test: Test) -> float:
    sizes = [weight(part) for part in known(cases, test)]
    split_info = entropy([*sizes, weight(cases) - sum(sizes)])  # the unknown cases are a part too
    return gain(cases, test) / split_info


def entropy(weights: list[float]) -> float:
    return -sum(w / sum(weights) * log2(w / sum(weights)) for w in weights if w > 0)


def split(cases: Cases, test: Test) -> list[Cases]:
    """A case with an unknown value goes down every branch, as a fraction of itself."""
    parts = known(cases, test)
    unknown = [(row, w) for row, w in cases if all(row[column] is None for column, _, _ in test)]
    shares = [weight(part) / sum(map(weight, parts)) for part in parts]
    fractions = [[(row, w * share) for row, w in unknown if share > 0] for share in shares]
    return [part + extra for part, extra in zip(parts, fractions, strict=True)]


def known(cases: Cases, test: Test) -> list[Cases]:
    """The cases that are known to meet each branch's condition."""
    column, _, _ = test[0]
    cases = [(row, w) for row, w in cases if row[column] is not None]
    return [[(r, w) for r, w in cases if SIGNS[sign](r[column], value)] for _, sign, value in test]


def prune(node: Node, cases: Cases, classes: list[str]) -> Node:
    """Prune the branches. Then keep the test, or use a leaf, or its (last) largest branch."""
    leaf = Node(majority(cases, [node.label, *classes]))  # in a tie, the node keeps its class
    if not node.test:
        return leaf
    parts = split(cases, node.test)
    children = [prune(node.children[b], part, classes) for b, part in enumerate(parts)]
    kept = Node(leaf.label, node.test, children)
    largest = children[max(reversed(range(len(parts))), key=lambda b: round(weight(parts[b]), 9))]
    limit = min(errors(kept, cases), errors(largest, cases)) + 0.1 + NOISE
    if errors(leaf, cases) <= limit:  # a simpler tree wins, unless it is more than 0.1 worse
        return leaf
    return prune(largest, cases, classes) if errors(largest, cases) <= limit else kept


def errors(node: Node, cases: Cases) -> float:
    """The errors that we expect of this tree, on as many new cases as it had for training."""
    if node.test:
        return sum(map(errors, node.children, split(cases, node.test)))
    return estimate(weight(cases), weight(cases) - max(class_weights(cases))) if cases else 0


def estimate(n: float, e: float) -> float:
    """The top of the confidence interval, for a leaf that makes e errors on its n cases."""
    if e < 0.9999:  # under one error: interpolate between the results for e = 0 and e = 1
        with_none: float = n * (1 - CONFIDENCE ** (1 / n))
        return with_none + e * (estimate(n, 1) - with_none)
    if n <= e + 0.5 + NOISE:  # too few cases for the formula below; 0.67 is Quinlan's choice
        return e + 0.67 * (n - e)
    spread = sqrt((e + 0.5) * (1 - (e + 0.5) / n) + Z**2 / 4)
    return n * (e + 0.5 + Z**2 / 2 + Z * spread) / (n + Z**2)


def majority(cases: Cases, classes: list[str]) -> str:
    return max(classes, key=lambda c: round(sum(w for row, w in cases if row[-1] == c), 9))


def class_weights(cases: Cases) -> list[float]:
    return [sum(w for row, w in cases if row[-1] == c) for c in {row[-1] for row, _ in cases}]


def weight(cases: Cases) -> float:
    return sum(w for _, w in cases)


def show(node: Node, names: list[str], indent: str = "") -> None:
    if not node.test:
        print(f"{indent}then {node.label}")
    for (column, sign, value), child in zip(node.test, node.children, strict=True):
        print(f"{indent}if {names[column]} {sign} {value}")
        show(child, names, indent + "    ")


def read_rows(path: str) -> list[list[str]]:
    """The header and the rows. A file that we would misread is refused."""
    lines = Path(path).read_text("utf-8-sig").strip().split("\n")
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines, skipinitialspace=True)]
    for line, row in enumerate(rows, start=1):
        if len(row) < 2 or len(row) != len(rows[0]) or re.search("[;\t]", lines[0]):
            sys.exit(f"Line {line} needs one cell for each column, with commas between them.")
        if row[-1] in UNKNOWN:
            sys.exit(f"Line {line} needs a class in its last column.")
        for cell in filter(DOUBTFUL.fullmatch, row if line > 1 else []):
            sys.exit(
                f"Line {line} has {cell!r}. Write a number like 1234.5, or ? if it is unknown."
            )
    return rows


def read_column(texts: Sequence[str]) -> list[Any]:
    is_numeric = all(NUMBER.fullmatch(text) for text in set(texts) - UNKNOWN)
    return [None if text in UNKNOWN else float(text) if is_numeric else text for text in texts]


if __name__ == "__main__":
    names, *rows = read_rows(sys.argv[1])
    *attributes, labels = zip(*rows, strict=True)  # this turns the rows into columns
    columns = [*map(read_column, attributes), labels]
    domains = [[value for value in dict.fromkeys(each) if value is not None] for each in columns]
    cases = [(list(row), 1.0) for row in zip(*columns, strict=True)]
    show(prune(grow(cases, domains), cases, domains[-1]), names)
