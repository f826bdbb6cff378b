"""Each way in which a student is reached: a screen reader, one file, and a course's page."""

from visitor import Host, Setup, Visitor, fragment

AXE = """return axe.run().then(({violations}) => violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => [id, nodes.map((node) => node.html)]))"""


def check_with_axe(visitor: Visitor, what: str) -> None:
    visitor.run((visitor.setup.packages / "axe-core/axe.min.js").read_text())
    found = visitor.run(AXE)
    assert not found, found
    visitor.until(f"axe-core finds nothing serious in {what}", lambda: True)


def tab_to(reader: Visitor, name: str) -> None:
    for _ in range(70):
        reader.press("Tab")
        if (
            reader.run("const own = document.activeElement; return own.getAttribute('aria-label') ?? own.textContent")
            == name
        ):
            return
    raise AssertionError(f"Tab never reaches {name}")


def a_screen_reader(setup: Setup) -> None:
    reader = Visitor(setup, (1100, 700))
    Host.released.clear()
    reader.visit(reader.site + "gravity-charts.html")
    check_with_axe(reader, "a plain page")
    Host.released.set()

    reader.open(reader.site + fragment(lesson="reflection", step="twice"))
    assert reader.sees("n hat") and reader.sees("A figure with") and reader.part("Handle v")["value"] == "(4, −2)"
    check_with_axe(reader, "a step")
    tab_to(reader, "Handle v")
    reader.press("Right", "Right", *["Up"] * 4)
    announced = "return document.getElementById('announcements').textContent"
    reader.until("keys move a handle to its goal, which is announced", lambda: "That’s it" in reader.run(announced))
    assert reader.part("Handle v")["value"] == "(3, −4)"
    tab_to(reader, "v x")
    reader.type("2")
    reader.press("Enter")
    reader.until("a value can be typed", lambda: reader.part("Handle v")["value"] == "(2, −4)")

    reader.press("Control+f")
    reader.until(
        "a dialog takes the keyboard", lambda: reader.run("return !!document.activeElement.closest('[role=dialog]')")
    )
    check_with_axe(reader, "the contents")
    reader.press("Escape")
    reader.until("", lambda: reader.sees("Handle v"))
    # A screen reader presses a button with no pointer and no key.
    reader.run("[...document.querySelectorAll('#mirror button')].find((own) => /Next/.test(own.textContent)).click()")
    reader.until("Next is pressed, and the new step is announced", lambda: "step 5 of" in reader.run(announced))


def the_first_screen(setup: Setup) -> None:
    reader = Visitor(setup)
    reader.open(reader.site)
    reader.until("an empty start shows the first screen", lambda: reader.sees("Teach a class"))
    assert reader.run("return location.hash") == ""
    still = reader.picture("first-screen").tobytes()
    reader.until("its game moves", lambda: reader.picture().tobytes() != still)
    check_with_axe(reader, "the first screen")
    tab_to(reader, "Make a game")
    reader.press("Enter")
    reader.until("the keyboard starts a route", lambda: reader.sees("Make a game · step 1 of"))
    reader.until("", lambda: reader.link().get("step") == "a-move")
    reader.run("history.back()")
    reader.until("Back returns to the first screen", lambda: reader.sees("Teach a class"))


def one_file(setup: Setup) -> None:
    teacher = Visitor(setup)
    teacher.open(teacher.site + fragment(lesson="reflection", step="twice"))
    for button in ("Teach and export", "File", "Embed, or save", "The figure alone", "Download"):
        teacher.click(button)
    path = setup.root / "figure.html"
    path.write_bytes(teacher.downloaded("reflection-twice.html"))

    Host.online = False
    teacher.open(path.as_uri())
    x, y = teacher.centre("Handle v")
    teacher.drag((x, y), (x + 90, y))
    teacher.until("the site's one file works from the disk", lambda: teacher.part("Handle v")["value"] != "(4, −2)")
    assert not teacher.sees("Contents") and not teacher.sees("Next")
    teacher.picture("one-file")
    Host.online = True


def embedded(setup: Setup) -> None:
    reader = Visitor(setup, (1000, 800))
    reader.open(reader.site + fragment(lesson="reflection", step="twice"))
    for button in ("Teach and export", "File", "Embed, or save", "Copy embed code"):
        reader.click(button)
    code = reader.copied()
    (setup.root / "course.html").write_text(f'<!doctype html><body style="margin: 0; height: 3000px">{code}')
    Host.script = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }});"
    reader.visit(Visitor(setup, (1000, 800)).host + "course.html")
    entries = reader.run("return history.length")
    reader.driver.switch_to.frame(0)
    reader.wait_for_start()
    Host.script = ""
    assert reader.run("return document.activeElement === document.body"), "the frame has taken the keyboard"
    reader.click("Next")
    reader.until("an embedded step goes on with its storage blocked", lambda: reader.sees("stage 2 of 4"))
    assert not reader.sees("cannot be kept") and not reader.sees("Contents")
    reader.picture("embedded")

    reader.driver.switch_to.default_content()
    assert reader.run("return history.length") == entries
    turn = {"type": "scroll", "x": 800, "y": 200, "deltaX": 0, "deltaY": 120, "origin": "viewport"}
    reader.act({"type": "wheel", "id": "wheel", "actions": [turn]})
    reader.until("the wheel over its figure scrolls the course's page", lambda: reader.run("return scrollY") > 0)
    # Only Chromium's emulated touches scroll a page.
    if setup.browser == "chromium":
        before = reader.run("return scrollY")
        reader.swipe(((920, 240), (920, 60)))
        reader.until("a swipe over it does too", lambda: reader.run("return scrollY") > before)
