import pytest

from tests.ui.driving import HtmlApp, StreamlitApp


@pytest.fixture(params=[StreamlitApp, HtmlApp], ids=["streamlit", "html"])
def start(request):
    """Opens a page, once in each host."""
    return request.param
