"""A student who shows their working on the site, and who finishes a half-worked example."""

from student_checks import check_with_axe
from touch_checks import PHONE
from visitor import Setup, Visitor, fragment

BOX = "Your working"
ANNOUNCED = "return document.getElementById('announcements').textContent"
LESSON = """# Working
## One
A step.
```question bounce
v = (3, -4)
n = (0.6, 0.8)
arrow v to (0, 0)
ask "{{v}} hits a wall whose unit normal is {{n}}. Find the velocity after the bounce."
answer vector v - 2 * dot(v, n) * n
mistake -v "That is straight back."
```
"""
QUESTION = fragment(lesson="working", step="one", text=LESSON, practice=True)


def has_keyboard(student: Visitor, name: str) -> bool:
    return bool(student.run("return document.activeElement.getAttribute('aria-label')") == name)


def write_line(student: Visitor, line: str) -> None:
    student.type(line)
    student.until("", lambda: student.part(BOX)["value"].endswith(line))
    student.press("Enter")
    student.until("", lambda: student.part(BOX)["value"].endswith("\n"))


def a_working(setup: Setup) -> None:
    student = Visitor(setup)
    student.open(student.site + QUESTION)
    student.click("Show my working")
    student.click(BOX)
    student.until("", lambda: has_keyboard(student, BOX))
    write_line(student, "dot(v, n) = 1.8 + 3.2 = 5")
    student.until("a wrong line is announced", lambda: "Line 1: Wrong" in student.run(ANNOUNCED))
    write_line(student, "r = v - 2 dot(v, n) n = (-3, -12)")
    student.until("a line follows from the slip", lambda: student.sees("Line 2: Follows"))
    student.picture("working")
    check_with_axe(student, "a working")
    student.click("Check")
    student.until("the method is called right", lambda: student.sees("Your method is right"))
    student.open(student.site + QUESTION)
    student.until("the working is kept", lambda: "1.8 + 3.2" in student.part(BOX)["value"])


def an_example_on_a_phone(setup: Setup) -> None:
    student = Visitor(setup, PHONE)
    student.open(student.site + fragment(lesson="reflection", step="worked", example=True))
    student.click("Line 1, gap 1")
    student.until("", lambda: has_keyboard(student, "Line 1, gap 1"))
    student.until("a gap has the row of keys", lambda: student.sees("Square root"))
    student.type("5")
    student.until("", lambda: student.part("Line 1, gap 1")["value"] == "5")
    student.press("Enter")
    student.until("a filled gap is checked", lambda: student.sees("Line 1: Right"))
    student.until("Enter goes on to the next gap", lambda: has_keyboard(student, "Line 2, gap 1"))
    student.picture("example-on-a-phone")
