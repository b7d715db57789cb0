"""A class has one colour and one shape everywhere."""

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


def class_colour(index: int) -> str:
    """Past eight classes the colours return, lighter or darker; the names tell them apart."""
    lap, position = divmod(index, len(OKABE_ITO))
    return _mix(OKABE_ITO[position], *((0, 0.0), (255, 0.5), (0, 0.4))[lap % 3])


def class_look(index: int) -> str:
    """The name of the CSS class that gives a class its colour and shape."""
    return f"k{index % LOOKS}"


def looks_css() -> str:
    def rule(index: int) -> str:
        red, green, blue = bytes.fromhex((colour := class_colour(index))[1:])
        ink = "#111" if 0.3 * red + 0.59 * green + 0.11 * blue > 125 else "#fff"
        return f".c45 .k{index}{{--c:{colour};--ink:{ink};--shape:{SHAPES[index % len(SHAPES)]}}}"

    return "\n".join(map(rule, range(LOOKS)))


def class_tint(index: int) -> str:
    return _mix(class_colour(index), 255, 0.82)


def _mix(colour: str, grey: int, share: float) -> str:
    mixed = (round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(mixed).hex().upper()}"
