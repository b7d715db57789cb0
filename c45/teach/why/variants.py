"""The algorithms that a course may have used instead of ours, from the settings' declarations."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.growth.criteria import CRITERIA
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.presets import PRESETS
from c45.teach.algorithm import Algorithm

OF_SCORES = [name for name, each in DECLARED.items() if each.changes_scores]


def with_other_scores(ours: Algorithm, dataset: Dataset) -> list[Algorithm]:
    """The other presets, and each single change that can alter a score."""
    return [*other_presets(ours), *with_one_change(ours, dataset, OF_SCORES)]


def other_presets(ours: Algorithm) -> list[Algorithm]:
    return [each for each in map(Algorithm, PRESETS) if each.settings != ours.settings]


def with_one_change(
    start: Algorithm, dataset: Dataset, names: Iterable[str]
) -> Iterator[Algorithm]:
    """Each other value of these settings, if it can matter for this table."""
    for name in (name for name in names if start.settings.can_matter(name, dataset)):
        for value in DECLARED[name].values.worth_trying:
            if value != getattr(start.settings, name):
                with suppress(C45Error):  # a confidence may be too high for this preset
                    changed = Algorithm(start.preset, {**start.changes, name: value})
                    if _can_be_used(changed.settings, dataset):
                        yield changed


def with_one_rule_of(
    others: Sequence[Settings], start: Algorithm, dataset: Dataset
) -> Iterator[Algorithm]:
    """Each single change to a value that one of the others has."""
    for name in DECLARED:
        theirs = [getattr(each, name) for each in others]
        for changed in with_one_change(start, dataset, [name]):
            if getattr(changed.settings, name) in theirs:
                yield changed


def with_two_changes(start: Algorithm, dataset: Dataset, names: list[str]) -> Iterator[Algorithm]:
    """A changed rule, and then one more change. The first may be what makes the second matter."""
    rules = [name for name in names if not DECLARED[name].values.is_a_number]
    for at, rule in enumerate(rules):
        others = [
            name
            for name in names
            if name not in rules[: at + 1] or not start.settings.can_matter(name, dataset)
        ]
        for first in with_one_change(start, dataset, [rule]):
            yield from with_one_change(first, dataset, others)


def _can_be_used(settings: Settings, dataset: Dataset) -> bool:
    has_costs = any(settings.cost_of(each) != 1 for each in dataset.attributes)
    lacks_costs = CRITERIA[settings.criterion].uses_costs and not has_costs
    return not (lacks_costs or (settings.needs_validation and dataset.validation is None))
