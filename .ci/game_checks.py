"""A game on the site: its keys, its pointer, its touch controls, its link and its file."""

import re

from student_checks import check_with_axe, tab_to
from touch_checks import PHONE
from visitor import KEYS, TOUCH, Host, Point, Setup, Visitor, fragment

# The verdict gives the states in words that a screen reader says as they are written.
TEXT = """# Game
## One
```scene
view (-8, -6) to (8, 6)
play t for ever
state P = (0, 0)
state steps = 0
state shots = 0
state both = 0
state clicks = 0
circle P radius 0.5 filled
say "Steps {{steps}} shots {{shots}} both {{both}} clicks {{clicks}} end"
```
```loop
P += keys * dt
if keys.x > 0:
    steps += 1
if fire:
    shots += 1
if fire and keys.x > 0:
    both += 1
if click and pointer.x > 0:
    clicks += 1
```
"""
GAME = fragment(lesson="game", step="one", text=TEXT)
WORDS = "return [...document.querySelectorAll('#mirror p')].map((part) => part.textContent).join(' | ')"


def counts(player: Visitor) -> dict[str, int]:
    """The counts in the verdict. They are up to date only while the game is paused."""
    verdict = re.search(r"Steps.*?end", player.run(WORDS))
    assert verdict, player.run(WORDS)
    return {name.lower(): int(count) for name, count in re.findall(r"([A-Za-z]+)\W*(\d+)", verdict[0])}


def hold(player: Visitor, *names: str) -> None:
    """Holds some keys down for about half a second."""
    keys = [KEYS.get(name, name) for name in names]
    for stroke in ("keyDown", "keyUp"):
        player.act({"type": "key", "id": "keys", "actions": [{"type": stroke, "value": key} for key in keys]})
        player.frames(26)


def pause(player: Visitor) -> dict[str, int]:
    player.press("Escape")
    player.until("", lambda: player.sees("Paused"))
    return counts(player)


def right_of_middle(player: Visitor) -> Point:
    left, top, right, bottom = player.part("A figure")["box"]
    return left + (right - left) * 0.75, (top + bottom) / 2


def a_game(setup: Setup) -> None:
    player = Visitor(setup)
    player.open(player.site + GAME)
    player.until("a game waits for its player", lambda: player.sees("Start the game") and player.sees("Frame 0"))
    check_with_axe(player, "a game")
    hold(player, "Right")
    hold(player, " ")
    at = right_of_middle(player)
    player.drag(at, at)
    played = pause(player)
    assert played["steps"] > 5 and played["shots"] > 5 and (played["both"], played["clicks"]) == (0, 1), played
    player.until("keys and a click play it", lambda: True)
    player.picture("game")

    player.press("Control+k")
    link = player.copied().partition("#")[2]
    friend = Visitor(setup)
    friend.open(friend.site + "#" + link)
    friend.until("a link has the same play", lambda: counts(friend) == played)
    friend.click("New game")
    hold(friend, "d")
    own = pause(friend)
    friend.until("a friend plays a new game", lambda: own["steps"] > 5 and own["shots"] == 0)


def a_game_by_the_keyboard_alone(setup: Setup) -> None:
    """Here the mirror's button has the focus, and the canvas does not."""
    player = Visitor(setup)
    player.open(player.site + GAME)
    tab_to(player, "Play")
    player.press("Enter")
    player.until("", lambda: player.run("return 'game' in document.body.dataset"))
    hold(player, "Right", " ")
    assert player.sees("Pause") and not player.sees("Paused"), "Space has pressed the button"
    played = pause(player)
    player.until("keys are held while a button has the focus", lambda: played["both"] > 5)


def a_game_on_a_phone(setup: Setup) -> None:
    player = Visitor(setup, PHONE)
    player.open(player.site + GAME)
    at = right_of_middle(player)
    player.swipe((at, at))
    player.until(
        "a tap starts a game",
        lambda: player.sees("Fire") and player.sees("Pause") and not player.sees("Start the game"),
    )
    player.swipe((at, at))
    fingers = [player.centre("Right"), player.centre("Fire")]
    assert player.part("Up")["box"][1] >= player.part("A figure")["box"][3], "the controls cover the figure"
    player.picture("game-phone")
    # A script sends these, as Chromium's emulated touches stop working after two at once.
    for event in ("touchstart", "touchend"):
        player.run(TOUCH, event, fingers)
        player.frames(12)
    played = pause(player)
    assert played["both"] > 0 and played["clicks"] == 2, played
    player.until("two fingers steer and fire at once, and each tap is one click", lambda: True)


def a_game_in_one_file(setup: Setup) -> None:
    author = Visitor(setup)
    author.open(author.site + GAME)
    for button in ("Teach and export", "File", "Embed, or save", "The figure alone", "Download"):
        if button != "Teach and export" or author.sees(button):
            author.click(button)
    path = setup.root / "game.html"
    path.write_bytes(author.downloaded("game-one.html"))

    Host.online = False
    author.open(path.as_uri())
    hold(author, "Right")
    played = pause(author)
    author.until("one file plays from the disk", lambda: played["steps"] > 5)
    author.picture("game-in-one-file")
    Host.online = True


# Notes how long the page's script takes in each animation frame.
TIME_FRAMES = """
window.frameTimes = [];
const [request, now] = [window.requestAnimationFrame, performance.now.bind(performance)];
let clock = now();
performance.now = () => clock;
window.requestAnimationFrame = (run) => request((time) => {
    clock += 1000 / 60;
    const start = now();
    run(time);
    frameTimes.push(now() - start);
});
"""


def measure_marbles(setup: Setup) -> None:
    """Times the frames of the marble box with 200 marbles. The times depend on the machine, and are not checked.

    With no graphics card the browser paints far less often than 60 times a second, and each paint would run several
    of the loop's frames. So the page's clock is made to go on by a sixtieth of a second in each.
    """
    places = [(0.55 * (index % 20) - 5.3, 4.6 - 0.55 * (index // 20), index % 7 - 3) for index in range(200)]
    marbles = ", ".join(f"Marble(({x:.2f}, {y:.2f}), ({speed}, 0), 0)" for x, y, speed in places)
    link = fragment(lesson="marble-box", step="game", time=0.02, recording=f"0: set marbles = [{marbles}]")
    player = Visitor(setup, (1440, 900))
    player.open(player.site + link)
    player.click("Play")
    player.run(TIME_FRAMES)
    times = sorted(player.until("", lambda: player.run("return frameTimes.length > 120 && frameTimes.slice(20, 120)")))
    player.picture("marbles")
    print(f"a frame with 200 marbles takes {times[50]:.1f} ms of script, and {times[95]:.1f} ms at the 95th percentile")
