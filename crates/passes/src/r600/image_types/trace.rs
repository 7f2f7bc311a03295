//! Follows a value back to the kernel argument that it must be, through casts, phis and the allocas of `-O0` code.

use lowgate_base::{HashMap, IdMap, ShortSet};
use lowgate_llvm::{ArgId, Flags, InstId, Module, Op, Value};
use smallvec::SmallVec;

use super::kernel::{Kernel, Parameter};

#[derive(Clone, Copy)]
pub(super) enum Resource {
    Image { id: u32, size: ArgId, format: ArgId },
    Sampler { id: u32 },
}

/// What is stored at each offset of an alloca.
type Contents = HashMap<i64, Vec<Value>>;

pub(super) struct Tracer {
    resources: IdMap<Value, Resource>,
    /// `None` for an alloca that is written in ways that cannot be followed.
    allocas: HashMap<InstId, Option<Contents>>,
}

impl Tracer {
    /// The kernels have their new parameters.
    pub fn new(module: &Module, kernels: &[Kernel]) -> Tracer {
        let mut resources = IdMap::default();
        for kernel in kernels {
            let args = module.args(kernel.function);
            for (index, parameter) in kernel.new_indices() {
                let resource = match parameter {
                    Parameter::Image { id } => Resource::Image { id, size: args[index + 1], format: args[index + 2] },
                    Parameter::Sampler { id } => Resource::Sampler { id },
                    Parameter::Other => continue,
                };
                resources.insert(args[index].into(), resource);
            }
        }
        Tracer { resources, allocas: HashMap::default() }
    }

    pub fn trace(&mut self, module: &Module, value: Value) -> Option<Resource> {
        let (mut origin, mut seen, mut pending) = (None, ShortSet::default(), SmallVec::<Value, 8>::from([value]));
        while let Some(value) = pending.pop() {
            let value = module.strip_pointer_casts(value);
            match module.operation(value) {
                _ if !seen.insert(value) || module.is_undef(value) => {}
                Some((Op::Phi | Op::Freeze, operands)) => pending.extend_from_slice_copy(operands),
                Some((Op::Select, operands)) => pending.extend_from_slice_copy(&operands[1..]),
                Some((Op::Load(_), &[address])) => pending.extend_from_slice_copy(self.stored_at(module, address)?),
                _ if origin.replace(value).is_some() => return None,
                _ => {}
            }
        }
        self.resources.get(&origin?).copied()
    }

    fn stored_at(&mut self, module: &Module, address: Value) -> Option<&[Value]> {
        let (base, offset) = module.strip_constant_offsets(address, Flags::NONE);
        let alloca = base.as_inst().filter(|&inst| matches!(module[inst].op, Op::Alloca { .. }))?;
        let contents = self.allocas.entry(alloca).or_insert_with(|| contents_of(module, alloca));
        contents.as_ref()?.get(&offset).map(Vec::as_slice)
    }
}

fn contents_of(module: &Module, alloca: InstId) -> Option<Contents> {
    let (mut contents, mut pending) = (Contents::default(), vec![Value::Inst(alloca)]);
    while let Some(address) = pending.pop() {
        let (base, offset) = module.strip_constant_offsets(address, Flags::NONE);
        for user in module.inst_users(address) {
            match module[user].op {
                _ if base != alloca.into() => return None,
                Op::Load(_) => {}
                Op::Store(_) if module.operand(user, 0) != address => {
                    contents.entry(offset).or_default().push(module.operand(user, 0))
                }
                Op::Gep { .. } | Op::Cast(_) => pending.push(user.into()),
                _ if module.is_lifetime_marker(user) => {}
                _ => return None,
            }
        }
    }
    Some(contents)
}
