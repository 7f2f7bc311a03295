//! Values and their use lists.

use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::entity::{EntityRef, PrimaryMap};
use lowgate_base::{Origin, Symbol, id};

use super::{ArgId, BlockId, ConstId, GlobalId, InstId, MdRef, Module, TypeId};

id!(
    /// One operand slot of an instruction, constant or global.
    pub UseId, "use"
);

/// Anything that can be an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Inst(InstId),
    Arg(ArgId),
    Block(BlockId),
    Global(GlobalId),
    Const(ConstId),
    Metadata(MdRef),
}

macro_rules! value_variants {
    ($($variant:ident($id:ty) $cast:ident,)*) => {
        $(impl From<$id> for Value {
            #[inline]
            fn from(id: $id) -> Value {
                Value::$variant(id)
            }
        })*

        impl Value {
            $(#[inline]
            pub fn $cast(self) -> Option<$id> {
                if let Value::$variant(id) = self { Some(id) } else { None }
            })*
        }
    };
}

value_variants! {
    Inst(InstId) as_inst, Arg(ArgId) as_arg, Block(BlockId) as_block,
    Global(GlobalId) as_global, Const(ConstId) as_const, Metadata(MdRef) as_metadata,
}

/// The derived one is not inlined, and hashes twelve bytes.
impl std::hash::Hash for Value {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        let parts: (u32, u32) = match *self {
            Value::Inst(id) => (0, id.as_u32()),
            Value::Arg(id) => (1, id.as_u32()),
            Value::Block(id) => (2, id.as_u32()),
            Value::Global(id) => (3, id.as_u32()),
            Value::Const(id) => (4, id.as_u32()),
            Value::Metadata(stored) => (5, stored.0),
        };
        parts.hash(hasher);
    }
}

impl Value {
    /// A constant in LLVM's sense, which takes in globals.
    pub fn is_constant(self) -> bool {
        matches!(self, Value::Const(_) | Value::Global(_))
    }
}

/// An instruction, global or constant, in half the room of a [`Value`]: its index, then two bits for which it is.
#[derive(Clone, Copy)]
struct User(u32);

impl User {
    #[inline]
    fn new(user: Value) -> User {
        User(match user {
            Value::Inst(inst) => inst.as_u32() << 2,
            Value::Global(global) => global.as_u32() << 2 | 1,
            Value::Const(constant) => constant.as_u32() << 2 | 2,
            _ => unreachable!("nothing else has operands"),
        })
    }

    #[inline]
    fn value(self) -> Value {
        match self.0 & 3 {
            0 => InstId::from_u32(self.0 >> 2).into(),
            1 => GlobalId::from_u32(self.0 >> 2).into(),
            _ => ConstId::from_u32(self.0 >> 2).into(),
        }
    }
}

#[derive(Clone, Copy)]
struct Link {
    user: User,
    previous: PackedOption<UseId>,
    next: PackedOption<UseId>,
}

/// Every operand in the module. A user's operands are adjacent; a value's uses form a doubly linked list.
#[derive(Clone, Default)]
pub(crate) struct Uses {
    pub(crate) values: Vec<Value>,
    links: PrimaryMap<UseId, Link>,
}

impl Uses {
    pub(crate) fn footprint(&self) -> usize {
        self.values.len() * (size_of::<Value>() + size_of::<Link>())
    }

    pub(crate) fn reserve(&mut self, count: usize) {
        self.values.reserve_exact(count);
        self.links.reserve_exact(count);
    }
}

impl UseId {
    #[inline]
    pub(crate) fn offset(self, by: usize) -> UseId {
        UseId::new(self.index() + by)
    }
}

impl Module {
    #[inline]
    pub fn type_of(&self, value: impl Into<Value>) -> TypeId {
        match value.into() {
            Value::Inst(inst) => self[inst].ty,
            Value::Arg(arg) => self[arg].ty,
            Value::Block(_) => TypeId::LABEL,
            Value::Global(global) => self[global].ty,
            Value::Const(constant) => self[constant].ty,
            Value::Metadata(_) => TypeId::METADATA,
        }
    }

    /// The address space of a value that is a pointer or a vector of pointers.
    pub fn address_space_of(&self, value: impl Into<Value>) -> Option<u32> {
        self.types.address_space(self.type_of(value))
    }

    #[inline]
    pub fn name_symbol(&self, value: impl Into<Value>) -> Symbol {
        match value.into() {
            Value::Inst(inst) => self[inst].name,
            Value::Arg(arg) => self[arg].name,
            Value::Block(block) => self[block].name,
            Value::Global(global) => self[global].name,
            Value::Const(_) | Value::Metadata(_) => Symbol::EMPTY,
        }
    }

    /// The name without its sigil; empty for a numbered value.
    #[inline]
    pub fn name(&self, value: impl Into<Value>) -> &[u8] {
        &self.symbols[self.name_symbol(value)]
    }

    /// The value's name between a prefix and a suffix, for naming something made from it.
    pub fn name_with(&self, prefix: &str, value: impl Into<Value>, suffix: &str) -> Vec<u8> {
        let parts = [prefix.as_bytes(), self.name(value), suffix.as_bytes()];
        let mut name = Vec::with_capacity(parts.iter().map(|part| part.len()).sum());
        parts.into_iter().filter(|part| !part.is_empty()).for_each(|part| name.extend_from_slice(part));
        name
    }

    #[inline]
    pub fn origin(&self, value: impl Into<Value>) -> Origin {
        match value.into() {
            Value::Inst(inst) => self[inst].origin,
            Value::Arg(arg) => self[self[arg].function].origin,
            Value::Block(block) => self[block].origin,
            Value::Global(global) => self[global].origin,
            Value::Const(_) | Value::Metadata(_) => Origin::default(),
        }
    }

    /// Where a diagnostic about the value should point.
    #[inline]
    pub fn span(&self, value: impl Into<Value>) -> lowgate_base::Span {
        self.origin(value).span
    }

    /// The function that an instruction, argument or block is in.
    #[inline]
    pub fn function_of(&self, value: impl Into<Value>) -> Option<GlobalId> {
        match value.into() {
            Value::Inst(inst) => self[inst].block.map(|block| self[block].function),
            Value::Arg(arg) => Some(self[arg].function),
            Value::Block(block) => Some(self[block].function),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn first_use(&self, value: Value) -> Option<UseId> {
        match value {
            Value::Inst(inst) => self[inst].first_use.expand(),
            Value::Arg(arg) => self[arg].first_use.expand(),
            Value::Block(block) => self[block].first_use.expand(),
            Value::Global(global) => self[global].first_use.expand(),
            Value::Const(constant) => self.constants.tracking[constant].first_use.expand(),
            Value::Metadata(_) => None,
        }
    }

    /// The head of the value's use list. Metadata, and constants with no global inside, keep no list.
    #[inline]
    fn list_head(&mut self, value: Value) -> Option<&mut PackedOption<UseId>> {
        match value {
            Value::Inst(inst) => Some(&mut self.insts[inst].first_use),
            Value::Arg(arg) => Some(&mut self.args[arg].first_use),
            Value::Block(block) => Some(&mut self.blocks[block].first_use),
            Value::Global(global) => Some(&mut self.globals[global].first_use),
            Value::Const(constant) => {
                let tracking = &mut self.constants.tracking[constant];
                tracking.holds_global.then_some(&mut tracking.first_use)
            }
            Value::Metadata(_) => None,
        }
    }

    /// The value's uses in LLVM's order: the newest first.
    #[inline]
    pub fn uses(&self, value: impl Into<Value>) -> impl Iterator<Item = UseId> + Clone + '_ {
        std::iter::successors(self.first_use(value.into()), |&id| self.uses.links[id].next.expand())
    }

    /// The user of each use: an instruction, a global, or a constant that is itself in use.
    #[inline]
    pub fn users(&self, value: impl Into<Value>) -> impl Iterator<Item = Value> + Clone + '_ {
        self.uses(value).map(|id| self.user(id))
    }

    /// The user of each use by an instruction.
    #[inline]
    pub fn inst_users(&self, value: impl Into<Value>) -> impl Iterator<Item = InstId> + Clone + '_ {
        self.users(value).filter_map(Value::as_inst)
    }

    pub fn has_uses(&self, value: impl Into<Value>) -> bool {
        self.first_use(value.into()).is_some()
    }

    pub fn has_one_use(&self, value: impl Into<Value>) -> bool {
        self.first_use(value.into()).is_some_and(|id| self.uses.links[id].next.is_none())
    }

    #[inline]
    pub fn user(&self, id: UseId) -> Value {
        self.uses.links[id].user.value()
    }

    #[inline]
    pub fn used_value(&self, id: UseId) -> Value {
        self.uses.values[id.index()]
    }

    /// Which operand of its instruction or constant this use is.
    pub fn operand_index(&self, id: UseId) -> usize {
        match self.user(id) {
            Value::Inst(inst) => id.index() - self[inst].operands.start.index(),
            Value::Const(constant) => id.index() - self.constants.tracking[constant].operands.unwrap().index(),
            _ => 0,
        }
    }

    /// Adds operand slots for `user`, not yet in any use list, and `spare` more to grow into.
    #[inline]
    pub(crate) fn allocate_uses(&mut self, user: Value, values: &[Value], spare: usize) -> UseId {
        let start = self.uses.links.next_key();
        let link = Link { user: User::new(user), previous: None.into(), next: None.into() };
        for &value in values.iter().chain(std::iter::repeat_n(&user, spare)) {
            self.uses.values.push(value);
            self.uses.links.push(link);
        }
        start
    }

    pub(crate) fn next_use(&self) -> UseId {
        self.uses.links.next_key()
    }

    /// Adds an operand slot for an instruction that is in no block yet, and links it. Not for a constant that holds a global.
    #[inline]
    pub(crate) fn push_use(&mut self, user: InstId, value: Value) {
        let id = self.next_use();
        let next = self.list_head(value).map(|head| std::mem::replace(head, id.into()).expand());
        self.uses.values.push(value);
        self.uses.links.push(Link { user: User::new(user.into()), previous: None.into(), next: next.flatten().into() });
        if let Some(Some(next)) = next {
            self.uses.links[next].previous = id.into();
        }
    }

    /// Puts a use at the front of its value's list.
    #[inline]
    pub(crate) fn link_use(&mut self, id: UseId) {
        self.note_for_phi_index(id);
        let value = self.used_value(id);
        let Some(head) = self.list_head(value) else { return };
        let next = std::mem::replace(head, id.into());
        let link = &mut self.uses.links[id];
        (link.previous, link.next) = (None.into(), next);
        match (next.expand(), value) {
            (Some(next), _) => self.uses.links[next].previous = id.into(),
            (None, Value::Const(constant)) => self.link_constant_operands(constant),
            (None, _) => {}
        }
    }

    #[inline]
    pub(crate) fn unlink_use(&mut self, id: UseId) {
        let value = self.used_value(id);
        let Link { previous, next, .. } = self.uses.links[id];
        let Some(head) = self.list_head(value) else { return };
        match previous.expand() {
            Some(previous) => self.uses.links[previous].next = next,
            None => *head = next,
        }
        if let Some(next) = next.expand() {
            self.uses.links[next].previous = previous;
        } else if let (true, Value::Const(constant)) = (previous.is_none(), value) {
            self.unlink_constant_operands(constant);
        }
    }

    #[inline(never)]
    fn unlink_constant_operands(&mut self, constant: ConstId) {
        let start = self.constants.tracking[constant].operands.unwrap();
        (0..self[constant].operands.len()).for_each(|index| self.unlink_use(start.offset(index)));
    }

    /// A constant uses its operands only while it is in use, so a global never has dead users.
    #[inline(never)]
    fn link_constant_operands(&mut self, constant: ConstId) {
        let start = self.constants.tracking[constant].operands.expand().unwrap_or_else(|| {
            let operands = self[constant].operands.clone();
            self.allocate_uses(constant.into(), &operands, 0)
        });
        self.constants.tracking[constant].operands = start.into();
        (0..self[constant].operands.len()).for_each(|index| self.link_use(start.offset(index)));
    }

    /// Points a use at another value, whatever its user is.
    pub(crate) fn relink_use(&mut self, id: UseId, value: Value) {
        self.unlink_use(id);
        self.uses.values[id.index()] = value;
        self.link_use(id);
    }

    /// Makes `order`, which holds all the value's uses, its use list.
    pub(crate) fn reorder_uses(&mut self, value: Value, order: &[UseId]) {
        let Some(head) = self.list_head(value) else { return };
        *head = order.first().copied().into();
        for (index, &id) in order.iter().enumerate() {
            let link = &mut self.uses.links[id];
            link.previous = index.checked_sub(1).map(|before| order[before]).into();
            link.next = order.get(index + 1).copied().into();
        }
    }
}
