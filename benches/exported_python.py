"""Times the exported Python's `update` for the marble box with 200 marbles, and then runs `logic` in loops.rs.

It needs `pip install pygame`. It is for comparison only, and no check runs it.
"""

import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from pygame import Vector2

MARBLES = 200
FRAMES = 600


def exported_game(folder: Path) -> dict[str, Any]:
    """The program's global names. The home is empty, so the game has the lesson's own rules, as loops.rs does."""
    # Building a benchmark builds the program too.
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "loops", "--no-run"], check=True)
    vecbook = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "release" / "vecbook"
    home = {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    command = [str(vecbook), "export", "marble-box", "--step", "game", "-o", str(folder / "game.py")]
    subprocess.run(command, env=os.environ | home, stdout=subprocess.DEVNULL, check=True)
    names: dict[str, Any] = {"__name__": "game"}
    exec((folder / "game.py").read_text(encoding="utf-8"), names)  # noqa: S102
    return names


def milliseconds_a_frame(game: dict[str, Any]) -> float:
    """The marbles start as they do in loops.rs, and there is no input."""
    game["work_out"]()
    game["start_game"]()
    for i in range(MARBLES):
        at = Vector2(0.55 * (i % 20) - 5.3, 4.6 - 0.55 * (i // 20))
        game["marbles"].append(game["Marble"](at=at, v=Vector2(i % 7 - 3, 0), points=0))
    start = time.perf_counter()
    for _ in range(FRAMES):
        game["update"](1 / 60)
    assert len(game["marbles"]) == MARBLES
    return (time.perf_counter() - start) * 1000 / FRAMES


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = exported_game(Path(folder))
    python = statistics.median(milliseconds_a_frame(game) for _ in range(3))
    print(f"the exported Python's update with {MARBLES} marbles: {python:.3f} ms", flush=True)
    command = ["cargo", "bench", "--quiet", "--bench", "loops", "--", "logic"]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    print(output, end="")
    [ours] = re.findall(rf"logic of a frame with {MARBLES} marbles: ([\d.]+) ms", output)
    print(f"Vecbook's loop is {python / float(ours):.1f} times as fast")


if __name__ == "__main__":
    main()
