"""The outlines of suits, court emblems and signs.

A shape is a list of polygons, all filled, in a 100 x 100 box with y pointing down.
"""

import cmath
import math

Point = tuple[float, float]
Polygon = list[Point]
Shape = list[Polygon]


def symmetric(path: str) -> Polygon:
    """Trace the right half of an outline and mirror it about x = 50.

    Steps are split by "|": one point is a line, three are a cubic Bezier curve.
    """
    half: Polygon = []
    for step in path.split("|"):
        points = [complex(*map(float, pair.split(","))) for pair in step.split()]
        if len(points) == 3:
            a, (b, c, d) = complex(*half[-1]), points
            points = [
                u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d
                for t, u in ((i / 24, 1 - i / 24) for i in range(1, 25))
            ]
        half += [(p.real, p.imag) for p in points]
    return half + [(100 - x, y) for x, y in reversed(half)]


def disc(x: float, y: float, radius: float) -> Polygon:
    angles = (math.tau * i / 64 for i in range(64))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def spade() -> Shape:
    blade = "50,0 | 63,22 95,37 95,60 | 95,74 86,82 75,82 | 66,82 58,77 54,69"
    return [symmetric(blade + " | 54,84 59,94 68,100")]


def heart() -> Shape:
    lobe = "50,25 | 54,10 63,3 74,3 | 89,3 99,15 99,31"
    return [symmetric(lobe + " | 99,56 68,72 50,99")]


def club() -> Shape:
    """Deep notches between the leaves keep it apart from the spade when small."""
    stem = symmetric("56,40 | 60,46 | 60,60 | 53.5,60 | 53.5,82 59,94 68,100")
    return [disc(50, 22, 22), disc(23, 60, 23), disc(77, 60, 23), stem]


def diamond() -> Shape:
    return [symmetric("50,0 | 61,18 75,35 91,50 | 75,65 61,82 50,100")]


def king() -> tuple[Shape, Shape]:
    """A three-pointed crown, as (body in the suit's colour, trim in gold)."""
    body = symmetric("50,14 | 70,46 | 93,26 | 84,83")
    band = symmetric("84,87 | 87,87 87,98 84,98")
    return [body], [band, disc(50, 9, 7.5), disc(7, 22, 6.5), disc(93, 22, 6.5)]


def queen() -> tuple[Shape, Shape]:
    """A flared tiara with five pearls, as (body, trim)."""
    peaks = "50,14 | 54,42 64,46 74,20 | 69,48 80,54 94,36"
    body = symmetric(peaks + " | 88,54 80,68 76,85 | 68,82 58,81 50,81")
    band = symmetric("50,85 | 58,85 68,86 75,89 | 73,98 | 66,96 58,95 50,95")
    pearls = [(6, 33), (26, 16), (50, 9), (74, 16), (94, 33)]
    return [body], [band, *(disc(x, y, 6) for x, y in pearls)]


def jack() -> tuple[Shape, Shape]:
    """A shield, as (body, trim)."""
    body = symmetric("50,19 | 62,26 74,28 86,28 | 88,64 76,86 50,100")
    trim = symmetric("50,3 | 62,11 74,13 86,13 | 86,24 | 74,24 62,22 50,15")
    return [body], [trim]


def back(width: int, height: int, pitch: int = 22) -> Shape:
    """A lattice of lozenges, in pixels, centred on a panel; clip it to the panel."""
    across, down = width // pitch, height // pitch
    dx, dy = pitch * 0.36, pitch * 0.54
    centres = [
        (width / 2 + i * pitch / 2, height / 2 + j * pitch * 0.755)
        for i in range(-across - 1, across + 2)
        for j in range(-down, down + 1)
        if (i + j) % 2 == 0
    ]
    return [[(x, y - dy), (x + dx, y), (x, y + dy), (x - dx, y)] for x, y in centres]


def stroke(start: Point, end: Point, width: float) -> Shape:
    """A straight line with round ends."""
    a, b = complex(*start), complex(*end)
    side = (b - a) / abs(b - a) * 1j * width / 2
    bar = [(p.real, p.imag) for p in (a + side, b + side, b - side, a - side)]
    return [bar, disc(*start, width / 2), disc(*end, width / 2)]


def arc(start: float, end: float, width: float, radius: float = 50) -> Polygon:
    """Part of a ring about the middle, in degrees clockwise from the top."""
    angles = [math.radians(start + (end - start) * i / 96) for i in range(97)]
    rim = [(radius, a) for a in angles] + [(radius - width, a) for a in reversed(angles)]
    return [(50 + r * math.sin(a), 50 - r * math.cos(a)) for r, a in rim]


def turned(shape: Shape, degrees: float) -> Shape:
    """The shape turned clockwise about the middle."""
    turn = cmath.rect(1, math.radians(degrees))
    spun = ([complex(x - 50, y - 50) * turn for x, y in polygon] for polygon in shape)
    return [[(50 + p.real, 50 + p.imag) for p in polygon] for polygon in spun]


def turn_over() -> Shape:
    return turned([arc(62, 361, 13, radius=42), [(49, -3), (74, 15), (49, 33)]], 8)


def tick() -> Shape:
    return stroke((27, 52), (44, 68), 13) + stroke((44, 68), (73, 34), 13)


def cross() -> Shape:
    return stroke((34, 34), (66, 66), 10) + stroke((66, 34), (34, 66), 10)


def arrow() -> Shape:
    """Points right."""
    return turned([symmetric("50,2 | 88,48 | 62,48 | 62,98")], 90)


def rosette() -> Shape:
    rim = (cmath.rect(40 if i % 2 else 50, math.tau * i / 24) for i in range(24))
    return [[(50 + point.real, 50 + point.imag) for point in rim]]


def sparkle() -> Shape:
    return [symmetric("50,0 | 53,36 64,47 100,50 | 64,53 53,64 50,100")]


SUITS = (spade(), heart(), club(), diamond())
