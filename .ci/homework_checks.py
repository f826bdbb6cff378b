"""A homework on the site: by a link, in a course system, and as a class's results."""

import base64
import csv
import html
import io
import json
import os
import shutil
import subprocess
import zipfile
import zlib
from pathlib import Path
from typing import Any

from student_checks import check_with_axe
from visitor import FOLDER, Setup, Visitor, fragment, unpacked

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


def answer(student: Visitor, number: int, text: str) -> None:
    student.part(f"Question {number} of 3")
    student.click("Your answer")
    student.type(text)
    student.press("Enter")
    student.part("✓ Right" if text == "7" else "That multiplies them.")
    student.press("PageDown")


def start(student: Visitor, name: str) -> None:
    student.click("Your first and last name")
    student.type(name)
    student.press("Enter")


def with_name(result: str, name: str) -> str:
    """The same result from another student."""
    packed = zlib.compress(json.dumps({**unpacked(result), "name": name}).encode())
    return f"vecbook-result-1/x/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}/end"


def homework_by_link(setup: Setup) -> None:
    teacher = Visitor(setup)
    teacher.open(teacher.site + fragment(lesson="sums", step="one", text=SUMS))
    teacher.click("Teach and export")
    teacher.click("File")
    teacher.click("Set homework…")
    teacher.picture("set-homework")
    teacher.click("Copy link")
    set_link = teacher.copied()
    assert "What is 3 + 4?" in unpacked(set_link)["texts"]["sums"]
    command = [setup.vecbook, "homework", fragment(lesson="sums", step="one", text=SUMS), "--count", "3", "--site", ""]
    link = subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    student = Visitor(setup, (390, 760))
    student.open(student.site + link)
    start(student, "=Ana")
    answer(student, 1, "12")
    student.open(student.site + link)
    student.part("Your first and last name")
    student.until(
        "a homework asks who is there, and shows nothing of the last student", lambda: not student.sees("Ana")
    )
    start(student, "=Ana")
    student.until("a homework goes on where it was stopped", lambda: student.sees("Question 2 of 3"))
    check_with_axe(student, "a homework")
    answer(student, 2, "7")
    answer(student, 3, "7")
    student.click("Copy my result")
    student.picture("hand-in")
    result = student.copied()

    teacher.resize(1280, 800)
    a_class_is_kept(teacher, set_link, result)


def a_class_is_kept(teacher: Visitor, set_link: str, result: str) -> None:
    def open_results() -> None:
        teacher.open(teacher.site)
        teacher.click("File")
        teacher.click("Class results…")

    open_results()
    teacher.click("Send again…")
    teacher.run(
        "[...document.querySelectorAll('#mirror [role=dialog] button')].find((own) => own.textContent === 'Copy link').focus()"
    )
    teacher.press("Enter")
    teacher.until("a homework is sent again after a reload", lambda: teacher.copied() == set_link)

    names = [
        "Zoë",
        "Nguyễn Thị Ngọc",
        "王小明",
        "محمد عبد الله",
        "דנה כהן",
        "प्रिया शर्मा",
        "Álvaro " + "de la Torre " * 4 + "Ruiz",
    ]
    others = "\n".join(with_name(result, name) for name in names)
    teacher.click("Choose files…")
    teacher.choose_file("mail.txt", f"{result}\n{result[:60]}\n{others}".encode())
    teacher.until(
        "a result counts beside a damaged one", lambda: teacher.sees("=Ana, 2 of 3") and teacher.sees("line 2")
    )
    open_results()
    teacher.until("results outlast a reload", lambda: teacher.sees("Sums · 8 students"))
    teacher.picture("class-results")
    check_with_axe(teacher, "a class's results")
    teacher.click("Save as CSV…")
    teacher.click("Semicolon")
    teacher.click("Download")
    table = list(csv.reader(io.StringIO(teacher.downloaded("Sums.csv").decode("utf-8-sig")), delimiter=";"))
    assert table[1][:7] == ["'=Ana", "2", "3", "0", "1", "1", "[1] 12"], table
    assert [row[0][:3] for row in table[2:5]] == ["Álv", "Ngu", "Zoë"], table

    teacher.resize(1280, 1000)
    teacher.click("Present mistake 1")
    teacher.until(
        "the class's mistake is presented", lambda: teacher.sees("Hide answers") and teacher.sees("multiplies")
    )
    teacher.press("PageDown", "PageDown")
    teacher.until("", lambda: teacher.run("return !document.fullscreenElement"))
    teacher.frames(30)
    teacher.until("the results come back with no names", lambda: teacher.sees("Show names") and not teacher.sees("Ana"))

    teacher.click("Save class…")
    teacher.click("Download")
    saved = teacher.downloaded("class.json")
    colleague = Visitor(teacher.setup)
    colleague.open(colleague.site)
    colleague.press("Control+o")
    colleague.choose_file("class.json", saved)
    colleague.until("a saved class opens on another device", lambda: colleague.sees("王小明, 2 of 3"))


def unpack_package(setup: Setup) -> None:
    """Sets a homework for a course system, and unpacks it as `package`."""
    lesson, package = setup.root / "sums.md", setup.root / "sums.zip"
    lesson.write_text(SUMS)
    environment = {**os.environ, "VECBOOK_SITE": str(setup.root / FOLDER)}
    command = [setup.vecbook, "homework", str(lesson), "--count", "3", "-o", str(package)]
    subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(package) as archive:
        archive.extractall(setup.root / "package")


def homework_in_a_course(setup: Setup) -> None:
    unpack_package(setup)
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
    assert student.sees("has been delivered") and student.sees("Copy my result")
    cmi = student.run("return JSON.parse(JSON.stringify(parent.API.cmi))")
    assert (cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"]) == ("completed", "67"), cmi
    assert student.run("return parent.refused") == []
    student.driver.switch_to.default_content()
    student.run("document.querySelector('iframe').src = 'about:blank'")
    student.until("a course gets each answer, the score and the end", lambda: student.run("return API.isTerminated()"))


def homework_in_moodle(setup: Setup) -> None:
    unpack_package(setup)
    shutil.copy(Path(__file__).with_name("moodle_stand_in.js"), setup.root)
    (setup.root / "moodle.html").write_text("""<!doctype html><body style="margin: 0">
        <script src="moodle_stand_in.js"></script>
        <iframe src="package/index.html" width="1100" height="700" style="border: 0"></iframe>""")

    def enter() -> Visitor:
        student = Visitor(setup)
        student.visit(student.host + "moodle.html")
        student.driver.switch_to.frame(0)
        student.wait_for_start()
        return student

    def leave_and_come_back(student: Visitor) -> None:
        """Sends the events of a page that Back restores, as a driven browser does not keep pages."""
        for kind in ("pagehide", "pageshow"):
            student.run("dispatchEvent(new PageTransitionEvent(arguments[0], {persisted: true}))", kind)

    def check_server(student: Visitor, what: str) -> None:
        student.until(what, lambda: student.sees("has been delivered"))
        server: dict[str, Any] = student.run("return parent.moodle.server")
        core = [server[f"cmi.core.{name}"] for name in ("score.raw", "score.min", "score.max", "lesson_status", "exit")]
        assert core == [67, 0, 100, "completed", "suspend"], server
        answers = [
            [server[f"cmi.interactions.{index}.{name}"] for name in ("id", "type", "student_response", "result")]
            for index in range(3)
        ]
        wanted = [("1-sums-sum", "12", "wrong"), ("2-sums-sum", "7", "correct"), ("3-sums-sum", "7", "correct")]
        assert answers == [[name, "fill-in", given, result] for name, given, result in wanted], server
        assert "cmi.interactions.3.id" not in server and None not in unpacked(server["cmi.suspend_data"])["answers"]

    student = enter()
    answer(student, 1, "12")
    leave_and_come_back(student)
    answer(student, 2, "7")
    assert student.run("return parent.moodle.server['cmi.core.score.raw']") == 33
    student.run("parent.moodle.isOnline = false")
    answer(student, 3, "7")
    student.until("a failed commit is not called delivered", lambda: student.sees("has not received"))
    student.picture("not-delivered")
    student.click("Copy my result")
    assert unpacked(student.copied())["answers"][1:] == ["right", "right"]
    student.run("parent.moodle.isOnline = true")
    student.click("Try to send them again")
    check_server(student, "a second try delivers every value of the failed commit")

    student = enter()
    student.run("parent.moodle.startsAgain = false")
    answer(student, 1, "12")
    leave_and_come_back(student)
    answer(student, 2, "7")
    answer(student, 3, "7")
    student.until("a course that has finished is not said to have the score", lambda: student.sees("has not received"))
    student.run("parent.moodle.startsAgain = true; document.body.classList.remove('started'); location.reload()")
    student.driver.switch_to.default_content()
    student.driver.switch_to.frame(0)
    student.wait_for_start()
    check_server(student, "the answers that were kept are delivered on the next visit")
