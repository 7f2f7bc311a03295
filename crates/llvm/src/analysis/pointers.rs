//! What a pointer is based on.

use lowgate_base::HashSet;
use smallvec::SmallVec;

use crate::{
    Align, AttrKind, CastOp, ConstKind, Flags, GlobalId, GlobalKind, InstId, MdKind, Module, Op, Place, TypeId, Value,
    sign_extend,
};

/// As many steps as LLVM takes towards an underlying object.
const LOOKUP_DEPTH: usize = 10;

impl Module {
    /// The argument that a call returns, or returns a pointer into.
    pub fn returned_argument(&self, call: InstId) -> Option<Value> {
        let args = self.call_args(call);
        let marked =
            (0..args.len()).find(|&index| self.call_attr(call, Place::Param(index), AttrKind::Returned).is_some());
        let passes_on = matches!(
            self.intrinsic_name(call),
            "launder.invariant.group"
                | "strip.invariant.group"
                | "ptrmask"
                | "threadlocal.address"
                | "amdgcn.make.buffer.rsrc"
        );
        args.get(marked.or(passes_on.then_some(0))?).copied()
    }

    fn based_on(&self, pointer: Value) -> Option<Value> {
        let base = match (pointer, self.operation(pointer)) {
            (_, Some((Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), &[base, ..]))) => base,
            (_, Some((Op::Phi, &[only]))) => only,
            (Value::Inst(call), _) => self.returned_argument(call)?,
            (Value::Global(alias), _)
                if self[alias].kind == GlobalKind::Alias && !self[alias].linkage.is_interposable() =>
            {
                self.initializer(alias)?
            }
            _ => return None,
        };
        self.types.is_ptr(self.type_of(base)).then_some(base)
    }

    /// Looks through offsets and casts to the object that a pointer points into.
    pub fn underlying_object(&self, pointer: Value) -> Value {
        std::iter::successors(Some(pointer), |&pointer| self.based_on(pointer))
            .take(LOOKUP_DEPTH + 1)
            .last()
            .unwrap_or(pointer)
    }

    /// Like [`Module::underlying_object`], but also looks through selects and phis.
    pub fn underlying_objects(&self, pointer: Value) -> SmallVec<Value, 4> {
        self.underlying_objects_within(pointer, usize::MAX)
    }

    /// The pointer stands for itself if that takes a look at more than `most` values.
    pub(super) fn underlying_objects_within(&self, start: Value, most: usize) -> SmallVec<Value, 4> {
        let (mut objects, mut seen, mut pending) = (SmallVec::new(), HashSet::default(), vec![start]);
        while let Some(pointer) = pending.pop() {
            let object = self.underlying_object(pointer);
            match self.operation(object) {
                _ if !seen.insert(object) => {}
                Some((Op::Select | Op::Phi, operands)) if seen.len() + operands.len() > most => {
                    return SmallVec::from([start]);
                }
                Some((Op::Select, operands)) => pending.extend(&operands[1..]),
                Some((Op::Phi, operands)) => pending.extend(operands),
                _ => objects.push(object),
            }
        }
        objects
    }

    /// Whether a value is an object that is known to be no other such object.
    pub fn is_identified_object(&self, value: Value) -> bool {
        match value {
            Value::Inst(inst) => {
                matches!(self[inst].op, Op::Alloca { .. })
                    || self.call_attr(inst, Place::Return, AttrKind::NoAlias).is_some()
            }
            Value::Arg(arg) => {
                [AttrKind::NoAlias, AttrKind::ByVal].iter().any(|&kind| self.arg_attr(arg, kind).is_some())
            }
            Value::Global(global) => self[global].kind != GlobalKind::Alias,
            _ => false,
        }
    }

    /// Splits a pointer into a base and a constant number of bytes, through casts and `getelementptr`s with `flags`.
    pub fn strip_constant_offsets(&self, mut pointer: Value, flags: Flags) -> (Value, i64) {
        let bits = self.layout.index_bits(self.address_space_of(pointer).unwrap_or(0)).min(64);
        let mut offset = 0_i64;
        // Unreachable code may hold a cycle.
        for _ in 0..=self.inst_capacity() + lowgate_base::limits::NESTING {
            let (base, step) = match self.operation(pointer) {
                Some((Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), &[base])) => (base, Some(0)),
                Some((Op::Gep { .. }, &[base, ..])) if self.flags_of(pointer).contains(flags) => {
                    (base, self.constant_gep_offset(pointer))
                }
                _ => break,
            };
            let Some(step) = step else { break };
            (pointer, offset) = (base, offset.wrapping_add(step));
        }
        (pointer, sign_extend(offset as u64, bits))
    }

    /// The initializer of a variable that nothing can replace or change before the program starts.
    pub fn definitive_initializer(&self, variable: GlobalId) -> Option<Value> {
        let global = &self[variable];
        let is_final =
            global.is_variable() && !global.linkage.is_interposable() && !global.props.externally_initialized;
        self.initializer(variable).filter(|_| is_final)
    }

    /// The text, up to its first NUL, of the constant string that a pointer points into.
    pub fn constant_string(&self, pointer: Value) -> Option<Vec<u8>> {
        let (base, offset) = self.strip_constant_offsets(pointer, Flags::NONE);
        let variable = base.as_global().filter(|&variable| self[variable].is_constant)?;
        let bytes = self.leading_bytes(self.definitive_initializer(variable)?)?;
        Some(bytes.into_iter().skip(usize::try_from(offset).ok()?).take_while(|&byte| byte != 0).collect())
    }

    /// The bytes of a constant that is made of numbers, as little-endian memory holds them. Zeros may be left off the end.
    pub(crate) fn leading_bytes(&self, constant: Value) -> Option<Vec<u8>> {
        let ty = self.type_of(constant);
        let of_number = |bits: u128| Some(bits.to_le_bytes().get(..self.store_size(ty) as usize)?.to_vec());
        match *self.const_kind(constant)? {
            ConstKind::Bytes(bytes) => Some(self[bytes].to_vec()),
            ConstKind::Zero | ConstKind::Undef | ConstKind::Poison => Some(Vec::new()),
            ConstKind::Int(value) => of_number(value.into()),
            ConstKind::Float(_) => of_number(self.float_bits(constant)?),
            ConstKind::Splat => {
                let lane = self.const_operands(constant)[0];
                Some(self.leading_bytes(lane)?.repeat(self.types.fixed_len(ty).filter(|&len| len <= 4096)? as usize))
            }
            ConstKind::Aggregate => {
                // As much as LLVM reads.
                const LONGEST: u64 = 0xffff;
                let mut bytes = Vec::new();
                for (index, &member) in self.const_operands(constant).iter().enumerate() {
                    let in_array = || index as u64 * self.alloc_size(self.type_of(member));
                    let start = self.struct_layout(ty).offsets.get(index).copied().unwrap_or_else(in_array);
                    bytes.resize(Some(start).filter(|&start| start <= LONGEST)? as usize, 0);
                    bytes.extend(self.leading_bytes(member)?);
                }
                Some(bytes)
            }
            _ => None,
        }
    }

    /// The alignment that the back end gives a variable which states none.
    pub fn preferred_variable_align(&self, variable: GlobalId) -> Align {
        let ty = self[variable].value_type;
        let is_large = !self[variable].is_declaration() && self.size_in_bits(ty) > 128;
        self.preferred_align(ty).max(if is_large { Align::of(16) } else { Align::ONE })
    }

    /// The alignment that a pointer has by its own definition, without looking at its operands.
    pub fn pointer_align(&self, pointer: Value) -> Align {
        let of_type = |ty: TypeId| self.is_sized(ty).then(|| self.abi_align(ty));
        let align = match pointer {
            Value::Global(id) if self[id].is_variable() => self[id].props.align.or_else(|| {
                let (linkage, ty) = (self[id].linkage, self[id].value_type);
                let is_strong =
                    !self[id].is_declaration() && (linkage.is_local() || linkage == crate::Linkage::External);
                if is_strong { Some(self.preferred_variable_align(id)) } else { of_type(ty) }
            }),
            Value::Arg(arg) => self
                .align_attr(self[arg].function(), Place::Param(self[arg].index()))
                .or_else(|| of_type(self.arg_attr(arg, AttrKind::StructRet)?.as_type()?)),
            Value::Inst(inst) => match self[inst].op {
                Op::Alloca { align, .. } => Some(align),
                Op::Load(_) => self
                    .attachment(inst, MdKind::ALIGN)
                    .and_then(|node| self.md_int(self.tuple_operand(node, 0)))
                    .map(Align::of),
                _ => self.call_attr(inst, Place::Return, AttrKind::Align).and_then(|attr| attr.as_int()).map(Align::of),
            },
            _ => self.is_zero(pointer).then_some(Align::MAX),
        };
        align.unwrap_or(Align::ONE)
    }
}
