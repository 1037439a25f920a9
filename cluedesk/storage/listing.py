"""Lists of games, and the person's statistics."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, time
from itertools import accumulate, compress
from typing import Any

from sqlalchemy import ColumnElement, asc, case, desc, func, or_, select
from sqlmodel import Session, col

from cluedesk.storage.records import FINISHED, GameSummary, Page, Query, Rate, Statistics, TrendPoint
from cluedesk.storage.rows import local_time, searchable, storable
from cluedesk.storage.tables import Campaign, Game, Table

TREND_WINDOW = 20
TREND_POINTS = 200

_LEVELS = ("novice", "logician", "expert")
_GAMES = Table.metadata.tables["game"]
_JOINED = _GAMES.outerjoin(Table.metadata.tables["campaign"])
_ELSEWHERE = {"campaign_name": func.coalesce(Campaign.name, ""), "case": _GAMES.c.case_number}
_SUMMARY = select(*(_ELSEWHERE.get(name, _GAMES.c.get(name)) for name in GameSummary._fields))  # type: ignore[arg-type]
# Searched and sorted as the player reads them.
_MARK = case({"workshop": "workshop", "simulate": "simulated"}, value=Game.kind, else_="")
_RESULT = case({"fault": "stopped"}, value=Game.result, else_=Game.result)
_ORDER: dict[str, Any] = {
    "started": Game.started,
    "played": Game.played,
    "title": func.lower(Game.title),
    "campaign": func.coalesce(Campaign.search, _MARK),
    "result": _RESULT,
    "suspect": Game.human_name,
    "winner": Game.winner_name,
    "level": case({level: rank for rank, level in enumerate(_LEVELS)}, value=Game.level, else_=len(_LEVELS)),
    "rounds": Game.rounds,
}


def find_games(session: Session, query: Query) -> Page:
    conditions = _conditions(query)
    keys = (_ORDER[query.sort], col(Game.started), col(Game.id))
    order = [desc(key) if query.descending else asc(key) for key in keys]
    run = session.connection().execute
    found = _SUMMARY.select_from(_JOINED).where(*conditions).order_by(*order)
    games = tuple(map(_summary, run(found.offset(query.offset).limit(query.limit))))
    return Page(games, run(select(func.count()).select_from(_JOINED).where(*conditions)).scalar_one())


def find_game(session: Session, game: str) -> GameSummary:
    found = _SUMMARY.select_from(_JOINED).where(col(Game.id) == game)
    return _summary(session.connection().execute(found).one())


def scenarios_played(session: Session) -> dict[str, str]:
    # With one max(), SQLite takes the other columns from the row that has it: here the latest title.
    found = select(col(Game.scenario), col(Game.title), func.max(Game.started)).group_by(Game.scenario)
    return {scenario: title for scenario, title, _ in session.connection().execute(found)}


def statistics(session: Session, query: Query) -> Statistics:
    names = ("result", "played", "scenario", "title", "level", "human", "human_name", "reason", "rounds")
    own = (col(Game.kind) == "player", col(Game.human).is_not(None), col(Game.result).in_(FINISHED))
    found = select(*(_GAMES.c[name] for name in names)).select_from(_JOINED).where(*own, *_conditions(query))
    games = session.connection().execute(found.order_by(col(Game.played))).all()
    results, times, scenarios, titles, levels, suspects, suspect_names, reasons, rounds = (
        [game[place] for game in games] for place in range(len(names))
    )
    won = [result == "won" for result in results]
    solved = [
        count for count, is_win, why in zip(rounds, won, reasons, strict=True) if is_win and why == "solved"
    ]
    by_level = _rates(levels, map(str.capitalize, levels), won)
    return Statistics(
        overall=Rate("all", "All games", len(games), sum(won)),
        by_scenario=_rates(scenarios, titles, won),
        by_level=tuple(sorted(by_level, key=lambda rate: (*_LEVELS, rate.id).index(rate.id))),
        by_suspect=_rates(suspects, suspect_names, won),
        rounds_to_solve=dict(sorted(Counter(solved).items())),
        mean_rounds=sum(solved) / len(solved) if solved else None,
        trend=_trend(times, won),
    )


def _summary(row: Any) -> GameSummary:
    summary = GameSummary._make(row)
    return summary._replace(started=local_time(row.started), played=local_time(row.played))


def _conditions(query: Query) -> list[ColumnElement[bool]]:
    searched = (col(Game.search), _RESULT, _MARK, col(Campaign.search))
    conditions = [
        or_(col(Game.id) == word, *(func.instr(column, word) > 0 for column in searched))
        for word in searchable(query.text).split()[:32]
    ]
    if query.kinds:
        conditions.append(col(Game.kind).in_(query.kinds))
    if query.results:
        conditions.append(col(Game.result).in_(query.results))
    if query.campaign:
        conditions.append(col(Game.campaign) == storable(query.campaign))
    if query.scenario:
        conditions.append(col(Game.scenario) == storable(query.scenario))
    if query.since:
        conditions.append(col(Game.started) >= datetime.combine(query.since, time.min).timestamp())
    if query.until:
        conditions.append(col(Game.started) <= datetime.combine(query.until, time.max).timestamp())
    return conditions


def _rates(groups: list[str], labels: Iterable[str], won: list[bool]) -> tuple[Rate, ...]:
    """The most played first, each under its latest label."""
    latest, wins = dict(zip(groups, labels, strict=True)), Counter(compress(groups, won))
    return tuple(
        Rate(group, latest[group], count, wins[group]) for group, count in Counter(groups).most_common()
    )


def _trend(times: list[float], won: list[bool]) -> tuple[TrendPoint, ...]:
    wins = [0, *accumulate(won)]
    points = []
    for count in reversed(range(len(won), 0, -max(1, -(-len(won) // TREND_POINTS)))):
        window = min(count, TREND_WINDOW)
        rate = (wins[count] - wins[count - window]) / window
        points.append(TrendPoint(count, local_time(times[count - 1]), rate))
    return tuple(points)
