//! Turns each `printf` into stores to a buffer. The host prints it later, with the format that the metadata holds.

use lowgate_base::Diagnostic;
use lowgate_llvm::{
    AttrKind, BinaryOp, BlockId, Builder, Call, CastOp, Flags, GlobalId, InstId, IntPredicate, Module, NodeId, Op,
    Place, Position, TypeId, Value,
};
use lowgate_target::{Arch, Gate, amdgpu_space};

use crate::support::{Few, calls_through, counted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "amdgpu-printf-runtime-binding",
    Gate::AMDGPU,
    "Replaces `printf` by stores to a buffer, and records the formats in `!llvm.printf.fmts`.",
    run,
);

const FORMATS: &str = "llvm.printf.fmts";
const WORD: u64 = 4;

/// One argument: the bytes that the runtime is told it takes, and what is stored for it.
struct Item {
    size: u64,
    values: Few<Value>,
}

/// What the calls share.
struct Runtime {
    formats: Vec<NodeId>,
    /// `__printf_alloc`, with the signature that it is called with.
    allocator: Option<(GlobalId, TypeId)>,
}

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let Some(printf) = module.find_function("printf").filter(|&printf| module[printf].is_declaration()) else {
        return Ok(());
    };
    // Old IR calls it without its variadic type.
    let mut calls = calls_through(module, printf);
    calls.retain(|&call| {
        matches!(module[call].op, Op::Call(_))
            && (module.types.is_int(module[call].ty) || !module.has_uses(call))
            && !module.call_args(call).is_empty()
            && !is_nobuiltin(module, call)
    });
    let obstacle = match () {
        () if calls.is_empty() => return Ok(()),
        () if cx.target.arch() == Arch::R600 => "R600 has no buffer for it",
        () if module.module_flag("openmp").is_some() => "OpenMP has its own",
        () => {
            let mut runtime = Runtime { formats: std::mem::take(module.named_metadata_mut(FORMATS)), allocator: None };
            let result = calls.into_iter().try_for_each(|call| lower(module, call, &mut runtime, cx));
            *module.named_metadata_mut(FORMATS) = runtime.formats;
            return result;
        }
    };
    remark!(cx, module.span(printf), "`printf` stays a call: {obstacle}");
    Ok(())
}

fn is_nobuiltin(module: &Module, call: InstId) -> bool {
    module.call_attr(call, Place::Function, AttrKind::NoBuiltin).is_some()
        && !module.has_fn_attr(call, AttrKind::Builtin)
}

fn lower(module: &mut Module, call: InstId, runtime: &mut Runtime, cx: &mut Context) -> PassResult {
    let args = Few::from(module.call_args(call));
    let Some(format) = module.constant_string(args[0]) else {
        let pointer = module.strip_pointer_casts(args[0]);
        if !module.is_undef(pointer) && !module.is_zero(pointer) {
            return Err(Diagnostic::error(
                module.span(call),
                "the format of `printf` must be a constant string in a global variable",
            ));
        }
        module.erase_inst(call);
        return Ok(());
    };
    let mut builder = module.build_before(call);
    let items: Vec<Item> =
        conversions(&format).zip(&args[1..]).map(|(conversion, &arg)| item(&mut builder, conversion, arg)).collect();
    let id = runtime.formats.len() + 1;
    runtime.formats.push(format_node(module, id, args.len() - 1, &items, &format));
    let bytes = WORD + items.iter().map(|item| item.size).sum::<u64>();
    remark!(
        cx,
        module.span(call),
        "this `printf` has format number {id} and takes {} of the buffer",
        counted(bytes, "byte")
    );

    let (buffer, filling) = allocate(module, call, bytes, runtime);
    let mut builder = module.build(module.before_terminator(filling)).without_location().derived_from(call);
    let id_address = advance(&mut builder, buffer, 0, "PrintBuffID");
    let ty = builder.type_of(buffer);
    let id_address = builder.insert(Op::Cast(CastOp::BitCast), ty, &[id_address], "PrintBuffIdCast");
    let id = builder.const_uint(TypeId::I32, id as u64);
    store(&mut builder, id, id_address.into());
    let mut cursor = advance(&mut builder, buffer, WORD, "PrintBuffGep");
    let has_unused_args = items.len() + 1 < args.len();
    let mut values = items.into_iter().flat_map(|item| item.values).peekable();
    while let Some(value) = values.next() {
        store(&mut builder, value, cursor);
        if values.peek().is_some() || has_unused_args {
            let size = builder.alloc_size(builder.type_of(value));
            cursor = advance(&mut builder, cursor, size, "PrintBuffNextPtr");
        }
    }
    module.erase_inst(call);
    Ok(())
}

/// The letter of each conversion. LLVM takes any such letter that has an unescaped `%` between it and the one before.
fn conversions(format: &[u8]) -> impl Iterator<Item = u8> {
    let is_letter = |byte: &u8| b"cdieEfFgGaAosuxXp".contains(byte);
    format.split_inclusive(is_letter).filter_map(move |piece| {
        let last_percent = piece.iter().rposition(|&byte| byte == b'%')?;
        let run = piece[..=last_percent].iter().rev().take_while(|&&byte| byte == b'%').count();
        piece.last().copied().filter(|letter| run % 2 == 1 && is_letter(letter))
    })
}

fn item(builder: &mut Builder, conversion: u8, arg: Value) -> Item {
    let mut value = widened(builder, conversion, arg);
    let ty = builder.type_of(value);
    if conversion == b's' && builder.types.is_ptr(ty) {
        let text = builder.constant_string(value).unwrap_or_else(|| b"???".into());
        let words = text
            .chunks(WORD as usize)
            .map(|bytes| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        let words: Vec<u64> = if text.is_empty() { vec![0xffff_ff00] } else { words.collect() };
        let values = words.into_iter().map(|word| builder.const_uint(TypeId::I32, word)).collect();
        return Item { size: (text.len() as u64 + 1).next_multiple_of(WORD), values };
    }
    // C promotes a `float` to `double`; the buffer takes the `float`.
    if conversion == b'f' {
        value = match (builder.float_value(value), builder.operation(value)) {
            (Some(number), _) => builder.float_constant(TypeId::FLOAT, number).unwrap_or(value),
            (_, Some((Op::Cast(CastOp::FpExt), &[single])))
                if ty == TypeId::DOUBLE && builder.type_of(single) == TypeId::FLOAT =>
            {
                single
            }
            _ => value,
        };
    }
    Item { size: builder.alloc_size(builder.type_of(value)), values: Few::from([value]) }
}

/// Extends what is not a whole number of words to `i32`, lane by lane.
fn widened(builder: &mut Builder, conversion: u8, arg: Value) -> Value {
    let ty = builder.type_of(arg);
    let bits = builder.types.scalar_bits(ty);
    if builder.alloc_size(ty).is_multiple_of(WORD) || !(1..32).contains(&bits) {
        return arg;
    }
    let lane = builder.types.int(bits);
    let [as_integer, words] = [lane, TypeId::I32].map(|lane| builder.types.with_scalar(ty, lane));
    let arg = builder.cast(CastOp::BitCast, arg, as_integer, "");
    builder.int_cast(arg, words, !b"xXuo".contains(&conversion), "")
}

/// `id:count:size:size…:format`.
fn format_node(module: &mut Module, id: usize, count: usize, items: &[Item], format: &[u8]) -> NodeId {
    let mut text = Vec::with_capacity(2 * format.len() + 16);
    for number in [id as u64, count as u64].into_iter().chain(items.iter().map(|item| item.size)) {
        text.extend(itoa::Buffer::new().format(number).bytes().chain(*b":"));
    }
    for byte in format {
        text.extend_from_slice(match byte {
            0x07 => b"\\a",
            0x08 => b"\\b",
            0x0b => b"\\v",
            0x0c => b"\\f",
            b'\n' => b"\\n",
            b'\r' => b"\\r",
            b':' => &b"\\72"[..],
            _ => std::slice::from_ref(byte),
        });
    }
    let text = module.md_string(text);
    module.md_tuple(&[text])
}

fn declare_allocator(module: &mut Module) -> (GlobalId, TypeId) {
    let pointer = module.types.ptr(amdgpu_space::GLOBAL);
    let signature = module.types.function(pointer, &[TypeId::I32], false);
    let allocator = module.find_global("__printf_alloc").unwrap_or_else(|| {
        let allocator = module.create_function("__printf_alloc", signature);
        module.add_attr(allocator, Place::Function, AttrKind::NoUnwind);
        allocator
    });
    (allocator, signature)
}

/// Asks for room in the buffer. Gives its address, and the block that runs if there was room.
fn allocate(module: &mut Module, call: InstId, bytes: u64, runtime: &mut Runtime) -> (Value, BlockId) {
    let (allocator, signature) = *runtime.allocator.get_or_insert_with(|| declare_allocator(module));
    let pointer = module.types.signature(signature).result;
    let (bytes, null) = (module.const_uint(TypeId::I32, bytes), module.const_zero(pointer));
    let buffer = module.build_before(call).without_location().call_with(
        Call::new(signature),
        allocator.into(),
        &[bytes],
        "printf_alloc_fn",
    );
    let mut builder = module.build_before(call);
    let has_room = builder.insert(Op::ICmp(IntPredicate::Ne), TypeId::I1, &[buffer.into(), null], "");
    if builder.has_uses(call) {
        let failed = builder.binary_by(BinaryOp::Xor, has_room.into(), -1, "");
        let ty = builder[call].ty;
        let result = builder.cast(CastOp::SExt, failed, ty, "printf_res");
        builder.replace_all_uses(call, result);
    }
    let location = module[call].location;
    module.split_block_cheaply(has_room, module.name_with("", module.block_of(call), ".split"));
    let (head, tail) = module.split_block_cheaply(module.next_inst(has_room).unwrap_or(call), "");
    let filling = module.create_block(module[head].function(), "", Some(tail));
    module.build(Position::End(filling)).with_location(location).derived_from(call).br(tail);
    module.terminator(head).into_iter().for_each(|branch| module.erase_inst(branch));
    module.build(Position::End(head)).with_location(location).cond_br(has_room.into(), filling, tail);
    (buffer.into(), filling)
}

fn advance(builder: &mut Builder, cursor: Value, bytes: u64, name: &str) -> Value {
    let bytes = builder.const_uint(TypeId::I32, bytes);
    builder.gep(Flags::NONE, TypeId::I8, cursor, &[bytes], name)
}

fn store(builder: &mut Builder, value: Value, address: Value) {
    let align = builder.abi_align(builder.type_of(value));
    builder.store(value, address, align);
}
