"""Data's grid is a canvas, so it is driven by position and by key."""

from playwright.sync_api import expect

from scripts.browser import settle

FIRST_ROW, ROW_HEIGHT = 48, 28


def _click(page, x, row):
    grid = page.locator("[data-testid=stDataFrame] .dvn-scroller")
    place = {"x": x, "y": FIRST_ROW + row * ROW_HEIGHT}
    grid.hover(position=place)  # it ignores a click from a pointer that it has not seen arrive
    page.wait_for_timeout(150)
    grid.click(position=place, delay=50)
    page.wait_for_timeout(300)


def start_typing(page, column, row, text):
    """The cell stays open, so Python does not know of the text yet."""
    _click(page, 70, row)
    # If the cell was selected already, the click has opened it.
    for key in [
        *["Escape"] * page.locator(".gdg-input").count(),
        *["ArrowRight"] * column,
        "Enter",
    ]:
        page.keyboard.press(key)
        page.wait_for_timeout(150)
    page.locator(".gdg-input").fill(text)


def type_in_cell(page, column, row, text):
    start_typing(page, column, row, text)
    page.keyboard.press("Enter")
    settle(page)


def type_quickly(page, rows):
    _click(page, 70, 0)
    for row in rows:
        for text, last in zip(row, [*["Tab"] * (len(row) - 1), "Enter"], strict=True):
            page.keyboard.type(text, delay=15)
            page.keyboard.press(last)
        for _ in row[1:]:
            page.keyboard.press("ArrowLeft")


def add_row(page, rows_now):
    _click(page, 70, rows_now)
    settle(page)
    page.locator(".gdg-input").press("Escape")
    expect(page.locator(".gdg-input")).to_have_count(0)


def delete_row(page, row):
    _click(page, 16, row)
    page.keyboard.press("Delete")
    settle(page)


def _column(page, column):
    return page.locator(f"[role=gridcell][id^=glide-cell-{column + 1}-]")


def cells(page, column):
    return _column(page, column).all_text_contents()


def expect_column(page, column, texts):

    expect(_column(page, column)).to_have_text(texts)
