"""What to say at each step, as blocks that any printer can print.

Nothing here decides anything: every figure is read from the learner's own records.
"""
