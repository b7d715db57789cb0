"""What cost-complexity pruning says: each weakest link in turn, and whether alpha cuts it."""

from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, paragraph, sentence
from c45.document.formula import Count, Exact, Formula, Number, Symbol, Word
from c45.document.pictures import Bar, Ranking
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Text, rivals, say
from c45.language import Phrase, Plural, tr
from c45.learner.learn import Learned
from c45.learner.pruning.cost_complexity import WeakestLink, pruning_path
from c45.teach.growth.working import ERRORS, LEAF, SUBTREE
from c45.teach.pruning.history import JudgedTest
from c45.teach.pruning.method_words import MethodWords
from c45.teach.pruning.summary import before_and_after, what_is_left, yes_or_no
from c45.teach.pruning.trials import ALPHA_STRENGTH, alphas_of

MAX_ENTRIES = 40
WORTH = Phrase("worth")


def opening_step(learned: Learned) -> Iterator[Block]:
    yield heading("What is a leaf worth?")
    yield sentence(
        "CART puts a price, alpha, on each leaf. "
        "A test stays only if it saves more training errors than its extra leaves cost."
    )
    yield sentence(
        "The test that saves least for each leaf is the weakest link. It is cut, "
        "the others are worked out again, and so on, until the weakest is worth its price."
    )
    yield before_and_after(learned, say("At alpha {alpha}", alpha=Exact(learned.settings.alpha)))


def verdict_step(here: JudgedTest, link: WeakestLink) -> Iterator[Block]:
    yield heading("Is the weakest link, {name}, worth its leaves?", name=here.name)
    yield paragraph(yes_or_no(not link.is_cut), verdict_in_brief(here, link, tr("Pruning")))
    yield weakest(here, link)
    n = Symbol("N")
    one = Exact(1)
    saved = Count(link.leaf_errors) - Count(link.subtree_errors)
    worth = saved / (Count(here.dataset.weight) * (Count(link.leaves) - one))
    is_harmful = link.subtree_errors > link.leaf_errors + 1e-9  # as a given tree may be
    yield Formula(
        Word(WORTH),
        (ERRORS(LEAF) - ERRORS(SUBTREE)) / (n * (Word(Phrase("leaves")) - one)),
        worth,
        worth.evaluate() if is_harmful else link.alpha,
        tr("Worth: the errors that the test saves for each extra leaf, as a share of all N rows"),
        rivals=(here.settings.alpha,),
    )
    if is_harmful:
        yield note("A test that adds errors counts as worth 0.")
    if not link.is_cut:
        yield note("Every other test is worth at least as much, so pruning ends here.")


def weakest(here: JudgedTest, link: WeakestLink) -> Ranking:
    others = sorted(link.rivals, key=lambda each: round(each[1], 12))
    worths = (link.alpha, *(alpha for _, alpha in others))
    bars = []
    for place, alpha in [(link.place, link.alpha), *others]:
        test = here.nodes[place].test
        is_it = place == link.place
        name = words.test_name(here.dataset, test, MAX_NAME) if test else ""
        where = (
            say("under {condition}", condition=here.way_into(place)) if place else say("the root")
        )
        bars.append(Bar(name, Number(alpha, worths), "chosen" if is_it else "eligible", where))
    return Ranking(WORTH, bars)


def verdict_in_brief(here: JudgedTest, link: WeakestLink, pruning: Sayable) -> Text:
    message = Phrase(
        "{pruning} keeps the test: each extra leaf is worth {worth}, more than alpha, {alpha}."
    )
    if link.is_cut:
        message = Phrase(
            "{pruning} cuts the test: each extra leaf is worth {worth}, and alpha is {alpha}."
        )
    worth = rivals(link.alpha, here.settings.alpha)[0]
    return say(message, pruning=pruning, worth=worth, alpha=Exact(here.settings.alpha))


def closing_step(learned: Learned) -> Iterator[Block]:
    yield from what_is_left(learned)
    path = pruning_path(learned.unpruned)
    rows: list[list[Sayable]] = [
        [Exact(alpha), each.leaves, Count(each.errors)]
        for alpha, each in zip(alphas_of(learned), path[:MAX_ENTRIES], strict=False)
    ]
    ours = [at for at, each in enumerate(path) if each.leaves == len(learned.tree.leaves)]
    yield detail(Table([tr("From alpha"), tr("Leaves"), tr("Training errors")], rows, ours))
    yield detail(note("Each alpha is rounded up, so that it gives its tree."))
    if len(path) > MAX_ENTRIES:
        rest = Plural(
            "The path goes on for {count} more tree.",
            "The path goes on for {count} more trees.",
            len(path) - MAX_ENTRIES,
        )
        yield detail(note(rest))


WORDS = MethodWords(
    opening=opening_step,
    verdict=verdict_step,
    closing=closing_step,
    picture=weakest,
    in_brief=verdict_in_brief,
    strength=ALPHA_STRENGTH,
)
