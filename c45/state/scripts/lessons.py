"""The script of Lessons. Each lesson's button leads to another page."""

from c45.player.lessons import LessonScript
from c45.player.script import Script
from c45.state import actions
from c45.state.results import Results
from c45.state.scripts import NamedScript, remembered
from c45.state.view import View


def script_of(view: View, results: Results) -> NamedScript:
    return remembered(results, "lessons", LessonScript)


def press(view: View, script: Script, button: str) -> View:
    return actions.start_lesson(view, button)
