"""Homework in Moodle's XML format: one Cloze question for each variant."""

import hashlib
import re
from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from c45.classroom.homework.sheets import QuestionSheet, instructions, worked_solution
from c45.classroom.homework.tasks import Task
from c45.document.blocks import Sentence, sentence
from c45.document.printers.bare_html import to_bare_html
from c45.language import Plural, tr
from c45.language.current import language
from c45.learner.data import spell
from c45.teach.presets import PRESET_NAMES

# Cloze has no escape for these two, so a menu shows a look-alike.
STAND_INS = {"~": "\N{TILDE OPERATOR}", "\\": "\N{REVERSE SOLIDUS OPERATOR}"}


def moodle_quiz(sheets: Sequence[QuestionSheet]) -> bytes:
    request = sheets[0].request
    quiz = Element("quiz")
    category = SubElement(quiz, "question", type="category")
    digest = hashlib.sha256()
    for sheet in sheets:
        question = SubElement(quiz, "question", type="cloze")
        text = _question(sheet)
        feedback = _inert(to_bare_html(worked_solution(sheet, "html", is_compact=True)))
        number = request.padded(sheet.variant.number)
        _text(question, "name", tr("Decision tree, variant {number}", number=number))
        _text(question, "questiontext", text, format="html")
        _text(question, "generalfeedback", feedback, format="html")
        digest.update(text.encode())
    # Moodle merges categories of one name, so the name depends on every question.
    name = Plural(
        "Decision trees: {preset}, {count} variant, seed {seed}",
        "Decision trees: {preset}, {count} variants, seed {seed}",
        len(sheets),
        preset=PRESET_NAMES[request.algorithm.preset],
        seed=str(request.seed),
    )
    _text(category, "category", f"$course$/{name} ({digest.hexdigest()[:6]})")
    indent(quiz)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(quiz, encoding="unicode").encode()


def _text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _question(sheet: QuestionSheet) -> str:
    asked = [task for task in sheet.tasks if not task.is_written]
    items = "".join(f"<li>{_inert(escape(task.question))}: {_gap(task)}</li>" for task in asked)
    names = "".join(name for task in asked for name in task.options)
    key = (
        tr("In the menus, {stand_in} stands for {mark}.", stand_in=stand_in, mark=_inert(mark))
        for mark, stand_in in STAND_INS.items()
        if mark in names
    )
    notes = "".join(f"<p>{escape(each)}</p>" for each in key)
    # Moodle takes the other mark for a thousands mark, and its reports do not name the question.
    typing = sentence("Type decimals with a point, as in {example}.", example="0.918")
    if language().decimal_mark == ",":
        typing = sentence("Type decimals with a comma, as in {example}.", example="0,918")
    blocks = [Sentence((sheet.title,)), *instructions(sheet), typing]
    return f"{_inert(to_bare_html(blocks))}{notes}<ol>{items}</ol>"


def _gap(task: Task) -> str:
    answers = (task.answer, *task.also)
    if not task.options:
        values = (f"{each:.4f}" if task.tolerance else spell(float(each)) for each in answers)
        right = "~".join(f"={value}:{task.tolerance:.4f}" for value in values)
        return f"{{{task.marks}:NUMERICAL:{right}}}"
    if len(task.options) == 1:  # Moodle refuses a menu of one choice
        return f"{{{task.marks}:SHORTANSWER:={_option(task.options[0])}}}"
    # Every option states its mark, so that a name's own = or % cannot be taken for one.
    options = (("=" if name in answers else "%0%") + _option(name) for name in task.options)
    return f"{{{task.marks}:MULTICHOICE:{'~'.join(options)}}}"


def _option(name: str) -> str:
    """Escape a menu's option. Moodle decodes its entities once, and then shows it as HTML."""
    html = escape(escape(name.translate(str.maketrans(STAND_INS)), quote=False), quote=False)
    return re.sub(r"[}#]", r"\\\g<0>", _inert(html))


def _inert(html: str) -> str:
    """Make HTML safe for a Cloze question.

    A word joiner after { $ or a backslash keeps users' text from opening a gap or a formula.
    """
    return re.sub(r"[{$\\]", "\\g<0>\u2060", re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", html))
