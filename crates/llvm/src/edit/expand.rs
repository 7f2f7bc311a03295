//! Turning constant expressions and aggregates into instructions.

use lowgate_base::{HashMap, IndexSet};

use crate::{BlockId, Builder, ConstKind, InstId, Module, Op, Position, TypeId, Value};

impl Builder<'_> {
    /// Builds the aggregate or vector of type `ty` one member at a time, without folding. Returns each step.
    fn assemble(&mut self, ty: TypeId, members: &[Value]) -> Vec<InstId> {
        let mut whole = self.poison(ty);
        let mut steps = Vec::new();
        for (index, &member) in (0..).zip(members) {
            let step = if self.types.is_vector(ty) {
                let index = self.const_uint(TypeId::I32, index.into());
                self.insert(Op::InsertElement, ty, &[whole, member, index], "")
            } else {
                let path = self.intern_path(&[index]);
                self.insert(Op::InsertValue(path), ty, &[whole, member], "")
            };
            steps.push(step);
            whole = step.into();
        }
        steps
    }

    /// The instructions that compute the outermost operation of a constant. The last gives its value.
    pub fn unfold_constant(&mut self, constant: Value) -> Vec<InstId> {
        let ty = self.type_of(constant);
        match self.const_expr(constant).copied() {
            Some(expr) => {
                let operands = self.const_operands(constant).to_vec();
                let inst = self.insert(expr.op, ty, &operands, "");
                self.inst_mut(inst).flags = expr.flags;
                vec![inst]
            }
            None => self.const_members(constant).map(|members| self.assemble(ty, &members)).unwrap_or_default(),
        }
    }
}

impl Module {
    /// Whether a value is a constant that instructions could compute from its operands.
    pub fn is_compound_constant(&self, value: Value) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Expr(_) | ConstKind::Aggregate | ConstKind::Splat))
    }

    /// Where to compute a new value for an operand: above its user, or for a phi, atop the incoming block.
    pub fn position_for_operand(&self, user: InstId, index: usize) -> Position {
        if self.is_phi(user) {
            self.first_insertion_point(self.phi_blocks(user)[index])
        } else {
            Position::Before(user)
        }
    }

    /// Sets an operand; in a phi, also the other entries for the same block, as those must agree.
    pub fn set_operand_consistently(&mut self, user: InstId, index: usize, value: Value) {
        let blocks = self.phi_blocks(user);
        let twins: Vec<usize> =
            (0..blocks.len()).filter(|&other| other != index && blocks[other] == blocks[index]).collect();
        std::iter::once(index).chain(twins).for_each(|index| self.set_operand(user, index, value));
    }

    /// Makes instructions use `globals` only directly, not through constants.
    pub fn unfold_constant_users(&mut self, globals: &[Value]) {
        let compound_users = |value: Value| self.users(value).filter(|&user| self.is_compound_constant(user));
        let mut pending: Vec<Value> = globals.iter().flat_map(|&global| compound_users(global)).collect();
        let mut constants = IndexSet::default();
        while let Some(constant) = pending.pop() {
            if constants.insert(constant) {
                pending.extend(compound_users(constant));
            }
        }
        let mut users: IndexSet<InstId> = constants.iter().flat_map(|&constant| self.inst_users(constant)).collect();
        let mut order = Order::default();
        let mut unfolded: HashMap<(Value, BlockId), Vec<InstId>> = HashMap::default();
        while let Some(user) = users.pop() {
            // A phi's entries for one block must agree.
            let mut incoming: HashMap<BlockId, InstId> = HashMap::default();
            for index in 0..self.operands(user).len() {
                let (operand, location) = (self.operand(user, index), self[user].location);
                let Some(position) = constants.contains(&operand).then(|| self.position_for_operand(user, index))
                else {
                    continue;
                };
                let from = self.is_phi(user).then(|| self.block_at(position));
                if let Some(&last) = from.and_then(|from| incoming.get(&from)) {
                    self.set_operand(user, index, last);
                    continue;
                }
                let next = position.inst().unwrap_or(user);
                // A block computes a constant again only where its last result comes too late.
                let steps = unfolded.entry((operand, self.block_at(position))).or_default();
                if steps.first().is_none_or(|&first| order.is_before(self, next, first)) {
                    let rank = order.rank(self, next);
                    *steps = self.build(position).derived_from(user).unfold_constant(operand);
                    order.ranks.extend(steps.iter().map(|&step| (step, rank)));
                }
                steps.iter().for_each(|&step| self.inst_mut(step).location = location);
                steps.last().into_iter().for_each(|&last| self.set_operand(user, index, last));
                incoming.extend(from.zip(steps.last().copied()));
                users.extend(&*steps);
            }
        }
    }
}

/// The order within blocks. An added instruction shares the rank of the one that it was put before.
#[derive(Default)]
struct Order {
    ranks: HashMap<InstId, usize>,
}

impl Order {
    fn rank(&mut self, module: &Module, inst: InstId) -> usize {
        if !self.ranks.contains_key(&inst) {
            self.ranks.extend(module.insts(module.block_of(inst)).zip(0..));
        }
        self.ranks[&inst]
    }

    fn is_before(&mut self, module: &Module, first: InstId, second: InstId) -> bool {
        let (rank, other) = (self.rank(module, first), self.rank(module, second));
        let later = std::iter::successors(module.next_inst(first), |&inst| module.next_inst(inst));
        rank < other || (rank == other && later.take_while(|inst| self.ranks[inst] == rank).any(|inst| inst == second))
    }
}
