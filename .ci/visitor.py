"""One person at the site, in any of three browsers. Controls are found as a screen reader finds them, by name."""

import base64
import contextlib
import io
import json
import os
import shutil
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

FOLDER = "classes/year 9/vectors"
# How many seconds a slow machine gets for anything.
PATIENCE = 90
KEYS = {
    "Control": Keys.CONTROL,
    "Enter": Keys.ENTER,
    "Escape": Keys.ESCAPE,
    "Tab": Keys.TAB,
    "PageDown": Keys.PAGE_DOWN,
    "Right": Keys.ARROW_RIGHT,
    "Up": Keys.ARROW_UP,
    "F2": Keys.F2,
    "F5": Keys.F5,
}

# WebDriver cannot reach a browser's own dialogs or its clipboard, so this notes what the page hands to them.
WATCH = """
window.seen = {faults: [], downloads: []};
addEventListener("error", (event) => seen.faults.push(event.message));
addEventListener("securitypolicyviolation", (event) => seen.faults.push("asked for " + event.blockedURI));
const encode = (blob) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(blob);
});
const [makeAddress, follow] = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
URL.createObjectURL = (blob) => makeAddress(seen.blob = blob);
HTMLAnchorElement.prototype.click = function () {
    encode(seen.blob).then((data) => seen.downloads.push([this.download, data]));
    if (seen.saves) follow.call(this);
};
seen.saves = arguments[0];
HTMLInputElement.prototype.click = () => { seen.chooses = true; };
const {writeText, write} = navigator.clipboard ?? {};
if (writeText) {
    navigator.clipboard.writeText = (text) => writeText.call(navigator.clipboard, text).then(() => seen.text = text);
    navigator.clipboard.write = async (items) => {
        await write.call(navigator.clipboard, items);
        seen.image = await encode(await items[0].getType("image/png"));
    };
}
"""
FIND = """
const words = (part) => part.getAttribute("aria-label") ?? part.textContent;
const parts = [...document.querySelectorAll("#mirror [data-id]:not(section, [role=dialog])")];
const part = parts.find((part) => words(part) === arguments[0]) ?? parts.find((part) => words(part).includes(arguments[0]));
const box = part?.getBoundingClientRect();
return part && {box: [box.left, box.top, box.right, box.bottom], value: part.getAttribute("aria-valuetext") ?? part.value};
"""
# WebKit's driver has no touch screen, so there a script sends the events that one would.
TOUCH = """
const [type, points] = arguments;
const canvas = document.getElementById("notebook");
const touches = points.map(([clientX, clientY], identifier) => ({identifier, clientX, clientY, force: 1}));
const list = (items) => ({...items, length: items.length, item: (index) => items[index] ?? null});
const event = new Event(type, {bubbles: true, cancelable: true});
canvas.dispatchEvent(Object.assign(event, {touches: list(type === "touchend" ? [] : touches), changedTouches: list(touches)}));
"""

Point = tuple[float, float]


def fragment(**link: object) -> str:
    data = base64.urlsafe_b64encode(zlib.compress(json.dumps(link).encode())).decode().rstrip("=")
    return f"#v1/made-by-a-script/{data}/end"


def unpacked(text: str) -> Any:
    """The JSON of a link or a result."""
    parts = text.strip().rpartition("#")[2].split("/")
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(parts[2] + "=="))) if len(parts) == 4 else {}


def program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"there is no {name}"
    return path


def launch(browser: str, downloads: Path) -> WebDriver:
    if browser == "chromium":
        chromium = webdriver.ChromeOptions()
        chromium.binary_location = program("chromium")
        flags = ["headless", "use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-background-networking"]
        for flag in [*flags, "disable-component-update", "no-first-run", *["no-sandbox"] * (os.geteuid() == 0)]:
            chromium.add_argument(f"--{flag}")
        chromium.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        return webdriver.Chrome(chromium, webdriver.ChromeService(program("chromedriver")))
    if browser == "firefox":
        firefox = webdriver.FirefoxOptions()
        firefox.binary_location = program("firefox-esr")
        firefox.set_preference("webgl.force-enabled", True)
        firefox.set_preference("dom.w3c_touch_events.enabled", 1)
        firefox.set_preference("browser.download.folderList", 2)
        firefox.set_preference("browser.download.dir", str(downloads))
        firefox.set_preference("browser.download.alwaysOpenPanel", False)
        firefox.set_preference("browser.download.viewableInternally.enabledTypes", "")
        return webdriver.Firefox(firefox, webdriver.FirefoxService(program("geckodriver")))
    webkit = webdriver.WebKitGTKOptions()
    webkit.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    webkit.add_argument("--automation")
    return webdriver.WebKitGTK(webkit, WebKitService(program("WebKitWebDriver")))


class Host(SimpleHTTPRequestHandler):
    """A plain static host, whose network can be cut and whose program can be held back."""

    online = True
    released = threading.Event()
    # A script that runs before the page's own, to stand for a browser's settings.
    script = ""

    def do_GET(self) -> None:
        if self.path.endswith(".wasm"):
            Host.released.wait()
        if not Host.online:
            return
        if self.path.endswith("page.js") and Host.script:
            text = (Host.script + Path(self.translate_path(self.path)).read_text()).encode()
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(text)
        else:
            # A page that has been left no longer wants its files.
            with contextlib.suppress(ConnectionError):
                super().do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass


@dataclass
class Setup:
    """What every check of one browser shares."""

    browser: str
    driver: WebDriver
    # The folder that is served, which has the site in FOLDER.
    root: Path
    vecbook: str
    packages: Path
    pictures: Path | None


class Visitor:
    """Someone new. Each has a port of their own, so they share no storage with another."""

    def __init__(self, setup: Setup, size: tuple[int, int] = (1280, 800)) -> None:
        self.setup, self.driver = setup, setup.driver
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(setup.root)))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.host = f"http://127.0.0.1:{server.server_port}/"
        self.site = self.host + FOLDER.replace(" ", "%20") + "/"
        self.visit("about:blank")
        self.resize(*size)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute(Command.W3C_EXECUTE_SCRIPT, {"script": script, "args": arguments})["value"]

    def resize(self, width: int, height: int) -> None:
        """Only Chromium can be as narrow as a phone. The others come as near as their windows can."""
        if isinstance(self.driver, webdriver.Chrome):
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        else:
            border = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_rect(0, 0, width + border[0], height + border[1])

    def visit(self, url: str) -> None:
        self.driver.switch_to.default_content()
        faults = self.run("return window.seen?.faults ?? []")
        assert not faults, faults
        self.driver.get(url)

    def open(self, url: str) -> None:
        self.visit("about:blank")
        self.visit(url)
        self.wait_for_start()

    def wait_for_start(self) -> None:
        self.until("", lambda: self.run("return document.querySelector('.started #mirror *') !== null"))
        self.run(WATCH, self.setup.browser != "webkit")
        self.frames()

    def frames(self, count: int = 4) -> None:
        self.run(
            f"return (async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame) }})()"
        )

    def until(self, what: str, holds: Callable[[], Any]) -> Any:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if found := holds():
                if what:
                    print(f"{self.setup.browser}: saw that {what}", flush=True)
                return found
            time.sleep(0.1)
        self.picture("failure")
        raise AssertionError(f"gave up waiting until {what}: {self.run('return document.body.innerText')}")

    def part(self, name: str) -> Any:
        found = self.run(FIND, name)
        return found or self.until("", lambda: self.run(FIND, name))

    def sees(self, words: str) -> bool:
        return bool(self.run(FIND, words))

    def has_in_sight(self, words: str) -> bool:
        """Whether something is wholly above the row of buttons at the foot of the window."""
        found = self.run(FIND, words)
        return bool(found) and found["box"][1] >= 0 and found["box"][3] <= self.run("return innerHeight") - 48

    def centre(self, name: str) -> Point:
        """It waits for the control to be still, as one that has just come may be moving into place."""
        before, box = None, self.part(name)["box"]
        while box != before:
            # Any request has the mirror brought up to date, and no part has this id.
            self.run("document.dispatchEvent(new CustomEvent('vecbook-request', {detail: 'click 0'}))")
            self.frames(3)
            before, box = box, self.part(name)["box"]
        return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2

    def act(self, *sources: dict[str, object]) -> None:
        self.driver.execute(Command.W3C_ACTIONS, {"actions": sources})
        self.frames()

    def press(self, *chords: str) -> None:
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            strokes = [("keyDown", key) for key in keys] + [("keyUp", key) for key in reversed(keys)]
            self.act({"type": "key", "id": "keys", "actions": [{"type": t, "value": key} for t, key in strokes]})

    def type(self, text: str) -> None:
        strokes = [{"type": stroke, "value": key} for key in text for stroke in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keys", "actions": strokes})

    def drag(self, start: Point, end: Point) -> None:
        self.act(pointer("mouse", "mouse", start, end))

    def click(self, name: str) -> None:
        at = self.centre(name)
        self.drag(at, at)

    def swipe(self, *fingers: tuple[Point, Point]) -> None:
        if self.setup.browser != "webkit":
            return self.act(*(pointer("touch", f"finger{index}", *ends) for index, ends in enumerate(fingers)))
        for event, share in [("touchstart", 0), *(("touchmove", step / 4) for step in range(1, 5)), ("touchend", 1)]:
            self.run(TOUCH, event, [between(*ends, share) for ends in fingers])
            self.frames(3)

    def link(self) -> Any:
        return unpacked(self.run("return location.href"))

    def picture(self, name: str = "") -> Image.Image:
        picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        if name and self.setup.pictures:
            picture.save(self.setup.pictures / f"{self.setup.browser}-{name}.png")
        return picture

    def downloaded(self, name: str) -> bytes:
        own_name, data = self.until("", lambda: self.run("return seen.downloads.pop()"))
        assert own_name == name, own_name
        if self.setup.browser != "webkit":
            path = self.setup.root / "downloads" / name
            self.until("", lambda: path.exists() and path.read_bytes() == base64.b64decode(data))
            path.unlink()
        return base64.b64decode(data)

    def download(self, key: str, name: str) -> bytes:
        self.press(key)
        self.click("File name")
        self.press("Control+a")
        self.type(name)
        self.press("Enter")
        return self.downloaded(name)

    def copied(self) -> str:
        return str(self.until("", lambda: self.run("const text = seen.text; delete seen.text; return text")))

    def choose_file(self, name: str, content: bytes) -> None:
        self.until("", lambda: self.run("return seen.chooses"))
        script = """const [input, files] = [document.getElementById("upload"), new DataTransfer()];
            files.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
            input.files = files.files;
            input.dispatchEvent(new Event("change"));"""
        self.run(script, name, list(content))

    def kept(self) -> dict[str, Any]:
        stored = self.run("return {...localStorage}")
        return {name: json.loads(text) for name, text in stored.items() if name.endswith(".json")}


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def pointer(kind: str, name: str, start: Point, end: Point) -> dict[str, object]:
    """A press at `start`, and a release at `end`, with time for a frame after each move."""
    pause = {"type": "pause", "duration": 60}

    def move(share: float) -> list[dict[str, object]]:
        x, y = between(start, end, share)
        return [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}, pause]

    moves = [action for step in range(1, 5) for action in move(step / 4)] if start != end else []
    actions = [*move(0), {"type": "pointerDown", "button": 0}, pause, *moves, {"type": "pointerUp", "button": 0}]
    return {"type": "pointer", "id": name, "parameters": {"pointerType": kind}, "actions": actions}
