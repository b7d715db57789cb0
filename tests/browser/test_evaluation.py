"""The Evaluate page."""

import re

from playwright.sync_api import expect


def test_a_measure_lights_its_cells_and_a_cell_opens_its_rows(visit):
    page = visit("/predict?table=weather&tab=accuracy")
    precision = page.locator(".formula", has_text="Precision").first
    precision.wait_for()
    expect(page).to_have_url(re.compile(r"/evaluate\?table=weather"))
    expect(page.locator(".matrix")).to_be_in_viewport(ratio=1)
    # Fields are taller than their placeholders, so they would push the formula from the pointer.
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    precision.hover()
    expect(page.locator(".matrix .lit small")).to_have_text(["FP", "TP"])
    page.locator(".matrix button", has_text="FN").click()
    expect(page.locator(".confusion")).to_contain_text("3 rows of the class Yes were predicted")
    page.reload()
    expect(page.locator(".confusion .table tbody tr")).to_have_count(3)
