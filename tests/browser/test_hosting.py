"""The nginx configuration in the docs, tried with two processes on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from scripts.browser import free_port, running_app, settle, wait_for_port
from tests.browser.actions import button, expect_step, upload
from tests.helpers import lacking
from tests.test_docs import examples


@contextmanager
def nginx(folder, servers, cookie=None):
    program = (
        shutil.which("nginx")
        or shutil.which("/usr/sbin/nginx")
        or lacking("nginx is not installed")
    )
    site, port = examples("nginx")[0], free_port()
    addresses = iter(server.address.removeprefix("http://") for server in servers)
    site = re.sub(r"127\.0\.0\.1:850\d", lambda _: next(addresses), site)
    site = site.replace("listen 8080", f"listen 127.0.0.1:{port}")
    site = re.sub(r"add_header Set-Cookie.*", cookie, site) if cookie else site
    frame = f'<iframe src="http://127.0.0.1:{port}/?embed=true" width=1300 height=700></iframe>'
    site = site.replace(
        "location / {",
        f"location /course {{ default_type text/html; return 200 '{frame}'; }} location / {{",
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http "
        f"{{ access_log off; {spools} {site} }}"
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_for_port(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_uploads_and_downloads_stay_with_one_process(visit, tmp_path):
    with running_app() as one, running_app() as other, nginx(tmp_path, [one, other]) as address:
        for _ in range(4):
            page = visit("/handouts", at=address)
            upload(page, "pets.csv", b"Fur,Pet\nyes,cat\nno,fish\n")
            expect(page.get_by_text("One file for pets.csv")).to_be_visible()
            page.keyboard.press("Escape")
            settle(page)
            with page.expect_download() as download:
                button(page, "Download the solution").click()
            assert "fish" in download.value.path().read_text("utf-8")
            page.goto("about:blank")  # before its server goes away


def test_uploads_work_in_a_frame_on_another_site(browser, tmp_path, monkeypatch):
    """To a browser, localhost is another site than 127.0.0.1, and both count as secure."""
    for name, value in re.findall(r"export (STREAMLIT\w+)=(\w+)", "".join(examples("text"))):
        monkeypatch.setenv(name, value)
    cookie = examples("nginx")[1]
    with (
        running_app() as one,
        running_app() as other,
        nginx(tmp_path, [one, other], cookie) as address,
        browser.new_context() as context,
    ):
        page = context.new_page()
        page.goto(address.replace("127.0.0.1", "localhost") + "/course")
        frame = page.frame_locator("iframe")
        for name in ("cats.csv", "dogs.csv", "fish.csv"):  # each request must find the same process
            frame.get_by_role("button", name="Upload").first.click()
            file = {"name": name, "mimeType": "text/csv", "buffer": b"Fur,Pet\nyes,cat\nno,fish\n"}
            frame.locator("input[type=file]").set_input_files(file)
            expect(frame.get_by_role("combobox", name="Table")).to_have_value(name)
            expect(frame.locator("[data-retained]")).to_have_count(0)  # the used uploader has gone
        assert any(each["name"] == "c45_route" for each in context.cookies())


OUTER_PAGE = """<iframe src="/~/+/?table=weather" width=1300 height=700></iframe><script>
addEventListener("message", ({data}) => {
  if (data.stCommVersion === 1 && data.type === "SET_QUERY_PARAM")
    history.replaceState(null, "", location.pathname + data.queryParams)
  if (data.stCommVersion === 1 && data.type === "SET_CURRENT_PAGE_NAME")
    history.replaceState(null, "", "/" + data.currentPageName + location.search)
})</script>"""


def test_an_outer_page_like_community_clouds_follows_the_step(browser, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "~/+")
    with running_app() as server, browser.new_context() as context:
        page = context.new_page()
        outer = f"{server.address}/"
        page.route(outer, lambda route: route.fulfill(body=OUTER_PAGE, content_type="text/html"))
        page.goto(outer)
        frame = page.frame_locator("iframe")
        button(frame, "Next").click()
        expect(page).to_have_url(f"{outer}?table=weather&preset=c45&link=2&at=score-0")
        frame.get_by_test_id("stTopNavLink").filter(has_text="Compare").first.click()
        stepped = "build.at=score-0&at=result"
        expect(page).to_have_url(f"{outer}compare?table=weather&preset=c45&link=2&{stepped}")
        frame.get_by_role("button", name="Share").click()
        expect(frame.get_by_label("Link", exact=True)).to_have_value(page.url)


def test_a_click_brings_neither_our_code_nor_the_step_again(visit):
    page = visit("/?table=weather")
    sizes = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda got: sizes.append(len(got))))
    page.reload()
    expect_step(page, 1)
    settle(page, 1000)
    assert sum(sizes) > 100_000
    sizes.clear()
    button(page, "Settings").click()
    settle(page)
    assert 0 < sum(sizes) < 30_000
    expect_step(page, 1)
