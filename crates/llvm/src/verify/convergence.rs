//! Convergence control tokens.

use lowgate_base::IdMap;

use super::calls::bundle;
use super::*;
use crate::analysis::{CycleId, Cycles, Dominators};

/// The first rule of its tokens that a function breaks. Rewiring blocks can do that.
pub fn convergence_fault(module: &Module, function: GlobalId) -> Option<Diagnostic> {
    const FIRST_TOKENS: [&str; 2] = ["llvm.experimental.convergence.entry", "llvm.experimental.convergence.anchor"];
    FIRST_TOKENS.iter().find_map(|name| module.find_function(name))?;
    module.function_insts(function).find(|&inst| role(module, inst.into()).is_some())?;
    let mut faults = Faults::default();
    check_regions(module, &Dominators::new(module, function), &mut faults);
    faults.0.into_iter().next()
}

pub(super) fn check(module: &Module, function: GlobalId, dominators: &Dominators, faults: &mut Faults) {
    let faults_before = faults.0.len();
    for block in module.blocks(function) {
        let mut is_first = true;
        for inst in module.insts(block).filter(|&inst| module[inst].op.call().is_some()) {
            let is_convergent = module.call_attr(inst, Place::Function, AttrKind::Convergent).is_some();
            faults.note(module.span(inst), check_call(module, inst, is_convergent, is_first));
            is_first &= !is_convergent;
        }
    }
    if faults.0.len() == faults_before {
        check_regions(module, dominators, faults);
    }
}

fn token_of(module: &Module, call: InstId) -> Option<Value> {
    bundle(module, call, "convergencectrl").map(|operands| operands[0])
}

fn role(module: &Module, value: Value) -> Option<&'static str> {
    module.intrinsic_name(value).strip_prefix("experimental.convergence.")
}

fn check_call(module: &Module, call: InstId, is_convergent: bool, is_first: bool) -> Verdict {
    let (token, block) = (token_of(module, call), module.block_of(call));
    ensure!(
        token.is_none_or(|token| role(module, token).is_some()),
        "a convergence token must come from a convergence intrinsic"
    );
    match role(module, call.into()) {
        Some("loop") => {
            ensure!(
                token.is_some() && is_first,
                "`convergence.loop` needs a token, and must be the first convergent call of its block"
            );
        }
        Some(role) => {
            ensure!(token.is_none(), "`convergence.{role}` takes no token",);
            let starts_function = is_first
                && module.previous_block(block).is_none()
                && module.has_fn_attr(module[block].function, AttrKind::Convergent);
            ensure!(
                role != "entry" || starts_function,
                "`convergence.entry` must be the first convergent call of a `convergent` function"
            );
        }
        None => {
            ensure!(
                !is_convergent || token.is_some(),
                "in a function with convergence tokens, every `convergent` call needs one"
            );
        }
    }
    Ok(())
}

/// The region of a token. Those that are open at some point are the innermost one and all around it.
#[derive(Clone, Copy, Default)]
struct Region {
    outer: usize,
    /// One further out, at skew-binary distances, so that any other is a logarithmic number of steps away.
    leap: usize,
    depth: usize,
    /// Region 0 is the whole function, and has none.
    block: Option<BlockId>,
}

struct Regions(Vec<Region>);

impl Regions {
    fn open(&mut self, outer: usize, block: BlockId) -> usize {
        let [near, middle] = [self.0[outer], self.0[self.0[outer].leap]];
        let are_equal = near.depth - middle.depth == middle.depth - self.0[middle.leap].depth;
        let leap = if are_equal { middle.leap } else { outer };
        self.0.push(Region { outer, leap, depth: near.depth + 1, block: Some(block) });
        self.0.len() - 1
    }

    /// The innermost wanted one from `region` outwards. All around a wanted one are wanted too.
    fn innermost(&self, mut region: usize, is_wanted: &dyn Fn(usize) -> bool) -> usize {
        while !is_wanted(region) {
            let Region { outer, leap, .. } = self.0[region];
            region = if is_wanted(leap) { outer } else { leap };
        }
        region
    }

    fn holds(&self, outer: usize, inner: usize) -> bool {
        self.innermost(inner, &|region| self.0[region].depth <= self.0[outer].depth) == outer
    }
}

/// Using a token ends the regions of those that were made after it.
fn check_regions(module: &Module, dominators: &Dominators, faults: &mut Faults) {
    let (cycles, mut with_heart) = (Cycles::all(module, dominators), HashSet::default());
    let (mut regions, mut region_of) = (Regions(vec![Region::default()]), IdMap::<InstId, usize>::default());
    let mut open_at: IdMap<BlockId, usize> = IdMap::default();
    for block in dominators.reverse_postorder() {
        let mut open = open_at.remove(&block).unwrap_or_default();
        for inst in module.insts(block).filter(|&inst| module[inst].op.call().is_some()) {
            if let Some(Value::Inst(token)) = token_of(module, inst) {
                let verdict = match region_of.get(&token).filter(|&&region| regions.holds(region, open)) {
                    Some(&region) => {
                        open = region;
                        check_cycles(module, &cycles, inst, token, &mut with_heart)
                    }
                    None => {
                        Err("convergence regions must nest, but a use of an earlier token has ended this one's".into())
                    }
                };
                faults.note(module.span(inst), verdict);
            }
            if role(module, inst.into()).is_some() {
                open = regions.open(open, block);
                region_of.insert(inst, open);
            }
        }
        for next in module.successors(block) {
            let reaches = |region: usize| match open_at.get(&next) {
                Some(&earlier) => regions.holds(region, earlier),
                None => regions.0[region].block.is_none_or(|home| dominators.dominates(home, next)),
            };
            open_at.insert(next, regions.innermost(open, &reaches));
        }
    }
}

fn check_cycles(
    module: &Module,
    cycles: &Cycles,
    call: InstId,
    token: InstId,
    with_heart: &mut HashSet<CycleId>,
) -> Verdict {
    let block = module.block_of(call);
    let without_token = cycles.around(block).take_while(|&cycle| !cycles.contains(cycle, module.block_of(token)));
    let Some(cycle) = without_token.last() else { return Ok(()) };
    ensure!(
        role(module, call.into()) == Some("loop"),
        "a token from outside a cycle can only be used by that cycle's `convergence.loop`"
    );
    ensure!(
        cycles[cycle].entries[..] == [block] && with_heart.insert(cycle),
        "a cycle can have one `convergence.loop`, in the one block where it is entered"
    );
    Ok(())
}
