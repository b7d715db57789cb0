"""The parts of the Compare page that are not in the player."""

from dataclasses import replace

from c45.document.blocks import heading, paragraph
from c45.errors import C45Error
from c45.language import counted, tr
from c45.language.spacing import display_width
from c45.learner.learn import learn
from c45.state import actions
from c45.state.workspace import bundled
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.teach.algorithm import SIDE_NAMES, side_names
from c45.teach.comparing.differences import first_difference
from c45.teach.steps import SIDES
from c45.ui.blocks import show
from c45.ui.figures import show_tree
from c45.ui.session import doing, ui, visit
from c45.ui.toolbar.settings_form import algorithm_controls


def side_controls() -> None:
    letters = max(display_width(tr(name)) for name in SIDE_NAMES.values())
    for column, side in zip(ui.columns((1, 1)), SIDES, strict=True):
        with column, ui.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            ui.text(tr(SIDE_NAMES[side]), "caption", width=7 * letters + 2)
            algorithm_controls(side)


def show_what_grew() -> None:
    """Show the side that could be grown, and why the other could not."""
    view = visit().view
    names = side_names([view.algorithm(side) for side in SIDES])
    for column, side, name in zip(ui.columns((1, 1)), SIDES, names, strict=True):
        with column:
            try:
                learned = visit().results.learned(view.algorithm(side).settings)
            except C45Error as refusal:
                where = tr("Its settings are above.")
                if view.presenting:
                    where = tr("Turn Present off to reach its settings.")
                title = heading("{name} cannot grow a tree on this table", name=name)
                show([title, paragraph(str(refusal), where, tone="remark")])
                continue
            nodes = counted.nodes(len(learned.tree))
            show([heading("{name} grew a tree of {nodes}", name=name, nodes=nodes)])
            show_tree(f"{side}-tree", learned.tree, learned.dataset, height=440)


def offer_a_difference() -> None:
    sides = [replace(visit().view.algorithm(side).settings, costs={}, choices={}) for side in SIDES]

    def differs(table: str) -> bool:
        return bool(first_difference(*(learn(bundled(table).dataset, s).tree for s in sides)))

    def search() -> str | None:
        may_differ = sides[0] != sides[1] and not any(each.needs_validation for each in sides)
        return next(filter(differs, catalogue()), None) if may_differ else None

    # Conventions would not come along to the other table.
    is_plain = not any(visit().view.algorithm(side).conventions for side in SIDES)
    if is_plain and (table := visit().results.remember(("difference", sides), search)):
        label = tr(
            "They differ on the table “{table}”: show me", table=catalogue()[table].full_title
        )
        ui.button(label, doing(actions.open_table, table), type="primary")
    else:
        label = tr("Show ID3 beside C4.5, on a table where they differ")
        ui.button(label, doing(actions.compare_as_usual, DEFAULT_TABLE))
