"""ID3 and C4.5 as one algorithm with settings. It needs NumPy alone.

Five files hold all of it. Read them in this order:

1. `grow.py`: the main loop, and how a case with an unknown value is shared out
2. `decide.py`: when to stop, and which test wins
3. `criteria.py`: entropy, gain and gain ratio
4. `splits.py`: an attribute's best test, and so how a threshold is picked
5. `pruning/pessimistic.py`: cutting the grown tree back

CART adds `groupings.py` and `pruning/cost_complexity.py`.
"""
