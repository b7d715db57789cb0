"""What is said of a student's choice, and of their finished tree."""

from collections.abc import Iterator
from dataclasses import replace

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, paragraph, remark, sentence
from c45.document.formula import Count, Number
from c45.document.pictures import Bar
from c45.document.text import Percent, Sayable, Strong, Text, in_order, rivals, say, too_few
from c45.language import InContext, Phrase, Plural, counted, tr
from c45.learner.data import Dataset
from c45.learner.growth.decide import score
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import tested
from c45.learner.tree import Node, Stop
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import MAX_BARS, lead_of, ranked, ranking
from c45.teach.growth.reasons import STOP_REASONS
from c45.teach.growth.scoring import why_refused
from c45.teach.growth.thresholds import cut_near
from c45.teach.practice.building import Build

YOUR_TREE = InContext("tree", "yours")

MAX_COLLAPSES = 3


def review(here: NodeContext, chosen: Candidate | None, algorithm: str) -> Iterator[Block]:
    """Say how good a student's choice is. None is the choice of a leaf."""
    decision = here.decision
    winner = here.decision.winner
    if chosen:
        yield heading("How good was {test}?", test=here.name(chosen))
    else:
        yield heading("How good was making a leaf?")
    ours = as_scored(here, chosen) if chosen and decision.candidates else None
    if winner is None:
        reason = STOP_REASONS[decision.stop or Stop.NO_TEST]
        if ours and decision.stop in (Stop.NO_TEST, Stop.NO_GAIN):
            reason = Phrase("it allows none of the tests")
        message = Phrase("{algorithm} makes a leaf here too, because {reason}.")
        if chosen:
            message = Phrase("{algorithm} would not split here, because {reason}.")
        yield sentence(message, algorithm=algorithm, reason=reason)
    elif ours is None:
        name = (Strong(here.name(winner)), lead_of(here.settings, decision))
        yield sentence(
            "{algorithm} would go on, and split on {name}.", algorithm=algorithm, name=name
        )
    elif ours is winner:
        yield sentence("It is the best choice: {algorithm} takes it too.", algorithm=algorithm)
    elif any(ours is each for each in decision.tied):
        yield sentence(
            "It is as good as any. {algorithm} takes {name} only because that column comes first.",
            algorithm=algorithm,
            name=here.name(winner),
        )
    else:
        yield _rank(here, ours, winner, algorithm)
    if ours and (rule := why_it_loses(here, ours)):
        yield remark(
            "{algorithm} does not consider your test: {reason}.", algorithm=algorithm, reason=rule
        )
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
    """Why the algorithm does not consider the student's test, if that is so."""
    settings = here.settings
    theirs = here.decision.candidates[ours.attribute]
    if ours is theirs:
        return why_refused(here, ours)
    smaller = float(ours.table[:2].sum(axis=1).min())
    if ours.gap:
        search = here.thresholds(ours.attribute)
        cut = cut_near(search, ours.gap.below) if search.cuts.size else None
        if cut is None or search.gap(cut).below != ours.gap.below:
            return _too_small(float(search.least), smaller)
        students, best = (
            search.scores.item(search.cuts.searchsorted(c)) for c in (cut, search.best_cut)
        )
        rule = say(
            "a number's cut is picked by {criterion}",
            criterion=CRITERION_WORDS[settings.cut_criterion].name,
        )
        return _outdone(here, rule, theirs, best, students)
    if ours.test.is_merged:
        return say("with its minimum of cases, the values are merged in another way")
    if not settings.arithmetic.at_least(smaller, settings.min_cases):
        return _too_small(settings.min_cases, smaller)
    rule = say("a category's grouping is picked by its {measure}", measure=here.measure.gain_name)
    return _outdone(here, rule, theirs, theirs.raw_gain, ours.raw_gain)


def _too_small(least: float, smaller: float) -> Text:
    return say(
        "each side must hold at least {rows}, and its smaller side has only {smaller}",
        rows=counted.rows(least),
        smaller=too_few(least, smaller),
    )


def _outdone(
    here: NodeContext, rule: Text, theirs: Candidate, best: float, students: float
) -> Text:
    if here.settings.arithmetic.exceeds(best, students):
        higher, lower = in_order(best, ">", students)
        return say(
            "{rule}, where {test} leads with {higher} against {lower}",
            rule=rule,
            test=here.name(theirs),
            higher=higher,
            lower=lower,
        )
    return say(
        "{rule}, where it ties with {test} at {score}, which is tried first",
        rule=rule,
        test=here.name(theirs),
        score=best,
    )


def _rank(here: NodeContext, ours: Candidate, winner: Candidate, algorithm: str) -> Block:
    scores = here.decision.scores
    students = score(here.dataset, ours, here.settings)
    others = [scores[c.attribute] for c in here.candidates if not c.refusal and c is not ours]
    place = 1 + sum(here.settings.arithmetic.exceeds(each, students) for each in others)
    yours, theirs = rivals(students, scores[winner.attribute])
    measure = CRITERION_WORDS[here.settings.criterion].name
    return paragraph(
        say(
            "Its {measure} of {score} ranks {place} of {total}.",
            measure=measure,
            score=yours,
            place=int(place),
            total=len(others) + 1,
        ),
        say(
            "{algorithm} takes {test}, with {score}.",
            algorithm=algorithm,
            test=Strong(here.name(winner)),
            score=theirs,
        ),
    )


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
        students = score(here.dataset, ours, here.settings)
        rival_scores = (students, *(bar.score.value for bar in bars if bar.score))
        bars = [b._replace(score=b.score and Number(b.score.value, rival_scores)) for b in bars]
        bar = Bar(here.short_name(ours), Number(students, rival_scores), remark=say("yours"))
        if ours is here.decision.winner:
            bar = bar._replace(standing="chosen", remark=say("yours: wins"))
        elif why_it_loses(here, ours):
            bar = bar._replace(standing="ruled out", remark=say("yours: out"))
        ahead = (
            b for b in bars if b.score and here.settings.arithmetic.exceeds(b.score.value, students)
        )
        bars.insert(len(list(ahead)), bar)
    yield replace(picture, bars=bars)
    if (left_out := sum(each is not ours for each in everyone) - len(others)) > 0:
        yield note(
            Plural(
                "The bars leave out {count} lower test.",
                "The bars leave out {count} lower tests.",
                left_out,
            )
        )


def final_report(build: Build, learned: Learned, algorithm: str) -> Iterator[Block]:
    dataset = build.dataset
    grown = learned.grown
    yield heading("How does your tree compare?")
    if pair := first_difference(build.tree, grown):
        theirs = tr("{algorithm}'s", algorithm=algorithm)
        place = words.place(dataset, grown.conditions(pair.right)) if pair.right else tr("the root")
        yield sentence(
            "It first differs from {algorithm}'s tree at {place}, which is marked: "
            "{yours}, and {theirs}.",
            algorithm=algorithm,
            place=place,
            yours=_what_it_does(tr(YOUR_TREE), dataset, build.tree.nodes[pair.left]),
            theirs=_what_it_does(theirs, dataset, grown.nodes[pair.right]),
        )
    else:
        yield sentence("It is the very tree that {algorithm} grows.", algorithm=algorithm)
    for node, errors in learned.collapses[:MAX_COLLAPSES]:
        yield remark(
            "{algorithm} then collapses its test of {place}: "
            "the branches make {branch_errors}, and one leaf would make {leaf_errors}.",
            algorithm=algorithm,
            place=words.place(dataset, grown.conditions(node)),
            branch_errors=counted.training_errors(sum(errors)),
            leaf_errors=Count(grown.nodes[node].errors),
        )
    if (more := len(learned.collapses) - MAX_COLLAPSES) > 0:
        yield note(
            Plural(
                "It collapses {count} more test alike.",
                "It collapses {count} more tests alike.",
                more,
            )
        )
    trees = {tr("Yours"): build.tree, tr("{algorithm}, as grown", algorithm=algorithm): grown}
    if learned.collapses:
        trees[tr("{algorithm}, after collapsing", algorithm=algorithm)] = learned.unpruned
    if learned.was_pruned:
        trees[tr("{algorithm}, after pruning", algorithm=algorithm)] = learned.tree
    rows: list[list[Sayable]] = []
    for name, tree in trees.items():
        right = tested(tree, dataset, build.settings).accuracy
        rows.append([name, len(tree), len(tree.leaves), max(tree.depths), Percent(right)])
    yield Table(
        [tr("Tree"), tr("Nodes"), tr("Leaves"), tr("Depth"), tr("Training accuracy")], rows, [0]
    )
    yield note("At equal accuracy, the smaller tree is usually the better bet for new rows.")


def _what_it_does(side: str, dataset: Dataset, node: Node) -> Text:
    if node.test:
        test = Strong(words.test_name(dataset, node.test))
        return say("{side} tests {test}", side=side, test=test)
    return say("{side} is the leaf {label}", side=side, label=words.class_name(dataset, node.label))
