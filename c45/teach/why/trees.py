"""The sizes or the accuracies of many algorithms' trees, in rounds from the simplest changes on."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from time import monotonic

from c45.learner.data import Dataset
from c45.learner.predicting.regrowing import SharingLearner
from c45.learner.settings import DECLARED
from c45.parallel import Mapper, shared_out
from c45.progress import Progress, part_of
from c45.teach.algorithm import Algorithm
from c45.teach.why import figures
from c45.teach.why.figures import Dealing, Figure, unless_refused
from c45.teach.why.variants import other_presets, with_one_change, with_two_changes

USUAL_ROUNDS = 2  # our algorithm and the presets, which are also tested on unseen rows
SLOW = 0.4  # seconds. The later rounds take several times as long, and are then worth sharing


class Trees:
    """The figures of each algorithm's tree: its sizes if `size` is sought, or else its accuracy."""

    def __init__(
        self, dataset: Dataset, ours: Algorithm, test: Dataset | None, size: int | None
    ) -> None:
        self._dataset = dataset
        self._ours = ours
        self._test = test
        self._size = size
        # Without our own depth limit, a tree may be too large to grow.
        limits = (None, ours.settings.max_depth)
        self._learners = {limit: SharingLearner(dataset, limit) for limit in limits}
        self._accuracies: dict[Hashable, Figure] = {}  # many algorithms give one tree

    def rounds(
        self, dealing: Dealing, progress: Progress, mapper: Mapper | None
    ) -> Iterator[list[Figure]]:
        start = monotonic()
        ours = self._ours
        self._learner_for(ours).grown(ours.settings)  # if ours is refused, the student is told
        rounds = _algorithms(ours, self._dataset)
        for number, algorithms in enumerate(map(list, rounds)):
            measured: Iterable[list[Figure]] = map(self.figures_of, algorithms)
            if mapper and monotonic() - start > SLOW:
                another = partial(Trees, self._dataset, ours, self._test, self._size)
                measured = shared_out(mapper, another, Trees.figures_of, algorithms)
            is_dealt = number < USUAL_ROUNDS and self._test is None and not self._size
            of_the_round = part_of(progress, number, len(rounds))
            found = []
            for done, (algorithm, its_figures) in enumerate(zip(algorithms, measured, strict=True)):
                its_progress = part_of(of_the_round, done, len(algorithms))
                its_progress(0.0)
                found += its_figures
                if is_dealt:
                    unseen = figures.on_unseen_rows(self._dataset, algorithm, dealing, its_progress)
                    found += unless_refused(unseen)
            yield found

    def figures_of(self, algorithm: Algorithm) -> list[Figure]:
        work = self._sizes if self._size else self._accuracy
        return list(unless_refused(work(algorithm)))

    def _learner_for(self, algorithm: Algorithm) -> SharingLearner:
        return self._learners.get(algorithm.settings.max_depth, self._learners[None])

    def _sizes(self, algorithm: Algorithm) -> Iterator[Figure]:
        learner = self._learner_for(algorithm)
        # Stopping and pruning only make a tree smaller.
        if len(learner.grown(algorithm.settings)) >= (self._size or 0):
            learned = learner.learn(algorithm.settings)
            yield from figures.sizes(learned.tree, algorithm)
            if algorithm == self._ours and learned.was_pruned:  # Build shows this tree
                yield from map(figures.before_pruning, figures.sizes(learned.unpruned, algorithm))

    def _accuracy(self, algorithm: Algorithm) -> Iterator[Figure]:
        settings = algorithm.settings
        learned = self._learner_for(algorithm).learn(settings)
        shape = (settings.missing, settings.class_tie, *learned.tree.nodes)
        known = self._accuracies.get(shape)
        if known is None:
            known = self._accuracies[shape] = figures.accuracy(learned, algorithm, self._test)
        yield known._replace(algorithm=algorithm)


def _algorithms(ours: Algorithm, dataset: Dataset) -> list[Iterable[Algorithm]]:
    presets = other_presets(ours)
    plainest = Algorithm("id3")  # which is what a course's own program starts from
    usual = [each for each in presets if each.preset in ("id3", "j48")]
    rules = [name for name, each in DECLARED.items() if not each.values.is_a_number]
    return [
        [ours],
        presets,
        with_one_change(ours, dataset, DECLARED),
        (each for start in usual for each in with_one_change(start, dataset, DECLARED)),
        with_two_changes(plainest, dataset, [name for name in DECLARED if name != "min_cases"]),
        with_two_changes(ours, dataset, rules),
    ]
