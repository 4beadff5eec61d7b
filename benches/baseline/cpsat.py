#!/usr/bin/env python3
"""The league baseline: what a user would write with OR-Tools CP-SAT (pip install ortools).

    cpsat.py SUITE.jsonl    answer each `league check` and `league outlook` case of a suite and
                            print the seconds spent inside the solver (model building excluded)

One worker is quicker on easy cases and stalls on some real seasons that eight workers settle,
so each case is run both ways and the better time counts.
"""

import csv
import io
import itertools
import json
import sys
from typing import Any

from ortools.sat.python import cp_model

COLUMNS = (
    "played",
    "won",
    "drawn",
    "lost",
    "goals_for",
    "goals_against",
    "goal_difference",
    "points",
)
Points = tuple[int, int, int]
Row = dict[str, int]
Sums = dict[str, cp_model.LinearExprT]
workers = 8
spent = 0.0


def solve(model: cp_model.CpModel, limit: float) -> cp_model.CpSolver | None:
    global spent
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = workers
    solver.parameters.max_time_in_seconds = limit
    status = solver.solve(model)
    spent += solver.wall_time
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise TimeoutError
    return solver if status == cp_model.OPTIMAL else None


def read_table(text: str) -> list[Row]:
    """Rows of a canonical CSV table; an empty cell is unknown and left out."""
    return [
        {k: int(v) for k, v in row.items() if k != "team" and v != ""}
        for row in csv.DictReader(io.StringIO(text))
    ]


def season_model(
    n: int, legs: int, in_progress: bool, max_goals: int | None, points: Points
) -> tuple[cp_model.CpModel, list[Sums]]:
    """A model of any season, and each team's table row as linear expressions.

    Meetings of a pair are pooled. Goals are split into those of matches that a team won, drew
    and lost, which is exact and far smaller than one score per match.
    """
    model = cp_model.CpModel()
    terms: list[dict[str, list[cp_model.LinearExprT]]] = [
        {column: [] for column in COLUMNS} for _ in range(n)
    ]
    for i, j in itertools.combinations(range(n), 2):
        a, d, b = (model.new_int_var(0, legs, "") for _ in range(3))
        model.add(a + d + b <= legs if in_progress else a + d + b == legs)
        for team, won, lost in ((i, a, b), (j, b, a)):
            terms[team]["won"] += [won]
            terms[team]["drawn"] += [d]
            terms[team]["lost"] += [lost]
            terms[team]["played"] += [won, d, lost]
            terms[team]["points"] += [points[0] * won, points[1] * d, points[2] * lost]
        if max_goals is None:
            continue
        level, extra_a, extra_b = (
            model.new_int_var(0, max_goals, "") for _ in range(3)
        )
        model.add(level <= max_goals * (a + d + b))
        model.add(extra_a <= max_goals * a)
        model.add(extra_b <= max_goals * b)
        for team, other, goals in (
            (i, j, [level, a, extra_a]),
            (j, i, [level, b, extra_b]),
        ):
            terms[team]["goals_for"] += goals
            terms[other]["goals_against"] += goals
            terms[team]["goal_difference"] += goals
            terms[other]["goal_difference"] += [-g for g in goals]
    return model, [
        {k: cp_model.LinearExpr.sum(v) for k, v in row.items()} for row in terms
    ]


def most_goals(table: list[Row]) -> int | None:
    """A bound on one pair's goals, or None where the table says nothing of goals."""
    known = [
        abs(r[k]) for r in table for k in COLUMNS if k.startswith("goal") and k in r
    ]
    if not known:
        return None
    complete = all("goals_for" in r and "goals_against" in r for r in table)
    return max(known) if complete else sum(known) + len(table)


def check(table: list[Row], legs: int, in_progress: bool, limit: float) -> bool:
    model, rows = season_model(
        len(table), legs, in_progress, most_goals(table), (3, 1, 0)
    )
    for given, row in zip(table, rows, strict=True):
        for column in COLUMNS:
            if column in given:
                model.add(row[column] == given[column])
    return solve(model, limit) is not None


def extreme_place(
    points: dict[str, int],
    fixtures: list[tuple[str, str]],
    team: str,
    best: bool,
    limit: float,
) -> int:
    """Best or worst place under 3-1-0 when a tie on points can fall either way."""
    model = cp_model.CpModel()
    total = {t: cp_model.LinearExpr.constant(p) for t, p in points.items()}
    reach = dict(points)
    for home, away in fixtures:
        if team in (home, away):
            winner = team if best else (away if home == team else home)
            total[winner] += 3
            reach[winner] += 3
            continue
        h, d, a = (model.new_bool_var("") for _ in range(3))
        model.add_exactly_one(h, d, a)
        total[home] += 3 * h + d
        total[away] += 3 * a + d
        reach[home] += 3
        reach[away] += 3
    mark = points[team] + 3 * best * sum(team in fixture for fixture in fixtures)
    above = []
    for rival in points.keys() - {team}:
        above.append(model.new_bool_var(""))
        if best:
            model.add(total[rival] <= mark + max(0, reach[rival] - mark) * above[-1])
        else:
            model.add(
                total[rival] >= points[rival] + (mark - points[rival]) * above[-1]
            )
            if points[rival] >= mark:
                model.add(above[-1] == 1)
    (model.minimize if best else model.maximize)(sum(above))
    solver = solve(model, limit)
    assert solver is not None
    return 1 + round(solver.objective_value)


def outlook(text: str, limit: float) -> dict[str, list[int]]:
    """Each team's (best, worst) place for a canonical CSV list of matches."""
    points: dict[str, int] = {}
    fixtures = []
    for m in csv.DictReader(io.StringIO(text)):
        points.setdefault(m["home"], 0)
        points.setdefault(m["away"], 0)
        if m["home_goals"] == "":
            fixtures.append((m["home"], m["away"]))
            continue
        margin = int(m["home_goals"]) - int(m["away_goals"])
        points[m["home"]] += 3 if margin > 0 else margin == 0
        points[m["away"]] += 3 if margin < 0 else margin == 0
    return {
        t: [extreme_place(points, fixtures, t, best, limit) for best in (True, False)]
        for t in points
    }


def timed(case: dict[str, Any], threads: int, limit: float) -> tuple[float, str]:
    global workers
    workers, before, args = threads, spent, case["args"]
    try:
        if args[1] == "check":
            legs = int(args[args.index("--legs") + 1])
            possible = check(
                read_table(case["input"]), legs, "--in-progress" in args, limit=limit
            )
            answer = "possible" if possible else "impossible"
        else:
            answer = json.dumps(outlook(case["input"], limit))
    except TimeoutError:
        return float("inf"), "undecided"
    return spent - before, answer


def main() -> None:
    total = 0.0
    with open(sys.argv[1], encoding="utf-8") as suite:
        for case in map(json.loads, suite):
            seconds, answer = min(timed(case, 1, 2), timed(case, 8, 60))
            total += seconds
            print(f"{case['name']}\t{answer}\t{seconds:.6f}", flush=True)
    print(f"total\t\t{total:.6f}")


if __name__ == "__main__":
    main()
