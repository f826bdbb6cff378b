"""The notebook under a finger."""

from site_checks import locate
from visitor import Setup, Visitor, fragment

PHONE = (390, 760)


def a_tablet(setup: Setup) -> None:
    reader = Visitor(setup, (820, 1000))
    reader.open(reader.site + fragment(lesson="reflection", step="flipping-fails"))
    at = locate(reader)
    reader.swipe((at(-4, 2), at(-2, 4)))
    reader.until("a finger drags v", lambda: reader.link().get("set") == {"v": "(2, -4)"})

    text = '# Space\n## One\n```scene\ndrag v = (0, 3, 3) colour blue\narrow v label ""\n```\n'
    reader.open(reader.site + fragment(lesson="space", step="one", text=text, view="side"))
    x, y = reader.centre("Height of v")
    reader.swipe(((x, y), (x, y + 120)))
    reader.until("a finger lowers a vector in space", lambda: reader.link().get("set", {}).get("v", "")[:6] == "(0, 3,")
    reader.swipe(((420, 200), (520, 250)))
    reader.until("a finger turns the figure", lambda: reader.link().get("view") not in (None, "90,0"))


def a_phone(setup: Setup) -> None:
    reader = Visitor(setup, PHONE)
    reader.open(reader.site + fragment(lesson="reflection", step="twice"))
    assert reader.has_in_sight("Try it: ") and reader.has_in_sight("Undo")
    at = locate(reader)
    reader.swipe((at(-4, 2), at(-3, 4)))
    reader.until("a goal and its success are in sight on a phone", lambda: reader.has_in_sight("That’s it. "))
    reader.picture("phone")

    sliders = "".join(f"slider {name} = 1 from 0 to 9\n" for name in "abcdefg")
    text = f"# Sliders\n## One\n```scene\nplay t for 2\n{sliders}arrow (a, b + c + d + e + f + g + t)\n```\n"
    reader.open(reader.site + fragment(lesson="sliders", step="one", text=text))
    assert reader.has_in_sight("Time")
    sliders_box = "return [...document.querySelectorAll('#mirror [type=range]')][2].getBoundingClientRect().toJSON()"
    box = reader.run(sliders_box)
    x, y = box["right"] - 30, box["top"] + box["height"] / 2
    reader.swipe(((x, y), (x + 3, y - 42)))
    scrolled = "return Number(document.querySelector('#mirror [data-scroll]:not([data-scroll^=\"0,\"])') !== null)"
    reader.until("a swipe over a slider scrolls", lambda: reader.run(scrolled))
    assert reader.run("return [...document.querySelectorAll('#mirror [type=range]')].slice(1).every(s => s.value == 1)")

    reader.open(reader.site + fragment(lesson="dot-product", step="recap", practice=True))
    reader.click("Your answer")
    reader.resize(PHONE[0], 380)
    reader.until("a field stays above the keyboard", lambda: reader.has_in_sight("Your answer"))
    assert reader.part("Square root")["box"][3] <= 380, "the row of keys is above the keyboard"
    reader.picture("keyboard")
    reader.type("99")
    reader.resize(*PHONE)
    reader.press("Enter")
    reader.until("a verdict comes into sight", lambda: reader.has_in_sight("That is not one of the usual slips"))
    reader.picture("phone-practice")


def a_pinch(setup: Setup) -> None:
    """It is the last check, as Chromium's emulated touches stop working after one."""
    reader = Visitor(setup, (820, 1000))
    reader.open(reader.site + fragment(lesson="reflection", step="flipping-fails"))
    at = locate(reader)
    reader.swipe((at(1, -2), at(0.75, -2)), (at(3, -2), at(3.25, -2)))

    def growth() -> float:
        zoomed = locate(reader)
        return (zoomed(0, 0)[0] - zoomed(-4, 2)[0]) / (at(0, 0)[0] - at(-4, 2)[0])

    reader.until("a pinch from 2 to 2.5 units zooms by about a quarter", lambda: 1.05 < growth() < 1.35)
