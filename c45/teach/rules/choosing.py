"""The steps after simplifying: each class's rules are chosen, and the classes put in order."""

from collections.abc import Iterator
from itertools import compress

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, sentence
from c45.document.formula import Count, Exact, Formula, Number, Word, total
from c45.document.pictures import Bar, Ranking
from c45.document.text import Sayable, say
from c45.language import Phrase, Plural, listed, tr
from c45.learner.data import Dataset
from c45.learner.rules.choosing import EVERY_SUBSET, RULES_SHARE, STARTS, Choice, log_factorial
from c45.learner.rules.rule_set import DEFAULT, RuleSet
from c45.teach.rules.simplifying import in_words

MAX_RULES = 200
BITS = Phrase("bits")


def choice_step(found: RuleSet, label: int, dataset: Dataset) -> Iterator[Block]:
    choice = found.choices[label]
    yield heading(
        "Which of the rules for {label} are worth keeping?", label=words.class_name(dataset, label)
    )
    yield sentence(
        "{kept} of the {candidates}. The best set is the one "
        "that takes the fewest bits to write down, together with its mistakes.",
        kept=len(choice.rules),
        candidates=len(choice.candidates),
    )
    if gone := sum(path.rule.label == label for path in found.paths) - len(choice.candidates):
        yield note(
            Plural(
                "{count} other path of this class gave a rule that was thrown away, or a repeat.",
                "{count} other paths of this class gave rules that were thrown away, or repeats.",
                gone,
            )
        )
    sets = {
        tr("No rules"): choice.with_none,
        tr("All the rules"): choice.with_all,
        tr("The chosen rules"): choice.chosen,
    }
    bars = [
        Bar(
            name,
            Number(rules + mistakes),
            remark=say(
                "{rules} for rules, {mistakes} for mistakes", rules=rules, mistakes=mistakes
            ),
        )
        for name, (rules, mistakes) in sets.items()
    ]
    yield Ranking(BITS, [*bars[:-1], bars[-1]._replace(standing="chosen")])
    rows: list[list[Sayable]] = [
        [
            words.premise(dataset, rule.conditions),
            Count(rule.cover.rows),
            Count(rule.cover.errors),
            bits,
            tr("kept") if is_in else tr("dropped"),
        ]
        for rule, bits, is_in in zip(
            choice.candidates[:MAX_RULES], choice.bits, choice.is_chosen, strict=False
        )
    ]
    highlighted = [at for at, is_in in enumerate(choice.is_chosen) if is_in]
    yield Table([tr("IF"), tr("Covers"), tr("Errors"), tr("Bits"), ""], rows, highlighted)
    yield from _about_the_rest(len(choice.candidates))
    yield from _bits_of_the_rules(choice)
    yield detail(*_how_bits_are_counted(*choice.chosen, len(choice.candidates)))


def _bits_of_the_rules(choice: Choice) -> Iterator[Block]:
    kept = list(compress(choice.bits, choice.is_chosen))
    if kept:
        order = Number(log_factorial(len(kept)))
        caption = tr(
            "The bits of the kept rules, less what their order would take. "
            "C4.5 counts half, because many attributes say much the same"
        )
        working = (total(map(Number, kept)) - order) * Exact(RULES_SHARE)
        yield Formula(Word(Phrase("rules")), None, working, choice.chosen[0], caption)


def _how_bits_are_counted(rules: float, mistakes: float, candidates: int) -> Iterator[Block]:
    yield note(
        "A condition takes some bits to name its attribute, and some to name its answer. "
        "The order of conditions and of rules does not matter, which saves bits."
    )
    yield note(
        "The mistakes are the rows that the rules cover wrongly, "
        "and the rows of the class that they miss. It takes bits to say which rows those are."
    )
    symbols = Word(Phrase("rules")) + Word(Phrase("mistakes"))
    caption = tr("The description length of the chosen rules")
    yield Formula(Word(BITS), symbols, Number(rules) + Number(mistakes), rules + mistakes, caption)
    if candidates <= EVERY_SUBSET:
        yield note("Every possible set of these rules was tried.")
    else:
        yield note(
            "There are too many sets to try. From {starts} starts, "
            "the one rule that saves most was added or removed, again and again.",
            starts=STARTS,
        )


def order_step(found: RuleSet, dataset: Dataset) -> Iterator[Block]:
    yield heading("In which order are the rules tried?")
    yield sentence(
        "First comes the class whose rules take the fewest rows wrongly. "
        "Within a class, the lowest pessimistic rate comes first."
    )
    yield from rule_table(found, dataset)
    default = words.class_name(dataset, found.default)
    if found.uncovered.any():
        rows = words.class_counts(dataset, found.uncovered.tolist())
        yield sentence(
            "Some rows fit no rule: {rows}. The default is their commonest class, {label}.",
            rows=rows,
            label=default,
        )
    else:
        yield sentence(
            "The rules cover every training row, so the default is the commonest class, {label}.",
            label=default,
        )
    if found.deleted:
        deleted = Plural(
            "At the end, {count} rule was deleted, "
            "since fewer training rows are wrong without it: {rules}.",
            "At the end, {count} rules were deleted, "
            "since fewer training rows are wrong without them: {rules}.",
            len(found.deleted),
        )
        yield note(deleted, rules=listed((in_words(each, dataset) for each in found.deleted), 3))
    rows_by_class: list[list[Sayable]] = [
        [words.class_name(dataset, label), Count(wrong)] for label, wrong in found.order
    ]
    if rows_by_class:
        yield detail(
            Table([tr("Class"), tr("Rows that it takes wrongly, at its turn")], rows_by_class)
        )


def rule_table(found: RuleSet, dataset: Dataset, firing: int | None = None) -> Iterator[Block]:
    shown = [at for at in range(len(found.rules)) if at < MAX_RULES or at == firing]
    rows: list[list[Sayable]] = [
        [
            at + 1,
            words.premise(dataset, rule.conditions),
            words.class_name(dataset, rule.label),
            rule.cover.rate,
        ]
        for at, rule in zip(shown, map(found.rules.__getitem__, shown), strict=True)
    ]
    rows.append(["", tr("Otherwise (the default)"), words.class_name(dataset, found.default), ""])
    highlighted = [] if firing is None else [[*shown, DEFAULT].index(firing)]
    then = say("THEN {target} is", target=dataset.target)
    yield Table([tr(words.NUMBER), tr("IF"), then, tr("Pessimistic rate")], rows, highlighted)
    yield from _about_the_rest(len(found.rules))


def _about_the_rest(count: int) -> Iterator[Block]:
    if count > MAX_RULES:
        yield note("The first {shown} of {total} rules.", shown=MAX_RULES, total=count)
