"""What a student has done in Practice so far. Its methods are the student's actions."""

from dataclasses import dataclass, field
from typing import Any

from c45.learner.growth.by_hand import Answers
from c45.learner.growth.decision import Candidate


@dataclass
class Attempt:
    """Practice in progress. It belongs to one table and one set of settings."""

    thresholds: dict[str, float] = field(default_factory=dict)  # those picked, by place
    answers: dict[str, str] = field(default_factory=dict)
    help: dict[str, int] = field(default_factory=dict)  # how many stages were asked for
    choices: dict[Answers, str | None] = field(default_factory=dict)  # in English, oldest first
    proposal: tuple[Candidate | None] | None = None  # a choice that is not yet kept
    skip_pure: bool = True
    unread_choices: list[Any] = field(default_factory=list)  # see `migrations/tab_storage.py`

    @property
    def is_begun(self) -> bool:
        return any(self.answers.values()) or bool(self.choices or self.unread_choices)

    def answer(self, question: str, text: str) -> None:
        self.answers[question] = text

    def ask_for_help(self, question: str, stages: int) -> None:
        self.help[question] = stages

    def pick_threshold(self, place: str, threshold: float) -> None:
        self.thresholds[place] = threshold

    def set_skip_pure(self, is_on: bool) -> None:
        self.skip_pure = is_on

    def propose(self, candidate: Candidate | None) -> None:
        """Try a test at the open node. None is a leaf."""
        self.proposal = (candidate,)

    def withdraw(self) -> None:
        self.proposal = None

    def keep(self, answers: Answers, test: str | None) -> None:
        self.choices[answers] = test
        self.withdraw()

    def undo(self) -> None:
        if self.choices:
            self.choices.popitem()

    def start_again(self) -> None:
        self.choices.clear()

    def add(self, other: "Attempt") -> None:
        """Take in what another tab did on the same table. Where the two differ, this one stands."""
        self.thresholds = other.thresholds | self.thresholds
        self.answers = other.answers | {key: text for key, text in self.answers.items() if text}
        self.help = other.help | self.help
        self.choices = max(self.choices, other.choices, key=len)

    def as_json(self) -> dict[str, Any]:
        choices = [[*answers, test] for answers, test in self.choices.items()]
        return vars(self) | {"choices": choices, "proposal": None}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Attempt":
        return cls(
            thresholds={place: float(cut) for place, cut in stored["thresholds"].items()},
            answers={key: str(answer) for key, answer in stored["answers"].items()},
            help={key: int(stages) for key, stages in stored["help"].items()},
            choices={tuple(map(str, way)): test and str(test) for *way, test in stored["choices"]},
            skip_pure=bool(stored["skip_pure"]),
            unread_choices=list(stored["unread_choices"]),
        )
