"""A class has one colour and one shape everywhere. Its *swatch* is their number."""

from collections.abc import Sequence
from functools import lru_cache

from c45.language import InContext, tr
from c45.language.current import language

# Okabe and Ito's colours, which colour-blind readers can tell apart.
OKABE_ITO = ("#E69F00", "#0072B2", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442", "#777777")
SHAPES = (  # as CSS clip paths: square, circle, triangle, diamond, pentagon, hexagon, wedge
    "inset(4% round 14%)",
    "circle(50%)",
    "polygon(50% -8%, 106% 100%, -6% 100%)",
    "polygon(50% -6%, 106% 50%, 50% 106%, -6% 50%)",
    "polygon(50% 0, 100% 38%, 82% 100%, 18% 100%, 0 38%)",
    "polygon(25% 4%, 75% 4%, 100% 50%, 75% 96%, 25% 96%, 0 50%)",
    "polygon(-6% 0, 106% 0, 50% 108%)",
)
LOOKS = 3 * len(OKABE_ITO)  # after so many classes the looks return
ACCENT = "#1F6FD0"
MUTED = "#7B828D"  # readable on both white and black
YES = InContext("table", "Yes")
NO = InContext("table", "No")
FIXED_SWATCHES = {"no": 0, "n": 0, "false": 0, "yes": 1, "y": 1, "true": 1}


def swatch(classes: Sequence[str], label: int) -> int:
    """The number of a class's colour and shape.

    Yes and No look the same in every table. Other classes take what is left, in order.
    """
    return _swatches(tuple(classes), language().code)[label]


@lru_cache(maxsize=16)
def _swatches(classes: tuple[str, ...], code: str) -> list[int]:
    usual = FIXED_SWATCHES | {tr(NO).lower(): 0, tr(YES).lower(): 1}
    owners: dict[int | None, str] = {}
    for name in classes:
        owners.setdefault(usual.get(name.lower()), name)
    fixed = {name: number for number, name in owners.items() if number is not None}
    free = (number for number in range(len(classes) + 2) if number not in owners)
    return [fixed[name] if name in fixed else next(free) for name in classes]


def class_colour(number: int) -> str:
    """The colour with this number.

    Past eight classes the colours return, lighter or darker; the names tell them apart.
    """
    lap, position = divmod(number, len(OKABE_ITO))
    return _mix(OKABE_ITO[position], *((0, 0.0), (255, 0.5), (0, 0.4))[lap % 3])


def class_look(number: int) -> str:
    """The name of the CSS class that gives a class its colour and shape."""
    return f"k{number % LOOKS}"


def looks_css() -> str:
    def rule(number: int) -> str:
        red, green, blue = bytes.fromhex((colour := class_colour(number))[1:])
        ink = "#111" if 0.3 * red + 0.59 * green + 0.11 * blue > 125 else "#fff"
        return f".c45 .k{number}{{--c:{colour};--ink:{ink};--shape:{SHAPES[number % len(SHAPES)]}}}"

    return "\n".join(map(rule, range(LOOKS)))


def class_tint(number: int) -> str:
    return _mix(class_colour(number), 255, 0.82)


def _mix(colour: str, grey: int, share: float) -> str:
    mixed = (round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(mixed).hex().upper()}"
