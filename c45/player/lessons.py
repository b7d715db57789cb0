"""The script of Lessons: a step is a lesson."""

from html import escape

from c45.document.blocks import Sentence, heading, note
from c45.document.printers.html import inline
from c45.document.words import PAGE_NAMES
from c45.language import Phrase, tr
from c45.language.current import cached_by_language
from c45.learner.data import Dataset
from c45.player.growth.icons import icons, trial
from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.working import button, on_screen, pieces
from c45.tables.catalogue import catalogue
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from c45.teach.lessons.parts import Quiz, Scene
from c45.teach.lessons.syllabus import LESSONS, TABLE_INTRODUCTIONS, Lesson, LessonSteps


class LessonScript(Script):
    layout = "lessons"

    def __init__(self, lessons: tuple[Lesson, ...] = LESSONS) -> None:
        super().__init__(LessonSteps())
        self._lessons = lessons

    def header(self) -> Part:
        """A lesson is as large as twelve other steps, so each is fetched by itself."""
        return super().header() | {"chunk": 1}

    def frame(self, number: int) -> Part:
        lesson = self._lessons[number]
        return _frame(number, lesson.page, lesson.invitation)


@cached_by_language
def _frame(number: int, page: str, invitation: Phrase) -> Part:
    lesson = LESSONS[number]
    dataset = read_named(lesson.table, Overrides()).dataset
    idea, activity, paragraphs, quiz = lesson.write(dataset)
    introduction = TABLE_INTRODUCTIONS.get(lesson.table)
    table = [note(introduction)] if introduction else []
    frame = pieces([heading(lesson.title), Sentence(idea), *table, *map(Sentence, paragraphs)])
    title = catalogue()[lesson.table].full_title
    leads_to = note("Opens {page} with “{table}”.", page=PAGE_NAMES[page], table=title)
    onward = button(tr(invitation), lesson.key) + on_screen([leads_to])
    frame["working"] += f'{_quiz(quiz)}<div class="onward">{onward}</div>'
    return frame | {
        "contents": [tr(each.title) for each in LESSONS],
        "activity": {
            "prompt": activity.prompt,
            "isSlider": activity.is_slider,
            "first": activity.first,
            "scenes": [_scene(each, dataset) for each in activity.scenes],
        },
    }


def _scene(scene: Scene, dataset: Dataset) -> Part:
    part: Part = {"name": scene.name, "working": on_screen(scene.blocks)}
    if scene.rows_of:
        part["trial"] = trial(scene.rows_of, scene.tried)
    if scene.view:
        docked = {
            node: icons(dataset, cases, len(dataset)) for node, cases in scene.resting.items()
        }
        part |= panes(pane(scene.view, dataset)) | {"docked": docked}
    return part


def _quiz(quiz: Quiz) -> str:
    """A lesson's question as HTML. The styles show the solution once a choice is made."""
    choices = "".join(
        f'<label class="{"right" if at == quiz.right else "wrong"}">'
        f'<input type="radio" name="quiz" value="{at}">{escape(choice)}</label>'
        for at, choice in enumerate(quiz.choices)
    )
    right = escape(tr("Right."))
    wrong = escape(tr("Not so."))
    return (
        f'<fieldset class="quiz"><legend>{inline(quiz.question)}</legend><div>{choices}</div>'
        f'<p aria-live="polite"><b class="is-right">{right}</b> <b class="is-wrong">{wrong}</b> '
        f'<span class="solution">{inline(quiz.why)}</span></p></fieldset>'
    )
