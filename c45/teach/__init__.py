"""What to say, by topic, as blocks that any printer can print.

Nothing here decides anything: every figure is read from the learner's own records.
"""
