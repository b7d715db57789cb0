"""The only Streamlit code in the package. Scripts and styles are in `assets/`."""
