"""The text of `plain.py`, and the lines of it that each step of growth carries out."""

from dataclasses import replace
from importlib.resources import files

from c45.learner.settings import DECLARED, PRUNING, Settings
from c45.learner.tree import Stop
from c45.teach.walk import Stage

LINES = (files("c45") / "plain.py").read_text("utf-8").splitlines()

# Each line is found by a piece of its text. If a student edits it, it is simply not marked.
IS_PURE = "if entropy(class_weights(cases)) == 0:"
NO_WINNER = "if max(gains, default=0) <= NOISE:"
CHILDREN = "children = [grow("
TEXTS_OF_STAGE = {
    Stage.ENTROPY: ["return -sum("],
    Stage.THRESHOLDS: [
        "thresholds = sorted(",
        "for each in thresholds",
        "round(gain(cases, test), 9)",
    ],
    Stage.SCORE: [
        "after = sum(",
        "return weight(seen) /",
        "split_info = entropy(",
        "return gain(cases, test) / split_info",
    ],
    Stage.CHOICE: ["average = sum(", ">= average - NOISE", "winner = max("],
    Stage.SPLIT: [CHILDREN],
    Stage.FINISH: ["return Node(label, winner, children)"],
}


def grows_like_plain(settings: Settings) -> bool:
    """Whether `plain.py` does what the steps show under these settings."""
    usual = Settings()
    pruning = [name for name, declared in DECLARED.items() if declared.group == PRUNING]
    return replace(settings, **{name: getattr(usual, name) for name in pruning}) == usual


def lines_of(stage: Stage, stop: Stop | None) -> list[int]:
    """The lines of `plain.py` that do this step.

    `stop` says why the step's node is a leaf, if it is one.
    """
    if stage is Stage.CHOICE and stop:
        return lines_with(NO_WINNER)
    if stage is not Stage.LEAF:
        return [number for text in TEXTS_OF_STAGE[stage] for number in lines_with(text)]
    if stop is Stop.EMPTY:
        return lines_with(CHILDREN)
    condition = lines_with(IS_PURE if stop is Stop.PURE else NO_WINNER)
    its_return = [number + 1 for number in condition]
    return condition + its_return


def lines_with(text: str) -> list[int]:
    """The numbers of the lines that have this text, counted from 1."""
    return [number for number, line in enumerate(LINES, 1) if text in line]
