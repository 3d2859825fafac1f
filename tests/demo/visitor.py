"""`zhajinhua demo` as a process, and someone who visits its page in Chromium."""

import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.evening import DELIBERATE_SECONDS
from tests.process import COMMAND, PATIENCE_SECONDS

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# A toast fades, perhaps before a busy machine has looked. This keeps the newest one's text.
_KEEP_TOASTS = """area => new MutationObserver(() => {
  if (area.textContent) area.dataset.newest = area.textContent;
}).observe(area, { childList: true })"""


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@contextmanager
def chromium():
    """A browser that can reach nothing but loopback."""
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)


@contextmanager
def running_demo():
    """The address of a new demo, which must end cleanly when asked to."""
    with subprocess.Popen([COMMAND, "demo"], stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())
            assert address, "The demo printed no address"
            yield address[0]
            demo.terminate()
            assert demo.wait(PATIENCE_SECONDS) == 0
        finally:
            demo.kill()


class Visitor:
    """Uses the page as a person does. Each step waits for what it needs to be there."""

    def __init__(self, browser, address, **device):
        self.page = browser.new_page(**device)
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        self.page.goto(address)
        self.messages = self.page.get_by_role("log").get_by_role("article")
        self.pop_up = self.page.get_by_role("alertdialog")
        self.hint = self.page.get_by_role("note")
        self._toasts = self.page.locator("[role=status]")
        self._toasts.evaluate(_KEEP_TOASTS)
        self._name = None
        self._may_tap_at = {}

    def be(self, name):
        self.page.get_by_role("radio", name=name).check()
        self._name = name

    def open_group(self):
        self.page.get_by_role("tab").first.click()

    def open_private_chat(self):
        self.page.get_by_role("tab").last.click()

    def say(self, text):
        self.page.get_by_role("textbox").fill(text)
        with self.page.expect_response("**/actions/say"):
            self.page.get_by_role("textbox").press("Enter")

    def tap(self, label):
        """Tap the newest button that has this label, and wait for the bot's answer.

        A script is quicker than a finger, so it keeps one person's taps from making a double tap.
        """
        time.sleep(max(0, self._may_tap_at.get(self._name, 0) - time.monotonic()))
        with self.page.expect_response("**/actions/press"):
            self.messages.get_by_role("button", name=label).last.click()
        self._may_tap_at[self._name] = time.monotonic() + DELIBERATE_SECONDS

    def sees(self, text):
        """The newest message that holds `text`, once there is one."""
        message = self.messages.filter(has_text=text).last
        message.wait_for()
        return message

    def is_told(self, text):
        """Wait for a toast that holds `text`."""
        toast = re.compile(re.escape(text))
        expect(self._toasts).to_have_attribute("data-newest", toast)

    def dismiss_pop_up(self):
        """Close the pop-up, and give what it said."""
        text = self.pop_up.get_by_role("paragraph").inner_text()
        self.pop_up.get_by_role("button").click()
        return text
