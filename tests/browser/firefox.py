"""Drive a stock Firefox over WebDriver BiDi. Playwright needs a build of its own."""

import json
import re
import subprocess
import time
from contextlib import closing, contextmanager
from itertools import count

PATIENCE = 120  # seconds
# With no name service, Firefox cannot look for updates or send telemetry.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
KEYS = {"ArrowRight": "\ue014"}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._context}
        done = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"].get("value")

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.5)

    def press(self, *keys):
        values = [KEYS.get(key, key) for key in keys]
        strokes = [{"type": kind, "value": v} for v in values for kind in ("keyDown", "keyUp")]
        actions = [{"type": "key", "id": "keyboard", "actions": strokes}]
        self._call("input.performActions", context=self._context, actions=actions)

    def _call(self, method, **params):
        id_ = next(self._ids)
        self._socket.send(json.dumps({"id": id_, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv())).get("id") != id_:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def running_firefox(profile):
    import websocket

    (profile / "user.js").write_text(PREFERENCES)
    words = ["firefox-esr", "--headless", "--no-remote", "--remote-debugging-port=0"]
    log = profile / "firefox.log"
    with log.open("wb") as file:
        process = subprocess.Popen([*words, "--profile", profile], stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (address := re.search(r"listening on (ws://\S+)\n", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        url = f"{address[1]}/session"
        with closing(websocket.create_connection(url, PATIENCE, suppress_origin=True)) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(60)
