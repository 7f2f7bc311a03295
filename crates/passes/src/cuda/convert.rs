//! Turns transfers into calls of the runtime and launches into `gpu.launch_func`, and has the host reach device globals
//! by their device addresses.

use lowgate_base::Diagnostic;
use lowgate_mlir::{Builder, Conversion, Module, Op, SymbolTable, Type, Value};

use super::allocation::{LEGAL, Lowering};
use super::program::{
    GPU_MODULE, PROC_ATTR, declared_address, error, is_on_device, is_registered, label, quoted, referenced_global,
};
use super::runtime::{INT, Slot, TEXT};
use crate::{Context, Pass, PassOption, PassResult};

const ALLOCATION_CONVERSION: PassOption =
    PassOption::switch("allocation-conversion", true, "Also do what cuf-allocation-convert does").parameter();

pub const PASS: Pass = Pass::mlir(
    "cuf-convert",
    "Turns data transfers into calls of the Fortran runtime, and launches into gpu.launch_func.",
    run,
)
.options(&[ALLOCATION_CONVERSION]);

const AXES: [&str; 3] = ["X", "Y", "Z"];

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let converts_allocation = cx.switch(&ALLOCATION_CONVERSION);
    let mut lowering = Lowering::new(m, cx);
    let device = m.symbols.get(GPU_MODULE).and_then(|name| lowering.runtime.symbols.get(name));
    let device = device.map(|device| SymbolTable::new(m, device));
    Conversion::run(m, LEGAL, &mut |m, conversion, op| {
        let global = |m: &Module, name| referenced_global(m, &lowering.runtime.symbols, op, name);
        let result = match m.name(op) {
            "cuf.data_transfer" => lowering.data_transfer(&mut Builder::before(m, op), op).map(|()| None)?,
            "cuf.kernel_launch" => {
                check_launch(m, device.as_ref(), op)?;
                lowering.launch(&mut Builder::before(m, op), op).map(|()| None)?
            }
            "cuf.device_address" => match global(m, "hostSymbol") {
                Some(global) => Some(lowering.device_address(&mut Builder::before(m, op), global)?),
                None => return Ok(()),
            },
            "cuf.sync_descriptor" => match global(m, "globalName") {
                Some(global) => lowering.sync_descriptor(&mut Builder::before(m, op), global).map(|()| None)?,
                None => return Ok(()),
            },
            _ if converts_allocation => return lowering.allocation(m, conversion, op),
            _ => return Ok(()),
        };
        conversion.replace(m, op, result.as_slice());
        Ok(())
    })?;
    m.find_all(m.root(), "fir.declare").into_iter().try_for_each(|declare| lowering.declare_on_device(m, declare))
}

/// Says what is missing, where MLIR would only fail to verify the result.
fn check_launch(m: &Module, device: Option<&SymbolTable>, launch: Op) -> PassResult {
    let name = m.symbol_ref_of(launch, "callee").unwrap_or_default().1;
    let kernel = device
        .and_then(|device| device.get(name))
        .filter(|&kernel| m.has_attr(kernel, "gpu.kernel") || m.is(kernel, "llvm.func"));
    let has_kernel = kernel.is_some() || device.is_some_and(|device| m.is(device.owner, "gpu.binary"));
    // MLIR does not look for the kernels of launches that are inside other ops.
    let is_nested = m.parent(launch).and_then(|parent| m.parent(parent)) != Some(m.root());
    let is_container =
        m.enclosing(launch, "builtin.module").is_some_and(|module| m.has_attr(module, "gpu.container_module"));
    let takes_others =
        |kernel| m.is(kernel, "gpu.func") && m.types_of(m.group(launch, "args")) != m.function_signature(kernel).0;
    if !is_nested && kernel.is_some_and(takes_others) {
        return Err(error(m, launch, format!("this launch does not pass what {} takes", quoted(m, name))));
    }
    if is_container && (has_kernel || is_nested) {
        return Ok(());
    }
    let error = error(
        m,
        launch,
        format!("this launch needs {} to be a kernel in the GPU module `@{GPU_MODULE}`", quoted(m, name)),
    );
    Err(error.with_help("run `cuf-transform-device-func` first, which moves kernels there"))
}

fn host_address(b: &mut Builder, global: Op) -> Value {
    let (name, ty) = (b.symbol_name(global).unwrap_or_default(), b.type_attr_of(global, "type").unwrap_or(Type::NONE));
    b.address_of(name, ty)
}

impl Lowering<'_, '_> {
    /// The registered global that `declare` declares.
    fn registered_global(&self, m: &Module, declare: Op) -> Option<Op> {
        let global = referenced_global(m, &self.runtime.symbols, declared_address(m, declare)?, "symbol");
        global.filter(|&global| is_registered(m, global))
    }

    fn device_address(&mut self, b: &mut Builder, global: Op) -> Result<Value, Diagnostic> {
        let on_host = host_address(b, global);
        let callee =
            self.runtime.function(b, "CUFGetDeviceAddress", &[Slot::Pointer, TEXT, INT], Some(Slot::Pointer))?;
        let (ty, pointer) = (b.type_of(on_host), Slot::Pointer.ty(b));
        let on_host = b.convert(on_host, pointer);
        let call = self.runtime.call_with_position(b, &callee, &[on_host]);
        let on_device = b.result(call);
        Ok(b.convert(on_device, ty))
    }

    fn sync_descriptor(&mut self, b: &mut Builder, global: Op) -> PassResult {
        let address = host_address(b, global);
        let callee = self.runtime.function(b, "CUFSyncGlobalDescriptor", &[Slot::Pointer, TEXT, INT], None)?;
        self.runtime.call_with_position(b, &callee, &[address]);
        Ok(())
    }

    /// Has host code that uses a device global use its device address. A descriptor stays, as the host has its own.
    fn declare_on_device(&mut self, m: &mut Module, declare: Op) -> PassResult {
        let (Some(global), Some(address)) = (self.registered_global(m, declare), declared_address(m, declare)) else {
            return Ok(());
        };
        let is_descriptor = m.type_attr_of(global, "type").is_some_and(|ty| m.is_descriptor(ty));
        if m.has_used_result(declare) && !is_descriptor && !is_on_device(m, declare) {
            remark!(
                self.cx,
                m.span(declare),
                "{} lives on the device, so the host asks the runtime for its address",
                label(m, global)
            );
            let on_device = self.device_address(&mut Builder::new(m, m.after(address), declare), global)?;
            m.set_group(declare, "memref", &[on_device]);
        }
        Ok(())
    }

    fn launch(&mut self, b: &mut Builder, op: Op) -> PassResult {
        let name = b.symbol_ref_of(op, "callee").unwrap_or_default().1;
        let kernel = self.runtime.symbols.get_as(b, name, "func.func");
        let no_bytes = b.int(0, Type::I32);
        let mut sizes = Vec::new();
        for (index, level) in ["grid", "block"].into_iter().flat_map(|level| [level; 3]).enumerate() {
            let size = b.operands(op)[index];
            sizes.push((
                format!("{level}Size{}", AXES[index % 3]),
                b.op("arith.index_cast").operand("in", size).value(Type::INDEX),
            ));
        }
        if let Some(cluster) = kernel.and_then(|kernel| b.attr(kernel, "cuf.cluster_dims")) {
            for axis in AXES {
                let size = b.field(cluster, &axis.to_lowercase()).and_then(|size| b.as_int(size)).unwrap_or(1);
                sizes.push((format!("clusterSize{axis}"), b.int(size, Type::INDEX)));
            }
        }
        let mut arguments = b.group(op, "args").to_vec();
        for argument in &mut arguments {
            let declare = b
                .defined_by(*argument, "fir.declare")
                .filter(|_| b.is_descriptor(b.without_address(b.type_of(*argument))));
            if let Some(global) = declare.and_then(|declare| self.registered_global(b, declare)) {
                remark!(self.cx, b.span(op), "the kernel is passed the device's descriptor of {}", label(b, global));
                *argument = self.device_address(b, global)?;
            }
        }
        let stream = b
            .operand(op, "stream")
            .map(|stream| b.op("cuf.stream_cast").operand("stream", stream).value(Type::ASYNC_TOKEN));
        let kind = kernel
            .and_then(|kernel| b.attr(kernel, PROC_ATTR))
            .unwrap_or_else(|| b.enum_attr("cuf.cuda_proc", "global"));
        let (bytes, module) = (b.operand(op, "bytes").unwrap_or(no_bytes), b.symbols.intern(GPU_MODULE));
        let kernel = b.symbol_ref(module, &[name]);
        let launch = b
            .op("gpu.launch_func")
            .attr("kernel", kernel)
            .attr(PROC_ATTR, kind)
            .operands("asyncDependencies", stream.as_slice());
        let launch = sizes.iter().fold(launch, |launch, (name, size)| launch.operand(name, *size));
        launch.operand("dynamicSharedMemorySize", bytes).operands("kernelOperands", &arguments).build();
        Ok(())
    }
}
