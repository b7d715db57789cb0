"""In a few words: why a node is a leaf, and why a test is ruled out."""

from c45.learner.growth.decision import Refusal
from c45.learner.tree import Stop

STOP_REASONS = {
    Stop.EMPTY: "no training row reaches it",
    Stop.PURE: "all its rows have one class",
    Stop.TOO_FEW_CASES: "it has too few rows to split",
    Stop.DEPTH_LIMIT: "it is at the depth limit",
    Stop.NO_TEST: "no test can split its rows",
    Stop.NO_AVERAGE: "only many-valued attributes could split it",
    Stop.NO_GAIN: "no test has any gain",
    Stop.COLLAPSED: "its split did not lower the training errors",
    Stop.PRUNED: "pruning removed the test here",
    Stop.CHOSEN: "it was made one by hand",
}
REFUSALS = {
    Refusal.ONE_BRANCH: "cannot split",
    Refusal.TOO_FEW_CASES: "too few rows",
    Refusal.PENALTY: "no gain after the penalty",
    Refusal.BELOW_AVERAGE: "IG below average",
    Refusal.TINY_SPLIT_INFO: "SplitInfo too small",
    Refusal.NO_GAIN: "no gain",
}
