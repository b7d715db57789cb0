"""The script of Compare."""

from collections.abc import Sequence
from functools import partial

from c45.player.comparing import ComparisonScript
from c45.player.script import Script
from c45.state.results import Results
from c45.state.scripts import NamedScript, remembered
from c45.state.view import View
from c45.teach.algorithm import Algorithm, side_names
from c45.teach.comparing.comparison import Side, difference
from c45.teach.presets import changes_in_words
from c45.teach.steps import SIDES


def script_of(view: View, results: Results) -> NamedScript:
    algorithms = [view.algorithm(side) for side in SIDES]
    return remembered(results, ("compare", algorithms), partial(comparison, results, algorithms))


def comparison(results: Results, algorithms: Sequence[Algorithm]) -> ComparisonScript:
    sides = [
        Side(name, results.learned(algorithm.settings), changes_in_words(algorithm.changes))
        for name, algorithm in zip(side_names(algorithms), algorithms, strict=True)
    ]
    return ComparisonScript(sides, difference(*sides))


def press(view: View, script: Script, button: str) -> View:
    """Change nothing, since Compare's steps have no buttons of their own."""
    return view
