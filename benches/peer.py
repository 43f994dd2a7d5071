"""Suika on pymunk, the peer of a headless tick. It makes the drops that the game made."""

import time
from itertools import combinations, pairwise

import pymunk

RADII = [17, 21, 29, 35, 45, 56, 65, 78, 87, 109, 125]
WIDTH = 448
DROP_HEIGHT = 560
FRUIT = 1

Drops = list[tuple[int, int]]
Pair = tuple[pymunk.Circle, pymunk.Circle]


class Jar:
    """Finds fruit to merge through collision callbacks, or else by testing every pair."""

    def __init__(self, *, callbacks: bool) -> None:
        self.space = pymunk.Space()
        self.space.gravity = (0, -980)
        self.fruit: set[pymunk.Circle] = set()
        self.contacts: list[Pair] = []
        self.callbacks = callbacks
        corners = [(-50, 2000), (-50, -50), (WIDTH + 50, -50), (WIDTH + 50, 2000)]
        for ends in pairwise(corners):
            self.add(pymunk.Segment(self.space.static_body, *ends, 50))
        if callbacks:
            self.space.on_collision(FRUIT, FRUIT, begin=self.record_contact)

    def add(self, shape: pymunk.Shape) -> None:
        # pymunk multiplies the values of two shapes, where rapier averages them.
        shape.friction, shape.elasticity = 0.5**0.5, 0.1**0.5
        self.space.add(shape)

    def spawn_fruit(self, radius: float, position: tuple[float, float]) -> None:
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        body.position = position
        circle = pymunk.Circle(body, radius)
        circle.collision_type = FRUIT
        self.space.add(body)
        self.add(circle)
        self.fruit.add(circle)

    def record_contact(
        self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _: object
    ) -> None:
        a, b = arbiter.shapes
        if isinstance(a, pymunk.Circle) and isinstance(b, pymunk.Circle):
            self.contacts.append((a, b))

    def tick(self) -> None:
        self.space.step(1 / 60)
        if not self.callbacks:
            pairs = combinations(self.fruit, 2)
            self.contacts = [(a, b) for a, b in pairs if compute_gap(a, b) <= 0]
        for a, b in self.contacts:
            if a.radius == b.radius and a in self.fruit and b in self.fruit:
                self.merge_fruit(a, b)
        self.contacts.clear()

    def merge_fruit(self, a: pymunk.Circle, b: pymunk.Circle) -> None:
        midpoint = (get_center(a) + get_center(b)) / 2
        for circle in (a, b):
            self.fruit.remove(circle)
            assert circle.body is not None
            self.space.remove(circle, circle.body)
        if a.radius != RADII[-1]:
            self.spawn_fruit(RADII[RADII.index(int(a.radius)) + 1], midpoint)


def get_center(circle: pymunk.Circle) -> pymunk.Vec2d:
    assert circle.body is not None
    return circle.body.position


def compute_gap(a: pymunk.Circle, b: pymunk.Circle) -> float:
    return get_center(a).get_distance(get_center(b)) - a.radius - b.radius


def measure_tick_microseconds(games: list[Drops], *, callbacks: bool) -> float:
    start_time = time.perf_counter()
    for drops in games:
        jar = Jar(callbacks=callbacks)
        for tier, x in drops:
            radius = RADII[tier]
            jar.spawn_fruit(radius, (min(max(x, radius), WIDTH - radius), DROP_HEIGHT))
            for _ in range(60):
                jar.tick()
    return 1e6 * (time.perf_counter() - start_time) / (60 * sum(map(len, games)))
