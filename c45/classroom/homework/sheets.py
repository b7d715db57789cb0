"""A variant's question sheet, and its solution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from c45.classroom.homework.conventions import about_ties, conventions
from c45.classroom.homework.further import QUESTION_KINDS
from c45.classroom.homework.growth import growth_tasks, rival_presets
from c45.classroom.homework.logarithms import logarithm_table
from c45.classroom.homework.request import Request
from c45.classroom.homework.tasks import Exercise, Task
from c45.classroom.homework.variants import Variant, make_variants
from c45.classroom.links import build_address
from c45.document import words
from c45.document.blocks import Block, Section, Sentence, Table, note, paragraph, sentence
from c45.document.text import Link, Sayable, Text, in_turn, say
from c45.errors import C45Error
from c45.language import Plural, either, tr
from c45.language.current import in_digits
from c45.learner.settings.presets import PRESETS
from c45.progress import Progress
from c45.tables.saving.sharing import for_sharing
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.growth.choice import choice_step
from c45.teach.presets import PRESET_NAMES
from c45.teach.rows import whole_table
from c45.teach.solution.plan import Extent
from c45.teach.solution.whole import Solution

NAME_LINE = "_" * 17 + " " + "_" * 17
LONGEST_IN_WORD = 2000  # characters of a link


@dataclass(frozen=True)
class QuestionSheet:
    variant: Variant
    request: Request
    first: "QuestionSheet | None" = None  # by whose numbers the marks were given, if it is another

    @property
    def title(self) -> str:
        if self.request.as_is:
            return tr("Decision trees")
        return tr("Decision trees, variant {number}", number=self.variant.number)

    @property
    def algorithm(self) -> Algorithm:
        """All that the answers depend on."""
        return Algorithm(self.request.algorithm.preset).with_settings(self.variant.learned.settings)

    @cached_property
    def _all_exercises(self) -> list[Exercise]:
        number, learned = self.variant
        return [
            make(learned, self.request.random(number, name))
            for name, make in QUESTION_KINDS.items()
            if name in self.request.kinds
        ]

    @cached_property
    def all_tasks(self) -> list[Task]:
        further = (task for each in self._all_exercises for task in each.tasks)
        return [*growth_tasks(self.variant.learned, self.request), *further]

    @cached_property
    def tasks(self) -> list[Task]:
        """The questions with their marks, without those that are left out."""
        numbered = dict(enumerate((self.first or self).all_tasks, start=1))
        for number in self.request.marks.keys() - numbered.keys():
            raise C45Error(
                tr(
                    "There is no question {number}. The first sheet has {count}.",
                    number=str(number),
                    count=len(numbered),
                )
            )
        marks = {numbered[number].role: each for number, each in self.request.marks.items()}
        tasks = [task._replace(marks=marks.get(task.role, task.marks)) for task in self.all_tasks]
        if not any(task.marks for task in tasks):
            raise C45Error(tr("Every question is left out. Give at least one some marks."))
        return [task for task in tasks if task.marks]

    @property
    def exercises(self) -> list[Exercise]:
        asked = {task.role for task in self.tasks}
        return [each for each in self._all_exercises if asked & {t.role for t in each.tasks}]


def sheets_of(variants: Sequence[Variant], request: Request) -> list[QuestionSheet]:
    first = QuestionSheet(variants[0], request)
    return [first, *(QuestionSheet(variant, request, first) for variant in variants[1:])]


def first_variant(request: Request, progress: Progress) -> tuple[Variant, list[Task]]:
    """The first variant, with all the questions that its sheet can ask."""
    (variant,) = make_variants(replace(request, variants=1), progress)
    return variant, QuestionSheet(variant, request).all_tasks


def instructions(sheet: QuestionSheet) -> Iterator[Block]:
    request = sheet.request
    learned = sheet.variant.learned
    dataset = learned.dataset
    yield sentence(
        "Grow the {preset} tree that predicts {target}, without pruning. "
        "Use logarithms to base 2, and give three decimals.",
        preset=PRESET_NAMES[request.algorithm.preset],
        target=dataset.target,
    )
    yield Sentence(conventions(dataset, learned.settings), "note")
    if request.as_is:
        yield Sentence(about_ties(dataset, learned.settings), "note")
    for preset in rival_presets(request):
        theirs = conventions(dataset, PRESETS[preset])
        yield note(
            "For {preset}'s root: {conventions}", preset=PRESET_NAMES[preset], conventions=theirs
        )
    yield from whole_table(dataset, range(len(dataset)), range(len(dataset.attributes)))
    if request.has_logarithms:
        tree = learned.grown
        nodes = [NodeContext(dataset, learned.settings, tree, at) for at in range(len(tree))]
        yield from logarithm_table([*nodes, *_rival_roots(sheet).values()])
    for each in sheet.exercises:
        yield from each.given


def question_sheet(sheet: QuestionSheet) -> Iterator[Block]:
    yield sentence("Name: {line}", line=NAME_LINE)
    yield from instructions(sheet)
    rows: list[list[Sayable]] = [
        [number, _asked(task), task.marks, tr("(on the back)") if task.is_written else "_" * 14]
        for number, task in enumerate(sheet.tasks, 1)
    ]
    yield Table([tr(words.NUMBER), tr("Find"), tr("Marks"), tr("Your answer")], rows)
    yield paragraph(say("Show your working, and draw the whole tree."), _total(sheet))


def _asked(task: Task) -> str:
    if task.topic == "pruning" and task.options:
        return tr("{question}: {options}", question=task.question, options=either(task.options))
    return task.question


def _total(sheet: QuestionSheet) -> Text:
    marks = sum(task.marks for task in sheet.tasks)
    return say(Plural("There is {count} mark in all.", "There are {count} marks in all.", marks))


def worked_solution(sheet: QuestionSheet, kind: str, *, is_compact: bool) -> Iterator[Block]:
    yield Section(tr("Answers"))
    rows: list[list[Sayable]] = [
        [number, task.question, task.shown(task.answer), task.marks, _what_earns(task)]
        for number, task in enumerate(sheet.tasks, 1)
    ]
    yield Table(
        [tr(words.NUMBER), tr("Find"), tr("Answer"), tr("Marks"), tr("What earns them")], rows
    )
    following = say(
        "An answer also earns its marks "
        "if it follows rightly from an earlier slip, or repeats that slip."
    )
    yield paragraph(_total(sheet), following, tone="note")
    yield _in_the_app(sheet, kind)
    extent = Extent(is_compact=is_compact, has_whole_table=True, has_table=not is_compact)
    yield from Solution(sheet.variant.learned, extent).blocks()
    for preset, root in _rival_roots(sheet).items():
        yield Section(tr("The root by {preset}", preset=PRESET_NAMES[preset]))
        yield from choice_step(root)
    for each in sheet.exercises:
        yield from each.working


def _what_earns(task: Task) -> Text:
    if task.is_written:
        return say("The same rules, in any order.")
    earns = say("This answer.")
    if task.tolerance:
        earns = say("This, ± {tolerance}.", tolerance=in_digits(f"{task.tolerance:.4f}"))
    if not task.also:
        return earns
    others = either(map(task.shown, task.also), most=len(task.also))
    return in_turn(earns, say("A tie also allows {others}.", others=others))


def _in_the_app(sheet: QuestionSheet, kind: str) -> Block:
    algorithm = sheet.algorithm
    request = sheet.request
    dataset = for_sharing(sheet.variant.learned.dataset, with_row_names=request.with_row_names)
    address = build_address(request.app, dataset, sheet.title, algorithm)
    if not address or (kind == "docx" and len(address) > LONGEST_IN_WORD):
        return note(
            "To step through this in the app, open the table there, and choose {algorithm}.",
            algorithm=algorithm.title,
        )
    link = Link(tr("Step through this table in the app"), address)
    return note("{link}. The link chooses {algorithm}.", link=link, algorithm=algorithm.title)


def _rival_roots(sheet: QuestionSheet) -> dict[str, NodeContext]:
    learned = sheet.variant.learned
    return {
        preset: NodeContext(learned.dataset, PRESETS[preset], learned.grown, 0)
        for preset in rival_presets(sheet.request)
    }
