"""What every page may show beside its widgets: the player, and blocks of text."""

from collections.abc import Iterable

from c45.document.blocks import Block
from c45.document.printers.html import to_html
from c45.player.script import Script
from c45.state import scripts
from c45.ui.channel import channel
from c45.ui.session import ui, visit


def this_pages_script() -> scripts.NamedScript:
    with ui.container():  # for a progress bar, so that the player keeps its place
        return scripts.script_of(visit().view, visit().results)


def play(name: str, script: Script) -> None:
    channel().play(name, script)


def show(blocks: Iterable[Block]) -> None:
    """Show blocks that have no formula. Streamlit would strip the MathML."""
    ui.html(to_html(blocks))
