"""Uses the built site in Chromium, Firefox and WebKit. The last two need a display."""

import argparse
import gzip
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import game_checks
import homework_checks
import rule_checks
import site_checks
import student_checks
import touch_checks
import working_checks
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from visitor import FOLDER, Host, Setup, Visitor, launch

MAX_PROGRAM = 5_000_000
MAX_FIRST_PAGE = 100_000
CHECKS: list[Callable[[Setup], None]] = [
    site_checks.plain_pages,
    site_checks.a_lesson,
    site_checks.ones_own,
    site_checks.one_current_version,
    site_checks.downloads_and_copies,
    site_checks.two_tabs,
    rule_checks.a_rule,
    rule_checks.a_rule_on_a_phone,
    working_checks.a_working,
    working_checks.an_example_on_a_phone,
    touch_checks.a_tablet,
    touch_checks.a_phone,
    student_checks.the_first_screen,
    student_checks.a_screen_reader,
    student_checks.one_file,
    student_checks.embedded,
    homework_checks.homework_by_link,
    homework_checks.homework_in_a_course,
    homework_checks.homework_in_moodle,
    game_checks.a_game,
    game_checks.a_game_by_the_keyboard_alone,
    game_checks.a_game_in_one_file,
    game_checks.a_game_on_a_phone,
    touch_checks.a_pinch,
]
# To keep the run short, these are left to one browser. The other checks use keys, touch, storage and files in all three.
ONLY_IN_CHROMIUM: list[Callable[[Setup], None]] = [
    site_checks.ones_own,
    site_checks.one_current_version,
    site_checks.two_tabs,
    rule_checks.a_rule,
    working_checks.a_working,
    working_checks.an_example_on_a_phone,
    student_checks.embedded,
    homework_checks.homework_by_link,
    homework_checks.homework_in_a_course,
    homework_checks.homework_in_moodle,
    game_checks.a_game_by_the_keyboard_alone,
    game_checks.a_game_in_one_file,
]


def measure_first_page(setup: Setup, driver: webdriver.Chrome) -> None:
    """The host compresses nothing. The time is printed and not checked, as it depends on the machine."""
    reader = Visitor(setup)
    network = {"offline": False, "latency": 40, "downloadThroughput": 5e6 / 8, "uploadThroughput": -1}
    driver.execute_cdp_cmd("Network.enable", {})
    driver.execute_cdp_cmd("Network.emulateNetworkConditions", network)
    reader.visit(reader.site)
    script = """const entries = performance.getEntries().filter((entry) => entry.responseEnd);
        const figure = entries.find((entry) => entry.name.endsWith("-1.svg"));
        const needed = entries.filter((entry) => entry.responseEnd <= figure.responseEnd);
        return [figure.responseEnd, needed.reduce((sum, entry) => sum + entry.transferSize, 0)]"""
    milliseconds, size = reader.run(script)
    print(f"at 5 Mbit/s, the first page has its figure after {milliseconds:.0f} ms and {size:,} bytes")
    assert size < MAX_FIRST_PAGE
    driver.execute_cdp_cmd("Network.emulateNetworkConditions", {**network, "latency": 0, "downloadThroughput": -1})


def run_checks(browser: str, waiting: list[Callable[[Setup], None]], arguments: argparse.Namespace) -> None:
    """Starts a browser and runs the checks in it, taking each off the list once it has passed."""
    Host.online, Host.script = True, ""
    Host.released.set()
    with tempfile.TemporaryDirectory() as name, launch(browser, Path(name) / "downloads") as driver:
        setup = Setup(browser, driver, Path(name), arguments.vecbook, arguments.packages, arguments.pictures)
        shutil.copytree(arguments.site, setup.root / FOLDER)
        (setup.root / "downloads").mkdir(exist_ok=True)
        if isinstance(driver, webdriver.Chrome):
            measure_first_page(setup, driver)
            game_checks.measure_marbles(setup)
        while waiting:
            waiting[0](setup)
            del waiting[0]


def run_checks_through_crashes(browser: str, arguments: argparse.Namespace) -> None:
    """Runs the checks, and starts WebKit again if it crashes, for one more try at the check that it was on.

    WebKit on Linux now and then crashes inside its JavaScript engine, or traps an access outside the program's memory,
    on a page that passes on every other load. A fault of ours comes on both tries, and in the other browsers too.
    """
    waiting = [check for check in CHECKS if check.__name__ in arguments.checks]
    if browser != "chromium" and not arguments.everywhere:
        waiting = [check for check in waiting if check not in ONLY_IN_CHROMIUM]
    crashed_on = None
    while waiting:
        try:
            run_checks(browser, waiting, arguments)
        except (AssertionError, WebDriverException) as error:
            is_a_crash = isinstance(error, WebDriverException) or "Out of bounds memory access" in str(error)
            if browser != "webkit" or not is_a_crash or not waiting or waiting[0] is crashed_on:
                raise
            crashed_on = waiting[0]
            print(f"webkit: starting again for {crashed_on.__name__} after: {error}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("vecbook")
    parser.add_argument("packages", type=Path, help="a node_modules that has axe-core and scorm-again")
    parser.add_argument("--browsers", nargs="+", default=["chromium", "firefox", "webkit"])
    parser.add_argument("--checks", nargs="+", default=[check.__name__ for check in CHECKS])
    parser.add_argument("--everywhere", action="store_true", help="run every check in every browser")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    arguments = parser.parse_args()

    files = [*arguments.site.glob("*.js"), *arguments.site.glob("*.wasm")]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    print(f"the program is {size:,} bytes gzipped")
    assert size <= MAX_PROGRAM
    for browser in arguments.browsers:
        started = time.monotonic()
        run_checks_through_crashes(browser, arguments)
        print(f"{browser} took {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
