"""A reader who writes a rule on the site."""

from student_checks import check_with_axe
from touch_checks import PHONE
from visitor import Setup, Visitor, fragment

STEP = fragment(lesson="reflection", step="write-bounce")
BOX = "Rule bounce"


def write(reader: Visitor, text: str) -> None:
    reader.click(BOX)
    reader.press("Control+a")
    reader.type(text)


def a_rule(setup: Setup) -> None:
    reader = Visitor(setup)
    reader.open(reader.site + STEP)
    write(reader, "-v")
    reader.until("a wrong rule is told where it fails", lambda: reader.sees("it should be"))
    reader.click("Show where it fails")
    reader.until("its failure is a figure", lambda: reader.sees("Yours is wrong here"))
    reader.picture("failure-of-a-rule")
    check_with_axe(reader, "a rule's failure")
    write(reader, "v-n*v.dot(n)*2")
    reader.until("a right rule passes", lambda: reader.sees("Right, in all"))
    reader.open(reader.site + STEP)
    reader.until("the rule is kept", lambda: reader.part(BOX)["value"] == "v-n*v.dot(n)*2")


def a_rule_on_a_phone(setup: Setup) -> None:
    reader = Visitor(setup, PHONE)
    reader.open(reader.site + STEP)
    reader.run("document.querySelector('#mirror textarea').focus()")
    reader.resize(PHONE[0], 420)
    reader.until("a rule's box stays above the keyboard", lambda: reader.has_in_sight(BOX))
    reader.picture("rule-keyboard")
