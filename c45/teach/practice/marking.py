"""The one marker of figures, for Practice, a class's homework and exported pages.

Honest rounding is right. A figure follows if the student's own earlier figures give it, and those
are a real attempt. A slip is named only if it agrees with the other figures, and it costs once.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from operator import mul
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
NOISE = 1e-9
HARMLESS_SLIP = 0.00005  # it does not change four decimals
REPEATS = 3  # one number, given for so many different answers, is filler
NEAR = 0.1  # a whole number this close to the answer may be a rounding of it

_NUMBER = r"[-+]?(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:[eE][-+]?\d{1,2})?"
# A number, a fraction or a percentage. It may be the end of a calculation.
TYPED = re.compile(rf"(?:.*[=≈])? *~? *({_NUMBER}) *(?:/ *({_NUMBER})|(%)|bits?)?", re.ASCII)

INPUTS = {
    Kind.WEIGHTED: (Kind.BRANCH,),
    Kind.GAIN: (Kind.ENTROPY, Kind.KNOWN, Kind.BRANCH, Kind.WEIGHTED),
    Kind.NET_GAIN: (Kind.GAIN,),
    Kind.RATIO: (Kind.GAIN, Kind.NET_GAIN, Kind.SPLIT_INFO),
}


class Grade(Enum):
    BLANK = Phrase("Not answered.")
    UNREADABLE = Phrase("That is not a number. Write it like 0.94 or 0,94.")
    RIGHT = Phrase("Right.")
    FOLLOWS = Phrase("This follows rightly from your earlier slip.")
    NEGATIVE = Phrase("This figure is never negative, so look for a slip further up.")
    TOO_ROUGH = Phrase("That is near, but too rough to tell. Work to three decimals.")
    UNSURE = Phrase("It is within rounding of the answer, but also of a slip.")
    WRONG = Phrase("Not right.")


class Assessment(NamedTuple):
    grade: Grade
    slips: tuple[Slip, ...] = ()

    @property
    def is_right(self) -> bool:
        return self.grade in (Grade.RIGHT, Grade.UNSURE)

    @property
    def earns(self) -> bool:
        return self.is_right or self.grade is Grade.FOLLOWS

    @property
    def feedback(self) -> Text:
        slips = either(slip.value for slip in self.slips)
        if self.grade is Grade.UNSURE:
            return say("Give another decimal: this is also what you get {slips}.", slips=slips)
        if self.grade is Grade.FOLLOWS and self.slips:
            return say("This is the same slip again, and it counts only once.")
        if self.grade is not Grade.WRONG:
            return say(self.grade.value)
        if not self.slips:
            return say("Not right, and no common slip fits your figures.")
        return in_turn(
            say("Not right. That is what you get {slips}.", slips=slips),
            say("More than one slip fits, so check each.") if len(self.slips) > 1 else (),
        )


@dataclass(frozen=True)
class Target:
    """A number, and how far from it rounding can lead."""

    value: float
    drift: float

    @cached_property
    def reach(self) -> float:
        """Two decimals are enough, and then so is any number that is closer."""
        return max(self.drift, abs(round(self.value, 2) - self.value)) + NOISE

    def fits(self, typed: float) -> bool:
        return abs(typed - self.value) <= self.reach

    def is_close_to(self, typed: float) -> bool:
        """Whether the number is what working to three decimals may give."""
        return abs(typed - self.value) <= self.drift

    @cached_property
    def roundings(self) -> tuple[float, ...]:
        return tuple(round(self.value, decimals) for decimals in (2, 3, 4))

    @cached_property
    def rough_forms(self) -> tuple[float, ...]:
        """It has only one decimal, or is cut off after two."""
        return round(self.value, 1), math.trunc(self.value * 100) / 100


@dataclass(frozen=True, eq=False)
class Key:
    """What one figure is marked against."""

    here: NodeContext
    candidate: Candidate
    question: Question
    right: Target

    @cached_property
    def kind(self) -> Kind:
        return self.question.kind

    @cached_property
    def wrong(self) -> Sequence[tuple[Slip, Target]]:
        room = self.right.drift
        return [
            (slip, Target(value, room * max(1, value**2) if slip is Slip.UPSIDE_DOWN else room))
            for slip, value in outcomes(self.here, self.candidate, self.question)
            if abs(value - self.question.answer) > HARMLESS_SLIP
        ]

    @cached_property
    def by_slip(self) -> Mapping[Slip, list[Target]]:
        targets: dict[Slip, list[Target]] = {}
        for slip, target in self.wrong:
            targets.setdefault(slip, []).append(target)
        return targets

    def with_slip(self, slip: Slip) -> list[Target]:
        """What a student gets here, who makes this slip wherever it can be made."""
        return self.by_slip.get(slip) or [self.right]

    def slips_giving(self, value: float) -> tuple[Slip, ...]:
        return tuple(dict.fromkeys(slip for slip, target in self.wrong if target.fits(value)))


class Figure(NamedTuple):
    """A number that the student typed, once it is marked."""

    key: Key
    value: float
    mark: Assessment
    is_attempt: bool  # and so later figures may follow from it


Typed = Sequence[tuple[Key, float]]  # one test's figures, in the order of working


def read_answer(text: str) -> float | None:
    if not (found := TYPED.fullmatch(in_ascii(text).replace("−", "-").replace(",", "."))):
        return None
    divisor = 100.0 if found[3] else float(found[2] or 1)
    return round(float(found[1]) / divisor, 12) if divisor else None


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


def keys_of(here: NodeContext, candidate: Candidate, log_error: float = 0.0) -> list[Key]:
    """One key for each of `questions(here, candidate)`."""
    return [
        Key(here, candidate, each, Target(each.answer, drift(each, candidate, log_error)))
        for each in questions(here, candidate)
    ]


def mark(here: NodeContext, candidate: Candidate, texts: Sequence[str]) -> list[Assessment]:
    """One mark for each of `questions(here, candidate)`."""
    values = list(map(read_answer, texts))
    keys = keys_of(here, candidate)
    typed = [(key, value) for key, value in zip(keys, values, strict=True) if value is not None]
    (figures,) = marked_tests([typed])
    marks = (figure.mark for figure in figures)
    return [
        not_a_number(text) if value is None else next(marks)
        for text, value in zip(texts, values, strict=True)
    ]


def not_a_number(text: str) -> Assessment:
    return Assessment(Grade.UNREADABLE if text.strip() else Grade.BLANK)


def marked_tests(tests: Sequence[Typed]) -> Iterator[list[Figure]]:
    """Mark one student's figures for some tests."""
    filler = _filler(tests)
    paid_for: set[Slip] = set()
    for test in tests:
        figures: list[Figure] = []
        for key, value in test:
            if value in filler and not key.right.is_close_to(value):
                figures.append(Figure(key, value, Assessment(Grade.WRONG), is_attempt=False))
                continue
            its = Marker(key, figures).assess(value, paid_for)
            if its.grade is Grade.WRONG:
                paid_for.update(its.slips)
            is_attempt = its.earns or bool(its.slips) or could_be_worked(value, key.right.value)
            figures.append(Figure(key, value, its, is_attempt))
        yield figures


def could_be_worked(value: float, answer: float) -> bool:
    """Whether a wrong number may come from working. Filler is nearly always a whole number."""
    return bool(value % 1 or (value and (abs(value - answer) < NEAR or not answer % 1)))


def _filler(tests: Sequence[Typed]) -> set[float]:
    """The numbers that stand for several different answers, where no one slip explains that."""
    misses: dict[float, list[Key]] = defaultdict(list)
    for test in tests:
        for key, value in test:
            if not key.right.is_close_to(value):
                misses[value].append(key)
    return {
        value
        for value, keys in misses.items()
        if len(keys) >= REPEATS
        and len({round(key.right.value, 2) for key in keys}) >= REPEATS
        and not set.intersection(*(set(key.slips_giving(value)) for key in keys))
    }


class Marker:
    """It marks one figure, after some figures of the same test."""

    def __init__(self, key: Key, earlier: Sequence[Figure] = ()) -> None:
        needed = INPUTS.get(key.kind, ())
        self._key = key
        self._inputs = [each for each in earlier if each.key.kind in needed]
        self._are_inputs_right = all(each.mark.is_right for each in self._inputs)
        own = carried(key, self._inputs) if self._inputs else None
        self.own = None if own is None else Target(own, key.right.drift)
        self._reach = key.right.reach
        if own is not None and self._are_inputs_right:  # rounding them is honest too
            ends = (own, round(own, 2), round(own, 3))
            self._reach = max(self._reach, *(abs(each - key.right.value) + NOISE for each in ends))

    def assess(self, value: float, paid_for: Collection[Slip] = ()) -> Assessment:
        key = self._key
        follows = not self._are_inputs_right and self._follows(value)
        if abs(value - key.right.value) <= self._reach:
            close = _when_close(key, value)
            return Assessment(Grade.FOLLOWS) if follows and close.grade is Grade.UNSURE else close

        if follows and (value >= 0 or self._can_be_negative()):
            return Assessment(Grade.FOLLOWS)
        slips = tuple(filter(self.agrees_with, key.slips_giving(value)))
        if follows and not slips:
            return Assessment(Grade.NEGATIVE)
        if repeated := tuple(slip for slip in slips if slip in paid_for):
            return Assessment(Grade.FOLLOWS, repeated)
        if value in key.right.rough_forms:
            return Assessment(Grade.TOO_ROUGH)
        return Assessment(Grade.WRONG, slips)

    def agrees_with(self, slip: Slip) -> bool:
        """Whether a student with this slip would have the earlier figures that this one needs."""
        for figure in self._inputs:
            if not any(target.fits(figure.value) for target in figure.key.with_slip(slip)):
                return False
        return True

    def _follows(self, value: float) -> bool:
        """Whether the student's own earlier figures give this number, and are a real attempt."""
        if self.own is None or not self.own.fits(value):
            return False
        is_worked = value % 1 or any(each.value % 1 for each in self._inputs)
        return bool(is_worked) and all(each.is_attempt for each in self._inputs)

    def _can_be_negative(self) -> bool:
        key = self._key
        has_penalty = key.candidate.penalty and key.kind in (Kind.NET_GAIN, Kind.RATIO)
        return bool(has_penalty) or any(each.value < 0 for each in self._inputs)


def _when_close(key: Key, value: float) -> Assessment:
    """Rounding is forgiven, but a number that is nearer to a slip's is in doubt."""
    off = abs(value - key.right.value)
    suspects = (
        slip for slip, its in key.wrong if abs(value - its.value) < off or value in its.roundings
    )
    if value not in key.right.roundings and (named := tuple(dict.fromkeys(suspects))):
        return Assessment(Grade.UNSURE, named)
    return Assessment(Grade.RIGHT)


def carried(key: Key, inputs: Sequence[Figure]) -> float | None:
    """The result of the right formula on the student's own earlier numbers, if it has one."""
    here = key.here
    candidate = key.candidate
    question = key.question
    own = {(each.key.kind, each.key.question.branch): each.value for each in inputs}
    if question.kind in (Kind.WEIGHTED, Kind.GAIN):
        right = here.measure.breakdown(candidate.table)
        # With unknown values, IG starts from the known rows' entropy and not from H(S).
        start = Kind.KNOWN if candidate.unknown else Kind.ENTROPY
        before = own.get((start, -1), right.before)
        branches = [own.get((Kind.BRANCH, at), its) for at, its in enumerate(right.impurities)]
        after = own.get((Kind.WEIGHTED, -1), sum(map(mul, right.sizes, branches)) / right.rows)
        if question.kind is Kind.WEIGHTED:
            return after
        return known_fraction(candidate) * (before - after)
    gain = own.get((Kind.GAIN, -1), candidate.raw_gain) - candidate.penalty
    if question.kind is Kind.NET_GAIN:
        return gain
    split_info = own.get((Kind.SPLIT_INFO, -1), candidate.split_info)
    return own.get((Kind.NET_GAIN, -1), gain) / split_info if split_info else None
