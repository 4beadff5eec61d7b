//! League tables: the solver against enumeration, published counts, and the answers in words.

mod answers;
mod graded;
mod graded_goals;
mod large;
mod oracle;
mod properties;
mod published;
mod puzzle;
