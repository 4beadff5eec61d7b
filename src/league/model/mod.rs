//! What every league verb takes as given: teams, kinds of result, matches, schedule, rules and
//! zones. Nothing here guesses, ranks or searches.

mod conferences;
mod entry;
mod ids;
mod kinds;
mod league;
mod matches;
mod measure;
mod points;
mod points_system;
mod result;
mod rules;
mod schedule;
mod table;
mod tally;
mod tie_break;
mod turns;
mod zones;

pub(crate) use conferences::{conferences, division_id, with_table};
pub(crate) use entry::{Entry, enter, rows_that_earn_otherwise};
pub(crate) use ids::{DivisionId, FixtureId, GameId, KindId, TeamId};
pub(crate) use kinds::{KindSet, Kinds, ResultKind, TRY};
pub(crate) use league::{
    Fixture, Halves, League, Meeting, MeetingState, Origin, Team, TeamFixture,
};
pub use matches::{Match, Status};
pub(crate) use measure::{Measure, Scope, Stat, StatParts};
pub use points::Points;
pub(crate) use points::WinLoss;
pub(crate) use points_system::{Bonus, PointsSystem};
pub use result::{Ending, Winner};
pub(crate) use result::{MatchResult, Sides, Venue};
pub use rules::Rules;
pub(crate) use rules::{NextBest, RankBy, SeasonLength, Shape, Sport};
pub use schedule::Basis;
pub(crate) use schedule::Schedule;
pub use table::{Column, Row, Table};
pub(crate) use tally::{Key, Tally};
pub(crate) use tie_break::{Condition, LevelCount, Step, TieBreak};
pub(crate) use turns::Turn;
pub use zones::ZoneKind;
pub(crate) use zones::{Berths, PlaceRange, Zone, ZoneExtent};
