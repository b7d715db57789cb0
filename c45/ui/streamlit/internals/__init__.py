"""All that leans on Streamlit's internals. Check this folder before raising its version."""

from typing import cast

from streamlit import delta_generator, runtime
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from c45.tables.source import Source

CLOUD_FRAME = "/~/+"  # Community Cloud has the app under this path, in a frame of an outer page

# Before its first element, Streamlit searches every loaded module to see whether it should say
# "use streamlit run". That would delay the first page.
delta_generator._use_warning_has_been_displayed = True


def requested_page() -> str:
    """Streamlit's own name for the page that the browser asked this run for."""
    context = get_script_run_ctx()
    return context.page_script_hash if context else ""


def history_query() -> str | None:
    """The address's query, if the browser's Back or Forward has asked for this run."""
    context = get_script_run_ctx()
    return context.query_string if context and context.is_history_navigation else None


def served_path(name: str, content: bytes) -> str:
    """Have the server offer a file for a short while. The path starts from the app's root."""
    files = runtime.get_instance().media_file_mgr
    return files.add(content, "application/octet-stream", name, name, is_for_static_download=True)


def taken_uploads(sent: list[object]) -> list[Source]:
    """Take uploaded files, and free Streamlit's copies.

    It would hold them until the session ends, and still lists them.
    """
    files = [each for each in sent if isinstance(each, UploadedFile)]
    if context := get_script_run_ctx():
        store = cast(MemoryUploadedFileManager, context.uploaded_file_mgr)
        for file in files:
            store.remove_file(context.session_id, file.file_id)
    return [Source(file.name, file.getvalue()) for file in files]
