"""Trees and rules as JSON. `docs/reference.md` describes it."""

from typing import Any

from c45.learner.data import Dataset
from c45.learner.rules.rule_set import RuleSet
from c45.learner.rules.simplifying import Condition
from c45.learner.tree import Node, Tree


def tree_to_dict(tree: Tree, dataset: Dataset) -> dict[str, Any]:
    """The tree as plain data. Only a tree with groups of values is of format 2."""
    has_groups = any(node.test and node.test.is_grouped for node in tree.nodes)
    return {
        "format": 2 if has_groups else 1,
        "nodes": [_node_to_dict(node, dataset) for node in tree.nodes],
    }


def _node_to_dict(node: Node, dataset: Dataset) -> dict[str, Any]:
    entry = {"class": dataset.classes[node.label], "cases": node.weight, "errors": node.errors}
    if node.test is None:
        return entry
    answer = node.test.answers if node.test.is_grouped else node.test.outcome
    return entry | {
        "attribute": dataset.attributes[node.test.attribute].name,
        "threshold": node.test.threshold,
        "branches": [
            {"test": answer(branch, dataset), "node": child}
            for branch, child in enumerate(node.children)
        ],
    }


def rules_to_dict(found: RuleSet, dataset: Dataset) -> dict[str, Any]:
    rules = [
        {
            "conditions": [_condition_to_dict(each, dataset) for each in rule.conditions],
            "class": dataset.classes[rule.label],
            "pessimistic_error_rate": rule.cover.rate,
        }
        for rule in found.rules
    ]
    return {"rules": rules, "default_class": dataset.classes[found.default]}


def _condition_to_dict(condition: Condition, dataset: Dataset) -> dict[str, Any]:
    test, branch = condition
    answer = test.answers if test.is_grouped else test.outcome
    return {
        "attribute": dataset.attributes[test.attribute].name,
        "threshold": test.threshold,
        "test": answer(branch, dataset),
    }
