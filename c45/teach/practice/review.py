"""What is said of a student's choice, and of their finished tree."""

from collections.abc import Iterator
from dataclasses import replace

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.formula import Count, Number
from c45.document.pictures import Bar
from c45.document.text import (
    Percent,
    Sayable,
    Strong,
    Text,
    counted,
    in_order,
    rivals,
    say,
    too_few,
)
from c45.learner.growth.decide import reason_to_refuse, score
from c45.learner.growth.decision import Candidate, Refusal
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import tested
from c45.learner.tree import Stop, Tree
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import MAX_BARS, lead_of, ranked, ranking
from c45.teach.growth.reasons import STOP_REASONS
from c45.teach.growth.scoring import why_refused
from c45.teach.growth.thresholds import cut_near
from c45.teach.practice.building import Build
from c45.teach.programs import split_info_too_small

MAX_COLLAPSES = 3


def review(here: NodeContext, chosen: Candidate | None, algorithm: str) -> Iterator[Block]:
    """None is the choice of a leaf."""
    decision = here.decision
    winner = here.decision.winner
    yield heading("How good was {}?", here.name(chosen) if chosen else "making a leaf")
    ours = as_scored(here, chosen) if chosen and decision.candidates else None
    if winner is None:
        reason = STOP_REASONS[decision.stop or Stop.NO_TEST]
        if ours and decision.stop in (Stop.NO_TEST, Stop.NO_GAIN):
            reason = "it allows none of the tests"
        lead = "would not split here" if chosen else "makes a leaf here too"
        yield sentence("{} {}, because {}.", algorithm, lead, reason)
    elif ours is None:
        name = (Strong(here.name(winner)), lead_of(here.settings, decision))
        yield sentence("{} would go on, and split on {}.", algorithm, name)
    elif ours is winner:
        yield sentence("It is the best choice: {} takes it too.", algorithm)
    elif any(ours is each for each in decision.tied):
        template = "It is as good as any. {} takes {} only because that column comes first."
        yield sentence(template, algorithm, here.name(winner))
    else:
        yield _rank(here, ours, winner, algorithm)
    if ours and (rule := why_it_loses(here, ours)):
        yield remark("{} does not consider your test: {}.", algorithm, rule)
    if decision.candidates:
        yield from _ranking(here, ours)


def as_scored(here: NodeContext, chosen: Candidate) -> Candidate:
    """The student's test with the figures that the algorithm gives it, any penalty included."""
    theirs = here.decision.candidates[chosen.attribute]
    if chosen.test.is_grouped:
        return theirs if theirs.test == chosen.test else chosen
    if chosen.gap is None or (theirs.gap and theirs.gap[:2] == chosen.gap[:2]):
        return theirs
    return chosen._replace(penalty=theirs.penalty)


def why_it_loses(here: NodeContext, ours: Candidate) -> Text:
    """The first rule that puts it out of the contest, if any does."""
    decision = here.decision
    settings = here.settings
    theirs = decision.candidates[ours.attribute]
    if ours is not theirs and ours.gap:
        search = here.thresholds(ours.attribute)
        cut = cut_near(search, ours.gap.below) if search.cuts.size else None
        if cut is None or search.gap(cut).below != ours.gap.below:
            return _too_small(float(search.least), float(ours.table[:2].sum(axis=1).min()))
        own, best = (
            search.scores.item(search.cuts.searchsorted(c)) for c in (cut, search.best_cut)
        )
        rule = say("a number's cut is picked by {}", CRITERION_WORDS[settings.cut_criterion].name)
        return _outdone(here, rule, theirs, best, own)
    if ours is not theirs:
        smaller = float(ours.table[:2].sum(axis=1).min())
        if not settings.arithmetic.at_least(smaller, settings.min_cases):
            return _too_small(settings.min_cases, smaller)
        measure = here.measure.gain_name
        return _outdone(
            here,
            say("a category's grouping is picked by its {}", measure),
            theirs,
            theirs.raw_gain,
            ours.raw_gain,
        )
    if ours.refusal:
        return why_refused(here, ours)
    match reason_to_refuse(ours, decision.average, settings):
        case Refusal.BELOW_AVERAGE if decision.average:
            return say(
                "its gain, {}, is below the average, {}",
                *in_order(ours.gain, "<", decision.average.gain),
            )
        case Refusal.TINY_SPLIT_INFO:
            return split_info_too_small(ours.split_info, settings)
        case Refusal.NO_GAIN:
            return say("it has no gain")
    return ()


def _too_small(least: float, smaller: float) -> Text:
    template = "each side must hold at least {}, and its smaller side has only {}"
    return say(template, counted(least, "row"), too_few(least, smaller))


def _outdone(here: NodeContext, rule: Text, theirs: Candidate, best: float, own: float) -> Text:
    if here.settings.arithmetic.exceeds(best, own):
        return say(
            "{}, where {} leads with {} against {}",
            rule,
            here.name(theirs),
            *in_order(best, ">", own),
        )
    return say(
        "{}, where it ties with {} at {}, which is tried first", rule, here.name(theirs), best
    )


def _rank(here: NodeContext, ours: Candidate, winner: Candidate, algorithm: str) -> Block:
    scores = here.decision.scores
    own = score(here.dataset, ours, here.settings)
    others = [scores[c.attribute] for c in here.candidates if not c.refusal and c is not ours]
    place = 1 + sum(here.settings.arithmetic.exceeds(each, own) for each in others)
    yours, theirs = rivals(own, scores[winner.attribute])
    measure = CRITERION_WORDS[here.settings.criterion].name
    rank = say("Its {} of {} ranks {} of {}", measure, yours, int(place), len(others) + 1)
    return sentence("{}. {} takes {}, with {}.", rank, algorithm, Strong(here.name(winner)), theirs)


def _ranking(here: NodeContext, ours: Candidate | None) -> Iterator[Block]:
    """The algorithm's own ranking, with the student's test in its place."""
    everyone = ranked(here)
    others = [
        each
        for place, each in enumerate(everyone)
        if each is not ours and (place < MAX_BARS or each is here.decision.winner)
    ]
    picture = ranking(here, others)
    bars = list(picture.bars)
    if ours:
        own = score(here.dataset, ours, here.settings)
        rival_scores = (own, *(bar.score.value for bar in bars if bar.score))
        bars = [b._replace(score=b.score and Number(b.score.value, rival_scores)) for b in bars]
        wins = ours is here.decision.winner
        is_out = bool(why_it_loses(here, ours))
        said = say("yours: wins" if wins else "yours: out" if is_out else "yours")
        bar = Bar(
            here.short_name(ours),
            Number(own, rival_scores),
            "ruled out" if is_out else "eligible",
            said,
            "",
        )
        ahead = (
            b for b in bars if b.score and here.settings.arithmetic.exceeds(b.score.value, own)
        )
        bars.insert(len(list(ahead)), bar._replace(standing="chosen") if wins else bar)
    yield replace(picture, bars=bars)
    if (left_out := sum(each is not ours for each in everyone) - len(others)) > 0:
        yield note("The bars leave out {}.", counted(left_out, "lower test"))


def final_report(build: Build, learned: Learned, algorithm: str) -> Iterator[Block]:
    dataset = build.dataset
    grown = learned.grown
    yield heading("How does your tree compare?")
    if pair := first_difference(build.tree, grown):
        yield sentence(
            "It first differs from {}'s tree at {}, which is marked: yours {}, and {}'s {}.",
            algorithm,
            words.place(dataset, grown.conditions(pair.right)) if pair.right else "the root",
            _what_it_does(build, build.tree, pair.left),
            algorithm,
            _what_it_does(build, grown, pair.right),
        )
    else:
        yield sentence("It is the very tree that {} grows.", algorithm)
    for node, errors in learned.collapses[:MAX_COLLAPSES]:
        yield remark(
            "{} then collapses its test of {}: the branches make {}, and one leaf would make {}.",
            algorithm,
            words.place(dataset, grown.conditions(node)),
            counted(sum(errors), "training error"),
            Count(grown.nodes[node].errors),
        )
    if (more := len(learned.collapses) - MAX_COLLAPSES) > 0:
        yield note("It collapses {} alike.", counted(more, "more test"))
    trees = {"Yours": build.tree, f"{algorithm}, as grown": grown}
    trees |= {f"{algorithm}, after collapsing": learned.unpruned} if learned.collapses else {}
    trees |= {f"{algorithm}, after pruning": learned.tree} if learned.was_pruned else {}
    rows: list[list[Sayable]] = []
    for name, tree in trees.items():
        right = tested(tree, dataset, build.settings).accuracy
        rows.append([name, len(tree), len(tree.leaves), max(tree.depths), Percent(right)])
    yield Table(["Tree", "Nodes", "Leaves", "Depth", "Training accuracy"], rows, [0])
    yield note("At equal accuracy, the smaller tree is usually the better bet for new rows.")


def _what_it_does(build: Build, tree: Tree, index: int) -> Text:
    node = tree.nodes[index]
    if node.test:
        return say("tests {}", Strong(words.test_name(build.dataset, node.test)))
    return say("is the leaf {}", words.class_name(build.dataset, node.label))
