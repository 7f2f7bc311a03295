//! The constraint strings of inline assembly.

use super::{InlineAsm, Module, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    Output { indirect: bool },
    Input { indirect: bool },
    Label,
    Clobber,
}

impl Constraint {
    /// `None` for a constraint that takes no argument; otherwise whether it is indirect.
    pub(crate) fn argument(self) -> Option<bool> {
        match self {
            Constraint::Input { indirect } | Constraint::Output { indirect: indirect @ true } => Some(indirect),
            _ => None,
        }
    }

    fn parse(text: &[u8], earlier: &[Constraint]) -> Option<Constraint> {
        let (sigil, rest) = if matches!(text.first()?, b'~' | b'=' | b'!') { (text[0], &text[1..]) } else { (0, text) };
        let (indirect, rest) = rest.strip_prefix(b"*").map_or((false, rest), |rest| (true, rest));
        let modifiers = rest.iter().take_while(|byte| matches!(byte, b'&' | b'%')).count();
        let (modifiers, codes) = rest.split_at(modifiers);
        let is_well_formed = !codes.is_empty()
            && !matches!(codes[0], b'#' | b'*')
            && (sigil == b'=' || !modifiers.contains(&b'&'))
            && (sigil != b'~' || text[1] == b'{')
            && codes.iter().rposition(|&byte| byte == b'{') <= codes.iter().rposition(|&byte| byte == b'}');
        let tied = str::from_utf8(codes).ok().and_then(|codes| codes.parse::<usize>().ok());
        let is_tied_well =
            tied.is_none_or(|index| sigil == 0 && matches!(earlier.get(index), Some(Constraint::Output { .. })));
        (is_well_formed && is_tied_well).then_some(match sigil {
            b'~' => Constraint::Clobber,
            b'=' => Constraint::Output { indirect },
            b'!' => Constraint::Label,
            _ => Constraint::Input { indirect },
        })
    }
}

impl Module {
    /// `None` if the string is malformed.
    pub(crate) fn asm_constraints(&self, asm: InlineAsm) -> Option<Vec<Constraint>> {
        let text = &self[asm.constraints];
        let mut constraints = Vec::new();
        for piece in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()) {
            constraints.push(Constraint::parse(piece, &constraints)?);
        }
        Some(constraints)
    }

    /// Why the constraints do not fit a call with this signature.
    pub(crate) fn asm_fault(&self, asm: InlineAsm, signature: TypeId) -> Option<&'static str> {
        let Some(constraints) = self.asm_constraints(asm) else { return Some("the constraint string is malformed") };
        let signature = self.types.signature(signature);
        let results =
            constraints.iter().filter(|&&constraint| constraint == Constraint::Output { indirect: false }).count();
        let rank = |constraint: &Constraint| match constraint {
            Constraint::Output { .. } => 0,
            Constraint::Input { .. } | Constraint::Label => 1,
            Constraint::Clobber => 2,
        };
        let fields = self.types.struct_body(signature.result).map(|body| body.fields.len());
        let results_fit = match results {
            0 => signature.result == TypeId::VOID,
            1 => fields.is_none(),
            _ => fields == Some(results),
        };
        match () {
            () if signature.variadic => Some("inline assembly cannot be variadic"),
            () if !constraints.is_sorted_by_key(rank) => Some("outputs must come first, and clobbers last"),
            () if !results_fit => Some("the output constraints do not match the result type"),
            () if constraints.iter().filter_map(|constraint| constraint.argument()).count()
                != signature.params.len() =>
            {
                Some("the input constraints do not match the arguments")
            }
            () => None,
        }
    }
}
