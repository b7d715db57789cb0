"""The app without Streamlit. Start with `view.py`, `actions.py` and `visit.py`."""
