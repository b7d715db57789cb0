"""The learner: ID3 and C4.5 as one algorithm with settings. It needs NumPy alone.

Start at `grow.py`, then read `decide.py` and `measures.py`.
"""
