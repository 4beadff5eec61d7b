//! What a result is worth, as far as a table's rows show.

use crate::league::Column::{self, Drawn, Lost, OvertimeLost, OvertimeWon, Played, Won};
use crate::league::model::{Points, PointsSystem, Row, Table, WinLoss};

pub const TWO_FOR_A_WIN: Points = Points::whole(2, 1, 0);
/// Most ice hockey.
const THREE_A_MATCH: Points =
    Points { overtime: Some(WinLoss { win: 2, loss: 1 }), ..Points::whole(3, 1, 0) };
const NHL: Points = Points { overtime: Some(WinLoss { win: 2, loss: 1 }), ..TWO_FOR_A_WIN };
const CHESS: Points = Points { parts: 2, ..TWO_FOR_A_WIN };
const BASKETBALL: Points = Points::whole(2, 1, 1);

/// Whether some row has a figure other than 0 there.
fn is_used(table: &Table, column: Column) -> bool {
    table.rows.iter().any(|row| row.get(column).is_some_and(|cell| cell != 0))
}

/// Whether a row's results earn just its points. It is false if they are not all known.
fn adds_up(table: &Table, row: &Row, points: Points) -> bool {
    let cell = |column| if table.has(column) { row.get(column) } else { Some(0) };
    let lost = || {
        let others = [Won, OvertimeWon, Drawn, OvertimeLost].into_iter().map(cell);
        Some(row.get(Played)? - others.sum::<Option<i64>>()?)
    };
    let cell =
        |column| if column == Lost && !table.has(Lost) { lost().or(Some(0)) } else { cell(column) };
    let late = points.overtime.unwrap_or(WinLoss { win: points.win, loss: points.loss });
    let worth = [
        (Won, points.win),
        (OvertimeWon, late.win),
        (Drawn, points.draw),
        (OvertimeLost, late.loss),
        (Lost, points.loss),
    ];
    let earned: Option<i64> =
        worth.into_iter().map(|(column, each)| Some(cell(column)? * each)).sum();
    let claimed = row.points_in(2).map(|halves| halves - 2 * row.adjustment);
    earned.is_some() && earned.map(|parts| 2 * parts / points.parts) == claimed
}

/// Whether most rows add up with these points.
pub fn suit_most(table: &Table, points: Points) -> bool {
    2 * table.rows.iter().filter(|row| adds_up(table, row, points)).count() > table.rows.len()
}

/// The points of another sport than football, if the columns or most of the rows show them.
pub fn of_other_sport(table: &Table) -> Option<Points> {
    let votes =
        |points: &Points| table.rows.iter().filter(|row| adds_up(table, row, *points)).count();
    let is_most = |points: &Points| suit_most(table, *points);
    if is_used(table, OvertimeWon) || is_used(table, OvertimeLost) {
        // With no column of overtime wins, the rows can only show whether a win is worth two.
        let is_open = !table.has(Column::Points) || !table.has(OvertimeWon);
        let likeliest = [NHL, THREE_A_MATCH].into_iter().max_by_key(votes).filter(is_most);
        return likeliest.or(is_open.then_some(THREE_A_MATCH)).filter(|_| !is_used(table, Drawn));
    }
    let football = votes(&Points::default()).max(votes(&TWO_FOR_A_WIN));
    let others = [CHESS].into_iter().chain((!is_used(table, Drawn)).then_some(BASKETBALL));
    let shown = others.filter(is_most).find(|points| votes(points) > football);
    shown.or(table.has_half_points().then_some(CHESS))
}

/// Volleyball's points, if the table has no draws and about three points a match, and several rows
/// do not add up in the `usual` way. Goals too many to be sets make it ice hockey's.
pub fn of_volleyball(table: &Table, usual: Points) -> Option<PointsSystem> {
    let surplus = |row: &Row| Some(row.get(Column::Points)? - row.adjustment - 3 * row.get(Won)?);
    let surpluses: Vec<i64> = table.rows.iter().map(surplus).collect::<Option<_>>()?;
    let rows = |is: &dyn Fn(&Row) -> bool| table.rows.iter().filter(|row| is(row)).count();
    let decided = |row: &Row| Some(row.get(Won)? + row.get(Lost)?);
    let has_draws = rows(&|row| row.get(Played).zip(decided(row)).is_some_and(|(a, b)| a > b)) > 1;
    // A fifth set moves a point from the winner to the loser, so only a slip changes the total.
    let [given, taken] = [1, -1].map(|sign| surpluses.iter().filter(move |&one| sign * one > 0));
    let is_whole = surpluses.iter().sum::<i64>() == 0;
    let (given, taken) = (given.count(), taken.count());
    let in_reach = |row: &Row| {
        let (won, more) = (row.get(Won).unwrap_or(0), surplus(row).unwrap_or(0));
        -won <= more && row.get(Lost).is_some_and(|lost| more <= lost)
    };
    let is_near = given.min(taken) >= 2
        && rows(&in_reach) + 1 >= table.rows.len()
        && !suit_most(table, usual);
    if is_used(table, Drawn) || has_draws || !(is_whole && given + taken > 2 || is_near) {
        return None;
    }
    let has_goals = |row: &Row| {
        let both = row.get(Column::GoalsFor).zip(row.get(Won)).zip(row.get(Lost));
        both.is_some_and(|((goals, won), lost)| !(3 * won..=3 * won + 2 * lost).contains(&goals))
    };
    if rows(&has_goals) > 1 {
        return Some(THREE_A_MATCH.into());
    }
    let sets = [(3, 0), (3, 0), (2, 1)].map(|(win, loss)| WinLoss { win, loss }).into();
    Some(PointsSystem { sets, draws: false, ..Points::whole(3, 0, 0).into() })
}

/// Two points for a win if more rows add up that way than with three. One row alone may be a typo
/// or a deduction, so `needed` rows must.
pub fn of_football(table: &Table, no_draws: bool, needed: usize) -> Points {
    let worth = |row: &Row| {
        let [won, drawn, lost] = [Won, Drawn, Lost].map(|column| row.get(column));
        let drawn = drawn.or(no_draws.then_some(0));
        let rest = |a: Option<i64>, b: Option<i64>| Some(row.get(Played)? - a? - b?);
        let (won, drawn) = (won.or(rest(drawn, lost))?, drawn.or(rest(won, lost))?);
        let for_wins = row.get(Column::Points)? - row.adjustment - drawn;
        (won > 0 && for_wins % won == 0).then(|| for_wins / won)
    };
    let votes = |win| table.rows.iter().filter(|row| worth(row) == Some(win)).count();
    if votes(2) >= needed && votes(2) > votes(3) { TWO_FOR_A_WIN } else { Points::default() }
}
