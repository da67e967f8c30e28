"""A zone: `Europe/Oslo`, `oslo`, `Norway`, `CET`, `UTC+5:45`, or what the clock shows."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files

from babel.core import get_global

from bot.chat.dates.spelling import LONGEST_TEXT, by_preference, letters, plain
from bot.chat.dates.times import read_time
from bot.locales import Language
from bot.play.days import offset_name, zone_named

_UNEVEN = (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75)
COMMON_OFFSETS = tuple(timedelta(hours=hours) for hours in range(-10, 14))
"""One for each hour that a clock can show."""
OTHER_OFFSETS = tuple(timedelta(hours=hours) for hours in sorted((-12, -11, *_UNEVEN, 14)))

_OFFSET = re.compile(r"(?:utc|gmt)?([+-]?)(\d\d??)(?:[:.,h]?(\d\d)|[.,](\d))?h?")
_QUARTERS = {"25": 15, "50": 30, "75": 45}
_BEST_KNOWN = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Anchorage", "America/Phoenix", "Pacific/Honolulu", "America/Halifax"),
    *("Europe/London", "Europe/Paris", "Europe/Athens", "Australia/Sydney", "Pacific/Auckland"),
    *("America/Sao_Paulo", "America/Mexico_City", "Europe/Madrid", "Europe/Moscow"),
    *("Europe/Lisbon", "America/Santiago", "America/Manaus", "America/Rio_Branco"),
)
"""Each stands for the many zones that keep its time."""
_OTHER_PLACES = {
    "Europe/London": "uk england scotland wales britain greatbritain",
    "Europe/Oslo": "bergen trondheim stavanger kristiansand drammen tromsø bodø norsktid",
    "America/New_York": "nyc washington washingtondc boston miami eastern",
    "America/Chicago": "houston dallas texas central",
    "America/Los_Angeles": "la sanfrancisco seattle california pacific",
    "Pacific/Honolulu": "hawaii",
    "Asia/Kolkata": "delhi newdelhi mumbai bangalore bengaluru chennai",
    "Asia/Shanghai": "beijing peking",
    "Europe/Moscow": "stpetersburg saintpetersburg мск спб питер петербург санктпетербург казань "
    "нижнийновгород ростовнадону краснодар воронеж сочи",
    "Asia/Yekaterinburg": "челябинск уфа пермь тюмень",
    "Europe/Kyiv": "kharkiv lviv odesa dnipro харків львів одеса дніпро запоріжжя кривийріг "
    "харьков львов одесса днепр запорожье",
    "Asia/Almaty": "astana астана",
    "America/Sao_Paulo": "rio riodejaneiro brasilia horariodebrasilia brt belohorizonte curitiba "
    "portoalegre goiania campinas florianopolis",
    "America/Bahia": "salvador",
    "America/Mexico_City": "cdmx guadalajara puebla",
    "America/Bogota": "medellin cali barranquilla",
    "America/Guayaquil": "quito",
    "Europe/Madrid": "barcelona sevilla zaragoza malaga bilbao",
    "Europe/Berlin": "mez mesz hamburg münchen muenchen munich köln koeln cologne frankfurt "
    "frankfurtammain stuttgart düsseldorf duesseldorf leipzig dortmund essen bremen dresden "
    "hannover nürnberg nuernberg",
    "Europe/Vienna": "graz linz salzburg innsbruck oesterreich",
    "Europe/Zurich": "zuerich bern basel genf geneva",
}
"""Large places that give no zone its name."""
_CLOCK_MAY_DIFFER = timedelta(minutes=7)


def read_zone(text: str, now: float, language: Language) -> list[str]:
    """The names of the zones that it can mean. Of those that keep the same time, only one."""
    if len(text) > LONGEST_TEXT:
        return []
    packed = plain(text).replace(" ", "").strip("\"'“”().")
    if packed in ("utc", "gmt", "z"):
        return [offset_name(timedelta())]
    if "/" in packed and (name := _by_full_name().get(packed.replace("_", ""))):
        return [name]
    if any(character.isdigit() for character in packed):
        return [offset_name(offset) for offset in _offsets(packed, text, now, language)]
    place, year = re.split("[/,]", text.rstrip("/, ")), _utc(now).year
    for word in dict.fromkeys(map(letters, [text, place[-1], place[0]])):
        indexes = (_cities(), *map(_places_in, by_preference(language)), _other_places())
        found = next((index[word] for index in indexes if word in index), None)
        if found := found or _by_abbreviation(year).get(word):
            return _distinct(found, year, language)
    return []


def with_summer_time(offset: timedelta, now: float, language: Language) -> list[str]:
    """A zone for each way in which a clock that now has this offset can change in a year."""
    moment = _utc(now)
    found = [
        name
        for name in (*_home_zones(language), *_main_zones())
        if moment.astimezone(zone_named(name)).utcoffset() == offset
        and len(set(_offsets_through(name, moment.year))) > 1
    ]
    return _distinct(found, moment.year, language)


def place_name(name: str, language: Language) -> str:
    """A zone's city. An offset has none, and keeps its own name."""
    city = language.locale.time_zones.get(name, {}).get("city")
    return str(city or (name if name.startswith("Etc/") else _city(name)))


def is_zone(name: str) -> bool:
    offsets = map(offset_name, (*COMMON_OFFSETS, *OTHER_OFFSETS))
    return name in offsets or name in _by_full_name().values()


def _offsets(packed: str, text: str, now: float, language: Language) -> list[timedelta]:
    known, parts = (*COMMON_OFFSETS, *OTHER_OFFSETS), _OFFSET.fullmatch(packed)
    if parts and (parts[1] or not packed[0].isdigit() or (packed.isdigit() and not parts[3])):
        sign, hours, minutes, tenths = parts.groups("0")
        part = _QUARTERS.get(minutes, int(minutes)) + 6 * int(tenths)
        size = timedelta(hours=int(hours), minutes=part)
        meant = {"+": [size], "-": [-size], "": [size, -size]}[sign]
        return [offset for offset in dict.fromkeys(meant) if offset in known]
    if not (shown := read_time(text, language)):
        return []
    ahead, day = datetime.combine(_utc(now), shown, UTC) - _utc(now), timedelta(days=1)
    return [o for o in known if (o - ahead + _CLOCK_MAY_DIFFER) % day <= 2 * _CLOCK_MAY_DIFFER]


def _distinct(names: Iterable[str], year: int, language: Language) -> list[str]:
    """The zones of the language's own country come first, then the best-known."""
    preferred = _home_zones(language), _BEST_KNOWN, _main_zones()
    kinds: dict[tuple[timedelta | None, ...], str] = {}
    for name in sorted(names, key=lambda name: [name not in each for each in preferred]):
        kinds.setdefault(_offsets_through(name, year), name)
    return list(kinds.values())


@lru_cache(maxsize=256)
def _offsets_through(name: str, year: int) -> tuple[timedelta | None, ...]:
    weeks = (datetime(year, 1, 1, tzinfo=UTC) + timedelta(weeks=n) for n in range(52))
    return tuple(moment.astimezone(zone_named(name)).utcoffset() for moment in weeks)


def _utc(now: float) -> datetime:
    return datetime.fromtimestamp(now, UTC)


def _city(name: str) -> str:
    return name.rpartition("/")[2].replace("_", " ")


@cache
def _by_full_name() -> dict[str, str]:
    names = (files("tzdata") / "zones").read_text(encoding="ascii").split()
    return {name.lower().replace("_", ""): name for name in names if "/" in name}


@cache
def _cities() -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in _by_full_name().values():
        if not name.startswith("Etc/"):
            found[letters(_city(name))].append(name)
    return dict(found)


@cache
def _places_in(language: Language) -> dict[str, list[str]]:
    """Countries, and the cities whose names the language spells in its own way."""
    locale, found = language.locale, {}
    for territory in get_global("territory_zones"):
        if (name := locale.territories.get(territory)) and (zones := _zones_of(territory)):
            found[letters(name)] = zones
    for zone in _known(locale.time_zones):
        found[letters(place_name(zone, language))] = [zone]
    return found


@cache
def _other_places() -> dict[str, list[str]]:
    found = {
        letters(place): [name] for name, places in _OTHER_PLACES.items() for place in places.split()
    }
    return found | dict.fromkeys(("us", "usa"), _zones_of("US"))


@cache
def _by_abbreviation(year: int) -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in _main_zones():
        for month in (1, 7):
            abbreviation = datetime(year, month, 15, tzinfo=zone_named(name)).tzname() or ""
            if abbreviation.isalpha():
                found[abbreviation.lower()].append(name)
    return dict(found)


@cache
def _main_zones() -> list[str]:
    """One city for each zone that Windows lists."""
    zones = _known(get_global("windows_zone_mapping").values())
    return [name for name in zones if not name.startswith("Etc/")]


@cache
def _home_zones(language: Language) -> list[str]:
    locale = language.locale
    likely = get_global("likely_subtags").get(locale.language, "")
    return _zones_of(locale.territory or likely.rpartition("_")[2])


def _zones_of(territory: str) -> list[str]:
    return _known(get_global("territory_zones").get(territory, ()))


def _known(names: Iterable[str]) -> list[str]:
    """Babel's data and tzdata's may be of different years."""
    known = set(_by_full_name().values())
    return [name for name in names if name in known]
