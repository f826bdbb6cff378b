"""Uses the built site in headless Chromium: browser.py SITE PATH/TO/vecbook [FOLDER FOR PICTURES]"""

import base64
import copy
import gzip
import io
import json
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from playwright.sync_api import Browser, Page, sync_playwright

MAX_GZIPPED = 3_000_000
FOLDER = "classes/year 9/vectors"
WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
BLUE = (0x00, 0x6D, 0xB0)

# Where the Export dialog's buttons are in a window of 1440 by 900.
WHOLE_LESSON, SVG, TRANSPARENT, DOWNLOAD, COPY = (1125, 336), (947, 296), (1088, 456), (285, 632), (385, 632)
CLIPBOARD_PNG = """async () => {
    const item = (await navigator.clipboard.read()).find((item) => item.types.includes("image/png"));
    return item ? [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())] : null;
}"""

Point = tuple[float, float]


class Host(SimpleHTTPRequestHandler):
    """A plain static host, whose network can be cut and whose program can be held back."""

    online = True
    released = threading.Event()

    def do_GET(self) -> None:
        if self.path.endswith(".wasm"):
            Host.released.wait()
        if Host.online:
            super().do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass


def fragment(**link: object) -> str:
    data = base64.urlsafe_b64encode(zlib.compress(json.dumps(link).encode())).decode().rstrip("=")
    return f"#v1/made-by-a-script/{data}/end"


def decoded(url: str) -> Any:
    parts = url.partition("#")[2].split("/")
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(parts[2] + "=="))) if len(parts) == 4 else {}


class Visitor:
    """Someone with a fresh profile."""

    def __init__(self, browser: Browser, site: str, width: int = 1440, height: int = 900, touch: bool = False) -> None:
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            permissions=["clipboard-read", "clipboard-write"],
        )
        self.site = site
        self.faults: list[str] = []
        self.context.on("request", lambda request: self.note(request.url))
        self.page: Page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

    def note(self, url: str) -> None:
        if not url.removeprefix("blob:").startswith(self.site.partition("/classes")[0]):
            self.faults.append(f"asked another host: {url}")

    def leave(self) -> None:
        assert not self.faults, self.faults
        self.context.close()

    def open(self, url: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(url)
        self.page.wait_for_selector("progress", state="hidden", timeout=120_000)
        assert self.page.is_hidden("#cover"), self.page.inner_text("#message")
        self.frames()

    def frames(self, count: int = 6) -> None:
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def until(self, what: str, holds: Callable[[], object]) -> None:
        for _ in range(300):
            if holds():
                return print("saw that", what)
            self.page.wait_for_timeout(200)
        self.picture("failure")
        raise AssertionError(f"gave up waiting until {what}: {self.link()} {self.faults}")

    def link(self) -> Any:
        return decoded(self.page.evaluate("location.href"))

    def picture(self, name: str = "") -> Image.Image:
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        if name and len(sys.argv) > 3:
            picture.save(Path(sys.argv[3]) / f"{name}.png")
        return picture

    def blue_box(self, region: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of all that is blue in a region of the page."""
        self.page.wait_for_timeout(1_000)
        figure = self.picture().crop(region)
        distance = ImageChops.difference(figure, Image.new("RGB", figure.size, BLUE)).convert("L")
        box = distance.point([255] * 8 + [0] * 248).getbbox()
        assert box, "v is not drawn"
        return region[0] + box[0], region[1] + box[1], region[0] + box[2], region[1] + box[3]

    def locate_v(self, region: tuple[int, int, int, int]) -> Callable[[float, float], Point]:
        """Where points are in the reflection lesson, from its one blue arrow, which goes from (-4, 2) to (0, 0)."""
        box = self.blue_box(region)
        left, top = box[0] + 6, box[1] + 6
        unit = (box[2] + 3 - left) / 4
        return lambda x, y: (left + (x + 4) * unit, top + (2 - y) * unit)

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.frames()
        self.page.mouse.down()
        self.frames()
        self.page.mouse.move(*end, steps=4)
        self.frames()
        self.page.mouse.up()

    def swipe(self, *fingers: tuple[Point, Point]) -> None:
        device = self.context.new_cdp_session(self.page)
        for share in (0, 0.25, 0.5, 0.75, 1):
            points = [{"x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share} for a, b in fingers]
            device.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if share else "touchStart", "touchPoints": points}
            )
            self.frames(3)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.frames()

    def download(self, key: str, name: str) -> bytes:
        self.press(key, "Control+a")
        self.page.keyboard.type(name)
        self.frames()
        with self.page.expect_download(timeout=120_000) as download:
            self.press("Enter")
        assert download.value.suggested_filename == name
        return download.value.path().read_bytes()

    def kept(self) -> dict[str, Any]:
        return {name: json.loads(text) for name, text in self.page.evaluate("({...localStorage})").items()}

    def texts(self) -> list[str]:
        """The text of each lesson of the visitor's own that is in the storage."""
        return [record["unsaved"] or record["saved"] for name, record in self.kept().items() if "open-" in name]

    def click(self, x: float, y: float) -> None:
        self.page.mouse.click(x, y, delay=100)
        self.frames()

    def type_in_editor(self, words: str) -> None:
        self.press("F2")
        self.click(300, 600)
        self.page.keyboard.type(words)
        self.frames()

    def has_notice(self) -> bool:
        """A notice's strip is tinted orange, and nothing else at the foot of the window is."""
        red, _, blue = self.picture().crop((2, 895, 3, 896)).tobytes()
        return red > blue + 10

    def releases(self) -> list[str]:
        script = "async () => navigator.serviceWorker.controller ? await caches.keys() : []"
        return [name.split()[-1] for name in self.page.evaluate(script)]


def loading(browser: Browser, site: str) -> None:
    visitor = Visitor(browser, site)
    visitor.page.goto(site, wait_until="commit")
    visitor.until("a bar shows before the program has come", visitor.page.locator("progress").is_visible)
    visitor.picture("loading")
    Host.released.set()
    visitor.until("the notebook opens on the first step", lambda: visitor.link().get("lesson") == "vectors")
    visitor.leave()


def a_lesson(browser: Browser, site: str, folder: Path, vecbook: str) -> None:
    teacher = Visitor(browser, site)
    teacher.open(site + fragment(lesson="reflection", step="flipping-fails"))
    at = teacher.locate_v((700, 60, 1440, 760))
    # That is every stage of the next three steps.
    teacher.press(*["PageDown"] * 9)
    teacher.drag(at(-4, 2), at(-3, 4))
    teacher.until("the mouse drags v", lambda: teacher.link().get("set") == {"v": "(3, -4)"})
    teacher.press("Control+k")
    copied = teacher.page.evaluate("navigator.clipboard.readText()")
    teacher.picture("desktop")
    for move, stage in ((teacher.page.go_back, 3), (teacher.page.go_forward, 4)):
        move()
        teacher.page.wait_for_timeout(1_000)
        assert (teacher.link()["step"], teacher.link()["stage"]) == ("twice", stage), teacher.link()

    student = Visitor(browser, site)
    student.open(copied)
    wanted = folder / "wanted.svg"
    export = [vecbook, "export", "reflection", "--step", "twice", "--set", "v=3,-4", "-o", str(wanted)]
    subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
    assert student.download("Control+e", "figure.svg") == wanted.read_bytes()
    assert student.download("Control+e", "figure.png").startswith(b"\x89PNG")
    print("saw that a copied link exports the same bytes in a fresh profile as the command line does")
    student.open(copied[:-12])
    student.picture("cut-off")
    student.leave()

    (old,) = {path.stem for path in (folder / FOLDER).glob("vecbook-*.js")}
    teacher.until("the site is kept", lambda: teacher.releases() == [old])
    Host.online = False
    teacher.open(site)
    teacher.until("it reopens offline where it was left", lambda: teacher.link().get("step") == "twice")
    assert teacher.kept()["vecbook/progress.json"]["lessons"]["reflection"]["goals"] == {"twice": [0]}
    teacher.picture("offline")

    for path in list((folder / FOLDER).iterdir()):
        content = path.read_bytes() if path.suffix == ".wasm" else path.read_text().replace(old, "vecbook-1").encode()
        path.unlink()
        path.with_name(path.name.replace(old, "vecbook-1")).write_bytes(content)
    Host.online = True
    teacher.open(site)
    teacher.until("a new release takes the old one's place", lambda: teacher.releases() == ["vecbook-1"])
    Host.online = False
    teacher.open(site + "index.html")
    assert "vecbook-1_bg.wasm" in teacher.page.evaluate("performance.getEntries().map(entry => entry.name).join()")
    Host.online = True
    teacher.leave()


def ones_own(browser: Browser, site: str, folder: Path) -> None:
    text = "# Зеркало\n\n## One\n\n```scene\ndrag v = (1, 2)\narrow v\n```\n\n"
    (folder / "mine.md").write_bytes(text.encode("utf-16"))
    author = Visitor(browser, site)
    author.open(site)
    with author.page.expect_file_chooser() as chooser:
        author.press("Control+o")
    chooser.value.set_files(folder / "mine.md")
    author.until("a chosen file opens", lambda: author.link().get("text") == text)
    author.type_in_editor("Unsaved words.")
    text += "Unsaved words."
    author.until("the editor changes it", lambda: author.link().get("text") == text)
    author.picture("editor")
    link = author.page.evaluate("location.href")
    author.open(site)
    assert author.download("Control+s", "Lesson 1.2.md").decode() == text
    with author.page.expect_download() as download:
        author.press("Control+s", "Enter")
    assert download.value.suggested_filename == "Lesson 1.2.md"
    author.press("F5")
    author.until("F5 presents", lambda: author.page.evaluate("document.fullscreenElement !== null"))
    author.picture("presenting")
    author.leave()

    student = Visitor(browser, site)
    student.open(link)
    student.until("a link brings the lesson", lambda: any(v.get("saved") == text for v in student.kept().values()))
    student.leave()


def downloads_and_copies(browser: Browser, site: str, vecbook: str) -> None:
    teacher = Visitor(browser, site)
    teacher.open(site + fragment(lesson="gravity", step="charts"))
    teacher.press("Control+e")
    for button in (WHOLE_LESSON, SVG):
        teacher.click(*button)
    teacher.picture("export")
    with teacher.page.expect_download(timeout=120_000) as download:
        teacher.click(*DOWNLOAD)
    listing = subprocess.run([vecbook, "list", "gravity", "--json"], check=True, capture_output=True)
    count = sum(step["stages"] for step in json.loads(listing.stdout)[0]["steps"])
    assert count > 10 and download.value.suggested_filename == "gravity.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        assert archive.namelist() == [f"gravity-{number:02}.svg" for number in range(1, count + 1)]
        assert all(archive.read(name).rstrip().endswith(b"</svg>") for name in archive.namelist())
    print("saw that a whole lesson comes as one zip")

    teacher.open(site + fragment(lesson="point-in-polygon", step="corner"))
    teacher.press("Control+e")
    teacher.click(*TRANSPARENT)
    teacher.click(*COPY)
    teacher.until("the figure is on the clipboard", lambda: teacher.page.evaluate(CLIPBOARD_PNG))
    copied = Image.open(io.BytesIO(bytes(teacher.page.evaluate(CLIPBOARD_PNG)))).convert("RGBA")
    exported = Image.open(io.BytesIO(teacher.download("Control+e", "figure.png"))).convert("RGBA")
    white = Image.new("RGBA", exported.size, "white")
    on_white = [Image.alpha_composite(white, picture).convert("L") for picture in (copied, exported)]
    assert not ImageChops.difference(*on_white).point([0] * 4 + [255] * 252).getbbox(), "the copy's colours differ"

    teacher.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error('refused')))")
    assert not teacher.has_notice()
    teacher.press("Control+k")
    teacher.until("a refused copy gives a notice", teacher.has_notice)
    teacher.picture("refused-copy")
    teacher.leave()


def two_tabs(browser: Browser, site: str) -> None:
    text = "# Shared\n\n## One\n\n"
    first = Visitor(browser, site)
    first.open(site + fragment(lesson="shared", step="one", text=text))
    first.until("a linked lesson is kept", lambda: first.texts() == [text])
    second = copy.copy(first)
    second.page = first.context.new_page()
    second.open(site)
    second.type_in_editor("Newer.")
    second.until("a second tab edits it", lambda: second.texts() == [text + "Newer."])
    second.page.evaluate("Object.keys(localStorage).filter(k => k.includes('open-')).map(k => delete localStorage[k])")
    second.page.close()
    first.until("a tab puts back the record that another has removed", lambda: len(first.texts()) == 1)

    first.page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })")
    first.type_in_editor("Not kept.")
    first.until("full storage gives a notice", first.has_notice)
    with first.page.expect_event("dialog") as asked:
        first.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()
    print("saw that the browser asks before text is lost")
    first.leave()


def touch(browser: Browser, site: str, name: str, size: tuple[int, int], region: tuple[int, int, int, int]) -> None:
    visitor = Visitor(browser, site, *size, touch=True)
    visitor.open(site + fragment(lesson="reflection", step="flipping-fails"))
    at = visitor.locate_v(region)
    visitor.swipe((at(-4, 2), at(-2, 4)))
    visitor.until(f"a finger drags v on a {name}", lambda: visitor.link().get("set") == {"v": "(2, -4)"})
    visitor.picture(name)
    visitor.swipe((at(-2, 4), at(-4, 2)))
    visitor.swipe((at(1, -2), at(0.75, -2)), (at(3, -2), at(3.25, -2)))
    zoomed = visitor.locate_v(region)
    growth = (zoomed(0, 0)[0] - zoomed(-4, 2)[0]) / (at(0, 0)[0] - at(-4, 2)[0])
    assert 1.05 < growth < 1.35, f"a pinch from 2 to 2.5 units zoomed by {growth}"
    visitor.leave()


def touch_in_space(browser: Browser, site: str) -> None:
    text = '# Space\n## One\n```scene\ndrag v = (0, 3, 3) colour blue\narrow v label ""\n```\n'
    visitor = Visitor(browser, site, 820, 1180, touch=True)
    visitor.open(site + fragment(lesson="space", step="one", text=text, view="side"))
    # The height's grip is the blue thing that is furthest to the right, and it is level with the tip.
    left, top, right, bottom = visitor.blue_box((362, 110, 820, 900))
    grip, unit = (right - 5, top + 9), (bottom - top - 9) / 3
    visitor.swipe((grip, (grip[0], grip[1] + unit)))
    visitor.until("a finger lowers a vector in space", lambda: visitor.link().get("set") == {"v": "(0, 3, 2)"})
    visitor.swipe(((left - 60, top - 100), (left + 20, top - 50)))
    visitor.until("a finger turns the figure", lambda: visitor.link().get("view") not in (None, "90,0"))
    visitor.picture("space")
    visitor.leave()


def main() -> None:
    built, vecbook = Path(sys.argv[1]), sys.argv[2]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in built.iterdir())
    print(f"the site is {size:,} bytes gzipped")
    assert size <= MAX_GZIPPED
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("there is no chromium")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        shutil.copytree(built, folder / FOLDER)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=name))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/{FOLDER.replace(' ', '%20')}/"

        browser = playwright.chromium.launch(executable_path=chromium, args=WEBGL)
        loading(browser, site)
        a_lesson(browser, site, folder, vecbook)
        ones_own(browser, site, folder)
        downloads_and_copies(browser, site, vecbook)
        two_tabs(browser, site)
        touch(browser, site, "tablet", (820, 1180), (362, 60, 820, 900))
        touch(browser, site, "phone", (390, 760), (0, 60, 390, 300))
        touch_in_space(browser, site)

        plain = Visitor(playwright.chromium.launch(executable_path=chromium, args=["--disable-3d-apis"]), site)
        plain.page.goto(site)
        plain.until("a browser with no WebGL is told so", lambda: "WebGL" in plain.page.inner_text("#message"))
        plain.picture("no-webgl")
        plain.leave()

        page = browser.new_page()
        page.goto((built / "index.html").resolve().as_uri())
        assert "cannot run from a file" in page.inner_text("#message")
        print("saw that a page opened from the disk says why it cannot run")


if __name__ == "__main__":
    main()
