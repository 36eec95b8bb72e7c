"""Stands in for the module `random` of a generator. runner/steering.h has the protocol.

server.py calls `instrument` once, and `begin` and `end` around each run.
"""

import array
import ast
import os
import random
import sys
from typing import Any, MutableSequence, Optional

SIDE = 5
FIELDS = 10
SURELY_SMALL = 256
RECENT = 8
TOO_MANY_DRAWS = 97
SEED_MARK = "0000000001"
LONGEST_STREAM = 1 << 20
LARGEST_FRACTION = (1 << 53) - 1
LARGEST = (1 << 63) - 1

source = random.Random()
fraction = source.random
below = source._randbelow  # type: ignore
original_randrange = random.Random.randrange
original_choices = random.Random.choices

seed = most_draws = most_recorded = leading_small = reach = fraction_reach = 0
small_percent = repeating_percent = ends_percent = strength_percent = 0
given = array.array("q")
values: "list[int]" = []
recorded: "list[int]" = []
streams: "dict[str, list[tuple[int, int, int]]]" = {}  # By their seeds.


def choose(place: int, least: int, most: int) -> int:
    role = hash((seed, least, most)) % 100
    keeps_to_role = fraction() * 100 < strength_percent
    if place < leading_small or role < small_percent:
        if place < SURELY_SMALL or keeps_to_role:
            simplest = max(least, min(0, most))
            distance = fraction_reach if most == LARGEST_FRACTION else reach
            least, most = max(least, simplest - distance), min(most, simplest + distance)
    elif keeps_to_role and role >= 100 - ends_percent:
        return least if role % 4 == 0 or (role % 4 == 1 and fraction() < 0.5) else most
    elif keeps_to_role and place > 0 and role < small_percent + repeating_percent:
        earlier = values[-1 - int(fraction() * min(place, RECENT))]
        if least <= earlier <= most:
            return earlier
    return least + int(below(most - least + 1))


def draw(least: int, most: int) -> int:
    if most > LARGEST or least < -LARGEST:
        return draw_huge(least, most)
    place = len(values)
    if place == most_draws:
        os._exit(TOO_MANY_DRAWS)
    if place < len(given):
        value = max(least, min(given[place], most))
    else:
        value = choose(place, least, most)
    values.append(value)
    if place < most_recorded:
        recorded.extend((value, least, most))
    return value


def draw_huge(least: int, most: int) -> int:
    """A number of over 63 bits is drawn in parts."""
    span = most - least
    if span <= LARGEST:
        return least + draw(0, span)
    high = draw(0, span >> 62)
    return least + ((high << 62) + draw(0, (1 << 62) - 1)) % (span + 1)


class SteeredRandom(random.Random):
    stream: "Optional[list[tuple[int, int, int]]]" = None
    position = 0

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.stream = None if a is None else streams.setdefault(repr(a), [])
        self.position = 0
        self.gauss_next = None

    def getstate(self) -> "tuple[Any, ...]":
        if self.stream is None:
            self.stream = []
        return self.stream, self.position

    def setstate(self, state: "tuple[Any, ...]") -> None:
        self.stream, self.position = state

    def draw(self, least: int, most: int) -> int:
        stream = self.stream
        if stream is None:
            return draw(least, most)
        position = self.position
        self.position = position + 1
        if position < len(stream):
            earlier = stream[position]
            return earlier[0] if earlier[1:] == (least, most) else draw(least, most)
        value = draw(least, most)
        if position < LONGEST_STREAM:
            stream.append((value, least, most))
        return value

    def random(self) -> float:
        return self.draw(0, LARGEST_FRACTION) / (LARGEST_FRACTION + 1)

    def getrandbits(self, bits: int) -> int:
        return self.draw(0, (1 << bits) - 1)

    def _randbelow(self, count: int) -> int:
        return self.draw(0, count - 1) if count > 0 else 0

    def randint(self, a: int, b: int) -> int:
        if type(a) is int is type(b) and a <= b:
            return self.draw(a, b)
        return original_randrange(self, a, b + 1)

    def randrange(self, start: int, stop: Optional[int] = None, step: int = 1) -> int:
        if type(start) is int and type(stop) is int and step == 1 and start < stop:
            return self.draw(start, stop - 1)
        return original_randrange(self, start, stop, step)

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None,
                k: int = 1) -> "list[Any]":
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        return original_choices(self, population, weights, cum_weights=cum_weights, k=k)

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """The simplest draws leave the items in their order."""
        for place in range(len(x) - 1):
            other = place + self.draw(0, len(x) - 1 - place)
            x[place], x[other] = x[other], x[place]


steered = SteeredRandom()


def instrument(_: ast.Module) -> None:
    for name in random.__all__:
        if hasattr(steered, name):
            setattr(random, name, getattr(steered, name))
    vars(random).update(Random=SteeredRandom, SystemRandom=SteeredRandom)


def begin() -> None:
    global seed, most_draws, most_recorded, leading_small, reach, fraction_reach
    global small_percent, repeating_percent, ends_percent, strength_percent, given
    numbers = array.array("q", os.pread(SIDE, os.fstat(SIDE).st_size, 0))
    (seed, most_draws, most_recorded, leading_small, reach, fraction_reach,
     small_percent, repeating_percent, ends_percent, strength_percent) = numbers[:FIELDS]
    given = numbers[FIELDS:]
    source.seed(seed)
    streams.clear()
    steered.seed()
    values.clear()
    recorded.clear()
    sys.argv[1:] = [word.replace(SEED_MARK, str(seed)) for word in sys.argv[1:]]


def end() -> None:
    os.ftruncate(SIDE, 0)
    os.pwrite(SIDE, array.array("q", [-1, len(values), *recorded]).tobytes(), 0)
