import re
from contextlib import contextmanager

import psutil
from playwright.sync_api import expect

from scripts.browser import settle, upload_table


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.locator(".c45 h3:visible").first


def click_at_rest(target):
    """No person clicks as soon as Playwright does. A scroll closes a menu, or makes it deaf."""
    target.scroll_into_view_if_needed()
    settle(target.page)
    target.click()


def pick(page, box, option):
    click_at_rest(page.get_by_role("combobox", name=box))
    click_at_rest(page.get_by_role("option", name=option, exact=True))
    settle(page)


def upload(page, name, content):
    upload_table(page, name, content)
    settle(page)


def nodes(page):
    return page.locator(".tree g.node:not(.off)")


def expect_step(page, number):
    expect(page.locator(".player")).to_have_attribute("data-shown", str(number))


def choose_preset(page, name):
    if name in ("ID3", "C4.5"):
        page.get_by_role("radio", name=name).click()
    else:
        page.get_by_role("button", name="More", exact=False).first.click()
        page.get_by_role("menuitem", name=name).click()
    settle(page)


def expect_table(page, title):
    """For a frame or two, Streamlit may show the menu that it replaces beside the new one."""
    page.wait_for_function(
        """title => {
            const menus = document.querySelectorAll("input[aria-label=Table]")
            return menus.length === 1 && menus[0].value === title
        }""",
        arg=title,
    )


def go_to(page, name):
    page.get_by_test_id("stTopNavLink").filter(has_text=name).first.click()
    settle(page)


def open_tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    settle(page)


def follow(page, path):
    """Open a link as Forward would. Loading the app again takes several times as long."""
    page.evaluate(
        """to => {
            History.prototype.pushState.call(history, {}, "", to)
            dispatchEvent(new PopStateEvent("popstate"))
        }""",
        path,
    )
    expect(page).to_have_url(re.compile("link=2"))
    settle(page)


def open_with_no_server(page, site, name, query):
    page.goto(f"{(site / 'own.html').as_uri()}#page={name}&{query}")
    page.wait_for_url(re.compile("link=2"), timeout=60_000)
    page.wait_for_selector("main[aria-busy=false]")


@contextmanager
def paused(server):
    """What the visitor does meanwhile reaches the server all at once, as when it is busy."""
    process = psutil.Process(server.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()
