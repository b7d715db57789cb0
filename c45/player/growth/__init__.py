"""The frames of Build. `frames.py` puts together what the other files draw."""
