"""A whole class, marked. Whatever needs the instructor's eye is listed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from c45.classroom.marking.answers import Handed, variant_number
from c45.classroom.marking.grading import Graded, Paper, graded
from c45.classroom.marking.single_answers import lost_points, on_its_own
from c45.language import Phrase, Plural, listed, tr
from c45.language.current import in_digits
from c45.progress import Progress, no_progress
from c45.teach.practice.marking import Grade, read_answer

MAX_QUOTED = 40  # characters of an answer
SURELY = 0.7  # of the marks: a variant that was not named, but earns this much, is the right one
CLEARLY_BETTER = 0.3  # as a share of the questions
MAX_ALIKE = 12  # a figure that more variants have tells them apart too little
MAX_TRIED = 3


class Result(NamedTuple):
    handed: Handed
    variant: int | None  # None if it is unknown
    graded: Sequence[Graded]  # empty if nothing could be marked
    problems: Sequence[str]
    is_superseded: bool = False  # the student has a fuller or a later row

    @property
    def earned(self) -> int:
        return sum(each.earned for each in self.graded)

    @property
    def out_of(self) -> int:
        return sum(each.task.marks for each in self.graded)


class VariantFinder:
    """Which variant some answers belong to, for a student who named the wrong one, or none.

    It looks each figure up, so its work does not grow with the number of variants.
    """

    def __init__(self, papers: Mapping[int, Paper]) -> None:
        self._papers = papers
        self._having: dict[tuple[int, float | None], set[int]] = defaultdict(set)
        for variant, paper in papers.items():
            for number, task in enumerate(paper.tasks, start=1):
                for decimals in () if isinstance(task.answer, str) else (2, 3):
                    self._having[number, round(float(task.answer), decimals)].add(variant)

    def better_than(self, variant: int | None, answers: Mapping[int, str]) -> int | None:
        """A variant that fits the answers much better than this one, or than none."""
        to_beat = CLEARLY_BETTER + (self._share_right(variant, answers) if variant else 0.0)
        if to_beat > 1:
            return None
        votes = Counter[int]()
        for number, text in answers.items():
            if (value := read_answer(text)) is not None:
                alike = self._having.get((number, round(value, 3)), ())
                votes.update(alike if len(alike) <= MAX_ALIKE else ())
        shares = {
            each: self._share_right(each, answers) for each, _ in votes.most_common(MAX_TRIED)
        }
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best is not None and shares[best] >= to_beat else None

    def _share_right(self, variant: int, answers: Mapping[int, str]) -> float:
        tasks = self._papers[variant].tasks
        marks = (on_its_own(task, answers.get(n, "")) for n, task in enumerate(tasks, start=1))
        return sum(each.is_right for each in marks) / len(tasks)


def mark_class(
    papers: Mapping[int, Paper], everyone: Sequence[Handed], progress: Progress = no_progress
) -> list[Result]:
    finder = VariantFinder(papers)
    rows_of = defaultdict(list)
    for handed in everyone:
        rows_of[handed.identity or handed.line].append(handed)
    last = {who: max(rows, key=_fullness) for who, rows in rows_of.items()}
    results = []
    for done, handed in enumerate(everyone):
        progress(done / len(everyone))
        who = handed.identity or handed.line
        result = _marked(papers, handed, finder)
        problems = [*_about_the_student(handed, len(rows_of[who]), last[who]), *result.problems]
        results.append(result._replace(problems=problems, is_superseded=handed is not last[who]))
    return results


def _fullness(handed: Handed) -> tuple[int, int]:
    return sum(map(bool, handed.answers.values())), handed.line


def _about_the_student(handed: Handed, rows: int, counted: Handed) -> Iterator[str]:
    if not handed.student:
        yield tr("This row has no student's name.")
    if rows > 1:
        yield tr(
            "This student has {count} rows. Each was marked, and the summary counts line {line}.",
            count=rows,
            line=str(counted.line),
        )


def _marked(papers: Mapping[int, Paper], handed: Handed, finder: VariantFinder) -> Result:
    variant = variant_number(handed.variant or "")
    if not handed.variant and len(papers) == 1:
        (variant,) = papers
    variant = variant if variant in papers else None
    if not any(handed.answers.values()):  # it has no marks in any variant
        paper = papers[variant or min(papers)]
        return Result(handed, variant, graded(paper, {}), [tr("No question was answered.")])

    better = finder.better_than(variant, handed.answers)
    if handed.variant is None and variant is None and better:
        result = _on_paper(papers[better], handed, better)
        guess = tr(
            "The variant was found from the answers, and may not be {number}.", number=str(better)
        )
        is_sure = result.earned >= SURELY * result.out_of
        return result if is_sure else result._replace(problems=[guess, *result.problems])

    result = Result(handed, None, (), [tr("No variant is given, so nothing was marked.")])
    if variant is not None:
        result = _on_paper(papers[variant], handed, variant)
    elif handed.variant:
        problem = tr(
            "There is no variant “{variant}”, so nothing was marked.",
            variant=_short(handed.variant),
        )
        result = result._replace(problems=[problem])
    if better:
        hint = tr("These answers fit variant {number} much better.", number=str(better))
        result = result._replace(problems=[*result.problems, hint])
    return result


def _on_paper(paper: Paper, handed: Handed, variant: int) -> Result:
    answers = dict(handed.answers)
    if handed.is_from_moodle:
        asked = (n for n, task in enumerate(paper.tasks, start=1) if not task.is_written)
        answers = {number: answers.get(part, "") for part, number in enumerate(asked, start=1)}
    restored = lost_points(paper.tasks, answers)
    marks = graded(paper, answers | restored)
    problems = list(_doubts(answers, marks))
    if restored:
        example = max(restored, key=lambda number: len(answers[number]))
        lost = tr(
            "Some numbers seem to have lost their decimal point, so “{given}” was read as {meant}.",
            given=answers[example],
            meant=in_digits(restored[example]),
        )
        problems.insert(0, lost)
    return Result(handed, variant, marks, problems)


def _doubts(answers: Mapping[int, str], marks: Sequence[Graded]) -> Iterator[str]:
    rough = [each for each in marks if each.mark.grade is Grade.TOO_ROUGH]
    if len(rough) > 1:
        yield tr(
            "The answers to the questions {numbers} are close, but too rough, as “{answer}” is.",
            numbers=listed([each.number for each in rough], most=len(rough)),
            answer=_short(rough[0].given),
        )
    for each in marks:
        if (doubt := _doubt(each)) and not (len(rough) > 1 and each in rough):
            yield tr(doubt, answer=_short(each.given), number=each.number)
    if lacking := [each.number for each in marks if each.number not in answers]:
        yield tr(
            Plural(
                "The file has no column for question {numbers}.",
                "The file has no columns for the questions {numbers}.",
                len(lacking),
            ),
            numbers=listed(lacking),
        )
    if any(text and not 1 <= number <= len(marks) for number, text in answers.items()):
        yield tr(
            "There are answers beyond the {count} questions of this variant. "
            "Is it the right variant?",
            count=len(marks),
        )


def _doubt(each: Graded) -> Phrase | None:
    if each.mark.grade is Grade.UNREADABLE and each.task.is_written:
        return Phrase("Question {number} needs marking by hand, and has no marks yet.")
    if each.mark.grade is Grade.UNREADABLE:
        return Phrase(
            "The answer “{answer}” to question {number} could not be read, and has no marks yet."
        )
    if each.mark.grade is Grade.TOO_ROUGH:
        return Phrase("The answer “{answer}” to question {number} is close, but too rough.")
    if not each.is_in_doubt:
        return None
    if each.task.topic == "threshold":
        return Phrase(
            "The threshold “{answer}” in question {number} parts the rows rightly, "
            "but is not written as the sheet asks. It has no marks yet."
        )
    return Phrase("The answer “{answer}” to question {number} may follow from the student's tree.")


def _short(text: str) -> str:
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}…"
