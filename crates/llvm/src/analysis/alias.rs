//! Whether an instruction may write the memory that a load reads.

use smallvec::SmallVec;

use crate::ir::*;

/// What alias analysis may use, besides the pointers' own definitions.
#[derive(Clone, Copy)]
pub struct AliasRules {
    /// `!tbaa`, `!alias.scope` and `!noalias`.
    pub reads_metadata: bool,
    pub spaces_may_alias: fn(u32, u32) -> bool,
    pub is_constant_space: fn(u32) -> bool,
}

impl AliasRules {
    pub const BASIC: AliasRules =
        AliasRules { reads_metadata: false, spaces_may_alias: |_, _| true, is_constant_space: |_| false };
}

/// The bytes from a pointer on; with no size, all of the object that it points into.
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub(super) pointer: Value,
    pub(super) size: Option<u64>,
}

/// How much of a load a query has looked at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Detail {
    Space,
    /// Its alias metadata.
    Tags,
    Object,
    Pointer,
}

/// What an index of the writes through a load's base has shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rivalry {
    Unknown,
    /// None that reaches the load overlaps it, so its offset is of no account.
    Apart,
    /// And they are all plain writes at known places.
    PlainlyApart,
    Unwritten,
}

/// Loads of one class get the same answers from the queries that need no more than its detail.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct ReadClass {
    types: [TypeId; 2],
    metadata: [Option<NodeId>; 3],
    local_object: Option<Value>,
    is_loop_invariant: bool,
    is_unrivalled: bool,
    is_local: bool,
    detail: Detail,
    /// In place of the object, where any other that is as large and escapes by the same ways would do.
    likeness: Option<(Option<u64>, Option<Vec<InstId>>)>,
    values: SmallVec<Value, 4>,
}

const ALIAS_KINDS: [MdKind; 3] = [MdKind::TBAA, MdKind::ALIAS_SCOPE, MdKind::NOALIAS];
/// How many values a query looks at through phis and selects.
const MOST_OBJECTS: usize = 64;
/// How many uses it looks at before it takes a pointer to have escaped.
const MOST_USES: usize = 100;

impl Module {
    pub(super) fn location(&self, inst: InstId) -> Option<Location> {
        self.accessed(inst)
            .map(|(pointer, ty)| Location { pointer, size: (!self.is_scalable(ty)).then(|| self.store_size(ty)) })
    }

    pub(super) fn objects_of(&self, pointer: Value) -> SmallVec<Value, 4> {
        self.underlying_objects_within(pointer, MOST_OBJECTS)
    }

    pub(super) fn read_class(&self, load: InstId, detail: Detail, rivalry: Rivalry) -> ReadClass {
        let pointer = self.operand(load, 0);
        let object = self.underlying_object(pointer);
        let is_local = self.is_function_local(object);
        let is_unrivalled = rivalry != Rivalry::Unknown;
        // The writes to such an object mean as little to it as to any other.
        let is_nameless = match rivalry {
            Rivalry::Unknown | Rivalry::Apart => false,
            Rivalry::PlainlyApart => self.is_identified_object(object) && self.is_loop_invariant(pointer),
            Rivalry::Unwritten => self.is_identified_object(object) || object.as_arg().is_some(),
        } && self.address(pointer).base == object;
        let likeness = || match object {
            Value::Global(global) => (self.definitive_size(global).filter(|_| detail > Detail::Tags), None),
            _ if is_local => (None, self.escapes(object, MOST_USES)),
            _ => (None, Some(Vec::new())),
        };
        ReadClass {
            types: [self.type_of(pointer), self[load].ty],
            metadata: ALIAS_KINDS.map(|kind| self.attachment(load, kind).filter(|_| detail > Detail::Space)),
            local_object: (is_local && !is_nameless).then_some(object),
            is_loop_invariant: detail > Detail::Tags && self.is_loop_invariant(pointer),
            is_unrivalled,
            is_local,
            likeness: is_nameless.then(likeness),
            detail,
            values: match detail {
                _ if detail <= Detail::Tags || is_nameless => SmallVec::new(),
                _ if (detail == Detail::Object || is_unrivalled) && !self.is_undef(pointer) => {
                    self.objects_of(pointer).into_iter().chain([self.address(pointer).base]).collect()
                }
                _ => SmallVec::from([pointer]),
            },
        }
    }

    fn definitive_size(&self, global: GlobalId) -> Option<u64> {
        self.definitive_initializer(global).map(|_| self.alloc_size(self[global].value_type))
    }

    /// What it takes to tell whether `writer` may write what the load reads.
    pub(super) fn detail_needed(&self, writer: InstId, load: InstId, rules: AliasRules) -> Detail {
        let read = self.operand(load, 0);
        let detail = |&written: &Value| match self.address_space_of(written).zip(self.address_space_of(read)) {
            Some((a, b)) if (rules.spaces_may_alias)(a, b) => {
                match self.address(written).base == self.address(read).base {
                    true => Detail::Pointer,
                    false => Detail::Object,
                }
            }
            _ => Detail::Space,
        };
        let operands = if self[writer].op.call().is_some() { self.call_args(writer) } else { self.operands(writer) };
        // The load's metadata may rule out a call, whatever its arguments.
        let is_tagged =
            self[writer].op.call().is_some() && ALIAS_KINDS.iter().any(|&kind| self.attachment(writer, kind).is_some());
        let needed = operands.iter().map(detail).fold(if is_tagged { Detail::Tags } else { Detail::Space }, Ord::max);
        // Of these, it is also asked whether they share an object with the load.
        let is_exchange = matches!(self[writer].op, Op::CmpXchg { .. } | Op::AtomicRmw { .. });
        if needed > Detail::Tags && !is_exchange && self.tags_exclude(writer, load, rules) {
            Detail::Tags
        } else {
            needed
        }
    }

    /// Whether nothing can write what a load reads while the function runs.
    pub(super) fn is_invariant(&self, load: InstId, rules: AliasRules) -> bool {
        let is_fixed = |object: Value| match object {
            Value::Global(global) if self[global].is_constant => true,
            Value::Arg(arg) if self.arg_attr(arg, AttrKind::NoAlias).is_some() => {
                self.arg_attr(arg, AttrKind::ReadOnly).or(self.arg_attr(arg, AttrKind::ReadNone)).is_some()
            }
            _ => self.address_space_of(object).is_some_and(rules.is_constant_space),
        };
        let is_immutable = |tag| self.tuple_len(tag) == 4 && self.md_int(self.tuple_operand(tag, 3)) == Some(1);
        self.attachment(load, MdKind::INVARIANT_LOAD).is_some()
            || self.objects_of(self.operand(load, 0)).into_iter().all(is_fixed)
            || (rules.reads_metadata && self.attachment(load, MdKind::TBAA).is_some_and(is_immutable))
    }

    /// Whether a pointer plainly has one value on every trip round a loop.
    fn is_loop_invariant(&self, pointer: Value) -> bool {
        let is_fixed = |base: Value| {
            self.strip_pointer_casts(base).as_inst().is_none_or(|inst| matches!(self[inst].op, Op::Alloca { .. }))
        };
        let pointer = self.strip_pointer_casts(pointer);
        pointer.as_inst().is_some_and(|inst| self.previous_block(self.block_of(inst)).is_none())
            || match self.operation(pointer) {
                Some((Op::Gep { .. }, [base, indices @ ..])) => {
                    is_fixed(*base) && indices.iter().all(|index| index.is_constant())
                }
                _ => is_fixed(pointer),
            }
    }

    /// `is_past_join` says that paths meet between `writer` and the load, so that a loop may lie between them.
    pub(super) fn may_write(&self, writer: InstId, load: InstId, rules: AliasRules, is_past_join: bool) -> bool {
        let Some(mut read) = self.location(load) else { return true };
        read.size = read.size.filter(|_| !is_past_join || self.is_loop_invariant(read.pointer));
        let may_alias = |written| self.may_alias(written, read, rules);
        match self[writer].op {
            Op::Load(access) => access.ordering > Some(Ordering::Unordered),
            Op::Store(access) if access.ordering > Some(Ordering::Unordered) => true,
            Op::CmpXchg { access, .. } | Op::AtomicRmw { access, .. }
                if access.ordering > Some(Ordering::Monotonic) =>
            {
                true
            }
            Op::Fence { .. } => true,
            _ if self.tags_exclude(writer, load, rules) => false,
            op if op.call().is_some() => self.call_may_write(writer, read, may_alias),
            _ => self.location(writer).is_none_or(may_alias),
        }
    }

    fn call_may_write(&self, call: InstId, read: Location, may_alias: impl Fn(Location) -> bool) -> bool {
        let (effects, object) = (self.call_effects(call), self.underlying_object(read.pointer));
        let is_hidden = self.is_function_local(object) && !self.may_escape(object, call);
        let size = self.memory_call(call).and_then(|memory| self.int_value(memory.length));
        let writes_argument = |(index, &pointer): (usize, &Value)| {
            let is_read_only = [AttrKind::ReadOnly, AttrKind::ReadNone]
                .into_iter()
                .any(|kind| self.call_attr(call, Place::Param(index), kind).is_some());
            self.types.is_ptr(self.type_of(pointer)) && !is_read_only && may_alias(Location { pointer, size })
        };
        (effects.at(MemoryKind::Other) >= ModRef::Write && !is_hidden)
            || (effects.at(MemoryKind::Argument) >= ModRef::Write
                && self.call_args(call).iter().enumerate().any(writes_argument))
    }

    /// An object that nothing outside the function can name, unless its address escapes.
    fn is_function_local(&self, object: Value) -> bool {
        self.is_identified_object(object) && !object.is_constant()
    }

    /// Whether anything but `except` may give the object's address away.
    fn may_escape(&self, object: Value, except: InstId) -> bool {
        self.escapes(object, MOST_USES).is_none_or(|escapes| escapes.into_iter().any(|user| user != except))
    }

    pub(super) fn may_alias(&self, a: Location, b: Location, rules: AliasRules) -> bool {
        let spaces = self.address_space_of(a.pointer).zip(self.address_space_of(b.pointer));
        if spaces.is_some_and(|(a, b)| !(rules.spaces_may_alias)(a, b))
            || self.is_undef(a.pointer)
            || self.is_undef(b.pointer)
        {
            return false;
        }
        let (first, second) = (self.address(a.pointer), self.address(b.pointer));
        if let (true, Some(first_size), Some(second_size)) = (first.base == second.base, a.size, b.size) {
            return self.may_overlap((first, first_size), (second, second_size));
        }
        let others = self.objects_of(b.pointer);
        self.objects_of(a.pointer).into_iter().any(|object| {
            others
                .iter()
                .any(|&other| object == other || !(self.is_apart(object, other, a) || self.is_apart(other, object, b)))
        })
    }

    /// Whether an access to `location`, in `object`, cannot touch the different object `other`.
    fn is_apart(&self, object: Value, other: Value, location: Location) -> bool {
        let is_smaller = |global| self.definitive_size(global).is_some_and(|size| location.size > Some(size));
        let comes_from_outside = |inst: InstId| {
            matches!(self[inst].op, Op::Load(_) | Op::Call(_) | Op::Cast(CastOp::IntToPtr))
                && !self.may_escape(other, inst)
        };
        (self.is_identified_object(object) && self.is_identified_object(other))
            || (self.is_function_local(other)
                && (object.as_arg().is_some() || object.as_inst().is_some_and(comes_from_outside)))
            || (self.is_zero(object) && self.address_space_of(object) == Some(0))
            || other.as_global().is_some_and(is_smaller)
    }

    fn tags_exclude(&self, a: InstId, b: InstId, rules: AliasRules) -> bool {
        rules.reads_metadata && (self.scopes_exclude(a, b) || self.scopes_exclude(b, a) || self.types_exclude(a, b))
    }

    /// Whether, in some domain, all scopes of `inst` are among the `!noalias` of `other`.
    fn scopes_exclude(&self, inst: InstId, other: InstId) -> bool {
        let Some((own, barred)) =
            self.attachment(inst, MdKind::ALIAS_SCOPE).zip(self.attachment(other, MdKind::NOALIAS))
        else {
            return false;
        };
        self.common_scope_domains(own, barred).into_iter().any(|domain| {
            let in_domain =
                |scope: &Metadata| scope.as_node().is_some_and(|scope| self.tuple_operand(scope, 1) == domain.into());
            self.node_operands(own)
                .filter(in_domain)
                .all(|scope| self.node_operands(barred).any(|listed| listed == scope))
        })
    }

    /// Whether the `!tbaa` tags of two accesses say that they are of different objects or fields.
    fn types_exclude(&self, a: InstId, b: InstId) -> bool {
        let Some((a, b)) = self.attachment(a, MdKind::TBAA).zip(self.attachment(b, MdKind::TBAA)) else { return false };
        let (first, second) = (self.tbaa_path(a), self.tbaa_path(b));
        let (Some(&(root, _)), true) =
            (first.last(), first.last().map(|step| step.0) == second.last().map(|step| step.0))
        else {
            return false;
        };
        let may_hold = |path: &[(NodeId, u64)], other: &[(NodeId, u64)]| {
            path.iter().find(|step| step.0 == other[0].0 && step.0 != root).map(|step| step.1 == other[0].1)
        };
        !may_hold(&first, &second).or(may_hold(&second, &first)).unwrap_or(false)
    }

    /// The types that an access lies in, from its base type through its own up to the root, each with the offset into it.
    fn tbaa_path(&self, tag: NodeId) -> Vec<(NodeId, u64)> {
        let start = self.tuple_operand(tag, 0).as_node().zip(self.md_int(self.tuple_operand(tag, 2)));
        let inner = |&(ty, offset): &(NodeId, u64)| {
            let field = |index| {
                Some((
                    self.tuple_operand(ty, index).as_node()?,
                    offset.checked_sub(self.md_int(self.tuple_operand(ty, index + 1)).unwrap_or(0))?,
                ))
            };
            (1..self.tuple_len(ty)).step_by(2).rev().find_map(field)
        };
        std::iter::successors(start, inner).take(lowgate_base::limits::NESTING).collect()
    }
}
