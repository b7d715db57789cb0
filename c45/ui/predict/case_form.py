"""The form for one new case."""

from collections.abc import Collection

from c45.document import words
from c45.document.shortening import MAX_NAME
from c45.language import counted, tr
from c45.learner.data import Attribute, Cells
from c45.learner.learn import Learned
from c45.state import actions
from c45.tables.cases import Value, case_values, first_case, one_case
from c45.teach.predicting.cases import attributes_to_ask_for
from c45.ui.forms import decimal_field
from c45.ui.session import doing, ui, visit

MAX_OPTIONS = 200
NEVER_SEEN = "(a value never seen)"  # links hold it, so only its title is translated


def case_form(learned: Learned, needed: Collection[int] = ()) -> Cells:
    """Ask for a case.

    It starts as the table's first row, so that there is a prediction to look at.
    """
    dataset = learned.dataset
    values = first_case(dataset) | case_values(visit().view.case, dataset)
    asked = sorted({*attributes_to_ask_for(learned), *needed})
    if len(asked) < len(dataset.attributes):
        ui.text(
            tr(
                "This has the {attributes} that the tree tests most.",
                attributes=counted.attributes(len(asked)),
            ),
            "caption",
        )
    with ui.container(horizontal=True, gap="xsmall", vertical_alignment="bottom"):
        for position in asked:
            name = words.attribute_name(dataset, position, MAX_NAME)
            attribute = dataset.attributes[position]
            key = f"case-{dataset.fingerprint}-{position}"
            _field(attribute, name, key, values[attribute.name])
    return one_case(dataset, values)


def _field(attribute: Attribute, name: str, key: str, value: Value) -> None:
    change = doing(actions.set_case, attribute.name)
    if attribute.numeric:
        number = None if value is None else float(value)
        decimal_field(name, key, number, change, placeholder=tr("Unknown"), width=168)
    elif attribute.value_count > MAX_OPTIONS:
        ui.field(name, key, str(value or ""), change, placeholder=tr("Unknown"), width=168)
    else:
        titles: dict[Value, str] = {each: each for each in attribute.categories}
        titles |= {None: tr("? (unknown)"), NEVER_SEEN: tr("(a value never seen)")}
        ui.menu(name, key, titles, value if value in titles else NEVER_SEEN, change, width=168)
