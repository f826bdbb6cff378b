"""Times Box2D on the tables of `colliding_balls` in growth.rs, and then runs that benchmark.

It needs `pip install Box2D`. It is for comparison only, and no check runs it.
"""

import math
import statistics
import subprocess
import time

import Box2D  # type: ignore[import-not-found, import-untyped, unused-ignore]

SECONDS = 20
FRAMES_A_SECOND = 60


def milliseconds_a_second(count: int) -> float:
    """Box2D with the settings that its manual suggests: 60 frames a second, and 8 and 3 iterations."""
    world = Box2D.b2World(gravity=(0, 0), doSleep=False)
    world.CreateStaticBody().CreateLoopFixture(vertices=[(-5, -5), (5, -5), (5, 5), (-5, 5)], friction=0, restitution=1)
    side = math.ceil(math.sqrt(count))
    for number in range(count):
        position = [(index + 0.5) * 10 / side - 5 for index in (number % side, number // side)]
        velocity = (3 * math.cos(number * 2.4), 3 * math.sin(number * 2.4))
        body = world.CreateDynamicBody(position=position, linearVelocity=velocity, fixedRotation=True)
        body.CreateCircleFixture(radius=math.sqrt(20 / count / math.pi), density=1, friction=0, restitution=1)
    start = time.perf_counter()
    for _ in range(SECONDS * FRAMES_A_SECOND):
        world.Step(1 / FRAMES_A_SECOND, 8, 3)
    return (time.perf_counter() - start) * 1000 / SECONDS


def main() -> None:
    for count in (16, 200):
        median = statistics.median(milliseconds_a_second(count) for _ in range(9))
        print(f"{count} balls in Box2D: {median:.4f} ms a simulated second", flush=True)
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "growth", "--", "colliding"], check=True)


if __name__ == "__main__":
    main()
