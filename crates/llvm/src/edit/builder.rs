//! Inserts instructions at a position. Like LLVM's `IRBuilder`, it folds operations on constants.

use lowgate_base::Span;
use lowgate_base::entity::packed_option::PackedOption;
use smallvec::SmallVec;

use super::Position;
use crate::ir::*;

/// Dereferences to its module.
pub struct Builder<'m> {
    module: &'m mut Module,
    pub position: Position,
    /// The `!dbg` of what it makes.
    pub location: PackedOption<NodeId>,
    /// What in the source the new instructions come from; by default, their neighbour.
    pub span: Span,
}

impl Module {
    /// A builder that takes its `!dbg` from the instruction at the position, if there is one.
    pub fn build(&mut self, position: Position) -> Builder<'_> {
        let location = position.inst().and_then(|inst| self[inst].location.expand()).into();
        Builder { module: self, position, location, span: Span::NONE }
    }

    pub fn build_before(&mut self, inst: InstId) -> Builder<'_> {
        self.build(Position::Before(inst))
    }

    /// The type of a `getelementptr` with these operands.
    pub fn gep_type(&mut self, operands: &[Value]) -> TypeId {
        let pointer = self.type_of(operands[0]);
        let vector = operands.iter().map(|&operand| self.type_of(operand)).find(|&ty| self.types.is_vector(ty));
        vector.map_or(pointer, |shape| self.types.with_scalar(shape, self.types.scalar(pointer)))
    }

    /// The type of a `shufflevector` of `vector` by `mask`.
    pub fn shuffle_type(&mut self, vector: Value, mask: Value) -> TypeId {
        self.types.with_scalar(self.type_of(mask), self.types.scalar(self.type_of(vector)))
    }
}

impl std::ops::Deref for Builder<'_> {
    type Target = Module;

    fn deref(&self) -> &Module {
        self.module
    }
}

impl std::ops::DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl Builder<'_> {
    #[must_use]
    pub fn with_location(mut self, location: impl Into<PackedOption<NodeId>>) -> Self {
        self.location = location.into();
        self
    }

    #[must_use]
    pub fn without_location(self) -> Self {
        self.with_location(None)
    }

    /// Makes the new instructions count as coming from `source`.
    #[must_use]
    pub fn derived_from(mut self, source: impl Into<Value>) -> Self {
        self.span = self.module.span(source);
        self
    }

    /// Inserts an instruction as it is given, without folding.
    pub fn insert(&mut self, op: Op, ty: TypeId, operands: &[Value], name: impl AsRef<[u8]>) -> InstId {
        self.place(op, Flags::NONE, ty, operands, name.as_ref())
    }

    fn place(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value], name: &[u8]) -> InstId {
        let inst = self.module.create_inst(op, ty, operands);
        let data = &mut self.module.insts[inst];
        (data.flags, data.location, data.origin.span) = (flags, self.location, self.span);
        self.module.insert_inst(inst, self.position);
        if !name.is_empty() {
            self.module.set_name(inst, name);
        }
        inst
    }

    /// The constant that an operation folds to, or else a new instruction.
    pub fn fold_or_insert(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value], name: &[u8]) -> Value {
        self.module.fold(op, flags, ty, operands).unwrap_or_else(|| self.place(op, flags, ty, operands, name).into())
    }

    pub fn ret(&mut self, value: Option<Value>) -> InstId {
        self.insert(Op::Ret, TypeId::VOID, value.as_slice(), "")
    }

    pub fn br(&mut self, target: BlockId) -> InstId {
        self.insert(Op::Br, TypeId::VOID, &[target.into()], "")
    }

    pub fn cond_br(&mut self, condition: Value, if_true: BlockId, if_false: BlockId) -> InstId {
        self.insert(Op::Br, TypeId::VOID, &[condition, if_true.into(), if_false.into()], "")
    }

    pub fn unreachable(&mut self) -> InstId {
        self.insert(Op::Unreachable, TypeId::VOID, &[], "")
    }

    /// An empty phi with room for `capacity` entries.
    pub fn phi(&mut self, ty: TypeId, capacity: usize, name: impl AsRef<[u8]>) -> InstId {
        let phi = self.insert(Op::Phi, ty, &[], name);
        self.module.reserve_operands(phi, capacity);
        phi
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value, name: impl AsRef<[u8]>) -> Value {
        self.binary_with(op, Flags::NONE, left, right, name)
    }

    pub fn binary_with(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        left: Value,
        right: Value,
        name: impl AsRef<[u8]>,
    ) -> Value {
        self.fold_or_insert(Op::Binary(op), flags, self.type_of(left), &[left, right], name.as_ref())
    }

    /// A binary operation whose right operand is a constant of the left one's type.
    pub fn binary_by(&mut self, op: BinaryOp, left: Value, right: i64, name: impl AsRef<[u8]>) -> Value {
        let right = self.module.const_int(self.module.type_of(left), right);
        self.binary(op, left, right, name)
    }

    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value, name: impl AsRef<[u8]>) -> Value {
        let ty = self.module.types.with_scalar(self.module.type_of(left), TypeId::I1);
        self.fold_or_insert(Op::ICmp(predicate), Flags::NONE, ty, &[left, right], name.as_ref())
    }

    pub fn fcmp(&mut self, predicate: FloatPredicate, left: Value, right: Value, name: impl AsRef<[u8]>) -> Value {
        let ty = self.module.types.with_scalar(self.module.type_of(left), TypeId::I1);
        self.fold_or_insert(Op::FCmp(predicate), Flags::NONE, ty, &[left, right], name.as_ref())
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value, name: impl AsRef<[u8]>) -> Value {
        self.fold_or_insert(
            Op::Select,
            Flags::NONE,
            self.type_of(if_true),
            &[condition, if_true, if_false],
            name.as_ref(),
        )
    }

    /// The value itself if it has that type already.
    pub fn cast(&mut self, op: CastOp, value: Value, ty: TypeId, name: impl AsRef<[u8]>) -> Value {
        if self.type_of(value) == ty {
            value
        } else {
            self.fold_or_insert(Op::Cast(op), Flags::NONE, ty, &[value], name.as_ref())
        }
    }

    /// Truncates or extends an integer.
    pub fn int_cast(&mut self, value: Value, ty: TypeId, signed: bool, name: impl AsRef<[u8]>) -> Value {
        let narrows = self.types.scalar_bits(ty) < self.types.scalar_bits(self.type_of(value));
        self.cast(
            if narrows {
                CastOp::Trunc
            } else if signed {
                CastOp::SExt
            } else {
                CastOp::ZExt
            },
            value,
            ty,
            name,
        )
    }

    /// Reinterprets a value with whichever of `ptrtoint`, `inttoptr`, `addrspacecast` and `bitcast` fits.
    pub fn reinterpret(&mut self, value: Value, ty: TypeId, name: impl AsRef<[u8]>) -> Value {
        let op = match (self.address_space_of(value), self.types.address_space(ty)) {
            (Some(from), Some(to)) if from != to => CastOp::AddrSpaceCast,
            (Some(_), None) => CastOp::PtrToInt,
            (None, Some(_)) => CastOp::IntToPtr,
            _ => CastOp::BitCast,
        };
        self.cast(op, value, ty, name)
    }

    /// One element, in the data layout's address space for allocas.
    pub fn alloca(&mut self, allocated: TypeId, align: Align, name: impl AsRef<[u8]>) -> InstId {
        let (ty, one) = (self.module.types.ptr(self.module.layout.alloca_space), self.const_i32(1));
        self.insert(Op::Alloca { allocated, align }, ty, &[one], name)
    }

    pub fn load(&mut self, ty: TypeId, pointer: Value, align: Align, name: impl AsRef<[u8]>) -> InstId {
        self.insert(Op::Load(Access::plain(align)), ty, &[pointer], name)
    }

    pub fn store(&mut self, value: Value, pointer: Value, align: Align) -> InstId {
        self.insert(Op::Store(Access::plain(align)), TypeId::VOID, &[value, pointer], "")
    }

    pub fn gep(
        &mut self,
        flags: Flags,
        source: TypeId,
        base: Value,
        indices: &[Value],
        name: impl AsRef<[u8]>,
    ) -> Value {
        let mut operands = SmallVec::<Value, 4>::new();
        operands.push(base);
        indices.iter().for_each(|&index| operands.push(index));
        let ty = self.gep_type(&operands);
        self.fold_or_insert(Op::Gep { source }, flags, ty, &operands, name.as_ref())
    }

    /// Calls `callee` with the C convention and no attributes, as `IRBuilder` does.
    pub fn call(&mut self, callee: GlobalId, args: &[Value], name: impl AsRef<[u8]>) -> InstId {
        self.call_with(Call::new(self[callee].value_type), callee.into(), args, name)
    }

    pub fn call_with(&mut self, call: Call, callee: Value, args: &[Value], name: impl AsRef<[u8]>) -> InstId {
        let mut operands = SmallVec::<Value, 8>::from(args);
        operands.push(callee);
        self.insert(Op::Call(call), self.types.signature(call.signature).result, &operands, name)
    }

    pub fn extract_value(&mut self, aggregate: Value, path: &[u32], name: impl AsRef<[u8]>) -> Value {
        let ty = self.types.member_at(self.type_of(aggregate), path).expect("a path into the aggregate");
        let op = Op::ExtractValue(self.intern_path(path));
        self.fold_or_insert(op, Flags::NONE, ty, &[aggregate], name.as_ref())
    }

    pub fn insert_value(&mut self, aggregate: Value, member: Value, path: &[u32], name: impl AsRef<[u8]>) -> Value {
        let op = Op::InsertValue(self.intern_path(path));
        self.fold_or_insert(op, Flags::NONE, self.type_of(aggregate), &[aggregate, member], name.as_ref())
    }

    pub fn extract_element(&mut self, vector: Value, index: Value, name: impl AsRef<[u8]>) -> Value {
        let ty = self.types.scalar(self.type_of(vector));
        self.fold_or_insert(Op::ExtractElement, Flags::NONE, ty, &[vector, index], name.as_ref())
    }

    pub fn insert_element(&mut self, vector: Value, lane: Value, index: Value, name: impl AsRef<[u8]>) -> Value {
        self.fold_or_insert(Op::InsertElement, Flags::NONE, self.type_of(vector), &[vector, lane, index], name.as_ref())
    }

    /// With no second vector, `poison` takes its place.
    pub fn shuffle(
        &mut self,
        first: Value,
        second: Option<Value>,
        lanes: &[Option<u32>],
        name: impl AsRef<[u8]>,
    ) -> Value {
        let second = second.unwrap_or_else(|| self.module.poison(self.module.type_of(first)));
        let mask = self.const_mask(lanes);
        let ty = self.shuffle_type(first, mask);
        self.fold_or_insert(Op::ShuffleVector, Flags::NONE, ty, &[first, second, mask], name.as_ref())
    }

    /// A vector with `lane` in each of `len` lanes.
    pub fn splat(&mut self, len: u32, lane: Value, name: impl AsRef<[u8]>) -> Value {
        let ty = self.module.types.vector(self.module.type_of(lane), len);
        let (poison, zero) = (self.poison(ty), self.const_i64(0));
        let one = self.insert_element(poison, lane, zero, [name.as_ref(), b".splatinsert"].concat());
        self.shuffle(one, None, &vec![Some(0); len as usize], [name.as_ref(), b".splat"].concat())
    }
}
