"""What an instructor asks for, and the settings that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from c45.classroom.links import check_app
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.learner.data import Dataset
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS
from c45.teach.algorithm import Algorithm

ROW_RANGE = (6, 30)
ATTRIBUTE_RANGE = (2, 6)
VARIANT_RANGE = (1, 200)
MARK_RANGE = (0, 100)


@dataclass(frozen=True)
class Request:
    variants: int = 10
    seed: int = 1
    rows: int = 12
    attributes: int = 3
    numeric: bool = False
    missing: bool = False
    disagree: bool = False
    algorithm: Algorithm = field(default_factory=Algorithm)
    source: Dataset | None = None
    kinds: tuple[str, ...] = ()  # of further questions
    as_is: bool = False  # one sheet, from the whole source
    # By a question's number on the first sheet, before any is left out. 0 leaves it out.
    marks: Mapping[int, int] = field(default_factory=dict)
    has_logarithms: bool = False
    app: str = ""  # the address that links lead to, if there are to be any
    with_row_names: bool = False  # even long ones, in variants and in links

    def __post_init__(self) -> None:
        check_app(self.app)
        if self.seed < 0:
            raise C45Error(tr("The seed must be 0 or more, not {seed}.", seed=str(self.seed)))
        variants = Phrase("Homework can have {least} to {most} variants, not {asked}.")
        rows = Phrase("Homework can have {least} to {most} rows, not {asked}.")
        attributes = Phrase("Homework can have {least} to {most} attributes, not {asked}.")
        marks = Phrase("A question can have {least} to {most} marks, not {asked}.")
        for asked, (least, most), refusal in [
            (self.variants, VARIANT_RANGE, variants),
            (self.rows, ROW_RANGE, rows),
            (self.attributes, ATTRIBUTE_RANGE, attributes),
            *((each, MARK_RANGE, marks) for each in self.marks.values()),
        ]:
            if not least <= asked <= most:
                raise C45Error(tr(refusal, least=least, most=most, asked=str(asked)))

    def random(self, variant: int, purpose: str) -> Random:
        """Random numbers for one purpose, so that asking for more changes nothing else."""
        if self.as_is and self.source:  # an exam must not repeat a homework, or another exam
            purpose += f" of an exam on {self.source.fingerprint}"
        return Random(f"{self.seed} {variant} {purpose}")

    def padded(self, variant: int) -> str:
        """A variant's number with leading zeros, so that names with it sort in order."""
        return str(variant).zfill(max(len(str(self.variants)), 2))

    def settings(self, table: Dataset, preset: str = "") -> Settings:
        """The settings that grow a variant's tree.

        Another preset than the homework's is left as it is.
        """
        if preset not in ("", self.algorithm.preset):
            return PRESETS[preset]
        settings = self.algorithm.settings
        given = settings.costs
        costs = {a.name: given.get(a.name, a.cost) for a in (self.source or table).attributes}
        costs = {a.name: costs[a.name] for a in table.attributes if costs[a.name] != 1}
        collapse = settings.collapse and not self.as_is
        return replace(settings, costs=costs, prune=False, collapse=collapse, choices={})
