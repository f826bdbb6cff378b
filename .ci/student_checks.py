"""Each way in which a student is reached: a screen reader, one file, a course's page, and homework."""

import csv
import html
import io
import os
import shutil
import subprocess
import zipfile

from visitor import FOLDER, Host, Setup, Visitor, fragment, unpacked

AXE = """return axe.run().then(({violations}) => violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => [id, nodes.map((node) => node.html)]))"""
# Its one question has one set of numbers, so the answer and the mistake are known.
SUMS = """# Sums

## One

Words.

```question sum
a = (1, 2)
arrow a
ask "What is 3 + 4?"
answer number 7
mistake 12 "That multiplies them."
explain "Add them."
```
"""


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


def answer(student: Visitor, number: int, text: str) -> None:
    student.part(f"Question {number} of 3")
    student.click("Your answer")
    student.type(text)
    student.press("Enter")
    student.part("✓ Right" if text == "7" else "That multiplies them.")
    student.press("PageDown")


def homework_by_link(setup: Setup) -> None:
    teacher = Visitor(setup)
    teacher.open(teacher.site + fragment(lesson="sums", step="one", text=SUMS))
    teacher.click("Teach and export")
    teacher.click("File")
    teacher.click("Set homework…")
    teacher.picture("set-homework")
    command = [setup.vecbook, "homework", fragment(lesson="sums", step="one", text=SUMS), "--count", "3", "--site", ""]
    link = subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()
    teacher.click("Copy link")
    assert unpacked(teacher.copied())["texts"] == {"sums": SUMS}

    student = Visitor(setup, (390, 760))
    student.open(student.site + link)
    student.click("Your first and last name")
    student.type("=Ana")
    student.press("Enter")
    answer(student, 1, "12")
    student.open(student.site + link)
    student.until("a homework goes on where it was stopped", lambda: student.sees("Question 2 of 3"))
    check_with_axe(student, "a homework")
    answer(student, 2, "7")
    answer(student, 3, "7")
    student.click("Copy my result")
    student.picture("hand-in")
    result = student.copied()

    teacher.resize(1280, 800)
    teacher.open(teacher.site)
    for button in ("File", "Class results…", "Choose files…"):
        teacher.click(button)
    teacher.choose_file("mail.txt", f"{result}\n{result[:60]}".encode())
    teacher.until(
        "a result counts beside a damaged one", lambda: teacher.sees("=Ana, 2 of 3") and teacher.sees("line 2")
    )
    teacher.picture("class-results")
    teacher.click("Save as CSV…")
    teacher.click("Download")
    table = list(csv.reader(io.StringIO(teacher.downloaded("results.csv").decode("utf-8-sig"))))
    assert table[1] == ["'=Ana", "2", "3", "0", "1", "1", "[1] 12"], table
    teacher.click("Present mistake 1")
    teacher.until(
        "the class's mistake is presented", lambda: teacher.sees("Hide answers") and teacher.sees("multiplies")
    )
    teacher.press("Escape")


def homework_in_a_course(setup: Setup) -> None:
    lesson, package = setup.root / "sums.md", setup.root / "sums.zip"
    lesson.write_text(SUMS)
    environment = {**os.environ, "VECBOOK_SITE": str(setup.root / FOLDER)}
    command = [setup.vecbook, "homework", str(lesson), "--count", "3", "-o", str(package)]
    subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(package) as archive:
        archive.extractall(setup.root / "package")
    shutil.copy(setup.packages / "scorm-again/dist/scorm12.js", setup.root)
    student = Visitor(setup)

    def enter(saved: str) -> None:
        (
            setup.root / "lms.html"
        ).write_text(f"""<!doctype html><body data-saved="{html.escape(saved)}" style="margin: 0">
            <script src="scorm12.js"></script><script>
            window.API = new Scorm12API({{logLevel: 5}});
            API.loadFromJSON({{cmi: {{core: {{student_name: "Ruiz, Ana"}}, suspend_data: document.body.dataset.saved}}}});
            window.refused = [];
            const set = API.LMSSetValue;
            API.LMSSetValue = (name, value) => set.call(API, name, value) === "true" || refused.push(name);
            </script><iframe src="package/index.html" width="1100" height="700" style="border: 0"></iframe>""")
        student.visit(f"{student.host}lms.html?{len(saved)}")
        student.driver.switch_to.frame(0)
        student.wait_for_start()

    enter("")
    answer(student, 1, "12")
    cmi = student.run("return JSON.parse(JSON.stringify(parent.API.cmi))")
    assert (cmi["core"]["lesson_status"], cmi["core"]["exit"]) == ("incomplete", "suspend"), cmi
    first = cmi["interactions"]["0"]
    assert (first["id"], first["student_response"], first["result"]) == ("1-sums-sum", "12", "wrong"), first

    enter(cmi["suspend_data"])
    answer(student, 2, "7")
    answer(student, 3, "7")
    student.part("Ruiz, Ana, you got 2 of 3")
    cmi = student.run("return JSON.parse(JSON.stringify(parent.API.cmi))")
    assert (cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"]) == ("completed", "67"), cmi
    assert student.run("return parent.refused") == []
    student.driver.switch_to.default_content()
    student.run("document.querySelector('iframe').src = 'about:blank'")
    student.until("a course gets each answer, the score and the end", lambda: student.run("return API.isTerminated()"))
