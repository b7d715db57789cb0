"""The only Streamlit code in the package: widgets that show a view, and report an action."""
