"""Compare: two algorithms on one table, and why their trees differ."""

from c45.errors import C45Error
from c45.language import tr
from c45.player.comparing import ComparisonScript
from c45.teach.comparing.summary import summary
from c45.ui.blocks import play, show, this_pages_script
from c45.ui.compare import offer_a_difference, show_what_grew, side_controls
from c45.ui.figures import may_validate
from c45.ui.session import ui, visit
from c45.ui.shell import enter, refusals_shown


def compare(name: str, script: ComparisonScript) -> None:
    with ui.container(key="offer"):  # always one element, so that the player keeps its place
        if script.difference.at is None:
            offer_a_difference()
    play(name, script)
    report = ui.container()
    trees = [side.learned for side in script.sides]
    validated = None
    with refusals_shown():
        if may_validate(
            tr("Cross-validate both"), trees, is_asked_for=visit().view.compare.validate
        ):
            validated = [visit().results.validated(each.settings) for each in trees]
    with report:
        show(summary(script.sides, validated))


enter()
with ui.container(key="sides"):
    if not visit().view.presenting:
        side_controls()
try:
    name, script = this_pages_script()
except C45Error:
    show_what_grew()
else:
    assert isinstance(script, ComparisonScript)
    compare(name, script)
