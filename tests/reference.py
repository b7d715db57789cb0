"""Expected answers from `plain.py`, for rows that end in their class and have None for a gap."""

from typing import NamedTuple

from c45 import plain


class Scores(NamedTuple):
    column: int
    threshold: float | None
    gain: float
    split_info: float
    ratio: float


def cases_of(rows):
    return [(list(row), 1.0) for row in rows]


def domains_of(rows):
    columns = zip(*rows, strict=True)
    return [[value for value in dict.fromkeys(each) if value is not None] for each in columns]


def scores_of(rows):
    """The best test of each attribute that can split the rows."""
    cases, found = cases_of(rows), []
    for column, domain in enumerate(domains_of(rows)[:-1]):
        if test := plain.best_test(cases, column, domain):
            _, sign, value = test[0]
            sizes = [len(part) for part in plain.known(cases, test)]
            split_info = plain.entropy([*sizes, len(rows) - sum(sizes)])
            figures = plain.gain(cases, test), split_info, plain.gain_ratio(cases, test)
            found.append(Scores(column, None if sign == "=" else value, *figures))
    return found


def id3(cases, domains):
    """`plain.grow`, with the highest gain in place of the ratio and the average-gain rule."""
    label = plain.majority(cases, domains[-1])
    tests = [plain.best_test(cases, *each) for each in enumerate(domains[:-1])]
    tests = [test for test in tests if test and plain.gain(cases, test) > plain.NOISE]
    if not tests:
        return plain.Node(label)
    winner = max(tests, key=lambda test: round(plain.gain(cases, test), 9))
    parts = plain.split(cases, winner)
    children = [id3(part, domains) if part else plain.Node(label) for part in parts]
    return plain.Node(label, winner, children)
