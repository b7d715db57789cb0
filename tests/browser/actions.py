from scripts.browser import settle, upload_table


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.locator(".c45 h3:visible").first


def pick(page, box, option):
    page.get_by_role("combobox", name=box).click()
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def upload(page, name, content):
    upload_table(page, name, content)
    settle(page)


def nodes(page):
    return page.locator(".tree g.node:not(.off)")


def each_step(page):
    """Presses Next to the end, and stops at every step once it is on the page."""
    count = int(page.locator(".stepper input").get_attribute("max"))
    for number in range(1, count + 1):
        page.locator(f".stepper[data-shown='{number}']").wait_for()
        settle(page, 0)
        assert page.locator(".katex-error, [data-testid=stException]").count() == 0
        yield number
        page.keyboard.press("ArrowRight")


def go_to(page, name):
    page.get_by_test_id("stTopNavLink").filter(has_text=name).first.click()
    settle(page, 600)
