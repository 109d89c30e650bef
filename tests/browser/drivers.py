"""The Firefox and WebKit that a system provides, which Playwright cannot drive."""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from selenium import webdriver
from selenium.webdriver.remote.command import Command
from websockets.sync.client import connect

from tests.support.clients import eventually

ENTER = "\ue007"
# Remote control switches off most of Firefox's calls home. These are the rest.
FIREFOX_PREFERENCES = {
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,",
}


class Driver:
    """What both browsers do alike, on top of `goto`, `evaluate` and `perform`."""

    def wait_for(self, expression):
        return eventually(lambda: self.evaluate(expression), timeout=60)

    def texts(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.map((element) => element.textContent)")

    def click(self, selector):
        """With the mouse, once nothing covers the element."""
        x, y = self.wait_for(f"""(() => {{
            const element = document.querySelector({json.dumps(selector)});
            if (!element) return null;
            element.scrollIntoView({{ block: "nearest" }});
            const box = element.getBoundingClientRect();
            const centre = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            return element.contains(document.elementFromPoint(...centre)) && centre;
        }})()""")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *press]
        self.perform({"type": "pointer", "id": "mouse", "actions": moves})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": keys})


class Firefox(Driver):
    """By WebDriver BiDi, which Firefox speaks itself. Debian has no geckodriver."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def screenshot(self):
        answer = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(answer["data"])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Driver):
    def __init__(self, selenium):
        self._selenium = selenium
        # Measured before any resize, since the page learns of one later than the window does.
        page_height = self.wait_for("innerWidth === outerWidth && innerHeight")
        self._toolbar = selenium.get_window_size()["height"] - page_height

    def goto(self, url):
        self._selenium.get(url)

    def evaluate(self, expression):
        return self._selenium.execute_script(f"return ({expression})")

    def perform(self, source):
        self._selenium.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def resize(self, width, height):
        self._selenium.set_window_size(width, height + self._toolbar)
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def screenshot(self):
        return self._selenium.get_screenshot_as_png()


@contextmanager
def firefox(directory):
    program = _program("firefox-esr", "firefox-esr")
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items())
    (directory / "user.js").write_text("".join(lines))
    log = directory / "firefox.log"
    arguments = ["--headless", "--no-remote", "--profile", directory, "--remote-debugging-port=0"]
    with _running([program, *arguments], log, HOME=str(directory)):
        address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), timeout=90)[0]
        with connect(f"{address}/session", max_size=None, proxy=None) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(directory):
    program = _program("WebKitWebDriver", "webkit2gtk-driver")
    log = directory / "xvfb.log"
    screen = [_program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "2560x1500x24"]
    with _running(screen, log):
        display = eventually(lambda: re.search(r"^\d+$", log.read_text(), re.MULTILINE))[0]
        env = os.environ | {"DISPLAY": f":{display}", "HOME": str(directory)}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as selenium:
            yield WebKit(selenium)


def _program(name, package):
    return shutil.which(name) or pytest.skip(f"No {name}. Install it with: apt install {package}")


@contextmanager
def _running(command, log, **env):
    with ExitStack() as stack:
        output = stack.enter_context(log.open("w"))
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | env)
        stack.enter_context(process)
        stack.callback(process.terminate)
        yield
