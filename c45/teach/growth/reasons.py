"""In a few words: why a node is a leaf, and why a test is ruled out."""

from c45.language import Phrase
from c45.learner.growth.decision import Refusal
from c45.learner.tree import Stop

STOP_REASONS = {
    Stop.EMPTY: Phrase("no training row reaches it"),
    Stop.PURE: Phrase("all its rows have one class"),
    Stop.TOO_FEW_CASES: Phrase("it has too few rows to split"),
    Stop.BELOW_MIN_SPLIT: Phrase("it has too few rows to split"),
    Stop.DEPTH_LIMIT: Phrase("it is at the depth limit"),
    Stop.NO_TEST: Phrase("no test can split its rows"),
    Stop.NO_AVERAGE: Phrase("only many-valued attributes could split it"),
    Stop.NO_GAIN: Phrase("no test has any gain"),
    Stop.COLLAPSED: Phrase("its split did not lower the training errors"),
    Stop.PRUNED: Phrase("pruning removed the test here"),
    Stop.CHOSEN: Phrase("it was made one by hand"),
    Stop.GIVEN: Phrase("it was given that class by hand"),
}
REFUSALS = {
    Refusal.ONE_BRANCH: Phrase("cannot split"),
    Refusal.TOO_FEW_CASES: Phrase("too few rows"),
    Refusal.PENALTY: Phrase("no gain after the penalty"),
    Refusal.BELOW_AVERAGE: Phrase("IG below average"),
    Refusal.TINY_SPLIT_INFO: Phrase("SplitInfo too small"),
    Refusal.NO_GAIN: Phrase("no gain"),
}
