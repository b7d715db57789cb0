"""The script of Lessons: a step is a lesson."""

from collections.abc import Callable
from html import escape

from c45.document.blocks import Sentence, heading, note, remark
from c45.document.text import Strong
from c45.player.script import Part, Script
from c45.player.working import button, on_screen, pieces
from c45.tables.catalogue import catalogue
from c45.teach.lessons.syllabus import LESSONS, LessonSteps
from c45.teach.lessons.texts import MIX_ROWS, LessonText, mix_formula

FIRST_MIX = 5


class LessonScript(Script):
    layout = "lessons"
    unit = "Lesson"

    def __init__(self, text_of: Callable[[int], LessonText]) -> None:
        super().__init__(LessonSteps())
        self._text_of = text_of

    def frame(self, number: int) -> Part:
        lesson, text = LESSONS[number], self._text_of(number)
        frame = pieces([heading("{}", lesson.title), *map(Sentence, text.paragraphs)])
        leads_to = note(
            "Opens {} with the table “{}”.", lesson.page.title(), catalogue()[lesson.table].title
        )
        frame["working"] += _class_mix() if lesson.key == "entropy" else ""
        answer, onward = on_screen([Sentence(text.answer)]), button(lesson.invitation, lesson.key)
        frame["working"] += (
            on_screen([remark("{} {}", Strong("Think about it."), text.question)])
            + f"<details><summary>The answer</summary>{answer}</details>"
            + f'<div class="onward">{onward}{on_screen([leads_to])}</div>'
        )
        return frame | {"contents": [each.title for each in LESSONS]}


def _class_mix() -> str:
    """A slider, and what it shows at each of its positions."""
    formulas = [mix_formula(yes) for yes in range(MIX_ROWS + 1)]
    points = [(20 + 280 * yes / MIX_ROWS, 110 - 100 * f.value) for yes, f in enumerate(formulas)]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    axes = (
        '<path d="M20 10V110H300"/><text x="8" y="14">1</text><text x="8" y="113">0</text>'
        f'<text x="8" y="64">H</text><text x="20" y="125">0</text>'
        f'<text x="300" y="125">{MIX_ROWS}</text>'
        '<text x="160" y="125">Rows that are Yes</text>'
    )
    mixes = "".join(
        f'<div data-option="{yes}"{"" if yes == FIRST_MIX else " hidden"}>'
        f"<div><p>{yes} Yes and {MIX_ROWS - yes} No</p>{on_screen([formula])}</div>"
        f'<svg viewBox="0 0 320 130" role="img" aria-label="Entropy for each mix of two classes">'
        f'{axes}<polyline points="{line}"/><circle cx="{x:.1f}" cy="{y:.1f}" r="6"/></svg></div>'
        for yes, (formula, (x, y)) in enumerate(zip(formulas, points, strict=True))
    )
    label = escape(f"How many of {MIX_ROWS} rows are Yes?")
    slider = f'<label>{label} <input type="range" max="{MIX_ROWS}" value="{FIRST_MIX}"></label>'
    return f'<div class="alike mix">{slider}{mixes}</div>'
