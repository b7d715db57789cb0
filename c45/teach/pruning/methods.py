"""Each pruning method's words, by its name. Its arithmetic is in `learner/pruning/`."""

from c45.teach.pruning import cost_complexity, early_stopping, pessimistic, reduced_error

METHOD_WORDS = {
    "pessimistic": pessimistic.WORDS,
    "cost_complexity": cost_complexity.WORDS,
    "reduced_error": reduced_error.WORDS,
    "early_stopping": early_stopping.WORDS,
}
