"""ID3 and C4.5 as one algorithm with settings. It needs NumPy alone.

`c45/plain.py` is the short version. Here, five files are the heart. Read them in this order:

1. `growth/grow.py`: the main loop, and how a case with an unknown value is shared out
2. `growth/decide.py`: when to stop, and which test wins
3. `growth/criteria.py`: entropy, gain and gain ratio
4. `growth/splits.py`: an attribute's best test, and so how a threshold is picked
5. `pruning/pessimistic.py`: cutting the grown tree back

CART adds `growth/groupings.py` and `pruning/cost_complexity.py`.
"""
