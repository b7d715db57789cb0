"""One answer beside its question's key, with no regard to the student's other answers."""

import re
from collections.abc import Mapping, Sequence

from c45.classroom.homework.tasks import Answer, Task, room_for_exact
from c45.classroom.marking.rules import are_same_rules
from c45.learner.data import Dataset, spell
from c45.tables.guessing.numbers import to_number
from c45.tables.source import folded
from c45.teach.practice.marking import NOISE, Assessment, Grade, Target, read_answer

FAR_TOO_LARGE = 10


def on_its_own(task: Task, text: str, dataset: Dataset | None = None) -> Assessment:
    if not text:
        return Assessment(Grade.BLANK)
    verdicts = [_is(answer, task, text, dataset) for answer in (task.answer, *task.also)]
    if any(verdicts):
        return Assessment(Grade.RIGHT)
    if None in verdicts:
        return Assessment(Grade.UNREADABLE)
    if isinstance(task.answer, str) or task.is_exact:
        return Assessment(Grade.WRONG)
    wholes = (round(task.answer),) if task.answer > 2 else ()  # as an estimate of errors may be
    is_rough = read_answer(text) in (*Target(task.answer, 0).rough_forms, *wholes)
    return Assessment(Grade.TOO_ROUGH if is_rough else Grade.WRONG)


def _is(answer: Answer, task: Task, text: str, dataset: Dataset | None) -> bool | None:
    """Whether a text gives this answer. None, if only a person can tell."""
    if task.is_written:  # other rules may still deserve some marks
        return are_same_rules(text, str(answer), dataset) or None
    if task.options:
        option = option_meant(text, task.options)
        return None if option is None else option == answer
    if task.is_exact:
        room = room_for_exact(float(answer)) + NOISE
        meant = numbers_meant(text)
        return any(abs(each - float(answer)) <= room for each in meant) if meant else None
    value = read_answer(text)
    return None if value is None else Target(float(answer), task.tolerance).fits(value)


def numbers_meant(text: str) -> list[float]:
    """Read a number such as "Age <= 30" or "6 leaves". 1,250 is read in both ways."""
    bare = re.split("[<=≤>]", text)[-1].strip()
    bare = re.sub(r"(?<=\d) +[^\d/%]+$", "", bare)
    readings = [read_answer(bare), *(to_number(bare, mark) for mark in ".,")]
    return list(dict.fromkeys(each for each in readings if each is not None))


def option_meant(text: str, options: Sequence[str]) -> str | None:
    """Find the option that an answer names.

    It may be cut short, as "keep", or be part of "Age <= 30" or "Play = yes".
    """
    if text in options:
        return text
    plain = {each: _plain(each) for each in options}
    sides = {_plain(side) for side in (text, *re.split("[<=≤>]", text))}
    same = [each for each in options if plain[each] in sides]
    short = _plain(text)
    in_short = [each for each in options if short and plain[each].startswith(short)]
    by_word = [each for each in options if short in plain[each].split() and len(short) > 3]
    meant = same or in_short or by_word
    return meant[0] if len(meant) == 1 else None


def _plain(text: str) -> str:
    return folded(text.replace("_", " ").strip()).rstrip("?")


def lost_points(tasks: Sequence[Task], answers: Mapping[int, str]) -> dict[int, str]:
    """The answers that have lost their decimal point, as they were typed.

    A spreadsheet with decimal commas takes the point for a thousands mark, so 0.918 becomes 918.
    """
    wholes = {
        number: task
        for number, task in enumerate(tasks, start=1)
        if not isinstance(task.answer, str) and re.fullmatch(r"-?\d{1,9}", answers.get(number, ""))
    }
    if not any(
        abs(int(answers[number])) >= FAR_TOO_LARGE * max(abs(float(task.answer)), 1)
        for number, task in wholes.items()
        if not task.is_exact
    ):
        return {}
    found = {}
    for number, task in wholes.items():
        readings = [spell(int(answers[number]) / scale) for scale in (1, 100, 1000)]
        right = (each for each in readings if on_its_own(task, each).is_right)
        found[number] = next(right, readings[0 if task.is_exact else -1])
    return {number: text for number, text in found.items() if text != answers[number]}
