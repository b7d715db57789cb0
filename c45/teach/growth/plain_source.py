"""The text of `plain.py`, and the lines of it that each step of growth carries out."""

import inspect
from dataclasses import replace

from c45 import plain
from c45.learner.settings import DECLARED, Settings
from c45.learner.tree import Stop
from c45.teach.walk import Stage

LINES = inspect.getsource(plain).splitlines()


def line_with(text: str) -> int:
    """The number of the only line that has this text. The first line is number 1."""
    (number,) = (number for number, line in enumerate(LINES, 1) if text in line)
    return number


IS_PURE = line_with("if entropy(class_weights(cases)) == 0:")
NO_WINNER = line_with("if max(gains, default=0) <= NOISE:")
CHILDREN = line_with("children = [grow(")

LINES_OF_STAGE = {
    Stage.ENTROPY: [line_with("return -sum(")],
    Stage.THRESHOLDS: [
        line_with("thresholds = sorted("),
        line_with("for each in thresholds"),
        line_with("round(gain(cases, test), 9)"),
    ],
    Stage.SCORE: [
        line_with("removed = sum("),
        line_with("return removed /"),
        line_with("split_info = entropy("),
        line_with("return gain(cases, test) / split_info"),
    ],
    Stage.CHOICE: [
        line_with("average = sum("),
        line_with(">= average - NOISE"),
        line_with("winner = max("),
    ],
    Stage.SPLIT: [CHILDREN],
    Stage.FINISH: [line_with("return Node(label, winner, children)")],
}


def grows_like_plain(settings: Settings) -> bool:
    """Under other settings, `plain.py` would not do what the steps show."""
    usual = Settings()
    pruning = [name for name, declared in DECLARED.items() if declared.group == "Pruning"]
    return replace(settings, **{name: getattr(usual, name) for name in pruning}) == usual


def lines_of(stage: Stage, stop: Stop | None) -> list[int]:
    """`stop` says why the step's node is a leaf, if it is one."""
    if stage is Stage.CHOICE and stop:
        return [NO_WINNER]
    if stage is not Stage.LEAF:
        return LINES_OF_STAGE[stage]
    if stop is Stop.EMPTY:
        return [CHILDREN]
    condition = IS_PURE if stop is Stop.PURE else NO_WINNER
    return [condition, condition + 1]
