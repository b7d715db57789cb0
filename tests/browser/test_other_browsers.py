"""A short visit in Firefox, and in WebKit, which is the engine of Safari and of every iPad."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from c45.cli.group import run
from c45.tables.catalogue import catalogue
from tests.browser.other_browsers import firefox, webkit

# A driver cannot make a key repeat. A slow machine would never reach WebKit's limit on changes
# of the address, so the script applies that limit itself for as long as the key is held.
HOLD_KEYS = """
async function hold(keys) {
  const errors = []
  let writes = 0
  const write = history.replaceState.bind(history)
  history.replaceState = (...parts) => {
    if (++writes > 100) throw new DOMException("Too many changes", "SecurityError")
    write(...parts)
  }
  addEventListener("error", (event) => errors.push(event.message))
  for (const [index, key] of keys.entries()) {
    const press = { key, repeat: index > 0, bubbles: true, cancelable: true }
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", press))
    if (index % 10 === 0) await new Promise((next) => setTimeout(next))
  }
  history.replaceState = write
  return errors
}
return hold(arguments[0])
"""


# These drivers do not report a download, so we read the file that the page offers.
CATCH_DOWNLOADS = """
let file
URL.createObjectURL = (blob) => (file = blob, "#")
HTMLAnchorElement.prototype.click = async function () {
  window.saved = [this.download, await file.text()]
}
"""


# WebKit's own process sometimes dies in GLib, which says nothing about our pages. A test is then
# run once more. These are the driver's words for that, and no other failure is tried again.
pytestmark = pytest.mark.flaky(reruns=1, only_rerun=["page crash", "Could not parse element info"])


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1366, 860)
        yield driver


def wait_until(driver, condition, seconds=30):
    wait = WebDriverWait(
        driver, seconds, poll_frequency=0.1, ignored_exceptions=[StaleElementReferenceException]
    )
    return wait.until(lambda _: condition())


def find(driver, selector, seconds=30):
    return wait_until(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector), seconds)


def heading_of_step(driver, number):
    return wait_until(driver, lambda: find(driver, f".player[data-shown='{number}'] h3").text)


def upload_button(driver):
    path = "//button[contains(., 'Upload')]"
    return wait_until(driver, lambda: driver.find_element(By.XPATH, path))


def step_once(driver):
    assert heading_of_step(driver, 1) == "How mixed are the classes in the whole table?"
    ActionChains(driver).send_keys(Keys.ARROW_RIGHT).perform()
    assert heading_of_step(driver, 2) == "How well does Outlook split the whole table?"


def hold_keys(driver):
    """WebKit throws after 100 changes of the address in 10 seconds."""
    keys = ["ArrowRight", "ArrowLeft"] * 65 + ["ArrowRight"] * 2
    assert driver.execute_script(HOLD_KEYS, keys) == []
    assert heading_of_step(driver, 4) == "How well does Temperature ≤ 83 split the whole table?"
    wait_until(driver, lambda: "at=score-1" in driver.current_url)


def test_the_app_steps_and_outlasts_a_held_key(driver, address):
    driver.get(f"{address}/?table=weather")
    step_once(driver)
    # The hardest case: a key on one of Streamlit's controls also tells the server of the step.
    control = upload_button(driver)
    driver.execute_script("arguments[0].focus()", control)
    assert driver.switch_to.active_element == control
    hold_keys(driver)


def test_an_exported_page_steps_and_outlasts_a_held_key(driver, tmp_path):
    file = tmp_path / "page.html"
    run(["explain", "weather", "--format", "player", "-o", str(file)])
    driver.get(file.as_uri())
    step_once(driver)
    hold_keys(driver)


def test_homework_is_done_on_a_phone_with_only_a_link(driver, own_site):
    def press(label):
        path = f"//*[self::button or self::summary][normalize-space()='{label}']"
        control = wait_until(driver, lambda: driver.find_element(By.XPATH, path))
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()

    def go_to(page):
        Select(find(driver, "select[aria-label=Pages]")).select_by_visible_text(page)

    def expect(words):
        wait_until(driver, lambda: words in find(driver, "main").text)

    driver.set_window_size(390, 844)
    driver.get((own_site / "own.html").as_uri() + "#page=data")
    press("Paste a table")
    lines = catalogue()["weather"].path.read_text("utf-8").splitlines()
    box = find(driver, "textarea", seconds=120)  # Python draws it, and must start first
    box.send_keys(Keys.ENTER.join(lines))
    press("Read it")
    wait_until(driver, lambda: "table=own" in driver.current_url)
    expect("How was “Pasted table” read?")
    go_to("Build")
    step_once(driver)
    go_to("Practice")
    find(driver, "[aria-label='H(S)']").send_keys("0.94", Keys.ENTER)
    expect("Right")
    go_to("Predict")
    Select(find(driver, "select[aria-label=Outlook]")).select_by_visible_text("Overcast")
    expect("Yes, with a probability of 100.0%")
    go_to("Handouts")
    driver.execute_script(CATCH_DOWNLOADS)
    press("Download the solution")
    saved = wait_until(driver, lambda: driver.execute_script("return window.saved"))
    assert saved[0] == "solution-Pasted-table-c45.html"
    assert "Worked solution: Pasted table" in saved[1]


def test_dragging_the_cut_moves_it_and_selects_no_text(driver, address):
    driver.get(f"{address}/?table=iris&at=1-thresholds-3")
    cut, track = find(driver, ".handle[aria-valuenow='1.7']"), find(driver, ".track")
    drag = ActionChains(driver, duration=50).click_and_hold(track)
    drag.move_by_offset(-track.size["width"] // 16, 20)
    drag.move_by_offset(-track.size["width"] // 16, 120)  # a hand strays over the words below
    drag.release().perform()
    wait_until(driver, lambda: "cut=1.5" in driver.current_url)
    assert cut.get_dom_attribute("aria-valuenow") == "1.5"
    assert driver.execute_script("return String(getSelection())") == ""


def test_an_uploaded_table_is_played(driver, address, tmp_path):
    file = tmp_path / "pets.csv"
    file.write_text("Sound,Pet\n" + "bark,dog\npurr,cat\n" * 3)
    driver.get(address)
    heading_of_step(driver, 1)
    upload_button(driver).click()
    find(driver, "[data-testid=stPopoverBody] input[type=file]").send_keys(str(file))
    wait_until(driver, lambda: "purr" in find(driver, ".player").text)
    assert "dog" in find(driver, ".player").text


def test_dragging_the_tree_selects_no_text(driver, address):
    driver.get(f"{address}/?table=iris&at=1-thresholds-3")
    heading_of_step(driver, 20)
    drag = ActionChains(driver, duration=50).click_and_hold(find(driver, ".tree .window"))
    for _ in range(4):
        drag.move_by_offset(-22, 7)
    drag.release().perform()
    assert driver.execute_script("return String(getSelection())") == ""
