//! Min-conflicts search with breakout weights: mend one match at a time. It only ever confirms.

use super::{FIGURES, Game, Graded, Line, Wanted};
use crate::league::Column;
use crate::math::Draw;
use crate::{Budget, OutOfBudget};

/// A step looks at no more of a team's matches than this.
const SAMPLE: usize = 24;

struct Team {
    totals: Line,
    weights: Line,
    games: Vec<usize>,
}

struct Walk<'a> {
    graded: &'a Graded<'a>,
    wanted: &'a [Wanted],
    games: Vec<Game>,
    teams: Vec<Team>,
}

/// A season's open matches that give what is `wanted`, unless `patience` steps bring them no nearer.
pub(super) fn walk(
    graded: &Graded,
    wanted: &[Wanted],
    patience: usize,
    random: &mut fastrand::Rng,
    budget: &Budget,
) -> Result<Option<Vec<Game>>, OutOfBudget> {
    budget.check()?;
    let teams = wanted
        .iter()
        .map(|_| Team { totals: [0; FIGURES], weights: [0; FIGURES], games: Vec::new() })
        .collect();
    let mut walk = Walk { graded, wanted, games: Vec::new(), teams };
    for (pair, both) in graded.pairs.iter().enumerate() {
        for _ in 0..both.open {
            let way = random.below(graded.ways.len());
            let game = Game { pair, way, goals: graded.ways[way].scores.nearest([0, 0]) };
            both.teams.iter().for_each(|&team| walk.teams[team].games.push(walk.games.len()));
            walk.count(game, 1);
            walk.games.push(game);
        }
    }
    // Results are settled first, since goals are easy to place once they are.
    let is_mended =
        walk.run(false, patience, random, budget)? && walk.run(true, patience, random, budget)?;
    Ok(is_mended.then_some(walk.games))
}

impl Walk<'_> {
    fn count(&mut self, game: Game, sign: i64) {
        for (side, team) in self.graded.pairs[game.pair].teams.into_iter().enumerate() {
            let line = self.graded.ways[game.way].line(side, game.goals);
            self.teams[team]
                .totals
                .iter_mut()
                .zip(line)
                .for_each(|(total, more)| *total += sign * more);
        }
    }

    fn error(&self, team: usize, figure: usize, shift: i64) -> i64 {
        let (range, total) = (self.wanted[team][figure], self.teams[team].totals[figure] + shift);
        (range.lo - total).max(total - range.hi).max(0)
    }

    fn distance(&self, team: usize) -> i64 {
        (0..FIGURES)
            .map(|figure| self.error(team, figure, 0) * self.teams[team].weights[figure].min(1))
            .sum()
    }

    /// The weighted error of a match's two teams, with the match as `new` in place of `old`.
    fn cost(&self, old: Game, new: Game) -> i64 {
        let of_side = |(side, team): (usize, usize)| -> i64 {
            let [before, after] =
                [old, new].map(|game| self.graded.ways[game.way].line(side, game.goals));
            (0..FIGURES)
                .map(|figure| {
                    self.teams[team].weights[figure]
                        * self.error(team, figure, after[figure] - before[figure])
                })
                .sum()
        };
        self.graded.pairs[old.pair].teams.into_iter().enumerate().map(of_side).sum()
    }

    fn run(
        &mut self,
        goals: bool,
        patience: usize,
        random: &mut fastrand::Rng,
        budget: &Budget,
    ) -> Result<bool, OutOfBudget> {
        let for_goals = Column::GoalsFor as usize..=Column::GoalDifference as usize;
        let weights =
            std::array::from_fn(
                |figure| if for_goals.contains(&figure) { goals.into() } else { 2 },
            );
        self.teams.iter_mut().for_each(|team| team.weights = weights);
        let mut distances: Vec<i64> =
            (0..self.teams.len()).map(|team| self.distance(team)).collect();
        let (mut nearest, mut idle, mut team) = (i64::MAX, 0, 0);
        while idle < patience {
            let Some(next) =
                (team + 1..distances.len()).chain(0..=team).find(|&team| distances[team] > 0)
            else {
                return Ok(true);
            };
            budget.check()?;
            team = next;
            for moved in self.mend(team, goals, random).into_iter().flatten() {
                distances[moved] = self.distance(moved);
            }
            let distance = distances.iter().sum();
            (idle, nearest) = if distance < nearest { (0, distance) } else { (idle + 1, nearest) };
        }
        Ok(false)
    }

    /// Makes the best change to one of a team's matches, and gives the two teams.
    fn mend(&mut self, team: usize, goals: bool, random: &mut fastrand::Rng) -> Option<[usize; 2]> {
        let own = &self.teams[team].games;
        let (first, mut best) = (random.below(own.len().max(1)), None);
        // Where scores run to hundreds, goals move many at a time.
        let stride = 1 + random.i64(0..=self.distance(team) / (2 * own.len().max(1)) as i64);
        let shifts = [[1, 0], [0, 1], [1, 1], [-1, 0], [0, -1], [-1, -1], [1, -1], [-1, 1]];
        for &at in own.iter().cycle().skip(first).take(own.len().min(SAMPLE)) {
            let (old, ways) = (self.games[at], &self.graded.ways);
            let ended = (0..ways.len()).map(|way| Game {
                way,
                goals: ways[way].scores.nearest(old.goals),
                ..old
            });
            let scored = shifts.iter().filter(|_| goals).map(|shift| Game {
                goals: [0, 1].map(|side| old.goals[side] + stride * shift[side]),
                ..old
            });
            let now = self.cost(old, old);
            for new in ended
                .chain(scored)
                .filter(|new| *new != old && ways[new.way].scores.holds(new.goals))
            {
                let offer = (self.cost(old, new) - now, random.u32(..), at, new);
                best = Some(best.map_or(offer, |best| offer.min(best)));
            }
        }
        let (gain, _, at, new) = best?;
        if gain >= 0 {
            for figure in 0..FIGURES {
                let is_wrong =
                    self.teams[team].weights[figure] > 0 && self.error(team, figure, 0) > 0;
                self.teams[team].weights[figure] += i64::from(is_wrong);
            }
        }
        (gain <= 0).then(|| {
            self.count(self.games[at], -1);
            self.count(new, 1);
            self.games[at] = new;
            self.graded.pairs[new.pair].teams
        })
    }
}
