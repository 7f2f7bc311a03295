//! Replacing one value by another, in instructions, constants and metadata.

use lowgate_base::{HashMap, HashSet, IndexSet};
use smallvec::SmallVec;

use crate::ir::*;

impl Module {
    /// Changes an operand of an instruction or global. Constants cannot change: see [`Module::replace_uses_if`].
    pub fn set_use(&mut self, id: UseId, value: impl Into<Value>) {
        let value = value.into();
        debug_assert!(self.user(id).as_const().is_none());
        if self.used_value(id) != value {
            self.touch(self.user(id));
        }
        self.relink_use(id, value);
    }

    /// Replaces a value everywhere: in instructions, initializers, constants, metadata and debug records.
    /// For a block, that takes in the phis of its successors.
    pub fn replace_all_uses(&mut self, from: impl Into<Value>, to: impl Into<Value>) {
        let (from, to) = (from.into(), to.into());
        if from != to {
            self.inherit_span(to, from);
            self.retarget_metadata(from, Some(to));
            if let Value::Inst(_) | Value::Arg(_) = from {
                // No constant is among their users.
                while let Some(id) = self.first_use(from) {
                    self.set_use(id, to);
                }
            } else {
                self.replace_uses(from, to, &mut |_, _| true);
            }
            if let (Value::Block(from), Value::Block(to)) = (from, to) {
                self.replace_successors_phi_block(from, from, to);
            }
        }
    }

    /// Replaces the uses that `wanted` accepts. A constant that is such a user is replaced everywhere.
    pub fn replace_uses_if(
        &mut self,
        from: impl Into<Value>,
        to: impl Into<Value>,
        mut wanted: impl FnMut(&Module, UseId) -> bool,
    ) {
        self.replace_uses(from.into(), to.into(), &mut wanted);
    }

    fn replace_uses(&mut self, from: Value, to: Value, wanted: &mut dyn FnMut(&Module, UseId) -> bool) {
        let uses: SmallVec<UseId, 16> = self.uses(from).filter(|&id| wanted(self, id)).collect();
        let mut constants = IndexSet::default();
        for id in uses {
            match self.user(id) {
                constant @ Value::Const(_) => _ = constants.insert(constant),
                _ => self.set_use(id, to),
            }
        }
        // Replacing one of these constants may rebuild another around `from` again, so look until none is left.
        while let Some(constant) = constants.pop() {
            let operands: Vec<Value> = self
                .const_operands(constant)
                .iter()
                .map(|&operand| if operand == from { to } else { operand })
                .collect();
            let rebuilt = self.rebuild_constant(constant, &operands);
            self.replace_all_uses(constant, rebuilt);
            if constants.is_empty() {
                let users = self.uses(from).filter(|&id| self.user(id).as_const().is_some() && wanted(self, id));
                constants.extend(users.map(|id| self.user(id)).filter(|&user| user != to));
            }
        }
    }

    /// Something that this step made to stand in for `from` takes its place in the source.
    fn inherit_span(&mut self, to: Value, from: Value) {
        if to.as_const().is_some() {
            return;
        }
        let span = self.span(from);
        match (to, from) {
            _ if span.is_none() || self.origin(to).made_by != self.step => {}
            (Value::Inst(inst), Value::Inst(_)) if !self.has_uses(inst) => self.insts[inst].origin.span = span,
            (Value::Global(global), _) if self.span(global).is_none() => self.globals[global].origin.span = span,
            _ => {}
        }
    }

    /// Points all metadata that refers to `from` at `to`, or at nothing.
    pub fn retarget_metadata(&mut self, from: Value, to: Option<Value>) {
        if let Value::Global(global) = from {
            for wrapper in self.metadata.wrapped_expressions.remove(&global).unwrap_or_default() {
                let Some(old) =
                    self.metadata.wrapped(wrapper).filter(|&old| self.linked_parts(old).any(|part| part == from))
                else {
                    continue;
                };
                let new = to.map(|to| {
                    self.map_constant(old, &mut HashMap::default(), &mut |_, part| (part == from).then_some(to))
                });
                self.move_wrappers(old, new);
            }
        }
        if self.is_used_by_metadata(from) {
            self.move_wrappers(from, to);
        }
    }

    /// A constant and its parts, as far as they have a global inside.
    fn linked_parts(&self, constant: Value) -> impl Iterator<Item = Value> + '_ {
        let mut pending = SmallVec::<Value, 4>::from([constant]);
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(self.const_operands(part).iter().copied().filter(|&inner| self.holds_global(inner)));
            Some(part)
        })
    }

    pub(crate) fn note_wrapped_globals(&mut self, wrapper: WrapperId, value: Value) {
        if value.as_const().is_some() && self.holds_global(value) {
            for global in self.linked_parts(value).filter_map(Value::as_global).collect::<SmallVec<_, 4>>() {
                self.metadata.wrapped_expressions.entry(global).or_default().push(wrapper);
            }
        }
    }

    /// Calls `replace` for each global, to replace its uses and say by what. A table of their addresses is then rebuilt
    /// once, and not for each of them.
    pub fn replace_globals(
        &mut self,
        globals: &[GlobalId],
        replace: &mut dyn FnMut(&mut Module, GlobalId) -> Option<Value>,
    ) {
        if globals.is_empty() {
            return;
        }
        let replaced: HashSet<Value> = globals.iter().map(|&global| global.into()).collect();
        let is_table = |value: Value| {
            self.const_kind(value) == Some(&ConstKind::Aggregate)
                && !self.is_used_by_metadata(value)
                && self.linked_parts(value).any(|part| replaced.contains(&part))
                && self.linked_parts(value).all(|part| self.const_kind(part) != Some(&ConstKind::BlockAddress))
        };
        let initializers =
            self.variables().filter_map(|id| self[id].operands[GlobalOperand::Initializer as usize].expand());
        let tables: Vec<UseId> = initializers.filter(|&id| is_table(self.used_value(id))).collect();
        tables.iter().for_each(|&id| self.unlink_use(id));
        let mut done = globals.iter().filter_map(|&global| Some((global.into(), replace(self, global)?))).collect();
        for id in tables {
            let table = self.map_constant(self.used_value(id), &mut done, &mut |_, _| None);
            if table != std::mem::replace(&mut self.uses.values[id.as_u32() as usize], table) {
                self.touch(self.user(id));
            }
            self.link_use(id);
        }
    }

    fn move_wrappers(&mut self, from: Value, to: Option<Value>) {
        self.metadata.holds_typed_constants |=
            self.is_used_by_metadata(from) && to.is_some_and(|to| self.may_name_struct(to));

        let store = &mut self.metadata;
        let Some(first) = store.wrapper_of.remove(&from) else { return };
        let group = store.wrappers[first].group;
        store.groups[group].value = to;
        if let Some(second) = to.and_then(|to| store.wrapper_of.insert(to, first)) {
            let [front, back] = [first, second].map(|head| store.groups[store.wrappers[head].group]);
            // The fewer wrappers change their group.
            let (fewer, more) = if front.len < back.len { (first, second) } else { (second, first) };
            let (group, mut next) = (store.wrappers[more].group, Some(fewer));
            while let Some(wrapper) = next {
                store.wrappers[wrapper].group = group;
                next = store.wrappers[wrapper].next.expand();
            }
            store.wrappers[front.last].next = second.into();
            store.groups[group] = Group { len: front.len + back.len, ..back };
        }
        to.inspect(|&to| self.note_wrapped_globals(first, to));
        self.changed = true;
    }

    /// Rebuilds a constant with each part that `replace` answers for replaced. Parts with no global inside are kept.
    pub fn map_constant(
        &mut self,
        constant: Value,
        done: &mut HashMap<Value, Value>,
        replace: &mut dyn FnMut(&mut Module, Value) -> Option<Value>,
    ) -> Value {
        if !self.holds_global(constant) {
            return constant;
        }
        if let Some(known) = done.get(&constant).copied().or_else(|| replace(self, constant)) {
            return known;
        }
        let mut operands = self.const_operands(constant).to_vec();
        operands.iter_mut().for_each(|operand| *operand = self.map_constant(*operand, done, replace));
        let mapped = if operands == self.const_operands(constant) {
            constant
        } else {
            self.rebuild_constant(constant, &operands)
        };
        done.insert(constant, mapped);
        mapped
    }

    /// A constant like `constant` with other operands, folded where LLVM folds it.
    pub fn rebuild_constant(&mut self, constant: Value, operands: &[Value]) -> Value {
        let ty = self.type_of(constant);
        match self.const_kind(constant).cloned() {
            Some(ConstKind::Aggregate) => self.const_aggregate(ty, operands),
            Some(ConstKind::Splat) => self.const_splat(ty, operands[0]),
            Some(ConstKind::Expr(expr)) => {
                let ty = if matches!(expr.op, Op::Gep { .. }) { self.gep_type(operands) } else { ty };
                self.const_expression(*expr, ty, operands)
            }
            // These take nothing but a global, so a cast goes around them.
            Some(kind @ (ConstKind::NoCfi | ConstKind::DsoLocalEquivalent)) => {
                match self.strip_pointer_casts(operands[0]) {
                    global @ Value::Global(_) => {
                        let inner = self.intern_constant(self.type_of(global), kind, &[global]);
                        self.const_cast(CastOp::AddrSpaceCast, inner, ty)
                    }
                    _ => operands[0],
                }
            }
            Some(kind) => self.intern_constant(ty, kind, operands),
            None => constant,
        }
    }
}
