"""The validation rows that a visitor has asked for: a share of the table, or a second file."""

from typing import NamedTuple

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.dealing import DEFAULT_SEED, set_aside
from c45.tables.labelled import with_validation
from c45.tables.limits import MEGABYTE
from c45.tables.predictions import read_cases
from c45.tables.source import Overrides, Source

MAX_FILE = MEGABYTE // 4  # so that the browser tab can keep it


class Held(NamedTuple):
    share: float = 0.0
    seed: int = DEFAULT_SEED
    file: Source | None = None  # it waits while a share is set

    def applied_to(self, dataset: Dataset) -> Dataset:
        if self.share:
            return set_aside(dataset, self.share, self.seed)
        if self.file is None:
            return dataset
        if len(self.file.content) > MAX_FILE:
            raise C45Error(
                f"A file of validation rows may have {MAX_FILE // 1024} kB. Add its rows to the "
                "table, and set a share aside."
            )
        return with_validation(dataset, read_cases(self.file, Overrides(), dataset))
