"""A category's extra step under merged groups: its values go together, pair by pair."""

from collections.abc import Iterator, Sequence

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, sentence
from c45.document.formula import Formula, Number, Symbol
from c45.document.pictures import Bar, Ranking
from c45.document.shortening import MAX_NAME, shorten
from c45.document.text import Sayable, Text, say
from c45.language import listed, tr
from c45.language.lists import cut_short, with_commas
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.merging import NO_SCORE, Group, GroupPair, MergeRound, Merging, Scores
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored, unusable

MAX_MERGES = 6  # the latest are shown
MAX_PAIRS = 10  # of each round
PAIRS_ON_SHOW = 4  # more are folded away
MAX_VALUES = 4  # in a group's name


def merging_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    candidate = here.decision.candidates[attribute]
    name = words.set_off(here.dataset.attributes[attribute].name)
    yield heading(
        "Which values of {name} should go together, in {place}?", name=name, place=here.place
    )
    if not can_be_scored(candidate):
        yield unusable(here, candidate)
        return
    search = here.merging(attribute)
    after_pure = search.scores
    rounds = list(search.rounds())
    story = _Story(here, attribute)
    if story.is_ratio:
        yield sentence(
            "Each value starts as a group. "
            "The best pair is merged, for as long as that raises the gain ratio."
        )
    else:
        yield sentence(
            "Each value starts as a group. The best pair is merged, until only two groups are left."
        )
    yield story.picture(search, after_pure, rounds)
    groups = listed(map(story.name, search.groups), most=12)
    yield sentence("The test gets the branches {groups}.", groups=groups)
    if candidate.test.branch_count > len(search.groups) + candidate.test.unknown_branch:
        yield note("The values that have no rows here, or next to none, share one last branch.")
    if any(story.is_forced(each) for each in rounds):
        yield note(
            "A merge is made anyway while fewer than two groups have the minimum of {least} rows.",
            least=here.settings.min_cases,
        )
    yield from story.last_ratio(rounds)
    if sum(len(each.tried.scores) for each in rounds) <= PAIRS_ON_SHOW:
        yield from story.tables(rounds)
    else:
        yield detail(*story.tables(rounds))
    yield detail(
        note(
            "While fewer than three groups have the minimum of rows, the largest is not merged. "
            "The last pair wins a tie. A pair "
            "that keeps at least half of the first gain replaces an earlier one that does not."
        )
    )


class _Story:
    def __init__(self, here: NodeContext, attribute: int) -> None:
        self._column = here.dataset.attributes[attribute]
        self.is_ratio = CRITERIA[here.settings.criterion].is_ratio
        self._gain_symbol = here.measure.gain_symbol

    def name(self, group: Group) -> str:
        values = map(self._column.value, sorted(group))
        names = (shorten(each, self._column.categories, MAX_NAME) for each in values)
        return f"{{{with_commas(cut_short(names, MAX_VALUES))}}}"

    def _pair_name(self, its: MergeRound, pair: GroupPair) -> str:
        return f"{self.name(its.groups[pair.first])} + {self.name(its.groups[pair.second])}"

    def is_forced(self, its: MergeRound) -> bool:
        falls = its.best is not None and its.best.scores.score <= its.scores.score
        return self.is_ratio and its.is_merged and falls

    def picture(self, search: Merging, after_pure: Scores, rounds: Sequence[MergeRound]) -> Ranking:
        lines: list[tuple[str, Scores, Text]] = [
            (tr("A group for each value"), search.at_first, ())
        ]
        if search.pure_groups:
            groups = str(listed(map(self.name, search.pure_groups), most=3))
            lines.append((groups, after_pure, say("merged at once, as they hold one class")))
        made = [(each, each.best) for each in rounds if each.best and each.is_merged]
        lines += [
            (self._pair_name(*each), each[1].scores, say("merged")) for each in made[-MAX_MERGES:]
        ]
        final = len(lines) - 1
        if rounds and (best := rounds[-1].best) and not rounds[-1].is_merged:
            lines.append(
                (self._pair_name(rounds[-1], best), best.scores, say("no better, so merging stops"))
            )
        rivals = tuple(scores.score for _, scores, _ in lines)
        bars = [
            Bar(name, _figure(scores.score, rivals), remark=said) for name, scores, said in lines
        ]
        bars[final] = bars[final]._replace(standing="chosen")
        bars[final + 1 :] = [bar._replace(standing="ruled out") for bar in bars[final + 1 :]]
        caption = ""
        if len(made) > MAX_MERGES:
            caption = tr("The last {shown} of {total} merges.", shown=MAX_MERGES, total=len(made))
        return Ranking("IGR" if self.is_ratio else self._gain_symbol, bars, caption=caption)

    def last_ratio(self, rounds: Sequence[MergeRound]) -> Iterator[Block]:
        best = rounds[-1].best if rounds else None
        if self.is_ratio and best and best.scores.score != NO_SCORE:
            gain, split_info, ratio = best.scores
            caption = tr(
                "The gain ratio with {pair} as one group", pair=self._pair_name(rounds[-1], best)
            )
            symbols = Symbol("IG") / Symbol("SplitInfo")
            yield Formula(Symbol("IGR"), symbols, Number(gain) / Number(split_info), ratio, caption)

    def tables(self, rounds: Sequence[MergeRound]) -> Iterator[Block]:
        header = [self._gain_symbol, "SplitInfo", "IGR"] if self.is_ratio else [self._gain_symbol]
        for number, its in list(enumerate(rounds, start=1))[-MAX_MERGES:]:
            pairs = sorted(its.pairs, key=lambda each: (each != its.best, -each.scores.score))
            rows: list[list[Sayable]] = [
                [
                    self._pair_name(its, pair),
                    *(_figure(n) or "–" for n in pair.scores[: len(header)]),
                ]
                for pair in pairs[:MAX_PAIRS]
            ]
            title = tr("Pairs in round {number}", number=number)
            yield Table([title, *header], rows, [0] if its.is_merged else [])
            if len(pairs) > MAX_PAIRS:
                yield note(
                    "These are the best {shown} of the {total} that were tried.",
                    shown=MAX_PAIRS,
                    total=len(pairs),
                )


def _figure(score: float, rivals: tuple[float, ...] = ()) -> Number | None:
    return None if score == NO_SCORE else Number(score, rivals)
