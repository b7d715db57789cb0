"""Which variant some answers belong to, for a student who named the wrong one, or none."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from c45.classroom.marking.grading import Paper
from c45.classroom.marking.single_answers import on_its_own
from c45.teach.practice.marking import read_answer

CLEARLY_BETTER = 0.3  # as a share of the questions
MAX_ALIKE = 12  # a figure that more variants have tells them apart too little
MAX_TRIED = 3


class VariantFinder:
    """It looks each figure up, so its work does not grow with the number of variants."""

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
