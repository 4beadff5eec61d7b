//! Arithmetic that knows nothing of teams or codes.

mod effort;
mod integer_program;
mod interval;
mod narrow;
mod random;

pub(crate) use effort::{Effort, Searched, Unsettled};
pub(crate) use integer_program::{IntegerProgram, LinearForm};
pub(crate) use interval::{ENDLESS, Interval};
pub(crate) use narrow::{Term, narrow};
pub(crate) use random::Draw;
