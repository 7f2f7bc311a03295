//! The part of `cuf-convert` that turns assignments between host and device into calls of the runtime.

use lowgate_base::Diagnostic;
use lowgate_mlir::{Builder, Op, Type, TypeData, Value};

use super::allocation::Lowering;
use super::layout::element_count;
use super::program::{declaration, declared_address, error};
use super::runtime::{Callee, INT, SIZE, Slot, TEXT, line};
use crate::PassResult;

/// In the order of the runtime's codes for them.
const DIRECTIONS: [&str; 3] = ["host_device", "device_host", "device_device"];

impl Lowering<'_, '_> {
    pub fn data_transfer(&mut self, b: &mut Builder, op: Op) -> PassResult {
        let (source, destination) = (b.operands(op)[0], b.operands(op)[1]);
        let [from, to] = [source, destination].map(|value| b.without_address(b.type_of(value)));
        let direction =
            DIRECTIONS.iter().position(|&name| Some(name) == b.case_of(op, "transfer_kind")).unwrap_or_default();
        let direction = b.int(direction as i64, Type::I32);
        let (callee, source, destination) = if b.is_descriptor(to) {
            let is_global = declaration(b, destination).is_some_and(|declare| declared_address(b, declare).is_some());
            // flang declares this one even when it goes on to call another.
            let mut callee = self.between_descriptors(b, if is_global { "GlobalDescDesc" } else { "DescDesc" })?;
            let source =
                if b.is_descriptor(from) { descriptor_address(b, source) } else { describe(b, source, Some(to)) };
            if b.is_trivial(from) {
                callee = self.between_descriptors(b, "CstDesc")?;
            }
            (callee, source, descriptor_address(b, destination))
        } else if b.is_descriptor(from) {
            let (destination, source) = (describe(b, destination, None), descriptor_address(b, source));
            (self.between_descriptors(b, "DescDescNoRealloc")?, source, destination)
        } else if b.is_trivial(from) && !b.is_trivial(to) {
            self.cx
                .remark(b.span(op), "one value fills an array, so both get a descriptor for the runtime to assign by");
            let (source, destination) = (describe(b, source, Some(to)), describe(b, destination, None));
            (self.between_descriptors(b, "CstDesc")?, source, destination)
        } else {
            return self.copy_bytes(b, op, direction);
        };
        self.runtime.call_with_position(b, &callee, &[destination, source, direction]);
        Ok(())
    }

    fn between_descriptors(&mut self, b: &mut Builder, variant: &str) -> Result<Callee, Diagnostic> {
        let slots = [Slot::DescriptorRef, Slot::DescriptorRef, INT, TEXT, INT];
        self.runtime.function(b, &["CUFDataTransfer", variant].concat(), &slots, None)
    }

    fn copy_bytes(&mut self, b: &mut Builder, op: Op, direction: Value) -> PassResult {
        let (mut source, destination) = (b.operands(op)[0], b.operands(op)[1]);
        let ty = b.without_address(b.type_of(destination));
        let count = transferred_elements(b, op, ty)?;
        let element = self.element_bytes(b, op, b.without_array(ty))?;
        let element = b.int(element, Type::I64);
        let bytes = count.map_or(element, |count| b.binary("arith.muli", count, element));
        let callee = self.runtime.function(
            b,
            "CUFDataTransferPtrPtr",
            &[Slot::Pointer, Slot::Pointer, SIZE, INT, TEXT, INT],
            None,
        )?;
        let (file, line) = (self.runtime.file(b), line(b));
        if !b.is_address(b.type_of(source)) {
            source = spill(b, source);
        }
        callee.call(b, &[destination, source, bytes, direction, file, line]);
        Ok(())
    }
}

/// `None` for a scalar.
fn transferred_elements(b: &mut Builder, op: Op, ty: Type) -> Result<Option<Value>, Diagnostic> {
    let unknown = |b: &Builder| {
        error(b, op, "the number of elements to copy is not known").with_help("give the transfer a `fir.shape`")
    };
    let Some(shape) = b.operand(op, "shape") else {
        let count = b.extents(ty).map(|extents| element_count(extents).ok_or_else(|| unknown(b))).transpose()?;
        return Ok(count.map(|count| b.int(count, Type::I64)));
    };
    let extents: Vec<Value> = match b.definition(shape).map(|shape| (b.name(shape), b.operands(shape))) {
        Some(("fir.shape", extents)) => extents.to_vec(),
        Some(("fir.shape_shift", pairs)) => pairs.iter().copied().skip(1).step_by(2).collect(),
        _ => return Err(unknown(b)),
    };
    Ok(extents.into_iter().fold(None, |count, extent| {
        let extent = b.op("fir.convert").operand("value", extent).value(Type::I64);
        Some(count.map_or(extent, |count| b.binary("arith.muli", count, extent)))
    }))
}

/// Stores `value` in a new temporary, and returns its address.
fn spill(b: &mut Builder, value: Value) -> Value {
    let ty = b.type_of(value);
    let address = b.temporary(ty);
    b.store(value, address);
    address
}

/// The runtime takes descriptors by their address.
fn descriptor_address(b: &mut Builder, descriptor: Value) -> Value {
    match b.defined_by(descriptor, "fir.load") {
        _ if b.is_address(b.type_of(descriptor)) => descriptor,
        Some(load) => b.operands(load)[0],
        None => spill(b, descriptor),
    }
}

/// The address of a new descriptor for `data`. A constant first takes the element type of `destination`.
fn describe(b: &mut Builder, data: Value, destination: Option<Type>) -> Value {
    let is_array = b.extents(b.without_address(b.type_of(data))).is_some();
    let shape = declaration(b, data).filter(|_| is_array).and_then(|declare| b.operand(declare, "shape"));
    let address = if b.is_address(b.type_of(data)) {
        data
    } else {
        let element = destination.map(|ty| b.element_type(ty)).filter(|&element| b.is_trivial(element));
        let converted = element.map_or(data, |element| b.convert(data, element));
        spill(b, converted)
    };
    let ty = TypeData::Box(b.without_address(b.type_of(address)), false);
    let ty = b.ty(ty);
    let descriptor = b.op("fir.embox").operand("memref", address).operands("shape", shape.as_slice()).value(ty);
    spill(b, descriptor)
}
