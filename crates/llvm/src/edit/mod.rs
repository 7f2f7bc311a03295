//! The editing API. It keeps use lists, unique names, debug records and origins right, and notes each change.

mod blocks;
mod builder;
mod globals;
mod instructions;
mod names;
mod phis;
mod replace;

pub use builder::Builder;
pub use instructions::Position;
