"""A slow, plain reading of the textbook, sharing no code with the learner.

Rows are lists that end in their class. None is a missing value.
"""

from collections import Counter
from math import log2

TIE = 1e-9


def entropy(counts):
    counts = [count for count in counts if count]
    return -sum(count / sum(counts) * log2(count / sum(counts)) for count in counts)


def class_entropy(rows):
    return entropy(Counter(row[-1] for row in rows).values())


def branches(rows, column, threshold=None):
    parts = {}
    for row in rows:
        if row[column] is not None:
            key = row[column] if threshold is None else "<=" if row[column] <= threshold else ">"
            parts.setdefault(key, []).append(row)
    return parts


def scores(rows, column, threshold=None):
    """IG, SplitInfo and IGR."""
    parts = list(branches(rows, column, threshold).values())
    known = [row for part in parts for row in part]
    remaining = sum(len(part) / len(known) * class_entropy(part) for part in parts)
    gain = len(known) / len(rows) * (class_entropy(known) - remaining)
    split_info = entropy([*map(len, parts), len(rows) - len(known)])
    return gain, split_info, gain / split_info if split_info else 0


def first_best(options, score):
    best = max(map(score, options))
    return next(option for option in options if score(option) >= best - TIE)


def tests(rows, thresholds):
    """(column, threshold, IG, SplitInfo, IGR) for each attribute that can split the rows."""
    found = []
    for column in range(len(rows[0]) - 1):
        values = {row[column] for row in rows} - {None}
        if len(values) > 1:
            is_cut = thresholds and not isinstance(min(values), str)
            cuts = sorted(values)[:-1] if is_cut else [None]
            options = [(column, cut, *scores(rows, column, cut)) for cut in cuts]
            found.append(first_best(options, lambda option: option[2]))
    return found


def best_test(rows, preset):
    found = tests(rows, thresholds=preset == "c45")
    if not any(test[2] > TIE for test in found):
        return None
    if preset == "id3":
        return first_best(found, lambda test: test[2])
    average = sum(test[2] for test in found) / len(found)
    return first_best([t for t in found if t[2] >= average - TIE], lambda test: test[4])


def tree(rows, preset, classes=None):
    """A class, or (column, threshold, {branch: subtree}). Empty branches are left out."""
    classes = classes or list(dict.fromkeys(row[-1] for row in rows))
    test = best_test(rows, preset)
    if test is None:
        return first_best(classes, [row[-1] for row in rows].count)
    parts = branches(rows, *test[:2])
    return *test[:2], {key: tree(part, preset, classes) for key, part in parts.items()}
