"""The controls for validation rows."""

from functools import partial

from c45.language import tr
from c45.learner.predicting.dealing import DEFAULT_SHARE
from c45.state import actions, table_actions
from c45.state.view import Validation
from c45.teach.about_table import about_validation_rows
from c45.ui.blocks import show
from c45.ui.forms import PER_CENTS, SEEDS
from c45.ui.session import doing, ui, visit


def validation_controls(place: str) -> None:
    view = visit().view
    keep = doing(actions.keep_rows_back)
    usual = Validation(DEFAULT_SHARE)
    is_forced = view.needs_validation and visit().reading.dataset.validation is None
    now = view.validation_here or (usual if is_forced else Validation())
    ui.switch(
        tr("Set a share of the rows aside"),
        f"{place}-aside",
        now.share > 0,
        lambda is_on: keep(usual if is_on else None),
        disabled=is_forced and now.share > 0,
    )
    if now.share:
        if is_forced:
            ui.text(
                tr("This way of pruning needs validation rows. They go when it does."), "caption"
            )
        _share_fields(place, now)
    file = visit().workspace.validation_files.get(view.table)
    use = table_actions.validate_by
    if file and now.is_from_file:
        ui.button(tr("Stop using {name}", name=file.name), keep, None, key=f"{place}-stop")
    else:
        if file:
            ui.button(tr("Use {name}", name=file.name), use, visit(), file, key=f"{place}-use")
        label = tr("Or take them from a file with the same columns")
        ui.file(label, f"{place}-file", partial(use, visit()), is_single=True)
    show([about_validation_rows(visit().results.dataset)])


def _share_fields(place: str, now: Validation) -> None:
    def set_percent(percent: int) -> None:
        visit().do(actions.keep_rows_back, Validation(percent / 100, now.seed))

    def set_seed(seed: int) -> None:
        visit().do(actions.keep_rows_back, Validation(now.share, seed))

    percent = min(max(round(100 * now.share), 1), 99)
    with ui.container(horizontal=True):
        ui.number(tr("Per cent"), f"{place}-share", percent, set_percent, PER_CENTS, width=140)
        ui.number(tr("Seed"), f"{place}-seed", now.seed, set_seed, SEEDS, width=140)
