//! Turns the allocation of device, managed, pinned and unified data into calls of the runtime.

use lowgate_base::Diagnostic;
use lowgate_mlir::{Builder, Conversion, DYNAMIC, Legality, Module, Op, Type, TypeData, Value};

use super::layout::{Layout, Measure, element_count};
use super::program::{error, is_on_device};
use super::runtime::{BOOL, INT, Runtime, SIZE, Slot, TEXT, line, null};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass =
    Pass::mlir("cuf-allocation-convert", "Turns the allocation of CUDA data into calls of the Fortran runtime.", run);

pub const LEGAL: Legality = &["fir", "arith", "gpu"];

/// In the order of the runtime's codes for them.
const MEMORY_KINDS: [&str; 4] = ["device", "managed", "unified", "pinned"];

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let mut lowering = Lowering::new(m, cx);
    Conversion::run(m, LEGAL, &mut |m, conversion, op| lowering.allocation(m, conversion, op))
}

/// What this pass and `cuf-convert` work with.
pub struct Lowering<'a, 'c> {
    pub cx: &'a mut Context<'c>,
    pub runtime: Runtime,
    pub layout: Layout,
}

impl<'a, 'c> Lowering<'a, 'c> {
    pub fn new(m: &mut Module, cx: &'a mut Context<'c>) -> Self {
        Lowering { cx, runtime: Runtime::new(m), layout: Layout::of(m) }
    }

    /// Converts `op` if it allocates or frees.
    pub fn allocation(&mut self, m: &mut Module, conversion: &mut Conversion, op: Op) -> PassResult {
        let result = match m.name(op) {
            "cuf.alloc" if is_on_device(m, op) => {
                self.cx.remark(m.span(op), "in device code, this is an ordinary local variable");
                Some(local_variable(m, op))
            }
            "cuf.alloc" => Some(self.alloc(&mut Builder::before(m, op), op)?),
            "cuf.free" if is_on_device(m, op) => None,
            "cuf.free" if matches!(m[m.type_of(m.operands(op)[0])], TypeData::Ref(..)) => {
                self.free(&mut Builder::before(m, op), op).map(|()| None)?
            }
            "cuf.allocate" | "cuf.deallocate" => Some(self.statement(&mut Builder::before(m, op), op)?),
            _ => return Ok(()),
        };
        conversion.replace(m, op, result.as_slice());
        Ok(())
    }

    /// The bytes that flang counts for an element of type `ty`.
    pub fn element_bytes(&mut self, m: &Module, op: Op, ty: Type) -> Result<u64, Diagnostic> {
        if m.is_record(ty) {
            return Ok(self.layout.size(m, op, ty, Measure::Struct)?.bytes);
        } else if matches!(m[ty], TypeData::Char(_, length) if length != 1) {
            self.cx.warn(m.span(op), "flang 22 counts one character for each string here, so the size is too small");
        }
        self.layout.scalar_bytes(m, op, ty)
    }

    fn alloc(&mut self, b: &mut Builder, op: Op) -> Result<Value, Diagnostic> {
        let (ty, file) = (b.type_attr_of(op, "in_type").unwrap_or(Type::NONE), self.runtime.file(b));
        let call = if b.is_descriptor(ty) {
            let callee =
                self.runtime.function(b, "CUFAllocDescriptor", &[SIZE, TEXT, INT], Some(Slot::DescriptorRef))?;
            let (line, bytes) = (line(b), self.layout.size(b, op, ty, Measure::Struct)?.bytes);
            remark!(
                self.cx,
                b.span(op),
                "the descriptor, of {bytes} bytes, goes in managed memory, where both sides can read it"
            );
            let bytes = b.int(bytes, Type::INDEX);
            callee.call(b, &[bytes, file, line])
        } else {
            let bytes = self.allocated_bytes(b, op, ty)?;
            let callee = self.runtime.function(b, "CUFMemAlloc", &[SIZE, INT, TEXT, INT], Some(Slot::Pointer))?;
            let (line, kind) = (line(b), memory_kind(b, op)?);
            callee.call(b, &[bytes, kind, file, line])
        };
        copy_data_attr(b, op, call);
        let (address, ty) = (b.result(call), b.result_type(op));
        Ok(b.convert(address, ty))
    }

    fn allocated_bytes(&mut self, b: &mut Builder, op: Op, ty: Type) -> Result<Value, Diagnostic> {
        let Some(extents) = b.extents(ty).map(<[i64]>::to_vec) else {
            let bytes = if b.is_char(ty) {
                self.layout.size(b, op, ty, Measure::Struct)?.bytes
            } else {
                self.element_bytes(b, op, ty)?
            };
            return Ok(b.int(bytes, Type::INDEX));
        };
        let element = self.element_bytes(b, op, b.without_array(ty))?;
        let (element, mut count) =
            (b.int(element, Type::INDEX), element_count(&extents).map(|count| b.int(count, Type::INDEX)));
        if count.is_none() {
            let given = b.group(op, "shape").to_vec();
            if given.len() < extents.len() && extents.iter().any(|&extent| extent != DYNAMIC && extent != 1) {
                self.cx.warn(b.span(op), "flang 22 leaves the constant extents out of this size, so it is too small");
            }
            for extent in given {
                let extent = b.load_if_address(extent);
                let extent = b.convert(extent, Type::INDEX);
                count = Some(count.map_or(extent, |count| b.binary("arith.muli", count, extent)));
            }
        }
        let count = count.ok_or_else(|| error(b, op, "an array of unknown shape needs its extents as operands"))?;
        Ok(b.binary("arith.muli", count, element))
    }

    fn free(&mut self, b: &mut Builder, op: Op) -> PassResult {
        let (address, file) = (b.operands(op)[0], self.runtime.file(b));
        if b.is_descriptor_address(b.type_of(address)) {
            let callee = self.runtime.function(b, "CUFFreeDescriptor", &[Slot::DescriptorRef, TEXT, INT], None)?;
            let line = line(b);
            let call = callee.call(b, &[address, file, line]);
            copy_data_attr(b, op, call);
        } else {
            let callee = self.runtime.function(b, "CUFMemFree", &[Slot::Pointer, INT, TEXT, INT], None)?;
            let (line, kind) = (line(b), memory_kind(b, op)?);
            callee.call(b, &[address, kind, file, line]);
        }
        Ok(())
    }

    /// An `allocate` or `deallocate` statement. Returns its status.
    fn statement(&mut self, b: &mut Builder, op: Op) -> Result<Value, Diagnostic> {
        let (allocates, is_shared, source) =
            (b.is(op, "cuf.allocate"), b.has_attr(op, "hasDoubleDescriptor"), b.operand(op, "source"));
        let mut slots = vec![Slot::DescriptorRef];
        let name = if allocates {
            slots.extend(
                source.map(|_| Slot::Descriptor).into_iter().chain([Slot::RefTo(Type::I64), Slot::RefTo(Type::I1)]),
            );
            let kind = if b.has_attr(op, "pointer") { "Pointer" } else { "Allocatable" };
            ["CUF", kind, "Allocate", if source.is_some() { "Source" } else { "" }, if is_shared { "Sync" } else { "" }]
                .concat()
        } else {
            [if is_shared { "CUF" } else { "" }, "AllocatableDeallocate"].concat()
        };
        slots.extend([BOOL, Slot::Descriptor, TEXT, INT].into_iter().chain(allocates.then_some(BOOL)));
        if is_shared {
            self.cx.remark(
                b.span(op),
                "host and device each have a descriptor of this module variable, and the runtime updates both",
            );
        }
        let callee = self.runtime.function(b, &name, &slots, Some(INT))?;
        let (file, line) = (self.runtime.file(b), line(b));
        let (has_stat, any_descriptor) = (b.has_attr(op, "hasStat"), Slot::Descriptor.ty(b));
        let has_stat = b.int(has_stat, Type::I1);
        let message = b.operand(op, "errmsg").unwrap_or_else(|| b.op("fir.absent").value(any_descriptor));
        let mut arguments = vec![b.operands(op)[0], has_stat, message, file, line];
        if allocates {
            let pinned = b.operand(op, "pinned").unwrap_or_else(|| null(b, Type::I1));
            let is_device_source = b.has_attr(op, "device_source");
            let is_device_source = source.map(|_| b.int(is_device_source, Type::I1));
            let stream = b.operand(op, "stream").unwrap_or_else(|| null(b, Type::I64));
            let is_device_data = b.case_of(op, "data_attr") == Some("device");
            arguments.push(is_device_source.unwrap_or_else(|| b.int(is_device_data, Type::I1)));
            arguments.splice(1..1, source.into_iter().chain([stream, pinned]));
        }
        let (call, ty) = (callee.call(b, &arguments), b.result_type(op));
        let status = b.result(call);
        Ok(b.convert(status, ty))
    }
}

fn local_variable(m: &mut Module, op: Op) -> Value {
    let [lengths, extents] = ["typeparams", "shape"].map(|name| m.group(op, name).to_vec());
    let [unique, given] = ["uniq_name", "bindc_name"]
        .map(|name| m.attr(op, name).filter(|_| m.string_of(op, name).is_some_and(|text| !text.is_empty())));
    let (ty, data, address) = (m.attr(op, "in_type"), m.attr(op, "data_attr"), m.result_type(op));
    let mut b = Builder::before(m, op);
    let alloca = b.op("fir.alloca").attr("in_type", ty).attr("uniq_name", unique).attr("bindc_name", given);
    alloca.attr("cuf.data_attr", data).operands("typeparams", &lengths).operands("shape", &extents).value(address)
}

fn copy_data_attr(m: &mut Module, from: Op, to: Op) {
    m.attr(from, "data_attr").inspect(|&data| m.set_attr(to, "cuf.data_attr", data));
}

fn memory_kind(b: &mut Builder, op: Op) -> Result<Value, Diagnostic> {
    let name = b.case_of(op, "data_attr").unwrap_or_default();
    let code = MEMORY_KINDS.iter().position(|&kind| kind == name);
    let code = code.ok_or_else(|| error(b, op, format!("the host cannot allocate or free {name} memory")))?;
    Ok(b.int(code as i64, Type::I32))
}
