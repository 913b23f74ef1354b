"""A whole game in Firefox and in WebKit. Playwright cannot drive the system's builds of those."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from monopol_rules import Match, bid
from monopol_rules.text import describe
from tests.web.browser.pages import PLAY_TO_THE_END
from tests.web.helpers import NAMES, PATIENCE

pytestmark = pytest.mark.browser

STAY_OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
}
# Gives the text of the first element that fits, once there is one.
UNTIL = """const [query, done] = arguments, timer = setInterval(() => {
  const found = document.querySelector(query);
  if (found) clearInterval(timer), done(found.textContent);
}, 20);"""


def installed(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"not on PATH: {', '.join(missing)}")


def firefox(port):
    installed("geckodriver", "firefox-esr")
    options = {"binary": shutil.which("firefox-esr"), "args": ["-headless"], "prefs": STAY_OFFLINE}
    command = ["geckodriver", f"--port={port}", f"--websocket-port={free_port()}"]
    return command, {"moz:firefoxOptions": options}


def webkit(port):
    installed("WebKitWebDriver", "xvfb-run")
    return ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"], {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def driven(browser):
    """Gives a function that sends one WebDriver command to a new browser."""
    port = free_port()
    command, capabilities = browser(port)

    def call(path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)
        try:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    with ExitStack() as stack:
        # Without this, a released Firefox ignores "services.settings.server".
        env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        driver = stack.enter_context(subprocess.Popen(command, env=env, start_new_session=True))
        stack.callback(os.killpg, driver.pid, signal.SIGTERM)
        deadline, session = time.monotonic() + PATIENCE, None
        while session is None:
            assert time.monotonic() < deadline, f"{command[0]} did not start"
            with suppress(ConnectionRefusedError):
                answer = call("/session", capabilities={"alwaysMatch": capabilities})
                session = f"/session/{answer['sessionId']}"
            with suppress(subprocess.TimeoutExpired):
                pytest.fail(f"{command[0]} ended with {driver.wait(0.05)}")
        stack.callback(call, session, "DELETE")
        call(f"{session}/timeouts", script=int(1000 * PATIENCE))
        yield lambda path, **body: call(f"{session}/{path}", **body)


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_whole_game_and_its_first_step(site, browser):
    match = Match("bid", 3, seed=3, rules=bid.Rules(sets_to_win=1))
    token = site.seat(match, bots=[1, 2])[0]
    with driven(browser) as call:

        def text_of(query):
            return call("execute/async", script=UNTIL, args=[query])

        def click(query):
            text_of(query)
            (element,) = call("element", using="css selector", value=query).values()
            call(f"element/{element}/click")

        call("url", url=f"{site.url}?lang=en#{token}")
        text_of("#picture [data-piece]")
        click("#moves > :last-child[aria-disabled=false]")
        text_of("#narration li:nth-child(n + 2)")
        start = PLAY_TO_THE_END.replace("./page/", f"{site.url}page/")
        call("execute/sync", script=f"return ({start})()", args=[])
        result = text_of(".over #question")
        assert result == describe(site.match(token), names=NAMES, you=0)
        click("#sheet .row > :nth-child(2)")
        assert "Round 1" in text_of("#reader .told .heading")
