"""What the search for a figure has found, in sentences."""

from collections.abc import Iterator

from c45.document.blocks import Block, Sentence, note, sentence
from c45.document.formula import Exact
from c45.document.text import Percent, Text, say
from c45.learner.settings.text import spell_settings
from c45.teach.algorithm import Algorithm
from c45.teach.presets import PRESET_HELP
from c45.teach.why.figures import Dealing, Figure
from c45.teach.why.search import Answer, read_figure

MOST_SHOWN = 6


def verdict(answer: Answer) -> Sentence:
    figure = answer.inquiry.text.strip()
    attribute = answer.inquiry.attribute
    if answer.is_too_rough and answer.found:
        return sentence(
            "{figure} is too rough to tell for sure, but our own working rounds to it.",
            figure=figure,
        )
    if answer.is_too_rough:
        return sentence(
            "{figure} is too rough to tell: so many slips and settings give a figure like it "
            "that one would fit by chance. Give more decimals.",
            figure=figure,
        )
    if attribute and not answer.found:
        return sentence(
            "Only the figures of {attribute} were tried, and none is {figure}.",
            attribute=attribute,
            figure=figure,
        )
    if not answer.found:
        return sentence(
            "No slip and no setting that was tried gives {figure}. "
            "Check that your table is the same, and that the figure has all its decimals.",
            figure=figure,
        )
    if len(answer.found) > 1:
        return sentence(
            "Several things give {figure}, and it alone cannot tell them apart. "
            "The simplest come first.",
            figure=figure,
        )
    return sentence("One thing was found that gives {figure}.", figure=figure)


def explanation(figure: Figure, ours: Algorithm) -> Text:
    if figure.slip:
        return say("It is {what}, as you get it {slip}.", what=figure.what, slip=figure.slip.value)
    if figure.unrounded is not None:
        return say(
            "It is {what}, {value}, with its last decimal changed by rounding.",
            what=figure.what,
            value=Exact(round(figure.unrounded, 5)),
        )
    if figure.algorithm == ours:
        return say("It is {what}, just as it is worked out here.", what=figure.what)
    return say("It is {what}, by {algorithm}.", what=figure.what, algorithm=figure.algorithm.title)


def cautions(answer: Answer) -> Iterator[Block]:
    inquiry = answer.inquiry
    presets = dict.fromkeys(each.algorithm.preset for each in answer.found[:MOST_SHOWN])
    yield from (note(PRESET_HELP[each]) for each in presets if each != inquiry.ours.preset)
    if not (answer.found or answer.is_too_rough or inquiry.attribute):
        yield note("Measures such as kappa, precision and recall are not looked for.")
    typed = read_figure(inquiry.text)
    if not (inquiry.attribute or typed.is_percent or answer.found):
        if answer.is_too_rough:
            yield note("It also helps to say which attribute it is for.")
        if 1 < typed.value <= 100:
            yield note("If it is a percentage, type it with the sign %.")
    is_about_a_tree = typed.is_percent or any(
        each.node is None and not each.is_exact for each in answer.found
    )
    if is_about_a_tree and inquiry.test is None:
        yield _about_dealing(inquiry.dealing)
    if len(answer.found) > MOST_SHOWN:
        yield note(
            "The first {shown} of {total} are shown.", shown=MOST_SHOWN, total=len(answer.found)
        )
    if any(each.node is None and each.algorithm != answer.inquiry.ours for each in answer.found):
        yield note(
            "Many trees were tried, so one may fit by chance. Check it with a second figure."
        )


def _about_dealing(dealing: Dealing) -> Block:
    if dealing.share:
        return note(
            "An accuracy also depends on the test rows. "
            "Only a share of {share} with seed {seed} was tried.",
            share=Percent(dealing.share),
            seed=str(dealing.seed),
        )
    return note(
        "An accuracy also depends on the test rows. "
        "Only {folds} folds with seed {seed} were tried.",
        folds=dealing.folds,
        seed=str(dealing.seed),
    )


def why_report(answer: Answer) -> Iterator[Block]:
    """The whole answer, with the options that give each figure on the command line."""
    yield verdict(answer)
    ours = answer.inquiry.ours
    for figure in answer.found[:MOST_SHOWN]:
        yield Sentence(explanation(figure, ours))
        if figure.algorithm != ours:
            changes = spell_settings(figure.algorithm.changes).items()
            options = [f"--set {name}={value}" for name, value in changes]
            yield Sentence((" ".join([f"--preset {figure.algorithm.preset}", *options]),), "note")
    yield from cautions(answer)
