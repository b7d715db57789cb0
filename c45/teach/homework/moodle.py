"""Homework in Moodle's XML format: one Cloze question for each variant."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from c45.document.blocks import Block, Drawing
from c45.document.outline import outline
from c45.document.printers.html import to_html
from c45.learner.data import spell
from c45.teach.homework.sampling import Request
from c45.teach.homework.sheets import Task, instructions, tasks, worked_solution
from c45.teach.homework.variants import Variant

CELL_STYLE = "padding:2px 10px"  # Moodle does not take our style sheet


def moodle_quiz(variants: Sequence[Variant], request: Request) -> bytes:
    quiz = Element("quiz")
    category = SubElement(quiz, "question", type="category")
    _text(category, "category", f"$course$/Decision trees, seed {request.seed}")
    for number, learned in variants:
        question = SubElement(quiz, "question", type="cloze")
        items = (
            f"<li>{_inert(escape(t.question))}: {_gap(t)}</li>" for t in tasks(learned, request)
        )
        _text(question, "name", f"Decision tree, variant {number}")
        _text(
            question,
            "questiontext",
            f"{_html(instructions(learned, request))}<ol>{''.join(items)}</ol>",
            format="html",
        )
        _text(question, "generalfeedback", _html(worked_solution(learned, request)), format="html")
    indent(quiz)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(quiz, encoding="unicode").encode()


def _text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _gap(task: Task) -> str:
    if not isinstance(task.answer, str):
        value = f"{task.answer:.4f}" if task.tolerance else spell(task.answer)
        return f"{{1:NUMERICAL:={value}:{task.tolerance:.4f}}}"
    options = (
        # Cloze has no escape that works for every character, so an awkward name goes by its place.
        ("=" if name == task.answer else "")
        + (name if re.fullmatch(r"\w[\w .-]*", name) else f"Attribute {place}")
        for place, name in enumerate(task.options, start=1)
    )
    return f"{{1:MULTICHOICE:{'~'.join(options)}}}"


def _html(blocks: Iterable[Block]) -> str:
    parts = (
        f"<pre>{escape(outline(block.tree, block.dataset))}</pre>"
        if isinstance(block, Drawing)
        else to_html([block])
        for block in blocks
    )
    return _inert(re.sub(r"<(t[dh])\b", rf'<\1 style="{CELL_STYLE}"', "".join(parts)))


def _inert(html: str) -> str:
    """A word joiner after { $ or a backslash keeps users' text from opening a gap or a formula."""
    return re.sub(r"[{$\\]", "\\g<0>\u2060", re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", html))
