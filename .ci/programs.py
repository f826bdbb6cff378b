"""Runs the code of every step in all four languages, and compares what it prints with Vecbook's values.

Usage: programs.py PATH/TO/vecbook [LESSON ...]
With no lesson, it runs them all.
Needs cargo, godot3-server, dotnet, and pygame in this Python.
"""

import base64
import contextlib
import io
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

TOLERANCE = 1e-4
MARK = "@@ program"
# Each is a moment of a step with a ball, and new values for the inputs that the ball is made from.
EDITS = [
    ("vectors --step motion --time 1.73", ["u=1,2", "a=0,-1"]),
    ("walls --step recap --time 5.3", ["v=-4,1.5"]),
    ("reflection --step bank-shot --time 3.1", ["aim=0,2"]),
    ("reflection --step bank-shot --time 1.73", ["aim=1.2,1.6", "mirror=0.9,-1.2"]),
    ("gravity --step charts --time 2.5", ["e=0.5", "Start=0,3"]),
    ("gravity --step recap --time 2.5", ["u=-2,1", "e=0.25"]),
    ("collisions --step masses --time 3", ["m=0.5", "Start=-5,1"]),
    ("collisions --step restitution --time 2", ["e=0.5"]),
    ("collisions --step many --time 1.9", ["shot=4.5,0.3"]),
]
FUNCTIONS = "tests/samples/functions.md"
GAMES = "tests/samples/games.md"
# A reader's versions of the rules in that file. Between them they have every kind of line.
READERS_RULES = {
    "rebounded(v, n)": """depth = v.dot(n)
if depth > 0:
    return v
if depth < -9:
    kick = 1.5
    spare = 2 * n
    v += spare
elif n.x == 0:
    kick = 2
else:
    kick = 1
kick *= 0.9
spare = v
spare.y = -spare.y
if depth < -3:
    return spare - kick * depth * n
else:
    v - kick * depth * n""",
    "tally(corners, turn)": """if turn < 0°:
    return 0
elif any(each p in corners: heading(p) > turn + 30°):
    corners = each p in corners where p.x > 0: rotate(p, turn)
turn = turn + 1
sum(each p in corners: p.x * cos(turn))""",
}


def run(*command: str | Path, cwd: Path | None = None) -> str:
    settings = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | settings, capture_output=True, text=True, check=False, timeout=900
    )
    if done.returncode != 0 or "SCRIPT ERROR" in done.stderr:
        sys.exit(f"{command} failed:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}")
    return done.stdout


def rust(programs: list[str], folder: Path) -> str:
    manifest = '[package]\nname = "steps"\nedition = "2021"\n[dependencies]\nglam = "0.30"\n'
    (folder / "Cargo.toml").write_text(manifest)
    (folder / "src").mkdir()
    for index, program in enumerate(programs):
        # A loop's starting line may be `P = P`, for the reader to finish. Rust rightly warns of that.
        allowance = "#![allow(dead_code)]\n" if re.search(r"(?m)^ +(\w+) = \1;", program) else ""
        (folder / f"src/step{index}.rs").write_text(allowance + program + "pub fn run() { main() }\n")
    modules = "".join(f"mod step{index};\n" for index in range(len(programs)))
    calls = "".join(f'println!("{MARK}"); step{index}::run();\n' for index in range(len(programs)))
    (folder / "src/main.rs").write_text(f"#![deny(warnings)]\n{modules}fn main() {{\n{calls}}}\n")
    return run("cargo", "run", "--quiet", "--target-dir", folder / "target", cwd=folder)


def gdscript(programs: list[str], folder: Path) -> str:
    for index, program in enumerate(programs):
        (folder / f"step{index}.gd").write_text(program)
    (folder / "project.godot").write_text("")
    (folder / "all.gd").write_text(
        f"extends SceneTree\nfunc _init():\n\tfor i in range({len(programs)}):\n\t\tprint('{MARK}')\n"
        "\t\tload('res://step%d.gd' % i).new()._ready()\n\tquit()\n"
    )
    # A script that cannot be parsed ends `_init` early, and without `--quit` Godot would then wait for ever.
    return run("godot3-server", "--path", folder, "--quit", "--script", "all.gd")


def csharp(programs: list[str], folder: Path) -> str:
    version = run("dotnet", "--version").split(".")[0]
    (folder / "nuget.config").write_text("<configuration><packageSources><clear/></packageSources></configuration>")
    (folder / "steps.csproj").write_text(
        '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType><UseAppHost>false</UseAppHost>'
        f"<TargetFramework>net{version}.0</TargetFramework></PropertyGroup></Project>"
    )
    # A project has top-level statements in one file only, so each program's become a method.
    for index, program in enumerate(programs):
        usings, body = program.split("\n\n", 1)
        body, *types = re.split(r"(?m)^(?=record struct |static class )", body)
        (folder / f"Step{index}.cs").write_text(
            f"{usings}\nclass Step{index} {{ public static void Run() {{\n{body}}}\n{''.join(types)} }}"
        )
    calls = (f'System.Console.WriteLine("{MARK}"); Step{index}.Run();\n' for index in range(len(programs)))
    (folder / "Program.cs").write_text("".join(calls))
    return run("dotnet", "run", "--disable-build-servers", cwd=folder)


def python(programs: list[str], _: Path) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for program in programs:
            print(MARK)
            exec(program, {})  # noqa: S102
    return output.getvalue()


def flatten(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in flatten(item)] if isinstance(value, list) else [value]


def agrees(text: str, printed: dict[str, Any], language: str) -> bool:
    if printed["type"] == "word":
        return bool(text == printed["value"])
    tokens = re.findall(r"-?[\d.]+(?:[eE][-+]?\d+)?|[A-Za-z]+", re.sub("Vec[23]|Vector[23]", "", text))
    scale = math.pi / 180 if printed["type"] == "angle" and language != "python" else 1

    def same(token: str, wanted: Any) -> bool:
        if isinstance(wanted, bool | str):
            return token.lower() == str(wanted).lower()
        return math.isclose(float(token), wanted * scale, rel_tol=TOLERANCE, abs_tol=TOLERANCE)

    wanted = flatten(printed["value"])
    return len(tokens) == len(wanted) and all(map(same, tokens, wanted))


def dragged(step: dict[str, Any], chance: random.Random) -> list[str]:
    """Small whole numbers for a step's vectors, so that equal, opposite and zero ones come up often."""
    first = (chance.randint(-3, 3), chance.randint(-3, 3))
    settings = []
    for name in (given["name"] for given in step["inputs"] if given["type"] == "vector"):
        x, y = chance.choice([first, (-first[0], -first[1]), (chance.randint(-3, 3), 0), (chance.randint(-4, 4), 2)])
        settings += ["--set", f"{name}={x},{y}"]
    return settings


def link_with_rules() -> str:
    """A link to the step of the sample file in which the reader has written its rules."""
    place = {
        "lesson": "functions",
        "step": "readers",
        "stage": 2,
        "rules": READERS_RULES,
        "text": Path(FUNCTIONS).read_text(),
    }
    data = base64.urlsafe_b64encode(zlib.compress(json.dumps(place).encode())).decode().rstrip("=")
    return f"#v2/functions/{data}/end"


def moments(vecbook: str, lessons: list[str]) -> list[list[str]]:
    """Every stage, every step after two drags, those that move at two later times, and each fix of a stepped ball."""
    found = [
        [FUNCTIONS],
        [FUNCTIONS, "--step", "in-space"],
        [FUNCTIONS, "--step", "3"],
        *([FUNCTIONS, "--step", "4", "--time", time] for time in ("0", "2.9")),
        [link_with_rules()],
        *(["tests/samples/units.md", "--step", step, "--time", "1.3"] for step in "123"),
        *(["tests/samples/edges.md", "--step", step] for step in "12"),
    ]
    for step_id, times in (("sweep", ["0.6", "1.5"]), ("slide", ["0.9", "1.6", "4"]), ("wedge", ["1.1", "9"])):
        found += [["tests/samples/balls.md", "--step", step_id, "--time", time] for time in times]
    for step_id, times in (("lines", ["0", "1.9"]), ("names", ["1.3"])):
        found += [[GAMES, "--step", step_id, "--time", time, "--input", "seed 18000000000000000007"] for time in times]
    found.append(["dot-product", "--step", "angle-between", "--stage", "1", "--set", "a=3,-2", "--set", "b=3,-2"])
    for step_id, fix in (
        ("stuck", "push"),
        ("stuck", "check"),
        ("gains-height", "average"),
        ("tunnelling", "sweep"),
        ("trembling", "settle"),
    ):
        stepped = ["tests/samples/stepped.md", "--step", step_id, "--time", "1.73"]
        found += [stepped, [*stepped, "--set", f"{fix}=true"]]
    chance = random.Random(1)
    for lesson in json.loads(run(vecbook, "list", "--json")):
        for step in lesson["steps"] if not lessons or lesson["id"] in lessons else []:
            moment = [lesson["id"], "--step", step["id"]]
            found += [[*moment, "--stage", str(stage), "--time", "0.61"] for stage in range(1, step["stages"])]
            moves = step.get("loop") or "_launch" in run(vecbook, "code", *moment)
            found += [[*moment, "--time", time] for time in (["0", "0.37", "1.73"] if moves else ["0"])]
            found += [[*moment, *settings] for _ in range(2) if (settings := dragged(step, chance))]
    return found


def printed_code(vecbook: str, case: list[str], language: str) -> dict[str, Any]:
    listing: dict[str, Any] = json.loads(run(vecbook, "code", *case, "--language", language, "--json"))
    return listing


def settings_of(changes: list[str]) -> list[str]:
    return [argument for change in changes for argument in ("--set", change)]


def edited(vecbook: str, moment: list[str], changes: list[str], language: str) -> dict[str, Any]:
    """Edits the inputs' lines in a step's program, as its reader would. It must then print the new figure's values."""
    before = printed_code(vecbook, moment, language)
    after = printed_code(vecbook, [*moment, *settings_of(changes)], language)
    assert before["prints"] != after["prints"], f"{changes} make no difference to {moment}"
    code: str = before["code"]
    for change in changes:
        name = change.partition("=")[0].lower()
        # An input's line has only numbers after its `=`, and any unit in a comment.
        line = (
            rf"(?m)^[ \t]*(?:let |var )?{name}(?:: f32)? = (?:new |Vector2|Vec2::new|[-\d.f(), ;])+(?:(?:#|//) in .+)?$"
        )
        [new_line] = re.findall(line, after["code"])
        code, count = re.subn(line, new_line, code)
        assert count == 1, f"{moment} has {count} lines for {name}"
    return {"code": code, "prints": after["prints"]}


def lesson_of(case: list[str]) -> str:
    return FUNCTIONS if case[0].startswith("#") else case[0]


def main() -> int:
    vecbook, lessons, misses = sys.argv[1], sys.argv[2:], 0
    plain = [case for case in moments(vecbook, lessons) if not lessons or lesson_of(case) in lessons]
    edits = [(moment.split(), changes) for moment, changes in EDITS if not lessons or moment.split()[0] in lessons]
    cases = plain + [[*moment, *settings_of(changes)] for moment, changes in edits]
    # The lesson's own values are the answers. Only names that the code adds are taken from the listing.
    values = [json.loads(run(vecbook, "show", *case, "--json"))["values"] for case in cases]
    runners: list[Callable[[list[str], Path], str]] = [rust, gdscript, csharp, python]
    for runner in runners:
        language, compared = runner.__name__, 0
        listings = [printed_code(vecbook, case, language) for case in plain]
        listings += [edited(vecbook, moment, changes, language) for moment, changes in edits]
        with tempfile.TemporaryDirectory() as folder:
            outputs = runner([listing["code"] for listing in listings], Path(folder)).split(MARK)[1:]
        for case, own, listing, output in zip(cases, values, listings, outputs, strict=True):
            lines = dict(line.split(" = ", 1) for line in output.splitlines() if " = " in line)
            for name, printed in listing["prints"].items():
                compared += 1
                printed["value"] = own.get(printed["from"], printed["value"])
                if name not in lines or not agrees(lines[name], printed, language):
                    misses += 1
                    print(f"{language}: {' '.join(case)}: {name} is {lines.get(name)}, not {printed['value']}")
        print(f"{language}: {len(cases)} programs, {len(edits)} of them edited, {compared} values compared")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
