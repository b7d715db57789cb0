"""Marking typed numbers. Honest rounding is right, and a slip is named only when it alone fits."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from c45.document.text import Text, in_turn, say
from c45.language import Phrase, either
from c45.learner.growth.decision import Candidate
from c45.tables.guessing.numbers import in_ascii
from c45.teach.context import NodeContext
from c45.teach.practice.mistakes import Slip, known_fraction, outcomes
from c45.teach.practice.questions import Kind, Question, questions

# How far a result can drift when every step before it is rounded, or cut off, at three decimals.
ENTROPY_DRIFT = 0.0011
GAIN_DRIFT = 0.0016
HUNDREDTH = 0.01
ROUGHLY = 0.05  # a shorter number that is further off than this is simply wrong

TYPED = re.compile(r"[=≈~]?\s*([-+]?)(\d{0,12})(?:[.,](\d{0,20}))?(?:\s*bits?)?", re.ASCII)


class Grade(Enum):
    BLANK = Phrase("Not answered.")
    UNREADABLE = Phrase("That is not a number. Write it like 0.94 or 0,94.")
    RIGHT = Phrase("Right.")
    FOLLOWS = Phrase("This follows rightly from your earlier slip.")
    NEGATIVE = Phrase("This figure is never negative, so look for a slip further up.")
    TOO_ROUGH = Phrase("That is too rough to tell. Give two or three decimals.")
    UNSURE = Phrase("It is within rounding of the answer, but also of a slip.")
    WRONG = Phrase("Not right.")


class TypedNumber(NamedTuple):
    value: float
    decimals: int

    def fits(self, target: float, drift: float) -> bool:
        if self.decimals == 2 and self.is_cut_off(target):
            return True
        return abs(self.value - target) <= reach(drift, self.decimals)

    def is_cut_off(self, target: float) -> bool:
        lost = round(abs(target) - abs(self.value), 12)
        return 0 <= lost < 10**-self.decimals and target * self.value >= 0

    def is_rounded(self, target: float) -> bool:
        return abs(self.value - target) <= 0.5 * 10.0**-self.decimals + 1e-12

    def points_to(self, slip: float, right: float) -> bool:
        """Whether it is that slip's number, rounded or cut off, or at least nearer to that."""
        is_nearer = abs(self.value - slip) < abs(self.value - right)
        is_its_number = self.is_rounded(slip) or self.is_cut_off(slip)
        return abs(slip - right) > 1e-9 and (is_its_number or is_nearer)


class Assessment(NamedTuple):
    grade: Grade
    slips: tuple[Slip, ...] = ()

    @property
    def feedback(self) -> Text:
        slips = either(slip.value for slip in self.slips)
        if self.grade is Grade.UNSURE:
            return say("Give another decimal: this is also what you get {slips}.", slips=slips)
        if self.grade is not Grade.WRONG:
            return say(self.grade.value)
        if not self.slips:
            return say("Not right, and no common slip gives this number.")
        return in_turn(
            say("Not right. That is what you get {slips}.", slips=slips),
            say("More than one slip fits, so check each.") if len(self.slips) > 1 else (),
        )


class Key(NamedTuple):
    """What one number is marked against."""

    answer: float
    room: float
    wrong: Sequence[tuple[Slip, float]]

    @classmethod
    def of(
        cls, here: NodeContext, candidate: Candidate, question: Question, log_error: float = 0.0
    ) -> "Key":
        wrong = list(outcomes(here, candidate, question))
        return cls(question.answer, drift(question, candidate, log_error), wrong)

    def room_of(self, slip: Slip, value: float) -> float:
        return self.room * max(1, abs(value)) ** 2 if slip is Slip.UPSIDE_DOWN else self.room

    def mark(self, typed: TypedNumber) -> Assessment:
        """Mark an answer, with no regard to the student's earlier numbers."""
        if typed.fits(self.answer, self.room):
            return self.when_close(typed)
        if typed.decimals < 2 and abs(typed.value - self.answer) <= ROUGHLY + 1e-12:
            return Assessment(Grade.TOO_ROUGH)
        slips = (slip for slip, value in self.wrong if typed.fits(value, self.room_of(slip, value)))
        return Assessment(Grade.WRONG, tuple(dict.fromkeys(slips)))

    def when_close(self, typed: TypedNumber) -> Assessment:
        """Mark an answer that is near the right one.

        Rounding is forgiven, but never into a known slip. Only the answer is above doubt.
        """
        suspects = (slip for slip, value in self.wrong if typed.points_to(value, self.answer))
        if not typed.is_rounded(self.answer) and (named := tuple(dict.fromkeys(suspects))):
            return Assessment(Grade.UNSURE, named)
        return Assessment(Grade.RIGHT)


def reach(drift: float, decimals: int) -> float:
    """How far off a number may be. With two decimals, its own rounding comes on top."""
    return drift + HUNDREDTH / 2 if decimals == 2 else drift


def read_answer(text: str) -> TypedNumber | None:
    match = TYPED.fullmatch(in_ascii(text).replace("−", "-"))
    if not match or not (match[2] or match[3]):
        return None
    return TypedNumber(float(f"{match[1]}{match[2] or 0}.{match[3] or 0}"), len(match[3] or ""))


def drift(question: Question, candidate: Candidate, log_error: float = 0.0) -> float:
    """A ratio inherits the drift of both its parts, magnified by a small SplitInfo.

    `log_error` is how far off each logarithm may be, if it comes from a printed table.
    """
    of_entropy = ENTROPY_DRIFT + log_error
    of_gain = GAIN_DRIFT + 2 * log_error
    if question.kind is Kind.RATIO:
        inherited = (of_gain + abs(candidate.ratio) * of_entropy) / candidate.split_info
        return min(inherited + 0.0005, 0.02 + 20 * log_error)
    if question.kind in (Kind.WEIGHTED, Kind.GAIN, Kind.NET_GAIN):
        return of_gain
    terms = len(candidate.table) if question.kind is Kind.SPLIT_INFO else candidate.table.shape[1]
    return of_entropy + 0.0003 * min(max(terms - 2, 0), 10)


def mark(
    here: NodeContext, candidate: Candidate, texts: Sequence[str], log_error: float = 0.0
) -> list[Assessment]:
    """One mark for each of `questions(here, candidate)`."""
    marks: dict[Question, Assessment] = {}
    given: dict[Question, float] = {}
    for question, text in zip(questions(here, candidate), texts, strict=True):
        if (typed := read_answer(text)) is None:
            marks[question] = Assessment(Grade.UNREADABLE if text.strip() else Grade.BLANK)
        else:
            key = Key.of(here, candidate, question, log_error)
            marks[question] = _mark_one(here, candidate, question, key, typed, given, marks)
            given[question] = typed.value
    return list(marks.values())


def _mark_one(
    here: NodeContext,
    candidate: Candidate,
    question: Question,
    key: Key,
    typed: TypedNumber,
    given: dict[Question, float],
    earlier: dict[Question, Assessment],
) -> Assessment:
    alone = key.mark(typed)
    if typed.fits(key.answer, key.room):
        return alone
    inputs = {
        each: value for each, value in given.items() if each.kind in _INPUTS.get(question.kind, ())
    }
    if inputs and any(
        typed.fits(value, key.room) for value in _carried(here, candidate, question, inputs)
    ):
        is_clean = all(earlier[each].grade is Grade.RIGHT for each in inputs)
        if is_clean:
            return key.when_close(typed)
    elif len(alone.slips) != 1 or all(earlier[each].slips != alone.slips for each in inputs):
        return alone
    if typed.value < 0 and not can_be_negative(question, candidate):
        return alone if alone.slips else Assessment(Grade.NEGATIVE)
    return Assessment(Grade.FOLLOWS)


def can_be_negative(question: Question, candidate: Candidate) -> bool:
    return bool(candidate.penalty) and question.kind in (Kind.NET_GAIN, Kind.RATIO)


_INPUTS = {
    Kind.WEIGHTED: (Kind.BRANCH,),
    Kind.GAIN: (Kind.ENTROPY, Kind.KNOWN, Kind.BRANCH, Kind.WEIGHTED),
    Kind.NET_GAIN: (Kind.GAIN,),
    Kind.RATIO: (Kind.GAIN, Kind.NET_GAIN, Kind.SPLIT_INFO),
}


def _carried(
    here: NodeContext, candidate: Candidate, question: Question, inputs: dict[Question, float]
) -> Iterator[float]:
    """The result of the right formula on the student's own earlier numbers."""
    students = {(each.kind, each.branch): value for each, value in inputs.items()}
    if question.kind in (Kind.WEIGHTED, Kind.GAIN):
        table = candidate.table
        before = here.measure.of(table.sum(axis=0))
        # With unknown values, IG starts from the known rows' entropy and not from H(S).
        before = students.get((Kind.KNOWN if candidate.unknown else Kind.ENTROPY, -1), before)
        branches = [
            students.get((Kind.BRANCH, v), h)
            for v, h in enumerate(here.measure.impurity(table).tolist())
        ]
        after = students.get((Kind.WEIGHTED, -1), float(table.sum(axis=1) @ branches / table.sum()))
        yield (
            after
            if question.kind is Kind.WEIGHTED
            else known_fraction(candidate) * (before - after)
        )
        return
    gain = students.get((Kind.GAIN, -1), candidate.raw_gain) - candidate.penalty
    if question.kind is Kind.NET_GAIN:
        yield gain
    elif split_info := students.get((Kind.SPLIT_INFO, -1), candidate.split_info):
        yield students.get((Kind.NET_GAIN, -1), gain) / split_info
