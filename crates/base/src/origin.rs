use crate::Span;

/// Where an instruction, op, block or global came from. The editing APIs keep it up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Its own text, or for something a pass made, the text of what it was made from.
    pub span: Span,
    /// The step that made it, counted from 1; 0 if it is in the source.
    pub made_by: u16,
    /// The last step that changed it, counted from 1; 0 if none did.
    pub changed_by: u16,
}

impl Origin {
    pub fn source(span: Span) -> Origin {
        Origin { span, made_by: 0, changed_by: 0 }
    }

    /// The origin of something that `step` makes from the owner of this origin.
    pub fn derived(self, step: u16) -> Origin {
        Origin { span: self.span, made_by: step, changed_by: 0 }
    }
}

/// What a printed line shows. Ids are never reused, so one id is one thing at every step of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Global(u32),
    Function(u32),
    Block(u32),
    /// An LLVM instruction or an MLIR op.
    Instruction(u32),
}

/// Ties the line that starts at `offset` in printed text to the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub offset: u32,
    pub item: Item,
    pub origin: Origin,
}

/// A printer's result. `marks` is in text order, and empty unless it was asked for.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub text: String,
    pub marks: Vec<Mark>,
}
