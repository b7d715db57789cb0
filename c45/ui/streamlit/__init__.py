"""The host of the app: Streamlit draws the widgets, and a server runs the pages."""
