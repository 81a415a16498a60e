"""Just enough WebDriver for Firefox and WebKit, which Playwright drives only in its own builds."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

PATIENCE = 90
ENTER = "\ue007"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}


class Refused(Exception):
    pass


def eventually(question):
    """The first true answer. A browser that is starting or loading may refuse meanwhile."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(Refused, ConnectionError):
            if answer := question():
                return answer
        time.sleep(0.05)
    answer = question()
    assert answer
    return answer


class Browser:
    """`send` takes a command by both its names: Marionette's, and the path over HTTP."""

    def __init__(self, send):
        self._send = send

    def open(self, url):
        self._send("Navigate", "url", url=url)

    def back(self):
        self._send("Back", "back")

    def reload(self):
        self._send("Refresh", "refresh")

    def value(self, expression, *args):
        return self._send("ExecuteScript", "execute/sync", script=f"return {expression}", args=args)

    def click(self, selector, text=""):
        element = self._shown(selector, text)
        self._send("ElementClick", f"element/{element}/click", id=element)

    def type(self, selector, text):
        element = self._shown(selector, "")
        self._send("ElementSendKeys", f"element/{element}/value", id=element, text=text)

    def _shown(self, selector, text):
        script = """[...document.querySelectorAll(arguments[0])].find(each =>
            each.offsetParent && (!arguments[1] || each.textContent.trim() === arguments[1]))"""
        return eventually(lambda: self.value(script, selector, text))[_ELEMENT]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command, home):
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(home))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | places, start_new_session=True, **quiet) as run:
        try:
            yield
        finally:
            os.killpg(run.pid, signal.SIGTERM)


@contextmanager
def firefox(program, home):
    port = _free_port()
    preferences = {"marionette.port": port, **_QUIET_FIREFOX}
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(each)});" for key, each in preferences.items()
    )
    (home / "user.js").write_text("\n".join(lines))
    with _running([program, "--headless", "--marionette", "--profile", home], home):
        line = eventually(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE))
        with line, line.makefile("rb") as replies:

            def receive():
                size = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(size)))

            def send(name, _path, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                if error:
                    raise Refused(error["message"])
                return result and result.get("value")

            receive()
            send("NewSession", "")
            yield Browser(send)


@contextmanager
def webkit(program, home):
    port = _free_port()

    def post(path, **parameters):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        try:
            connection.request("POST", path, json.dumps(parameters))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        if reply.status != 200:
            raise Refused(value["message"])
        return value

    with _running(["xvfb-run", "--auto-servernum", program, f"--port={port}"], home):
        session = eventually(lambda: post("/session", capabilities={}))["sessionId"]
        yield Browser(lambda _name, path, **rest: post(f"/session/{session}/{path}", **rest))
