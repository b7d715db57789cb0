"""What it costs to find out an attribute's value."""

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.settings import Settings
from c45.learner.tree import Tree

LEAST_DIVISOR = 1e-300  # dividing by less overflows


def cost_of(dataset: Dataset, attribute: int, settings: Settings) -> float:
    column = dataset.attributes[attribute]
    return float(settings.costs.get(column.name, column.cost))


def check_costs(dataset: Dataset, settings: Settings) -> None:
    names = [attribute.name for attribute in dataset.attributes]
    for name in settings.costs:
        if name not in names:
            raise C45Error(f"A cost is given for {name}, but the table has no such attribute.")
    if settings.criterion == "tan_schlimmer":
        for attribute, name in enumerate(names):
            if cost_of(dataset, attribute, settings) < LEAST_DIVISOR:
                raise C45Error(
                    f"The cost of {name} is 0, and Tan and Schlimmer's formula divides by the "
                    "cost. Give it a cost above 0, or use Núñez's formula."
                )


def paid_tests(tree: Tree) -> list[tuple[int, float]]:
    """Each attribute and the weight that pays for it. A value, once measured, is free."""
    paying: dict[int, float] = {}
    for index, node in enumerate(tree.nodes):
        if node.test and node.test.attribute not in (
            t.attribute for t, _ in tree.conditions(index)
        ):
            paying[node.test.attribute] = paying.get(node.test.attribute, 0.0) + node.weight
    return list(paying.items())


def mean_cost(tree: Tree, dataset: Dataset, settings: Settings) -> float:
    paid = sum(cost_of(dataset, each, settings) * weight for each, weight in paid_tests(tree))
    return paid / tree.root.weight
