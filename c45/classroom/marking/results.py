"""A whole class, marked. Whatever needs the instructor's eye is listed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from c45.classroom.marking.answers import Handed, variant_number
from c45.classroom.marking.grading import Graded, Paper, graded, share_right
from c45.language import Plural, listed, tr
from c45.progress import Progress, no_progress
from c45.tables.source import folded
from c45.teach.practice.marking import Grade

MAX_QUOTED = 40  # characters of an answer
CLEARLY_BETTER = 0.3  # as a share of the questions


class Result(NamedTuple):
    handed: Handed
    variant: int | None  # None if it is unknown, and then nothing was marked
    graded: Sequence[Graded]
    problems: Sequence[str]

    @property
    def earned(self) -> int:
        return sum(each.earned for each in self.graded)

    @property
    def out_of(self) -> int:
        return sum(each.task.marks for each in self.graded)


def mark_class(
    papers: Mapping[int, Paper], everyone: Sequence[Handed], progress: Progress = no_progress
) -> list[Result]:
    times = Counter(folded(each.student) for each in everyone)
    results = []
    for done, handed in enumerate(everyone):
        progress(done / len(everyone))
        problems = list(_about_the_name(handed.student, times[folded(handed.student)]))
        variant = variant_number(handed.variant)
        if not handed.variant and len(papers) == 1:
            (variant,) = papers
        if variant is not None and variant in papers:
            marks = graded(papers[variant], handed.answers)
            problems += [*_better_fit(papers, handed, variant), *_doubts(handed, marks)]
            results.append(Result(handed, variant, marks, problems))
            continue
        problem = tr("No variant is given, so nothing was marked.")
        if handed.variant:
            problem = tr(
                "There is no variant “{variant}”, so nothing was marked.",
                variant=_short(handed.variant),
            )
        results.append(
            Result(handed, None, (), [*problems, problem, *_better_fit(papers, handed, None)])
        )
    return results


def _better_fit(papers: Mapping[int, Paper], handed: Handed, variant: int | None) -> Iterator[str]:
    """Look for a variant that fits the answers better.

    A student may have written the wrong variant's number.
    """
    as_given = share_right(papers[variant], handed.answers) if variant else 0.0
    if as_given + CLEARLY_BETTER <= 1:
        shares = {number: share_right(paper, handed.answers) for number, paper in papers.items()}
        best = max(shares, key=shares.__getitem__)
        if shares[best] >= as_given + CLEARLY_BETTER:
            yield tr("These answers fit variant {number} much better.", number=str(best))


def _about_the_name(student: str, times: int) -> Iterator[str]:
    if not student:
        yield tr("This row has no student's name.")
    elif times > 1:
        yield tr("This student has {count} rows. Each was marked, so keep only one.", count=times)


def _doubts(handed: Handed, marks: Sequence[Graded]) -> Iterator[str]:
    for each in marks:
        if each.mark.grade is Grade.UNREADABLE and each.task.is_written:
            yield tr(
                "Question {number} needs marking by hand, and has no marks yet.", number=each.number
            )
        elif each.mark.grade is Grade.UNREADABLE:
            yield tr(
                "The answer “{answer}” to question {number} could not be read, "
                "and has no marks yet.",
                answer=_short(each.given),
                number=each.number,
            )
    if lacking := [each.number for each in marks if each.number not in handed.answers]:
        yield tr(
            Plural(
                "The file has no column for question {numbers}.",
                "The file has no columns for the questions {numbers}.",
                len(lacking),
            ),
            numbers=listed(lacking),
        )
    if any(text and not 1 <= number <= len(marks) for number, text in handed.answers.items()):
        yield tr(
            "There are answers beyond the {count} questions of this variant. "
            "Is it the right variant?",
            count=len(marks),
        )
    if not any(each.given for each in marks):
        yield tr("No question was answered.")


def _short(text: str) -> str:
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}…"
