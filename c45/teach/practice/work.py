"""What a student has done in Practice so far, and its form in a browser tab's storage."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from c45.learner.growth.decision import Candidate
from c45.learner.tree import Path, Test, ThresholdTest, ValueTest

PLAIN_FIELDS = ("thresholds", "answers", "help", "skip_pure")


@dataclass
class Work:
    """Practice in progress. It belongs to one table and one set of settings."""

    thresholds: dict[str, float] = field(default_factory=dict)  # those picked, by place
    answers: dict[str, str] = field(default_factory=dict)
    help: dict[str, int] = field(default_factory=dict)  # how many stages were asked for
    choices: dict[Path, Test | None] = field(default_factory=dict)
    proposal: tuple[Candidate | None] | None = None  # a choice that is not yet kept
    skip_pure: bool = True

    @property
    def is_begun(self) -> bool:
        return any(self.answers.values()) or bool(self.choices)

    def keep(self, path: Path, test: Test | None) -> None:
        self.choices[path] = test
        self.proposal = None

    def undo(self) -> None:
        if self.choices:
            self.choices.popitem()

    def add(self, other: "Work") -> None:
        """Take in what another tab did on the same table. Where the two differ, this one stands."""
        self.thresholds = other.thresholds | self.thresholds
        self.answers = other.answers | {key: text for key, text in self.answers.items() if text}
        self.help = other.help | self.help
        self.choices = max(self.choices, other.choices, key=len)

    def as_json(self) -> dict[str, Any]:
        choices = [[path, test and _test_as_json(test)] for path, test in self.choices.items()]
        return {name: getattr(self, name) for name in PLAIN_FIELDS} | {"choices": choices}


def work_from(stored: dict[str, Any]) -> Work:
    return Work(
        thresholds={place: float(cut) for place, cut in stored.get("thresholds", {}).items()},
        answers={key: str(answer) for key, answer in stored["answers"].items()},
        help={key: int(stages) for key, stages in stored["help"].items()},
        choices={tuple(path): test and _test_from(test) for path, test in stored["choices"]},
        skip_pure=bool(stored["skip_pure"]),
    )


def _test_as_json(test: Test) -> dict[str, Any]:
    branches = {"branch_of": list(test.branch_of)} if isinstance(test, ValueTest) else {}
    return asdict(test) | branches


def _test_from(stored: dict[str, Any]) -> Test:
    if "threshold" in stored:
        return ThresholdTest(**stored)
    branches = tuple(stored["branch_of"])
    # The learner spells one branch for each value as a range, and tests are compared.
    each = range(len(branches))
    return replace(ValueTest(**stored), branch_of=each if branches == tuple(each) else branches)
