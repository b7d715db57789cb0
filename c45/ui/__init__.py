"""The pages' parts. They are written once, on the widgets of `widgets.py`."""
