"""Predicting a whole file of cases."""

from functools import partial

from c45.document.blocks import heading
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.learner.learn import Learned
from c45.progress import without_progress
from c45.state import table_actions
from c45.state.visit import LARGE_FILE
from c45.state.workspace import Submission
from c45.tables.attempt import Refused, attempt_cases
from c45.tables.predictions import Predictions, predictions_file
from c45.teach.predicting.cases import cases_report
from c45.ui.blocks import show
from c45.ui.data.guesses import file_menus
from c45.ui.forms import removable_file
from c45.ui.session import ui, visit
from c45.ui.toolbar.downloads import download_button


def case_file(learned: Learned) -> None:
    show([heading("What does the tree predict for a whole file?")])
    result = given_cases(learned)
    given = visit().workspace.case_file
    if result is None or given is None:
        return
    make = partial(without_progress, partial(predictions_file, learned, result))
    label = tr("Download the predictions")
    key = _key(given, learned)
    download_button(label, make, "predictions.csv", key, is_large=_is_large(given), type="primary")
    show(cases_report(learned, result, given.source.name))


def given_cases(learned: Learned) -> Predictions | None:
    """Take a file of cases, show how it was read, and return its predictions."""
    given = visit().workspace.case_file
    training = visit().reading
    label = tr(
        "A table whose columns have the same names. With the class too, you get the accuracy."
    )
    take = partial(table_actions.give_cases, visit())
    removable_file(label, "cases", given.source if given else None, take)
    if given is None:
        return None
    key = _key(given, learned)
    work = partial(attempt_cases, learned, given.source, given.overrides)
    result = visit().results.private.slowly(key, tr("Predicting"), work, is_large=_is_large(given))
    table = result.table if isinstance(result, Refused) else result.cases.table
    with ui.container(horizontal=True, gap="xsmall"):
        no_mark = Phrase("As in the table") if training.overrides.decimal else Phrase("Guess")
        correct = partial(table_actions.correct_cases, visit())
        file_menus(given.source, given.overrides, table, correct, no_mark)
    if isinstance(result, Refused):
        raise C45Error(result.problem)
    return result


def _key(given: Submission, learned: Learned) -> object:
    return "cases", given.key, given.overrides, visit().reading.dataset.habits, learned.settings


def _is_large(given: Submission) -> bool:
    return len(given.source.content) > LARGE_FILE
