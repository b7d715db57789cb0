"""The finished rules at work: on one case, and beside the tree."""

from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, heading, sentence
from c45.document.printers.text import plain
from c45.document.text import Percent, Sayable, say
from c45.language import tr
from c45.learner.data import Cells, Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.classify import classify
from c45.learner.predicting.evaluate import tested
from c45.learner.rules.rule_set import DEFAULT, RuleSet
from c45.teach.evaluating.accuracy import about_validation
from c45.teach.rules.choosing import rule_table
from c45.teach.rules.simplifying import in_words


def rules_as_text(found: RuleSet, dataset: Dataset) -> str:
    lines = [
        say(
            "{number}. {rule} (pessimistic error rate {rate})",
            number=str(number),
            rule=in_words(rule, dataset),
            rate=rule.cover.rate,
        )
        for number, rule in enumerate(found.rules, start=1)
    ]
    lines.append(say("Otherwise: {label}", label=words.class_name(dataset, found.default)))
    return "\n".join(map(plain, lines))


def case_by_rules(learned: Learned, found: RuleSet, case: Cells) -> Iterator[Block]:
    dataset = learned.dataset
    firing = found.firing(case).item(0)
    label = words.class_name(dataset, found.classify(case).item(0))
    by_tree = words.class_name(dataset, classify(learned.tree, case, learned.settings)[0].item())
    yield heading("Which rule fires for this case?")
    if firing == DEFAULT:
        yield sentence(
            "None, so it gets the default, {label}. The tree says {by_tree}.",
            label=label,
            by_tree=by_tree,
        )
    else:
        yield sentence(
            "Rule {number} is the first that fits, and it says {label}. The tree says {by_tree}.",
            number=firing + 1,
            label=label,
            by_tree=by_tree,
        )
    yield from rule_table(found, dataset, firing)


def beside_the_tree(
    learned: Learned, found: RuleSet, validated: tuple[float, float] | None
) -> Iterator[Block]:
    """Compare the rules with the tree.

    `validated` is the accuracy of the tree and of the rules, on the same folds.
    """
    tree = learned.tree
    dataset = learned.dataset

    def on(rows: Dataset) -> list[Sayable]:
        by_tree = tested(tree, rows, learned.settings).accuracy
        return [Percent(by_tree), Percent(found.right(rows) / rows.weight)]

    yield heading("Are the rules as good as the tree?")
    rows: list[list[Sayable]] = [
        [tr("Leaves, or rules"), len(tree.leaves), len(found.rules)],
        [
            tr("Conditions in all"),
            sum(tree.depths[leaf] for leaf in tree.leaves),
            sum(len(rule.conditions) for rule in found.rules),
        ],
        [tr("Training rows"), *on(dataset)],
    ]
    if dataset.validation:
        rows.append([tr("Validation rows"), *on(dataset.validation)])
    if validated:
        rows.append([tr("Cross-validation"), *map(Percent, validated)])
    yield Table(["", tr("The tree"), tr("The rules")], rows)
    if validated:
        yield from about_validation(dataset)
