"""The marker's verdicts as a list, for a page that has no Python to ask.

The page takes the first entry that holds the number, and whose conditions the earlier marks meet.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, groupby, pairwise
from typing import NamedTuple, TypeVar

from c45.teach.practice.marking import (
    INPUTS,
    Assessment,
    Figure,
    Grade,
    Key,
    Marker,
    Target,
    marked_tests,
)
from c45.teach.practice.questions import Kind

FAR = 1e99
# What a mark says of its figure, beside the names of its slips.
BLANK = "blank"
RIGHT = "right"
HARMLESS = "harmless"  # right or blank
OFF = "off"  # wrong, or only roughly right

NO_KNOWN_SLIP = Assessment(Grade.WRONG)

T = TypeVar("T")


class Entry(NamedTuple):
    low: float
    high: float
    mark: Assessment
    after: Sequence[str] = ()  # the conditions, each made by `fact`
    is_exact: bool = False  # it is as near to the answer as three decimals are
    waits_for: str = ""  # the title of an earlier figure that is off in an unlisted way


@cache
def fact(kind: Kind, word: str) -> str:
    return f"{kind.name} {word}"


def facts_of(kind: Kind, mark: Assessment, *, is_exact: bool) -> list[str]:
    """What later figures know, once an entry with this mark is taken."""
    if mark.is_right:
        return [fact(kind, each) for each in ((RIGHT, HARMLESS) if is_exact else (OFF,))]
    return [fact(kind, OFF), *(fact(kind, slip.name) for slip in mark.slips)]


def entries(key: Key, earlier: Sequence[Key]) -> list[Entry]:
    inputs = [each for each in earlier if each.kind in INPUTS.get(key.kind, ())]
    alone = list(_spans(key, ()))
    right = [each for each in alone if each.mark.grade is Grade.RIGHT]
    unsure = [each for each in alone if each.mark.grade is Grade.UNSURE]
    unlisted = [
        Entry(-FAR, FAR, NO_KNOWN_SLIP, [fact(each.kind, OFF)], waits_for=each.question.title)
        for each in inputs
    ]
    near = {*right, *unsure}
    beside_right = [
        entry._replace(after=[fact(each.kind, RIGHT) for each in some])
        for some in _subsets(inputs)
        for entry in _spans(key, _marked([(each, each.right.value) for each in some]))
        if entry not in near
    ]
    wrong = [each for each in alone if each not in near]
    return [*right, *_following(key, earlier, inputs), *unlisted, *unsure, *beside_right, *wrong]


def _following(key: Key, earlier: Sequence[Key], inputs: Sequence[Key]) -> Iterator[Entry]:
    """The numbers that follow, where one slip was made in some of the earlier figures."""
    for slip in dict.fromkeys(slip for each in earlier for slip in each.by_slip):
        touched = [each for each in earlier if slip in each.by_slip]
        for some in _subsets(touched):
            figures = _marked([(each, each.with_slip(slip)[0].value) for each in some])
            after = [fact(each.kind, slip.name) for each in some]
            others = [each for each in inputs if each not in some]
            # A right figure would speak against the slip, if the slip changes that figure.
            agreeing = [fact(each.kind, BLANK if each in touched else HARMLESS) for each in others]
            targets = [(target, agreeing) for target in key.with_slip(slip)]
            marker = Marker(key, figures)
            if marker.own:
                harmless = [fact(each.kind, HARMLESS) for each in others]
                targets.insert(0, (marker.own, harmless))
            for target, conditions in targets:
                mark = marker.assess(target.value, [slip])
                if target is marker.own and mark.is_right:  # the numbers around it still follow
                    mark = Assessment(Grade.FOLLOWS)
                if mark.grade in (Grade.FOLLOWS, Grade.NEGATIVE):
                    yield Entry(*_ends(target), mark, [*after, *conditions])


def _spans(key: Key, earlier: Sequence[Figure]) -> Iterator[Entry]:
    """Ask the marker about a few single numbers, and about each span in which it cannot change."""
    marker = Marker(key, earlier)
    right = key.right
    edges = {*_ends(right), right.value - right.drift, right.value + right.drift}
    for slip, target in key.wrong:
        half_way = (target.value + right.value) / 2
        if right.fits(half_way):
            edges |= {half_way, *_ends(target)}
        elif marker.agrees_with(slip):
            edges.update(_ends(target))
    near = (each for _, target in key.wrong for each in target.roundings if right.fits(each))
    for value in dict.fromkeys((*right.roundings, *right.rough_forms, *near)):
        yield Entry(value, value, marker.assess(value), is_exact=right.is_close_to(value))

    def verdict(span: tuple[float, float]) -> tuple[Assessment, bool]:
        middle = span[0] + 0.37 * (span[1] - span[0])  # the very middle may be a rounding
        return marker.assess(middle), right.is_close_to(middle)

    for (mark, is_exact), run in groupby(pairwise(sorted(edges)), key=verdict):
        spans = list(run)
        if mark != NO_KNOWN_SLIP:
            yield Entry(spans[0][0], spans[-1][1], mark, is_exact=is_exact)
    yield Entry(-FAR, FAR, NO_KNOWN_SLIP)


def _ends(target: Target) -> tuple[float, float]:
    return target.value - target.reach, target.value + target.reach


def _marked(typed: Sequence[tuple[Key, float]]) -> list[Figure]:
    return next(marked_tests([typed]))


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The largest first, and none that is empty."""
    for size in range(len(items), 0, -1):
        yield from combinations(items, size)
