"""The notebook in a browser: loading, links, files, the clipboard, the storage and working offline."""

import base64
import io
import json
import subprocess
import zipfile
from collections.abc import Callable

from PIL import Image, ImageChops
from visitor import FOLDER, Host, Point, Setup, Visitor, fragment


def locate(visitor: Visitor) -> Callable[[float, float], Point]:
    """Where points are in the reflection lesson, from its handles at (-4, 2) and (4, 3)."""
    tail, wall = visitor.centre("Handle v"), visitor.centre("Handle wall")
    unit = (wall[0] - tail[0]) / 8
    return lambda x, y: (tail[0] + (x + 4) * unit, tail[1] + (2 - y) * unit)


def own_texts(visitor: Visitor) -> list[str]:
    """The text of each lesson of the visitor's own that is in the storage."""
    return [record["unsaved"] or record["saved"] for name, record in visitor.kept().items() if "open-" in name]


def type_in_editor(visitor: Visitor, words: str) -> None:
    visitor.press("F2")
    visitor.drag((300, 500), (300, 500))
    visitor.type(words)


def close_lesson(visitor: Visitor) -> None:
    """Closes a lesson that has unsaved changes."""
    if visitor.sees("Teach and export"):
        visitor.click("Teach and export")
    key = visitor.link()["key"]
    for button in ("File", "Close lesson", "Close and lose them"):
        visitor.click(button)
    visitor.until("", lambda: visitor.link().get("key") != key)


def releases(visitor: Visitor) -> list[str]:
    return [name.split()[-1] for name in visitor.run("return navigator.serviceWorker.controller ? caches.keys() : []")]


def plain_pages(setup: Setup) -> None:
    reader = Visitor(setup)
    has_figure = "return document.querySelector('#plain img')?.naturalWidth > 0"
    title = "return document.querySelector('#plain h1')?.textContent"
    Host.released.clear()
    reader.visit(reader.site + "reflection-twice.html")
    reader.until("a step's page has its figure before the program has come", lambda: reader.run(has_figure))
    assert reader.run("return document.querySelector('#plain math').getBoundingClientRect().width") > 5
    reader.picture("plain")
    own_title = reader.run(title)
    Host.released.set()
    reader.wait_for_start()
    reader.until("it comes alive on the same step", lambda: reader.link().get("step") == "twice")
    link = reader.run("return location.hash")
    assert reader.run("return location.href") == reader.site + link

    reader = Visitor(setup)
    Host.script = "HTMLCanvasElement.prototype.getContext = () => null;"
    reader.visit(reader.site + link)
    reader.until("a browser with no WebGL is told so", lambda: "WebGL" in reader.run("return document.body.innerText"))
    Host.script = ""
    reader.until("it still has the linked step", lambda: reader.run(title) == own_title and reader.run(has_figure))
    reader.picture("no-webgl")

    reader.visit((setup.root / FOLDER / "index.html").as_uri())
    reader.until(
        "a page from the disk says why it is still", lambda: "folder" in reader.run("return message.innerText")
    )


def a_lesson(setup: Setup) -> None:
    teacher = Visitor(setup)
    teacher.open(teacher.site + fragment(lesson="reflection", step="flipping-fails"))
    # That is every stage of the next three steps.
    teacher.press(*["PageDown"] * 9)
    at = locate(teacher)
    teacher.drag(at(-4, 2), at(-3, 4))
    teacher.until("the mouse drags v", lambda: teacher.link().get("set") == {"v": "(3, -4)"})
    teacher.press("Control+k")
    copied = teacher.copied()
    teacher.picture("desktop")
    teacher.run("history.back()")
    teacher.until("Back goes to the stage before", lambda: teacher.sees("stage 3 of 4"))
    teacher.run("history.forward()")
    teacher.until("Forward returns", lambda: teacher.sees("stage 4 of 4"))

    site = setup.root / FOLDER
    (old,) = {path.stem for path in site.glob("vecbook-*.js")}
    teacher.until("the site is kept", lambda: releases(teacher) == [old])
    Host.online = False
    teacher.open(teacher.site)
    teacher.until("it reopens offline where it was left", lambda: teacher.link().get("step") == "twice")
    assert teacher.kept()["vecbook/progress.json"]["lessons"]["reflection"]["goals"] == {"twice": [0]}
    teacher.open(teacher.site + "reflection-bank-shot.html")
    teacher.until("a step's plain address opens offline", lambda: teacher.link().get("step") == "bank-shot")

    for path in [*site.glob("*.js"), *site.glob("*.wasm")]:
        content = path.read_bytes() if path.suffix == ".wasm" else path.read_text().replace(old, "vecbook-1").encode()
        path.unlink()
        path.with_name(path.name.replace(old, "vecbook-1")).write_bytes(content)
    Host.online = True
    teacher.open(teacher.site)
    teacher.until("a new release takes the old one's place", lambda: releases(teacher) == ["vecbook-1"])

    student = Visitor(setup)
    student.open(student.site + "#" + copied.partition("#")[2])
    wanted = setup.root / "wanted.svg"
    export = [setup.vecbook, "export", "reflection", "--step", "twice", "--set", "v=3,-4", "-o", str(wanted)]
    subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
    same = student.download("Control+e", "figure.svg") == wanted.read_bytes()
    student.until("a copied link exports the same bytes as the command line does", lambda: same)
    student.run("location.hash = arguments[0]", copied.partition("#")[2][:-12])
    student.until("a link that is cut off says so", lambda: student.sees("cut off"))


def ones_own(setup: Setup) -> None:
    text = "# Зеркало\n\n## One\n\n```scene\ndrag v = (1, 2)\narrow v\n```\n\n"
    author = Visitor(setup)
    author.open(author.site)
    author.press("Control+o")
    assert author.run("return upload.accept") == "", "iOS greys out a .md file if any types are listed"
    author.choose_file("mine.md", text.encode("utf-16"))
    author.until("a chosen file opens", lambda: author.link().get("text") == text)
    type_in_editor(author, "Unsaved words.")
    text += "Unsaved words."
    author.until("the editor changes it", lambda: author.link().get("text") == text and own_texts(author) == [text])
    link = author.run("return location.hash")
    author.open(author.site)
    assert author.download("Control+s", "Lesson 1.2.md").decode() == text
    author.press("F5")
    author.until(
        "F5 presents", lambda: author.sees("Hide answers") and author.run("return !!document.fullscreenElement")
    )
    author.picture("presenting")
    author.run("document.exitFullscreen()")
    author.until("leaving the full screen ends that", lambda: not author.sees("Hide answers"))

    student = Visitor(setup)
    student.open(student.site + link)
    student.until("a link brings the lesson", lambda: own_texts(student) == [text])


def one_current_version(setup: Setup) -> None:
    older = "# Mine\n\n## One\n\n## Two\n\n"
    newer = older + "Newer."
    author = Visitor(setup)
    author.open(author.site)
    author.press("Control+o")
    author.choose_file("mine.md", older.encode())
    author.until("", lambda: author.link().get("text") == older)
    author.press("PageDown")
    type_in_editor(author, "Newer.")
    author.until("", lambda: own_texts(author) == [newer])
    for name in ("mine.md", "second.md"):
        assert author.download("Control+s", name).decode() == newer
    author.run("history.back()")
    author.until("Back after a second name keeps the text", lambda: author.link().get("step") == "one")
    author.until("", lambda: author.link()["text"] == newer)
    assert own_texts(author) == [newer]

    author.press("Control+o")
    author.choose_file("second.md", older.encode())
    author.until("an older download opens beside the newer text", lambda: author.sees("separate lesson"))
    author.until("", lambda: sorted(own_texts(author)) == [older, newer])
    author.press("F2")
    type_in_editor(author, "Discarded.")
    close_lesson(author)
    author.run("history.back()")
    author.until("Back leaves a closed lesson closed", lambda: author.sees("has been closed"))
    assert own_texts(author) == [newer]


def downloads_and_copies(setup: Setup) -> None:
    teacher = Visitor(setup)
    teacher.open(teacher.site + fragment(lesson="walls", step="moving"))
    teacher.press("Control+e")
    for button in ("Whole lesson", "SVG", "Download"):
        teacher.click(button)
    listing = subprocess.run([setup.vecbook, "list", "walls", "--json"], check=True, capture_output=True)
    count = sum(step["stages"] for step in json.loads(listing.stdout)[0]["steps"])
    with zipfile.ZipFile(io.BytesIO(teacher.downloaded("walls.zip"))) as archive:
        assert archive.namelist() == [f"walls-{number:02}.svg" for number in range(1, count + 1)]
        assert all(archive.read(name).rstrip().endswith(b"</svg>") for name in archive.namelist())

    teacher.open(teacher.site + fragment(lesson="point-in-polygon", step="corner"))
    teacher.press("Control+e")
    teacher.click("Transparent")
    teacher.click("Copy")
    png = teacher.until("the figure is on the clipboard", lambda: teacher.run("return seen.image"))
    files = [base64.b64decode(png), teacher.download("Control+e", "figure.png")]
    copied, exported = (Image.open(io.BytesIO(file)).convert("RGBA") for file in files)
    white = Image.new("RGBA", exported.size, "white")
    on_white = [Image.alpha_composite(white, picture).convert("L") for picture in (copied, exported)]
    assert not ImageChops.difference(*on_white).point([0] * 4 + [255] * 252).getbbox(), "the copy's colours differ"

    teacher.run("navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))")
    teacher.press("Control+k")
    teacher.until("a refused copy gives a notice", lambda: teacher.sees("Nothing was copied"))


def two_tabs(setup: Setup) -> None:
    text = "# Shared\n\n## One\n\n"
    author = Visitor(setup)
    author.open(author.site + fragment(lesson="shared", step="one", text=text))
    author.until("a linked lesson is kept", lambda: own_texts(author) == [text])
    first = author.driver.current_window_handle
    author.driver.switch_to.new_window("window")
    second = author.driver.current_window_handle
    author.resize(1280, 800)
    author.open(author.site)
    type_in_editor(author, "Newer.")
    author.until("a second window edits it", lambda: own_texts(author) == [text + "Newer."])
    author.driver.switch_to.window(first)
    author.until("the first window takes the change", lambda: author.link().get("text") == text + "Newer.")
    author.driver.switch_to.window(second)
    close_lesson(author)
    author.driver.close()
    author.driver.switch_to.window(first)
    author.until("the first window closes it too", lambda: author.sees("closed in another window"))
    assert own_texts(author) == []

    author.open(author.site + fragment(lesson="shared", step="one", text=text))
    author.until("", lambda: own_texts(author) == [text])
    author.run("Storage.prototype.setItem = () => { throw new Error('full') }")
    type_in_editor(author, "Not kept.")
    author.until("full storage gives a notice", lambda: author.sees("storage is full"))
    asks = (
        "const event = new Event('leaving', {cancelable: true}); onbeforeunload(event); return event.defaultPrevented"
    )
    author.until("the browser is to ask before text is lost", lambda: author.run(asks))
    # A frame would set it again, so the page is left in the same turn.
    author.run("onbeforeunload = null; location.href = 'about:blank'")
