//! `DIExpression`: a program for the debugger's stack machine.

use crate::{Module, NodeId, NodeKind};

pub const DEREF: u64 = 0x06;
pub const CONSTU: u64 = 0x10;
pub const CONSTS: u64 = 0x11;
pub const MINUS: u64 = 0x1c;
pub const MUL: u64 = 0x1e;
pub const PLUS: u64 = 0x22;
pub const PLUS_UCONST: u64 = 0x23;
pub const STACK_VALUE: u64 = 0x9f;
pub const FRAGMENT: u64 = 0x1000;
pub const CONVERT: u64 = 0x1001;
pub const ENTRY_VALUE: u64 = 0x1003;
pub const ARG: u64 = 0x1005;
pub const EXTRACT_BITS_SEXT: u64 = 0x1006;
pub const EXTRACT_BITS_ZEXT: u64 = 0x1007;

const SWAP: u64 = 0x16;
const DIV: u64 = 0x1b;
const SHL: u64 = 0x24;
const SHR: u64 = 0x25;
pub(crate) const LIT0: u64 = 0x30;
const LIT31: u64 = 0x4f;
const REGISTERS: std::ops::RangeInclusive<u64> = 0x50..=0x8f;

fn argument_count(operator: u64) -> usize {
    match operator {
        FRAGMENT | CONVERT | EXTRACT_BITS_SEXT | EXTRACT_BITS_ZEXT | 0x92 => 2,
        CONSTU | CONSTS | PLUS_UCONST | ENTRY_VALUE | ARG | 0x70..=0x90 | 0x94 | 0x1002 => 1,
        _ => 0,
    }
}

/// Each operator with its arguments. The last may be cut short.
pub fn operations(mut elements: &[u64]) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let len = (1 + argument_count(*elements.first()?)).min(elements.len());
        elements.split_off(..len)
    })
}

/// Whether LLVM accepts it, and so prints its operators by name.
pub fn is_valid(elements: &[u64]) -> bool {
    let mut end = 0;
    for operation in operations(elements) {
        let (start, operator) = (end, operation[0]);
        end += 1 + argument_count(operator);
        match operator {
            _ if end > elements.len() => return false,
            _ if REGISTERS.contains(&operator) => return true,
            FRAGMENT => return end == elements.len(),
            STACK_VALUE if elements.get(end).is_none_or(|&next| next == FRAGMENT) => {}
            SWAP if elements.len() > 1 => {}
            ENTRY_VALUE => return operation[1] == 1 && (start == 0 || elements[..start] == [ARG, 0]),
            DEREF | CONSTU | CONSTS | 0x12 | 0x14 | 0x17..=0x27 | 0x29..=0x2e | 0x30 | 0x90 | 0x92 | 0x94 | 0x97 => {}
            CONVERT | 0x1002 | 0x1004..=0x1007 => {}
            _ => return false,
        }
    }
    true
}

/// The offset and size, in bits, of the part of a variable that it describes.
pub fn fragment(elements: &[u64]) -> Option<(u64, u64)> {
    operations(elements).find_map(|operation| match *operation {
        [FRAGMENT, offset, size] => Some((offset, size)),
        _ => None,
    })
}

/// The expression with `more` at the end of what it computes, and with its constant offsets added up.
pub fn appended(elements: &[u64], more: &[u64]) -> Vec<u64> {
    let tail = operations(elements).skip_while(|operation| !matches!(operation[0], STACK_VALUE | FRAGMENT));
    let (head, tail) = elements.split_at(elements.len() - tail.flatten().count());
    folded(&[head, more, tail].concat())
}

/// `a operator b`, if it is exact in 64 bits.
fn computed(a: u64, b: u64, operator: u64) -> Option<u64> {
    match operator {
        PLUS => a.checked_add(b),
        MINUS => a.checked_sub(b),
        MUL => a.checked_mul(b),
        DIV => a.checked_div(b),
        SHL => (b < 64 && b <= a.leading_zeros().into()).then(|| a << b),
        SHR => (b < 64 && b <= a.trailing_zeros().into()).then(|| a >> b),
        _ => None,
    }
}

/// An operator, and its arguments with zeros after them.
type Padded = [u64; 3];

/// Folds the arithmetic on constants at the end of a list of operations.
fn fold_end(operations: &mut Vec<Padded>) -> Option<()> {
    // Where the result goes, counted from the end, and what it is.
    let (back, result) = match operations[..] {
        [.., [CONSTU, 0, _], [PLUS | MINUS | SHL | SHR, ..]] | [.., [CONSTU, 1, _], [MUL | DIV, ..]] => (0, 0),
        [.., [CONSTU, a, _], [CONSTU, b, _], [operator, ..]] => (3, computed(a, b, operator)?),
        [.., [CONSTU, a, _], [first @ (PLUS | MUL), ..], [CONSTU, b, _], [last, ..]] if first == last => {
            (4, computed(a, b, last)?)
        }
        [.., [CONSTU, a, _], [first @ (PLUS | MUL), ..], [ARG, ..], [middle, ..], [CONSTU, b, _], [last, ..]]
            if [middle, last] == [first; 2] =>
        {
            (6, computed(a, b, last)?)
        }
        _ => return None,
    };
    let count = operations.len();
    operations.get_mut(count - back).into_iter().for_each(|constant| constant[1] = result);
    operations.truncate(count - 2);
    Some(())
}

/// The expression with its arithmetic on constants worked out.
pub fn folded(elements: &[u64]) -> Vec<u64> {
    let (mut plain, mut cut_short) = (Vec::<Padded>::new(), &[][..]);
    for operation in operations(elements) {
        match *operation {
            _ if operation.len() <= argument_count(operation[0]) => cut_short = operation,
            [literal @ LIT0..=LIT31] => plain.push([CONSTU, literal - LIT0, 0]),
            [PLUS_UCONST, offset] => plain.extend_from_slice(&[[CONSTU, offset, 0], [PLUS, 0, 0]]),
            _ => plain.push([operation[0], *operation.get(1).unwrap_or(&0), *operation.get(2).unwrap_or(&0)]),
        }
        while fold_end(&mut plain).is_some() {}
    }
    let (mut short, mut rest) = (Vec::new(), plain.iter().peekable());
    while let Some(operation) = rest.next() {
        let operation = match *operation {
            [CONSTU, 0, _] => [LIT0, 0, 0],
            [CONSTU, offset, _] if rest.next_if(|next| next[0] == PLUS).is_some() => [PLUS_UCONST, offset, 0],
            other => other,
        };
        short.extend_from_slice(&operation[..=argument_count(operation[0])]);
    }
    short.extend_from_slice(cut_short);
    short
}

impl Module {
    pub fn di_expression(&mut self, elements: &[u64]) -> NodeId {
        let words: Vec<u32> = elements.iter().flat_map(|&element| [element as u32, (element >> 32) as u32]).collect();
        self.metadata.make(NodeKind::Expression, false, &words)
    }

    /// The elements of a `DIExpression`; none for any other node.
    pub fn expression_elements(&self, node: NodeId) -> Vec<u64> {
        let words = if self[node].kind == NodeKind::Expression { self.metadata.words_of(node) } else { &[] };
        words.as_chunks::<2>().0.iter().map(|halves| u64::from(halves[1]) << 32 | u64::from(halves[0])).collect()
    }
}
