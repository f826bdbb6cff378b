"""Plays the exported Python and GDScript of every step that has a loop, and compares their states with Vecbook's.

Usage: games.py PATH/TO/vecbook [LESSON ...]
With no lesson, it plays them all. Needs godot3-server, and pygame in this Python.

Each game is played twice with the same scripted input and random numbers. First each single frame is run from Vecbook's
own state, and must give Vecbook's next. Then the game runs freely, and may part from Vecbook only through rounding.
"""

import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import pygame
from exported_games import (
    Play,
    PythonGame,
    State,
    Value,
    export,
    play,
    random_numbers,
    scripted_input,
    vecbook_output,
)

SECONDS = 8
SAMPLES = ["tests/samples/games.md", "tests/samples/loops.md", "tests/samples/units.md", "../shared/lessons/loop.md"]
# A reader's own rule and lines, which the export must hold.
READERS_GAME = [
    *("pong", "--step", "game"),
    *("--write", "bounce=# Turn it back.\nback = v\nback -= 2 * n * v.dot(n)\nreturn back"),
    *("--write", "move=step = v  # For a whole second.\nstep *= dt\nP += step"),
]
# No more than this share of a game's frames may have a comparison on its boundary.
MAX_BOUNDARY_SHARE = 0.02
HELD_KEYS = [pygame.K_d, pygame.K_UP, pygame.K_SPACE]


@dataclass(frozen=True)
class Precision:
    """How far a number may be from Vecbook's, and how far rounding can move one. Both are shares of its size, or of 1."""

    tolerance: float
    rounding: float


PRECISION = {"python": Precision(1e-9, 1e-14), "gdscript": Precision(1e-4, 1e-6)}


@dataclass
class Game:
    name: str
    ours: Play
    seed: int
    controls: list[dict[str, Any]]
    code: dict[str, str]


@dataclass
class Results:
    """The state after each frame that is run from Vecbook's, and the state before and after each frame of a free run."""

    single: list[State]
    free: list[State]


def leaves(value: Value, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each number, word and truth in a state, and the length of each list, with the way to it."""
    if isinstance(value, dict):
        for name, own in value.items():
            yield from leaves(own, name)
    elif isinstance(value, list):
        yield f"length of {path}", len(value)
        for index, item in enumerate(value):
            yield from leaves(item, f"{path}[{index}]")
    else:
        yield path, value


def differences(got: State, wanted: State, tolerance: float) -> set[str]:
    def is_near(a: Any, b: Any) -> bool:
        if isinstance(a, bool | str) or isinstance(b, bool | str) or a is None or b is None:
            return type(a) is type(b) and a == b
        return bool(abs(a - b) <= tolerance * max(1, abs(b)))

    own, other = dict(leaves(got)), dict(leaves(wanted))
    return {path for path in own | other if not is_near(own.get(path), other.get(path))}


def nudged(value: Value, size: float, chance: random.Random) -> Value:
    """A value as rounding might have left it. A whole number is exact in every language, so it stays."""
    if isinstance(value, dict):
        return {name: nudged(own, size, chance) for name, own in value.items()}
    if isinstance(value, list):
        return [nudged(item, size, chance) for item in value]
    is_rounded = isinstance(value, float) and not value.is_integer()
    return value + size * max(1, abs(value)) * chance.uniform(-1, 1) if is_rounded else value


def follows(python: PythonGame, game: Game, frame: int, before: State, after: State, precision: Precision) -> bool:
    """Whether each part of `after` is what the Python gives from `before`, or from a state within rounding of that."""
    chance, unexplained = random.Random(frame), None
    for attempt in range(100):
        python.load(nudged(before, precision.rounding, chance) if attempt else before, frame)
        different = differences(after, python.next_frame(game.controls[frame]), precision.tolerance)
        unexplained = different if unexplained is None else unexplained & different
        if not unexplained:
            return True
    return False


def judge(game: Game, language: str, results: Results) -> list[str]:
    """Prints how a game's results agree with Vecbook's, or gives its first failures."""
    ours, precision, failures = game.ours.states, PRECISION[language], []
    python, on_a_boundary = PythonGame(game.code["python"], game.ours), 0

    def failure(kind: str, frame: int, got: State) -> str:
        path = min(differences(got, ours[frame], precision.tolerance))
        values = [dict(leaves(state)).get(path) for state in (got, ours[frame])]
        return f"{language}: {game.name}: {kind} {frame}: {path} is {values[0]}, not {values[1]}"

    for frame, (got, wanted) in enumerate(zip(results.single, ours[1:], strict=True)):
        if differences(got, wanted, precision.tolerance):
            # On a boundary, rounding alone gives both results.
            if all(follows(python, game, frame, ours[frame], after, precision) for after in (got, wanted)):
                on_a_boundary += 1
            else:
                return [failure("single frame", frame + 1, got)]
    if on_a_boundary > MAX_BOUNDARY_SHARE * len(ours):
        failures.append(f"{language}: {game.name}: {on_a_boundary} frames are on a boundary, which is too many")
    pairs = enumerate(zip(results.free, ours, strict=True))
    parting = next((frame for frame, (got, wanted) in pairs if differences(got, wanted, precision.tolerance)), None)
    # Two names that share a value show only in a free run, where the game then differs from a fresh copy of itself.
    if parting is not None and not (
        parting > 0 and follows(python, game, parting - 1, results.free[parting - 1], results.free[parting], precision)
    ):
        failures.append(failure("free run, frame", parting, results.free[parting]))
    agreed = "throughout" if parting is None else f"for {parting - 1} frames"
    print(f"{language}: {game.name}: {len(ours) - 1} frames, {on_a_boundary} on a boundary; free run agrees {agreed}")
    return failures


def run_python(game: Game) -> Results:
    python, frames = PythonGame(game.code["python"], game.ours), range(len(game.ours.states) - 1)
    free = [python.start(game.seed)] + [python.next_frame(game.controls[frame]) for frame in frames]
    single = []
    for frame in frames:
        python.load(game.ours.states[frame], frame)
        single.append(python.next_frame(game.controls[frame]))
    return Results(single, free)


def held_direction(game: Game) -> list[int]:
    """What `keys` must be while right and up are held. The up key always points up the screen."""
    return [1, -1 if "Y_IS_UP = False" in game.code["python"] else 1]


def run_python_window(game: Game) -> None:
    """Runs the program's own main loop with D, Up and Space held, and drags its first handle. Then draws some of our states."""
    python = PythonGame(game.code["python"], game.ours)
    module = python.module
    # The handles of the latest picture, and the first handle of each picture.
    handles: list[Any] = []
    first_handles: list[Any] = []
    paint_handle = getattr(module, "paint_handle", print)

    def note_handle(at: Any, colour: Any) -> None:
        handles.append(at.copy())
        paint_handle(at, colour)

    module.paint_handle = note_handle

    def events() -> list[Any]:
        first_handles.append(handles[0] if handles else None)
        place = module.to_canvas(handles[0] if handles else module.VIEW_CENTRE) / module.CANVAS_SCALE
        handles.clear()
        if len(first_handles) == 2:
            return [pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT)]
        if len(first_handles) == 3:
            return [pygame.event.Event(pygame.MOUSEMOTION, pos=place + (9, 9))]
        return [pygame.event.Event(pygame.QUIT)] if len(first_handles) == 5 else []

    with (
        mock.patch("pygame.event.get", events),
        mock.patch("pygame.key.get_pressed", lambda: defaultdict(bool, dict.fromkeys(HELD_KEYS, True))),
        mock.patch("pygame.mouse.get_pressed", lambda: (True, False, False)),
        mock.patch("pygame.time.Clock", lambda: mock.Mock(tick=lambda _: 51)),
        mock.patch("pygame.quit"),
    ):
        module.main()
    assert module.frames_run == int(4 * 0.051 * game.ours.rate), f"{game.name}: ran {module.frames_run} frames"
    assert (list(module.keys), module.fire) == (held_direction(game), True), f"{game.name}: the keys were not read"
    assert "# The handle of" not in game.code["python"], f"{game.name}: a handle is left out"
    assert first_handles[1] is None or first_handles[1] != first_handles[4], f"{game.name}: the handle did not move"
    for frame in range(0, len(game.ours.states), len(game.ours.states) // 6 + 1):
        python.load(game.ours.states[frame], frame)
        module.draw()
    assert min(pygame.transform.average_color(module.canvas)[:3]) < 255, f"{game.name}: nothing was drawn"


# This takes the place of Godot's `randf`.
GODOT_RANDOM_NUMBERS = """
var test_numbers
var test_numbers_drawn = 0
func next_test_number():
\ttest_numbers_drawn += 1
\treturn test_numbers[(test_numbers_drawn - 1) % test_numbers.size()]
"""


def for_godot(game: Game, file: Path) -> dict[str, Any]:
    file.write_text(game.code["gdscript"].replace("randf()", "next_test_number()") + GODOT_RANDOM_NUMBERS, "utf-8")
    drawn = list(itertools.takewhile(lambda it: it[0] != game.ours.seeds[-1], random_numbers(game.seed)))
    drawn += itertools.islice(random_numbers(game.ours.seeds[-1]), 100)
    places = {seed: place for place, (seed, _) in enumerate(drawn)}
    return vars(game.ours) | {
        "file": file.name,
        "identifiers": game.ours.identifiers["gdscript"],
        "controls": game.controls,
        "numbers": [number for _, number in drawn],
        "numbers_drawn": [places[seed] for seed in game.ours.seeds],
        "seeds": None,
    }


def run_godot(games: list[Game], folder: Path) -> list[Results]:
    described = [for_godot(game, folder / f"game{index}.gd") for index, game in enumerate(games)]
    (folder / "games.json").write_text(json.dumps(described, ensure_ascii=False), "utf-8")
    (folder / "project.godot").write_text("")
    shutil.copy(Path(__file__).with_suffix(".gd"), folder / "all.gd")
    command = ["godot3-server", "--path", str(folder), "--fixed-fps", "60", "--script", "all.gd"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False, timeout=300)
    if done.returncode != 0 or "SCRIPT ERROR" in done.stderr:
        names = ", ".join(f"game{index}.gd is {game.name}" for index, game in enumerate(games))
        sys.exit(f"Godot failed:\n{done.stderr[:3000]}\n{names}")
    text = (folder / "results.json").read_text("utf-8")
    results = json.loads(text, object_hook=lambda it: float(it["number"]) if list(it) == ["number"] else it)
    for game, own in zip(games, results, strict=True):
        live = own["live"]
        assert abs(live["frames"] - 19 * game.ours.rate / 60) <= 1 + game.ours.rate / 60, f"{game.name}: {live}"
        assert (live["keys"], live["fire"]) == (held_direction(game), True), f"{game.name}: {live}"
        assert live["pointer_gap"] < 1e-3, f"{game.name}: {live}"
        assert own["draws"] >= 25, f"{game.name}: Godot drew {own['draws']} times"
    return [Results(own["single"], own["free"]) for own in results]


def steps_with_a_loop(vecbook: str, lessons: list[str], home: Path) -> Iterator[list[str]]:
    built_in = [lesson["id"] for lesson in json.loads(vecbook_output(vecbook, ["list", "--json"], home))]
    for lesson in lessons or built_in + [sample for sample in SAMPLES if Path(sample).exists()]:
        [listed] = json.loads(vecbook_output(vecbook, ["list", lesson, "--json"], home))
        yield from ([lesson, "--step", step["id"]] for step in listed["steps"] if step.get("loop"))
    if not lessons or READERS_GAME[0] in lessons:
        yield READERS_GAME


def prepare(vecbook: str, step: list[str], home: Path) -> Game:
    name = f"{Path(step[0]).stem} {step[2]}" + (" with a reader's text" if step == READERS_GAME else "")
    home = Path(tempfile.mkdtemp(dir=home))
    rate = play(vecbook, step, "seed 0", 0, home).rate
    recording, controls = scripted_input(rate, round(SECONDS * rate), random.Random(name))
    code = {"python": export(vecbook, step, home / "game.py"), "gdscript": export(vecbook, step, home / "game.gd")}
    if step == READERS_GAME:
        assert all("# Turn it back." in own and "step *= dt" in own for own in code.values()), "no reader's text"
    seed = int(recording.split(";")[0].removeprefix("seed "))
    return Game(name, play(vecbook, step, recording, SECONDS, home), seed, controls, code)


def main() -> int:
    vecbook, failures = sys.argv[1], []
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        folder = Path(name)
        games = list(
            pool.map(lambda it: prepare(vecbook, it, folder), steps_with_a_loop(vecbook, sys.argv[2:], folder))
        )
        in_godot = pool.submit(run_godot, games, folder)
        for game in games:
            failures += judge(game, "python", run_python(game))
            run_python_window(game)
        for game, results in zip(games, in_godot.result(), strict=True):
            failures += judge(game, "gdscript", results)
    print("\n".join(failures) or f"{len(games)} games agree in both languages")
    return 1 if failures or not games else 0


if __name__ == "__main__":
    sys.exit(main())
