"""A script made in advance, with all that its steps could ask for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.parallel import Mapper, shared_out
from c45.player.script import Part, Script, packed
from c45.progress import Progress
from c45.teach.steps import Steps

MAX_STEPS = 1500
MAX_CUTS = 3000  # places that the cuts can be dragged to
CHUNK = 48  # steps. It is more than the app's, since each chunk repeats the tree's drawings
FEW_STEPS = 36  # are made sooner than other processes can start

ScriptFactory = Callable[[], Script]  # unlike a script, it can be sent to another process


class Chunk(NamedTuple):
    addresses: dict[str, int]
    bundles: dict[str, str]


class Recording:
    """A script made in advance.

    Past the limits it keeps the top of the tree, and steps keep their numbers.
    """

    def __init__(self, factory: ScriptFactory, mapper: Mapper | None = None) -> None:
        """Plan the recording. With a `mapper`, other processes start on it at once."""
        script = factory()
        self._header = script.header()
        self._kept = sorted(_steps_to_keep(script, self._header))
        groups = [list(group) for _, group in groupby(self._kept, key=lambda step: step // CHUNK)]
        self._count = len(groups)
        self._chunks: Iterable[Chunk] = (_chunk(script, group) for group in groups)
        if mapper and len(self._kept) > FEW_STEPS and len(groups) > 1:
            self._chunks = shared_out(mapper, factory, _chunk, groups)

    def finish(self, progress: Progress) -> Part:
        addresses = dict[str, int]()
        bundles = dict[str, str]()
        for done, chunk in enumerate(self._chunks, start=1):
            addresses |= chunk.addresses
            bundles |= chunk.bundles
            progress(done / self._count)
        header = self._header | {"recorded": self._kept, "chunk": CHUNK}
        return {"header": header, "addresses": addresses, "bundles": bundles}


def _chunk(script: Script, numbers: list[int]) -> Chunk:
    frames = {number: script.placed(number) for number in numbers}
    bundles = {f"chunk/{numbers[0] // CHUNK}": packed({f"step/{n}": frames[n] for n in numbers})}
    for number in numbers:
        bundles |= {name: packed(parts) for name, parts in script.extras(number).items()}
    return Chunk({frame["address"]: number for number, frame in frames.items()}, bundles)


def _steps_to_keep(script: Script, header: Part) -> set[int]:
    always = {0, len(script.steps) - 1}
    if "landmark" in header:
        always.add(header["landmark"]["step"])
    kept = set(always)
    cuts = sum(map(script.count_cuts, always))
    for turn, numbers in enumerate(_from_the_top(script.steps)):
        new = set(numbers) - kept
        if turn and (len(kept) + len(new) > MAX_STEPS or cuts > MAX_CUTS):
            break
        if len(new) + len(always) > MAX_STEPS:
            raise C45Error(
                tr(
                    "An interactive page holds {most} steps, and the root alone takes more. "
                    "Leave out some columns.",
                    most=MAX_STEPS,
                )
            )
        kept |= new
        cuts += sum(map(script.count_cuts, new))
    return kept


def _from_the_top(steps: Steps) -> Iterator[list[int]]:
    """Each node's steps, level by level."""
    nodes: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for start, end in pairwise([*(steps.starts or [0]), len(steps)]):
        path = steps.address(start).path
        numbers = list(range(start, end))
        # A leaf's steps may be followed by the collapse of a node above it.
        while numbers and (above := steps.address(numbers[-1]).path) != path:
            nodes[above].append(numbers.pop())
        nodes[path] += numbers
    return (nodes[path] for path in sorted(nodes, key=lambda path: (len(path), path)))
