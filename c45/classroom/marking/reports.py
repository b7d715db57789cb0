"""What marking has to say: to each student, and to the instructor."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from c45.classroom.homework.tasks import TOPICS, Task
from c45.classroom.links import build_address, lesson_address
from c45.classroom.marking.grading import Graded, Paper, Role
from c45.classroom.marking.results import Result
from c45.document import words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.formula import Count
from c45.document.pictures import Bar, Ranking
from c45.document.text import Link, Percent, Sayable, Text, capitalised, in_turn, say
from c45.language import InContext, Plural, either, tr
from c45.tables.saving.sharing import for_sharing
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.practice.marking import Grade
from c45.teach.practice.mistakes import Slip
from c45.teach.steps import Address

MAX_PROBLEMS = 200
SMALL_CLASS = 3
SLIPS_OF_LESSON = {
    "entropy": (Slip.NATURAL_LOG, Slip.LOG_10, Slip.MINUS),
    "gain": (
        Slip.UNWEIGHTED,
        Slip.REMAINING,
        Slip.ADDED,
        Slip.REVERSED,
        Slip.BRACKETS,
        Slip.WHOLE_TABLE,
    ),
    "ratio": (Slip.OVER_CLASSES, Slip.EQUAL_BRANCHES, Slip.GAIN_AS_RATIO, Slip.UPSIDE_DOWN),
    "missing": (Slip.KNOWN_FRACTION, Slip.ONLY_KNOWN, Slip.ALL_ROWS),
    "impurities": (Slip.NO_ONE_MINUS, Slip.HALF, Slip.ENTROPY, Slip.COUNT),
    "thresholds": (Slip.PENALTY,),
    "overfitting": (Slip.OBSERVED, Slip.RATE),
}
LESSON_OF_SLIP = {slip: lesson for lesson, slips in SLIPS_OF_LESSON.items() for slip in slips}
STAGE_OF_TOPIC = {"entropy": "entropy", "root": "choice", "threshold": "thresholds"}
STAGE_OF_TOPIC |= dict.fromkeys(("gain", "net_gain", "split_info", "ratio"), "score")


def feedback(result: Result, paper: Paper, app: str) -> Iterator[Block]:
    yield sentence(
        "You have {earned} of the {marks} marks of variant {variant}.",
        earned=result.earned,
        marks=result.out_of,
        variant=str(result.variant),
    )
    if result.problems:
        yield remark(
            "This mark is not final, because your instructor still has to check something."
        )
    rows: list[list[Sayable]] = [
        [
            each.number,
            each.task.question,
            each.given,
            each.task.shown(each.task.answer),
            words.out_of(each.earned, each.task.marks),
            _comment(each, paper, app),
        ]
        for each in result.graded
    ]
    header = [
        tr(words.NUMBER),
        tr("Find"),
        tr("Your answer"),
        tr("Answer"),
        tr(InContext("earned", "Marks")),
        tr("Comment"),
    ]
    yield Table(header, rows)


def _comment(graded: Graded, paper: Paper, app: str) -> Text:
    mark = graded.mark
    if mark.grade is Grade.RIGHT:
        others = either(map(graded.task.shown, graded.task.also))
        tie = say("A tie also allows {others}.", others=others) if graded.task.also else ()
        return in_turn(mark.feedback, tie)
    said = mark.feedback
    if mark.grade is Grade.UNREADABLE or graded.is_in_doubt:
        said = say("Your instructor has to mark this.")
    elif mark.grade is Grade.UNSURE:
        said = say(
            "Close enough, but it is also what you get {slips}.",
            slips=either(slip.value for slip in mark.slips),
        )
    elif mark.grade is Grade.WRONG and not mark.slips:
        said = say(mark.grade.value)
    return in_turn(
        said, _step(graded.task, paper, app) or _lesson(TOPICS[graded.task.topic].lesson, app)
    )


def _step(task: Task, paper: Paper, app: str) -> Link | None:
    stage = STAGE_OF_TOPIC.get(task.topic)
    if not (stage and paper.root and paper.algorithm):
        return None
    step = Address((), stage, task.part if stage in ("score", "thresholds") else -1)
    dataset = for_sharing(paper.root.dataset)
    address = build_address(app, dataset, tr("Your homework"), paper.algorithm, step)
    return Link(tr("See this step"), address) if address else None


def _lesson(key: str, app: str) -> Link | str:
    number = 1 + [each.key for each in LESSONS].index(key)
    title = tr("Lesson {number}: {title}", number=number, title=LESSONS[number - 1].title)
    return Link(title, lesson_address(app, key)) if app else title


def class_summary(results: Sequence[Result], app: str) -> Iterator[Block]:
    marked = [each for each in results if each.graded and not each.is_superseded]
    if _fit_another_homework(marked):
        yield remark(
            "Nobody has most of the figures right. Are these the answers to this homework? "
            "Check its seed and its table before you use the marks."
        )
    elif marked:
        yield from _what_to_teach(marked, app)
    yield from _problems(results)
    if not marked:
        return
    yield from _marks(results)
    yield heading("Which questions went wrong?")
    share = sum(each.earned / each.out_of for each in marked) / len(marked)
    yield sentence(
        Plural(
            "{count} student was marked, with {share} of the marks.",
            "{count} students were marked, with {share} of the marks on average.",
            len(marked),
        ),
        share=Percent(share),
    )
    yield note("Each bar is the number of students who got the question wrong, or left it blank.")
    yield _by_question(marked, app)
    yield heading("Which slips were commonest?")
    slips = Counter(
        slip
        for result in marked
        for slip in dict.fromkeys(slip for each in result.graded for slip in each.mark.slips)
    )
    bars = [
        _bar(capitalised(tr(slip.value)), count, LESSON_OF_SLIP[slip], app)
        for slip, count in slips.most_common()
    ]
    if not bars:
        yield sentence("No answer shows one of the common slips.")
        return
    yield note("Each bar is the number of students with an answer that this slip would give.")
    yield Ranking("", bars, len(marked))


def _fit_another_homework(marked: Sequence[Result]) -> bool:
    """Whether, in a class of some size, most of the figures are right for nobody."""
    figures = [
        each for result in marked for each in result.graded if each.given and each.task.tolerance
    ]
    asked = {each.task.role for each in figures}
    right = {each.task.role for each in figures if each.mark.is_right}
    return len(marked) >= SMALL_CLASS and len(right) < len(asked) / 2


def _marks(results: Sequence[Result]) -> Iterator[Block]:
    yield heading("What did each student get?")
    rows: list[list[Sayable]] = [
        [
            str(each.handed.line),
            each.handed.student,
            words.out_of(each.earned, each.out_of) if each.graded else "–",
            tr("not final") if each.problems else "",
        ]
        for each in results
    ]
    yield Table([tr("Line"), tr("Student"), tr(InContext("earned", "Marks")), tr("Comment")], rows)


def _what_to_teach(marked: Sequence[Result], app: str) -> Iterator[Block]:
    answers = [each for result in marked for each in result.graded]
    asked = Counter(each.task.topic for each in answers if not each.waits_for_the_teacher)
    lost = Counter(each.task.topic for each in answers if _is_lost(each))
    if lost:
        topic = max(lost, key=lambda each: lost[each] / asked[each])
        yield heading("What should you teach next?")
        yield sentence(
            "The weakest topic is “{topic}”, with {share} of its answers wrong or blank. "
            "See {lesson}.",
            topic=TOPICS[topic].title,
            share=Percent(lost[topic] / asked[topic]),
            lesson=_lesson(TOPICS[topic].lesson, app),
        )


def _is_lost(graded: Graded) -> bool:
    return not (graded.earned or graded.waits_for_the_teacher)


def _problems(results: Sequence[Result]) -> Iterator[Block]:
    rows: list[list[Sayable]] = [
        [str(each.handed.line), each.handed.student, problem]
        for each in results
        for problem in each.problems
    ]
    if rows:
        yield heading("What needs your attention?")
        yield sentence(
            Plural(
                "There is {count} thing to check.", "There are {count} things to check.", len(rows)
            )
        )
        yield sentence(
            "Correct the file of answers and mark it again, or change the marks in marks.csv."
        )
        yield Table([tr("Line"), tr("Student"), tr("Problem")], rows[:MAX_PROBLEMS])
    if len(rows) > MAX_PROBLEMS:
        yield note(
            "The first {shown} of {total}. The file of marks has them all.",
            shown=MAX_PROBLEMS,
            total=len(rows),
        )


def _by_question(marked: Sequence[Result], app: str) -> Block:
    answers: dict[Role, list[Graded]] = defaultdict(list)
    for result in marked:
        for each in result.graded:
            answers[each.task.role].append(each)
    bars = []
    for (topic, _), its in answers.items():
        lost = sum(map(_is_lost, its))
        questions = {each.task.question for each in its}
        title = its[0].task.question
        if len(questions) > 1:
            title = tr("{question}, or the like", question=title)
        numbers = "/".join(map(str, sorted({each.number for each in its})))
        bars.append(_bar(f"{numbers}. {title}", lost, TOPICS[topic].lesson, app))
    return Ranking("", bars, len(marked))


def _bar(name: str, students: int, lesson: str, app: str) -> Bar:
    return Bar(name, Count(students), "eligible", (_lesson(lesson, app),), "")
