"""A class has one colour everywhere."""

# Okabe and Ito's colours, which colour-blind readers can tell apart.
OKABE_ITO = ("#E69F00", "#0072B2", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442", "#777777")
ACCENT = "#1F6FD0"
MUTED = "#7B828D"  # readable on both white and black


def class_colour(index: int) -> str:
    """Past eight classes the colours return, lighter or darker; the names tell them apart."""
    lap, position = divmod(index, len(OKABE_ITO))
    return _mix(OKABE_ITO[position], *((0, 0.0), (255, 0.5), (0, 0.4))[lap % 3])


def class_tint(index: int) -> str:
    return _mix(class_colour(index), 255, 0.82)


def _mix(colour: str, grey: int, share: float) -> str:
    mixed = (round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(mixed).hex().upper()}"
