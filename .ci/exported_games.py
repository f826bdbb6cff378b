"""Exports a step as a game, plays it in Vecbook, and loads the exported Python. `games.py` and a benchmark use this."""

import json
import math
import os
import random
import subprocess
import types
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from pygame import Vector2, Vector3

# A value is a number, a word, a truth or a list. A vector, a segment and a record are each the list of their parts.
Value = Any
State = dict[str, Value]
LIST = "list of "
NO_INPUT: dict[str, Any] = {"keys": [0, 0], "fire": False, "pointer": [0, 0], "click": False}


def random_numbers(seed: int) -> Iterator[tuple[int, float]]:
    """Vecbook's random numbers, each with the seed that it comes from."""
    while True:
        state = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield seed, ((mixed ^ mixed >> 31) >> 11) / 2**53
        seed = state


def vecbook_output(vecbook: str, arguments: list[str], home: Path, may_fail: bool = False) -> str:
    """Runs Vecbook with a `home` of its own, so that nobody's stored rules are exported."""
    settings = {"HOME": str(home), "XDG_DATA_HOME": str(home)}
    done = subprocess.run(
        [vecbook, *arguments], env=os.environ | settings, capture_output=True, text=True, check=False, timeout=120
    )
    if done.returncode != 0 and not (may_fail and done.stdout):
        raise SystemExit(f"vecbook {' '.join(arguments)[:300]} failed:\n{done.stderr}")
    return done.stdout


def export(vecbook: str, step: list[str], file: Path) -> str:
    vecbook_output(vecbook, ["export", *step, "-o", str(file)], file.parent)
    return file.read_text(encoding="utf-8")


def scripted_input(rate: float, frames: int, chance: random.Random) -> tuple[str, list[dict[str, Any]]]:
    """A recording that changes the controls every few frames, and the controls that each frame then sees."""
    entries, seen, controls = [f"seed {chance.getrandbits(64)}"], [], NO_INPUT
    for frame in range(frames):
        controls = {**controls, "click": False}
        if chance.random() < 4 / rate:
            keys = [chance.choice([-1, 0, 1]), chance.choice([-1, 0, 0, 1])]
            # Godot's 32-bit vectors hold these places exactly.
            pointer = [chance.randint(-640, 640) / 128, chance.randint(-512, 512) / 128]
            controls = {"keys": keys, "fire": chance.random() < 0.6, "pointer": pointer, "click": chance.random() < 0.3}
            words = [["", "right", "left"][keys[0]], ["", "up", "down"][keys[1]], f"pointer {tuple(pointer)}"]
            words += [button for button in ("fire", "click") if controls[button]]
            entries.append(f"{math.floor(frame * 1000 / rate + 1e-6) / 1000}: {' '.join(words)}")
        seen.append(controls)
    return "; ".join(entries), seen


@dataclass
class Play:
    """What `vecbook code --frames` prints. The first state and the first seed are those before any frame."""

    rate: float
    # The type of each state, such as "vector" or "list of Marble", and the name and the type of each record's parts.
    types: dict[str, str]
    records: dict[str, list[list[str]]]
    identifiers: dict[str, dict[str, str]]
    states: list[State]
    seeds: list[int]


def play(vecbook: str, step: list[str], recording: str, seconds: float, home: Path) -> Play:
    """Plays a step in Vecbook, until the time or until its loop stops."""
    arguments = ["code", *step, "--frames", "--input", recording, "--time", str(seconds)]
    about, *frames = map(json.loads, vecbook_output(vecbook, arguments, home, may_fail=True).splitlines())

    def as_lists(value: Any, kind: str) -> Value:
        if kind.startswith(LIST):
            return [as_lists(item, kind.removeprefix(LIST)) for item in value]
        return [value[part] for part, _ in about["records"][kind]] if kind in about["records"] else value

    states = [{name: as_lists(it["values"][name], kind) for name, kind in about["states"].items()} for it in frames]
    seeds = [int(frame["seed"]) for frame in frames]
    return Play(about["rate"], about["states"], about["records"], about["identifiers"], states, seeds)


class PythonGame:
    """An exported program, which draws Vecbook's random numbers in place of Python's."""

    def __init__(self, code: str, ours: Play):
        module: Any = types.ModuleType("game")
        exec(compile(code, "game.py", "exec"), vars(module))  # noqa: S102
        self.module = module
        self.ours, self.identifiers = ours, ours.identifiers["python"]
        self.numbers = random_numbers(0)
        self.module.random = types.SimpleNamespace(uniform=lambda a, b: a + (b - a) * next(self.numbers)[1])
        if hasattr(self.module, "work_out"):
            self.module.work_out()
        self.module.restart_game()

    def start(self, seed: int) -> State:
        self.numbers = random_numbers(seed)
        self.module.restart_game()
        return self.state()

    def load(self, state: State, frame: int) -> None:
        """Puts the game in a state, as it is after this many frames."""
        for name, kind in self.ours.types.items():
            setattr(self.module, self.identifiers[name], self.from_value(state[name], kind))
        self.module.frames_run, self.module.t = frame, frame / self.ours.rate
        self.numbers = random_numbers(self.ours.seeds[frame])

    def next_frame(self, controls: dict[str, Any]) -> State:
        for name, value in controls.items():
            setattr(self.module, name, Vector2(value) if isinstance(value, list) else value)
        self.module.next_frame()
        return self.state()

    def state(self) -> State:
        kinds = self.ours.types.items()
        return {name: self.to_value(getattr(self.module, self.identifiers[name]), kind) for name, kind in kinds}

    def from_value(self, value: Value, kind: str) -> Any:
        if kind.startswith(LIST):
            return [self.from_value(item, kind.removeprefix(LIST)) for item in value]
        if kind in self.ours.records:
            parts = (self.from_value(own, part[1]) for own, part in zip(value, self.ours.records[kind], strict=True))
            return getattr(self.module, self.identifiers[kind])(*parts)
        if kind == "segment":
            return (Vector2(value[0]), Vector2(value[1]))
        return Vector2(value) if kind == "vector" else Vector3(value) if kind == "vector3" else value

    def to_value(self, own: Any, kind: str) -> Value:
        if kind.startswith(LIST):
            return [self.to_value(item, kind.removeprefix(LIST)) for item in own]
        if kind in self.ours.records:
            parts = self.ours.records[kind]
            return [self.to_value(getattr(own, self.identifiers[f"{kind}.{name}"]), of) for name, of in parts]
        if kind == "segment":
            return [list(end) for end in own]
        return list(own) if kind.startswith("vector") else own
