"""The scores that a student can type while Ask first holds them back, each with its marks."""

from collections.abc import Hashable

from c45.document.printers.text import plain
from c45.language import tr
from c45.language.current import cached_by_language
from c45.learner.growth.decision import Candidate
from c45.player.script import Part
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.listing import BLANK, HARMLESS, Entry, entries, fact, facts_of
from c45.teach.practice.marking import TYPED, Assessment, Grade, Key, keys_of
from c45.teach.practice.questions import Kind
from c45.teach.walk import Stage


def reading() -> Part:
    """How the browser reads a typed answer."""
    return {"pattern": TYPED.pattern, "unreadable": tr(Grade.UNREADABLE.value)}


def asked_at(walk: GrowthWalk, number: int, tried: Candidate | None) -> tuple[list[Key], list[Key]]:
    """The keys of all the figures of a step's test, and of those that the step asks for."""
    step = walk[number]
    here = walk.context(step.node)
    kinds: list[Kind] = []
    if step.stage is Stage.ENTROPY:  # its slips are the same whichever test comes next
        kinds = [Kind.ENTROPY]
        tried = next(filter(can_be_scored, here.candidates), None)
    elif step.stage is Stage.SCORE and tried and not tried.refusal:
        by_ratio = here.settings.criterion == "gain_ratio"
        kinds = [Kind.GAIN, Kind.NET_GAIN, *([Kind.SPLIT_INFO, Kind.RATIO] if by_ratio else [])]
    keys = keys_of(here, tried) if tried and kinds else []
    return keys, [each for each in keys if each.kind in kinds]


def checks(
    walk: GrowthWalk, number: int, tried: Candidate | None, known: dict[Hashable, list[Part]]
) -> tuple[Part, ...]:
    """A step's boxes. The node's entropy comes first, with no label if an earlier step asked it.

    Small nodes often have the same figures, so each list of marks is kept in `known`.
    """
    every_key, asked = asked_at(walk, number, tried)
    boxes = {Kind.ENTROPY: f"{walk.starts[walk[number].node]}/0"}
    boxes |= {key.kind: f"{number}/{at}" for at, key in enumerate(asked)}
    keys = [key for key in every_key if key.kind in boxes]

    def marks_of(key: Key, earlier: list[Key]) -> list[Part]:
        figures = _figures_of(key, earlier)
        if figures not in known:
            known[figures] = [_entry(key.kind, each) for each in entries(key, earlier)]
        return known[figures]

    return tuple(
        {
            "box": boxes[key.kind],
            "label": key.question.title if key in asked else "",
            "ifBlank": [fact(key.kind, BLANK), fact(key.kind, HARMLESS)],
            "entries": marks_of(key, keys[:at]),
        }
        for at, key in enumerate(keys)
    )


def _figures_of(key: Key, earlier: list[Key]) -> Hashable:
    """All that a figure's marks depend on. The test matters if earlier figures are carried on."""
    answers = tuple((each.kind, each.right, *each.wrong) for each in [*earlier, key])
    if not earlier:
        return answers
    tried = key.candidate
    filled_branches = tried.table[tried.table.any(axis=1)]
    return answers, filled_branches.tobytes(), tried.unknown, tried.penalty


def _entry(kind: Kind, entry: Entry) -> Part:
    numbers = {"range": (round(entry.low, 9), round(entry.high, 9)), "after": entry.after}
    return numbers | _verdict(kind, entry.mark, entry.is_exact, entry.waits_for)


@cached_by_language
def _verdict(kind: Kind, mark: Assessment, is_exact: bool, waits_for: str) -> Part:
    words = plain(mark.feedback)
    if waits_for:
        words = tr(
            "This is not the answer. First correct the {figure} that you typed, to three decimals.",
            figure=waits_for,
        )
    return {
        "facts": facts_of(kind, mark, is_exact=is_exact),
        "isRight": mark == Assessment(Grade.RIGHT),
        "words": words,
    }
