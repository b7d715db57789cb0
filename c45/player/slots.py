"""HTML that is sent once for all the places of a cut, with slots for whatever differs.

A slot is written as `&7;`. No user's text can look like that, since its `&` is always escaped.
The function `atStop` in `browser/growth/cut.js` fills the slots.
"""

from collections.abc import Sequence
from functools import cache


class Slots:
    def __init__(self) -> None:
        # What fills each slot: a text for each cut, or else one text for them all.
        self.fillings: list[Sequence[str]] = []
        self.shared = cache(self._new_slot)  # the same texts always get the same slot

    def of(self, texts: Sequence[str]) -> str:
        """A slot with a text for each cut. If they are all alike, the text itself will do."""
        return texts[0] if len(set(texts)) == 1 else self.shared(*texts)

    def of_long(self, texts: Sequence[str], tag: str) -> str:
        """The same, for texts that share many elements with this tag. Each is sent only once."""
        if len(texts) == 1:
            return texts[0]
        start = f"<{tag} "
        return self.of([start.join(map(self.shared, text.split(start))) for text in texts])

    def _new_slot(self, *texts: str) -> str:
        self.fillings.append(texts)
        return f"&{len(self.fillings) - 1};"
