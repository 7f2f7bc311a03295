//! MLIR as flang writes it: data model, parser, verifier, printer, and the rewriting that its passes share.

mod dialect;
mod float;
mod ir;
mod parse;
mod print;
mod rewrite;
mod syntax;
mod verify;

pub use ir::{
    Attr, AttrData, Block, Builder, Container, DYNAMIC, FloatKind, Loc, Location, Module, NamedAttr, Op, OpBuilder,
    Owner, Piece, Place, Record, Region, Sign, SymbolTable, Type, TypeData, Use, Value,
};
pub use parse::{parse, parse_from};
pub use print::{PrintOptions, print};
pub use rewrite::{Conversion, Legality, Tidied, apply_greedily, erase_unreachable};
pub use syntax::DYNAMIC_INDEX;
pub use verify::verify;
