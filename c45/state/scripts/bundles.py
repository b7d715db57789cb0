"""The bundles that the browser asks for. `ui/assets/playing.js` is the other end.

Beside a script's own, there is "steps/4/5/7", which has those steps. Their drawings are left out
if the browser has them already, since they would be half of the bytes.
"""

import re
from contextlib import suppress

from c45.player.caching import cached_per_object
from c45.player.script import BUNDLES_KEPT, CHUNK, NoSuchPartError, Script, packed

_STEPS = re.compile(rf"steps(/[0-9]{{1,9}}){{1,{CHUNK}}}")

Drawings = tuple[tuple[str, ...], ...]  # those of each tree


def bundle_of(script: Script, name: str, drawn: int | None) -> str:
    """A bundle, or nothing if there is none. The browser has the drawings of the step `drawn`."""
    numbers = range(len(script.steps))
    if _STEPS.fullmatch(name):
        wanted = tuple(step for step in map(int, name.split("/")[1:]) if step in numbers)
        return _steps(script, wanted, _drawings(script, drawn) if drawn in numbers else ())
    with suppress(NoSuchPartError):  # a link may name a cut at a step that has none
        return script.bundle(name)
    return ""


@cached_per_object(most=BUNDLES_KEPT)
def _drawings(script: Script, number: int) -> Drawings:
    return tuple(map(tuple, script.frame(number).get("drawings", ())))


@cached_per_object(most=BUNDLES_KEPT)
def _steps(script: Script, numbers: tuple[int, ...], known: Drawings) -> str:
    frames = {f"step/{number}": script.placed(number) for number in numbers}
    for frame in frames.values():
        if known and frame.get("drawings") == list(map(list, known)):
            frame["drawings"] = None
    return packed(frames)
