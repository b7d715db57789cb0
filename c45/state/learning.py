"""Learning one tree just as a program or a command asks, or else saying why not."""

from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.learner.data import Dataset
from c45.learner.growth.by_hand import ARROW, node_at, quoted, spell_path
from c45.learner.learn import Learned, learn
from c45.learner.predicting.dealing import DEFAULT_SEED, set_aside, with_needed_validation
from c45.learner.settings import Settings
from c45.tables.labelled import with_validation
from c45.tables.source import TextTable


def learn_as_asked(
    dataset: Dataset,
    settings: Settings,
    validation: TextTable | float | None,
    seed: int = DEFAULT_SEED,
) -> Learned:
    if isinstance(validation, TextTable):
        dataset = with_validation(dataset, validation)
    elif validation is not None:
        dataset = set_aside(dataset, validation, seed)
    dataset = with_needed_validation(dataset, settings, seed)
    learned = learn(dataset, settings)
    for answers, test in settings.choices.items():
        node = learned.grown.nodes[node_at(learned.grown, dataset, answers)]
        if test is not None and not node.is_by_hand:
            message = Phrase("{test} is no test that can split the rows at {path}.")
            if test.startswith(ARROW):
                message = Phrase("{test}, at {path}, names no class of the table.")
            raise C45Error(tr(message, test=quoted(test), path=spell_path(answers)))
    return learned
