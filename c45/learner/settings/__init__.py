"""Everything in which ID3, C4.5 and the real programs differ, each declared once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.language.current import in_digits
from c45.learner.data import Attribute, Dataset
from c45.learner.growth.criteria import CRITERIA, entropy
from c45.learner.settings.declaration import (
    Cause,
    ChosenTests,
    Costs,
    Declaration,
    OneOf,
    Share,
    Switch,
    WholeNumber,
    is_number,
    setting,
)
from c45.learner.settings.programs import Arithmetic

CHOOSING = Phrase("Choosing")
NUMBERS = Phrase("Numbers")
STOPPING = Phrase("Stopping")
PRUNING = Phrase("Pruning")
EXTRA_RULES = Phrase("Extra rules")
COSTS = Phrase("Costs")


class PruningChoice(NamedTuple):
    title: Phrase
    needs_validation: bool = False


PRUNING_CHOICES = {
    "pessimistic": PruningChoice(Phrase("Pessimistic estimates")),
    "cost_complexity": PruningChoice(Phrase("Cost-complexity")),
    "reduced_error": PruningChoice(Phrase("Reduced error"), needs_validation=True),
    "early_stopping": PruningChoice(Phrase("Stopping early"), needs_validation=True),
    "chi_squared": PruningChoice(Phrase("Chi-squared test")),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How a tree is grown and pruned. The defaults are the `c45` preset."""

    criterion: str = setting(
        "gain_ratio",
        OneOf({name: criterion.title for name, criterion in CRITERIA.items()}),
        CHOOSING,
        Phrase("Criterion"),
        Phrase("The score that decides which test wins a node."),
        Cause(rank=4),
        changes_scores=True,
    )
    average_gain: bool = setting(
        True,
        Switch(),
        CHOOSING,
        Phrase("Average-gain rule"),
        Phrase("Under gain ratio, a test needs at least average gain."),
        Cause(rank=9, rule=Phrase("the average-gain rule")),
        needs="ratio",
    )
    missing: str = setting(
        "fractional",
        OneOf(
            {
                "value": Phrase("A value of their own"),
                "fractional": Phrase("Shared among the branches"),
                "commonest": Phrase("Filled with the commonest value"),
                "commonest_in_class": Phrase("Filled with the commonest in the row's class"),
            }
        ),
        CHOOSING,
        Phrase("Missing values"),
        Phrase("What happens to a row whose value is unknown."),
        Cause(rank=3),
        needs="gaps",
        changes_scores=True,
    )
    branches: str = setting(
        "each_value",
        OneOf(
            {
                "each_value": Phrase("A branch for each value"),
                "two_groups": Phrase("Two groups of values"),
                "one_against_rest": Phrase("One value against the rest"),
                "merged_groups": Phrase("Groups that are merged pair by pair"),
            }
        ),
        CHOOSING,
        Phrase("Split a category into"),
        Phrase("An attribute's best grouping competes with the other attributes."),
        Cause(rank=2),
        needs="categories",
        changes_scores=True,
    )
    thresholds: bool = setting(
        True,
        Switch(),
        NUMBERS,
        Phrase("Thresholds"),
        Phrase("Cut a number in two, instead of one branch for each value."),
        Cause(rank=2, rule=Phrase("thresholds for numbers")),
        needs="numbers",
        changes_scores=True,
    )
    threshold_by: str = setting(
        "gain",
        OneOf({name: CRITERIA[name].title for name in ("gain", "gain_ratio")}),
        NUMBERS,
        Phrase("Choose a threshold by"),
        Phrase("The score that picks among an attribute's cuts."),
        Cause(rank=5, rule=Phrase("thresholds chosen by gain ratio")),
        matters=lambda its: its.cut_criterion == its.threshold_by,
        needs="cuts",
        changes_scores=True,
    )
    threshold_at: str = setting(
        "value",
        OneOf(
            {
                "value": Phrase("The value below the cut"),
                "midpoint": Phrase("The midpoint"),
                "training_value": Phrase("A value of the whole table"),
            }
        ),
        NUMBERS,
        Phrase("Place a threshold at"),
        Phrase("Where in the chosen gap the threshold sits."),
        needs="cuts",
        changes_scores=True,
    )
    min_cases: int = setting(
        1,  # at 0, shared rows are split into ever smaller fractions, and the tree explodes
        WholeNumber(),
        STOPPING,
        Phrase("Minimum cases"),
        Phrase("Two branches need this many rows each; 0 means any."),
        Cause(rank=7),
    )
    min_split: int = setting(
        0,
        WholeNumber(),
        STOPPING,
        Phrase("Rows needed to split"),
        Phrase("A node with fewer rows is a leaf; 0 means any."),
        Cause(rank=1),
    )
    class_tie: str = setting(
        "first",
        OneOf(
            {
                "first": Phrase("The first in the table"),
                "alphabetical": Phrase("The first in the alphabet"),
                "parent": Phrase("The parent's class"),
            }
        ),
        STOPPING,
        Phrase("If classes tie"),
        Phrase("Which class a leaf takes when it has no single majority."),
    )
    max_depth: int | None = setting(
        None,
        WholeNumber(none_means=Phrase("No limit")),
        STOPPING,
        Phrase("Depth limit"),
        Phrase("The most tests on any path; leave it empty for no limit."),
        Cause(rank=1, loosens=True),
    )
    prune: bool = setting(
        True,
        Switch(),
        PRUNING,
        Phrase("Prune"),
        Phrase("Afterwards, remove tests that are not expected to help."),
    )
    pruning: str = setting(
        "pessimistic",
        OneOf({name: choice.title for name, choice in PRUNING_CHOICES.items()}),
        PRUNING,
        Phrase("Prune by"),
        Phrase("How a test is judged. Reduced error and stopping early use validation rows."),
    )
    confidence: float = setting(
        0.25,
        Share(step=0.01, usual=(0.01, 0.5), may_be_zero=False),
        PRUNING,
        Phrase("Confidence"),
        Phrase("A lower value is more pessimistic, and usually prunes more."),
        goes_with="_arithmetic",  # which limits it
        method="pessimistic",
        matters=lambda its: its.estimate != "penalty",
    )
    estimate: str = setting(
        "quinlan",
        OneOf(
            {
                "quinlan": Phrase("Quinlan's"),
                "witten": Phrase("Witten and Frank's"),
                "penalty": Phrase("A penalty for each leaf"),
            }
        ),
        PRUNING,
        Phrase("Estimate"),
        Phrase("The formula for the errors expected of a leaf."),
        method="pessimistic",
    )
    penalty: float = setting(
        0.5,
        Share(step=0.1, usual=(0.0, 3.0), most=1000),
        PRUNING,
        Phrase("Penalty"),
        Phrase("The errors that are added for each leaf. A higher penalty prunes more."),
        method="pessimistic",
        matters=lambda its: its.estimate == "penalty",
    )
    significance: float = setting(
        0.05,
        Share(step=0.005, usual=(0.005, 0.3), may_be_zero=False),
        PRUNING,
        Phrase("Significance"),
        Phrase("A test stays if chance would give its counts no more often than this."),
        method="chi_squared",
    )
    alpha: float = setting(
        0.0,
        Share(step=0.001, usual=(0.0, 0.2)),
        PRUNING,
        Phrase("Alpha"),
        Phrase("The price of a leaf, as a share of the training rows. A higher one prunes more."),
        method="cost_complexity",
    )
    tie_prunes: bool = setting(
        True,
        Switch(),
        PRUNING,
        Phrase("A tie prunes"),
        Phrase("Mitchell prunes where a leaf is no worse, and Zhou only where it is better."),
        method="reduced_error",
    )
    threshold_penalty: bool = setting(
        False,
        Switch(),
        EXTRA_RULES,
        Phrase("Threshold penalty"),
        Phrase("Take log₂(thresholds tried) / rows off the gain."),
        Cause(rank=6, rule=Phrase("the threshold penalty")),
        needs="cuts",
        changes_scores=True,
    )
    side_minimum: bool = setting(
        False,
        Switch(),
        EXTRA_RULES,
        Phrase("Side minimum"),
        Phrase("Keep a cut from peeling just a few rows off a large node."),
        Cause(rank=8, rule=Phrase("the side minimum")),
        needs="cuts",
        changes_scores=True,
    )
    many_valued: bool = setting(
        False,
        Switch(),
        EXTRA_RULES,
        Phrase("Many-valued rule"),
        Phrase("Attributes with very many values stay out of the average."),
        Cause(rank=10, rule=Phrase("the many-valued rule")),
        needs="ratio",
    )
    zero_gain: bool = setting(
        False,
        Switch(),
        EXTRA_RULES,
        Phrase("Allow zero gain"),
        Phrase("Try a split that gains nothing, in case the next one does."),
        Cause(rank=11, rule=Phrase("the ban on tests with no gain"), loosens=True),
    )
    collapse: bool = setting(
        False,
        Switch(),
        EXTRA_RULES,
        Phrase("Collapse"),
        Phrase("Undo a split that does not lower the training errors."),
    )
    costs: Mapping[str, float] = setting(
        {},
        Costs(),
        COSTS,
        Phrase("Costs"),
        Phrase("What it costs to find out each value. Only the two cost criteria use this."),
        goes_with="criterion",
    )
    cost_weight: float = setting(
        1.0,
        Share(step=0.05),
        COSTS,
        Phrase("Cost weight w"),
        Phrase("In Núñez's formula: 0 ignores costs, 1 counts them fully."),
        goes_with="criterion",
        matters=lambda its: CRITERIA[its.criterion].uses_cost_weight,
        needs="costs",
    )
    choices: Mapping[tuple[str, ...], str | None] = setting(
        {},
        ChosenTests(),
        CHOOSING,
        Phrase("Tests chosen by hand"),
        Phrase("Choose another test on Build, at a node's choice."),
    )
    _arithmetic: Arithmetic = field(default=Arithmetic())  # comes with a preset, and cannot be set

    def __post_init__(self) -> None:
        if is_number(self.confidence) and self.confidence > self.arithmetic.max_confidence:
            raise self._refusal(
                "confidence",
                tr("above 0 and at most {most}", most=str(self.arithmetic.max_confidence)),
            )
        for name, declared in DECLARED.items():
            if not declared.values.accepts(getattr(self, name)):
                raise self._refusal(name, declared.values.expected)
        for name, cost in self.costs.items():
            if not (is_number(cost) and cost >= 0):
                raise C45Error(
                    tr(
                        "The cost of {name} must be a number, 0 or more, not {cost}.",
                        name=name,
                        cost=repr(cost),
                    )
                )
        object.__setattr__(self, "costs", dict(self.costs))  # the caller's own dict may change
        object.__setattr__(self, "choices", dict(self.choices))

    def _refusal(self, name: str, expected: str | Phrase) -> C45Error:
        return C45Error(
            tr(
                "“{label}” cannot be {value}. The setting {name} must be {expected}.",
                label=DECLARED[name].label,
                name=name,
                expected=expected,
                value=repr(getattr(self, name)),
            )
        )

    @property
    def arithmetic(self) -> Arithmetic:
        return self._arithmetic

    @property
    def cut_criterion(self) -> str:
        """What picks among a number's cuts. Only entropy has a choice of gain or gain ratio."""
        return self.threshold_by if CRITERIA[self.criterion].impurity is entropy else self.criterion

    @property
    def needs_validation(self) -> bool:
        return self.prune and PRUNING_CHOICES[self.pruning].needs_validation

    @property
    def fills_gaps(self) -> bool:
        return self.missing in ("commonest", "commonest_in_class")

    def has_effect(self, name: str) -> bool:
        declared = DECLARED[name]
        return declared.method in ("", self.pruning) and declared.matters(self)

    def can_matter(self, name: str, dataset: Dataset) -> bool:
        """Whether another value of this setting could give another tree of this table."""
        has_numbers = any(dataset.numeric_flags)
        has = {
            "": True,
            "numbers": has_numbers,
            "cuts": has_numbers and self.thresholds,
            "categories": any(
                each.value_count > 2 and not (each.numeric and self.thresholds)
                for each in dataset.attributes
            ),
            "gaps": any(each.has_unknowns for each in dataset.attributes),
            "ratio": CRITERIA[self.criterion].is_ratio,
            "costs": CRITERIA[self.criterion].uses_costs,
        }
        declared = DECLARED[name]
        is_off = declared.group == PRUNING and name != "prune" and not self.prune
        is_open = bool(declared.values.worth_trying) and self.has_effect(name)
        return is_open and has[declared.needs] and not is_off

    def majority(self, counts: Sequence[float], classes: Sequence[str], parent: int = 0) -> int:
        """The class of a node that has rows."""
        if self.class_tie == "first":
            return self.arithmetic.first_best(counts)
        tied = self.arithmetic.all_best(counts)
        if self.class_tie == "alphabetical":
            return min(tied, key=lambda label: classes[label].casefold())
        return parent if parent in tied else tied[0]

    def cost_of(self, attribute: Attribute) -> float:
        return float(self.costs.get(attribute.name, attribute.cost))

    def has_unknown_branch(self, attribute: Attribute) -> bool:
        return self.missing == "value" and attribute.has_unknowns


DECLARED: dict[str, Declaration] = {
    each.name: each.metadata[Declaration] for each in fields(Settings) if each.metadata
}


def title_of(name: str, value: object) -> str:
    """A setting's value as the form shows it."""
    values = DECLARED[name].values
    return str(values.titles[str(value)]) if isinstance(values, OneOf) else in_digits(str(value))
