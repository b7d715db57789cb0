"""Asking why a course gets another figure. Practice and Evaluate both offer it."""

from functools import partial

from c45.document.blocks import Sentence
from c45.language import tr
from c45.state import actions
from c45.state.evaluating import plan_of
from c45.state.experimenting import given_rows
from c45.teach.algorithm import Algorithm
from c45.teach.comparing.differences import first_difference
from c45.teach.steps import Address
from c45.teach.walk import Stage
from c45.teach.why.figures import Dealing, Figure
from c45.teach.why.report import MOST_SHOWN, cautions, explanation, verdict
from c45.teach.why.search import Inquiry, search
from c45.ui.blocks import show
from c45.ui.forms import stored
from c45.ui.session import ui, visit
from c45.ui.shell import refusals_shown


def why_fold() -> None:
    results = visit().results.private
    table = visit().view.table
    with ui.fold(tr("Why does my course get another number?"), "why"):
        with ui.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            typed = stored(f"why-{table}", "")
            label = tr("The figure in your slides, book or program")
            example = tr("A gain, a ratio, a threshold, a number of nodes or an accuracy")
            ui.field(label, *typed, help=example, width=310)
            titles = {"": tr("Not known, or the whole tree's")}
            titles |= {each.name: each.name for each in results.dataset.attributes}
            about = stored(f"why-about-{table}", "", titles)
            ui.menu(tr("Which attribute is it for?"), about.key, titles, *about[1:], width=260)
            ui.button(tr("Explain it"), lambda: None)  # leaving the field is what sends it
        if typed.value.strip():
            with refusals_shown():
                inquiry = Inquiry(results.dataset, visit().view.main, typed.value, about.value)
                _answer(inquiry._replace(test=given_rows(visit()), dealing=_as_on_evaluate()))


def _as_on_evaluate() -> Dealing:
    plan = plan_of(visit().view, visit().results.dataset)
    return Dealing(plan.folds, plan.share, plan.seed)


def _answer(inquiry: Inquiry) -> None:
    results = visit().results.private
    test = inquiry.test and inquiry.test.cache_key
    asked = (inquiry.text, inquiry.attribute, test, inquiry.dealing)
    key = ("why", inquiry.ours.preset, inquiry.ours.settings, *asked)
    work = partial(search, inquiry)
    answer = results.slowly(key, tr("Trying other settings"), work, is_large=results.is_large)
    ours = answer.inquiry.ours
    show([verdict(answer)])
    for number, figure in enumerate(answer.found[:MOST_SHOWN]):
        with ui.container(border=True, gap="xsmall"):
            show([Sentence(explanation(figure, ours))])
            if figure.algorithm != ours:
                label = tr("Compare it with ours")
                ui.button(label, _compare, ours, figure, key=f"why-compare-{number}")
    show(cautions(answer))


def _compare(ours: Algorithm, figure: Figure) -> None:
    """Open Compare where the figure is worked out, or else where the trees part."""
    at = None
    if figure.node is not None:
        stage = Stage.ENTROPY if figure.attribute < 0 else Stage.SCORE
        at = Address(figure.node, f"right_{stage}", figure.attribute)
    else:
        left, right = (
            visit().results.learned(e.settings).unpruned for e in (ours, figure.algorithm)
        )
        if pair := first_difference(left, right):
            at = Address(left.path(pair.left), "left")
    visit().do(actions.compare, (ours, figure.algorithm), at)
