#!/usr/bin/env python3
"""Write the league benchmarks' seeded inputs into a folder (pip install ortools).

    inputs.py FOLDER

scorebook has no part in making them: CP-SAT alone tells where a table stops being possible.
"""

import datetime
import itertools
import json
import pathlib
import random
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from baseline import cpsat
from baseline.cpsat import COLUMNS, Row

Pair = tuple[int, int]
RESULTS = ("won", "drawn", "lost")
LEAGUES = ((6, 1), (8, 1), (12, 1), (16, 1), (20, 1), (20, 2))
GROUPS = ((4, 1), (5, 1), (6, 1), (6, 2), (8, 1))
# The columns shown, what one step moves from a team to another, and the (teams, legs).
TABLES = {
    "results": (RESULTS, {"won": 1, "lost": -1}, LEAGUES),
    "points": (("points",), {"points": 1}, LEAGUES),
    "goals": ((*RESULTS, "goals_for", "goals_against"), {"goals_for": 1}, GROUPS),
}
# Teams in a division, divisions, games a team, and whether a level game has overtime.
WILD_CARDS = {"nhl": (8, 4, 82, True), "mlb": (5, 6, 162, False)}
draw = random.Random(1)


class Match(NamedTuple):
    home: int
    away: int
    home_goals: int
    away_goals: int


def rounds(teams: int) -> Iterator[list[Pair]]:
    """The circle method for an even number of teams, for ever; each leg swaps the grounds."""
    last = teams - 1
    for number in itertools.count():
        pairs = [(number % last, last)]
        pairs += [
            ((number + n) % last, (number - n) % last) for n in range(1, teams // 2)
        ]
        yield [(b, a) for a, b in pairs] if number // last % 2 else pairs


def play(pair: Pair, strengths: list[float]) -> Match:
    home, away = pair
    lead = strengths[home] - strengths[away]
    a, b = (
        sum(draw.random() < 0.14 + edge for _ in range(10)) for edge in (lead, -lead)
    )
    return Match(home, away, a, b)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def case(name: str, args: list[str], rows: Iterable[Iterable[object]]) -> str:
    return (
        json.dumps({"name": name, "args": ["league", *args], "input": as_csv(rows)})
        + "\n"
    )


def true_table(teams: int, legs: int, columns: Iterable[str]) -> list[Row]:
    strengths = [draw.uniform(0, 0.1) for _ in range(teams)]
    table = [dict.fromkeys(COLUMNS, 0) for _ in range(teams)]
    for pair in list(itertools.combinations(range(teams), 2)) * legs:
        home, away, a, b = play(pair, strengths)
        for row, us, them in ((table[home], a, b), (table[away], b, a)):
            row[RESULTS[(us <= them) + (us < them)]] += 1
            row["points"] += 3 if us > them else us == them
            row["goals_for"] += us
            row["goals_against"] += them
    return [{column: row[column] for column in columns} for row in table]


def edge(table: list[Row], legs: int, step: Row) -> list[list[Row]]:
    """A possible table and an impossible one, a step apart. Steps favour the first teams."""
    walk = [table]
    for _ in range(3000):
        taker, giver = sorted(draw.sample(range(len(table)), 2))
        moved = [dict(row) for row in walk[-1]]
        for column, amount in step.items():
            moved[taker][column] += amount
            moved[giver][column] -= amount
        if all(value >= 0 for row in moved for value in row.values()):
            walk.append(moved)
    assert not cpsat.check(walk[-1], legs, False, 60), "the walk is too short"
    while len(walk) > 2:
        middle = len(walk) // 2
        possible = cpsat.check(walk[middle], legs, False, 60)
        walk = walk[middle:] if possible else walk[: middle + 1]
    return walk


def tables() -> Iterator[str]:
    for kind, (columns, step, sizes) in TABLES.items():
        for (teams, legs), number in itertools.product(sizes, range(3)):
            true = true_table(teams, legs, columns)
            three = true, *edge(true, legs, step)
            for side, table in zip(("true", "yes", "no"), three, strict=True):
                rows = [(f"T{team}", *row.values()) for team, row in enumerate(table)]
                name = f"{teams}x{legs}-{kind}-{number}-{side}"
                yield case(
                    name, ["check", "--legs", str(legs)], [("team", *columns), *rows]
                )


def outlooks() -> Iterator[str]:
    for season in range(3):
        strengths = [draw.uniform(0, 0.1) for _ in range(20)]
        pairs = itertools.chain.from_iterable(itertools.islice(rounds(20), 38))
        matches = [play(pair, strengths) for pair in pairs]
        for after in (24, 28, 31, 33):
            rows = [
                (f"T{home}", f"T{away}", *(score if number < 10 * after else ("", "")))
                for number, (home, away, *score) in enumerate(matches)
            ]
            args = ["outlook", "--rules", "premier-league"]
            yield case(f"season-{season}-round-{after}", args, [Match._fields, *rows])


def dated_matches(teams: int, games: int, overtime: bool) -> Iterator[Iterable[object]]:
    """Six months in which no game ends level."""
    strengths = [draw.uniform(0, 0.05) for _ in range(teams)]
    yield "date", *Match._fields, *["ending"] * overtime
    for number, pairs in zip(range(games), rounds(teams)):
        for pair in pairs:
            days = int((number + draw.random() * overtime) * 180 / games)
            home, away, a, b = play(pair, strengths)
            ending = draw.choice(("OT", "OT", "SO")) if a == b else ""
            if ending:
                a, b = draw.choice(((a + 1, b), (a, b + 1)))
            date = datetime.date(2025, 4, 1) + datetime.timedelta(days)
            yield date, f"T{home}", f"T{away}", a, b, *[ending] * overtime


def main(folder: pathlib.Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tables.jsonl").write_text("".join(tables()))
    (folder / "outlooks.jsonl").write_text("".join(outlooks()))
    for rules, (size, divisions, games, overtime) in WILD_CARDS.items():
        teams = size * divisions
        (folder / f"{rules}.csv").write_text(
            as_csv(dated_matches(teams, games, overtime))
        )
        rows = [(f"T{n}", f"C{n % 2}", f"D{n % divisions}") for n in range(teams)]
        (folder / f"{rules}.teams.csv").write_text(
            as_csv([("team", "conference", "division"), *rows])
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(pathlib.Path(sys.argv[1]))
