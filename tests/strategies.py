"""Random tables and settings for property tests."""

from hypothesis import strategies as st

from c45.learner.settings import DECLARED
from c45.learner.settings.declaration import OneOf, Switch
from c45.learner.settings.presets import PRESETS

CHOICES = {n: tuple(d.values.titles) for n, d in DECLARED.items() if isinstance(d.values, OneOf)}
SWITCHES = [name for name, declared in DECLARED.items() if isinstance(declared.values, Switch)]


@st.composite
def tables(draw, gaps=False):
    kinds = [st.sampled_from("abc"), st.sampled_from([-2.5, 0.0, 0.1, 0.2, 1.0, 7.0])]
    columns = draw(st.lists(st.sampled_from(kinds), min_size=1, max_size=4))
    first = draw(st.tuples(*columns, st.sampled_from("XYZ")))
    columns = [st.one_of(each, each, st.none()) if gaps else each for each in columns]
    others = draw(st.lists(st.tuples(*columns, st.sampled_from("XYZ")), min_size=1, max_size=25))
    return [first, *others]


any_settings = st.tuples(
    st.sampled_from(list(PRESETS)),
    st.fixed_dictionaries(
        {},
        optional={name: st.sampled_from(choices) for name, choices in CHOICES.items()}
        | dict.fromkeys(SWITCHES, st.booleans())
        | {"min_cases": st.integers(0, 3), "max_depth": st.integers(0, 3)},
    ),
)
