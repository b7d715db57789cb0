"""Worked solutions. `plan.py` decides how much of a large tree is worked out."""
