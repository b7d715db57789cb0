"""Each pruning method's words, by its name. Its arithmetic is in `learner/pruning/`."""

from c45.learner.settings import Settings
from c45.teach.pruning import chi_squared, cost_complexity, pessimistic, validation
from c45.teach.pruning.method_words import Strength

METHOD_WORDS = {
    "pessimistic": pessimistic.WORDS,
    "cost_complexity": cost_complexity.WORDS,
    "reduced_error": validation.REDUCED_ERROR,
    "early_stopping": validation.EARLY_STOPPING,
    "chi_squared": chi_squared.WORDS,
}


def strength_of(settings: Settings) -> Strength | None:
    strength = METHOD_WORDS[settings.pruning].strength
    return strength if strength and settings.has_effect(strength.setting) else None
