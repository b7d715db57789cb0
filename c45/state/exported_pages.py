"""Build, Prune and Compare as pages that need no server."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from c45.document.pictures import Trial
from c45.exports.interactive import Page, about_table, page_file
from c45.exports.site import CourseTable
from c45.language import tr
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import with_needed_validation
from c45.player.comparing import ComparisonScript
from c45.player.growth.recorded import RecordedGrowth
from c45.player.pruning import PruningScript
from c45.player.recording import ScriptFactory
from c45.player.script import Script
from c45.player.working import on_screen
from c45.progress import Progress, no_progress
from c45.state.results import Results
from c45.state.scripts.build import on_to_prune
from c45.state.scripts.compare import comparison
from c45.state.scripts.prune import trials_of
from c45.teach.algorithm import Algorithm
from c45.teach.comparing.summary import summary
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.walk import PruningWalk

MAX_VALIDATED = 2000  # rows. A larger table goes without cross-validation, which would be slow


def exported_file(
    table: CourseTable, algorithms: Sequence[Algorithm], progress: Progress = no_progress
) -> bytes:
    return page_file(exported_page(table, algorithms), progress)


def exported_page(table: CourseTable, algorithms: Sequence[Algorithm]) -> Page:
    """The interactive page of one tree, or of two side by side."""
    dataset = table.dataset
    for algorithm in algorithms:
        dataset = with_needed_validation(dataset, algorithm.settings)
    results = Results(dataset)
    if len(algorithms) == 1:
        learned = results.learned(algorithms[0].settings)
        return tree_page(
            learned,
            tr("{table}, by {algorithm}", table=table.title, algorithm=algorithms[0].title),
            table.key,
        )
    script = comparison(results, algorithms)
    validated = None
    if 2 <= len(dataset) <= MAX_VALIDATED:
        validated = [results.validated(algorithm.settings) for algorithm in algorithms]
    left, right = script.sides
    title = tr(
        "{table}: {left} beside {right}", table=table.title, left=left.name, right=right.name
    )
    report = on_screen(summary(script.sides, validated))
    return Page(
        title,
        {"compare": partial(ComparisonScript, script.sides, script.difference)},
        about_table(dataset, table.key),
        report,
    )


def tree_page(learned: Learned, title: str, table: str = "") -> Page:
    tabs: dict[str, ScriptFactory] = {"build": partial(_build_script, learned)}
    if learned.settings.prune:
        tabs["prune"] = _PruneFactory(learned)
    return Page(title, tabs, about_table(learned.dataset, table))


def _build_script(learned: Learned) -> Script:
    walk = GrowthWalk(learned)
    return RecordedGrowth(walk, on_to_prune(walk))


@dataclass
class _PruneFactory:
    """A maker of Prune's script.

    It cross-validates once, and other processes get the result with it.
    """

    learned: Learned

    def __call__(self) -> Script:
        return PruningScript(PruningWalk(self.learned), self._trials, has_offers=False)

    @cached_property
    def _trials(self) -> list[Trial]:
        dataset = self.learned.dataset
        if len(dataset) > MAX_VALIDATED:
            return []
        return trials_of(self.learned, Results(dataset), is_asked_for=True) or []
