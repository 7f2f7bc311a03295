//! How many waves of a function fit a compute unit at once, and what each may then use.

use lowgate_llvm::{CallingConv, GlobalId, Module};
use lowgate_target::{Generation, Subtarget};

use crate::support::numbers_attr;

const LARGEST_WORK_GROUP: u64 = 1024;

pub(super) struct Occupancy<'a> {
    subtarget: &'a Subtarget,
    /// The least and the most work-items in a work-group.
    pub group_sizes: [u64; 2],
    /// The least and the most waves per execution unit that the function asks for.
    requested_waves: Option<Vec<u64>>,
    /// The size of the blocks in which registers are allocated while the function runs, if they are.
    dynamic_block: Option<u64>,
}

impl<'a> Occupancy<'a> {
    pub fn new(module: &Module, function: GlobalId, subtarget: &'a Subtarget) -> Occupancy<'a> {
        let convention = module[function].props.convention;
        let is_one_wave = convention.is_amdgpu_stage() && convention != CallingConv::AMDGPU_CS;
        let group_sizes = match numbers_attr(module, function, "amdgpu-flat-work-group-size").as_deref() {
            Some(&[least, most]) if (1..=most).contains(&least) && most <= LARGEST_WORK_GROUP => [least, most],
            _ => [1, if is_one_wave { subtarget.wavefront_size().into() } else { LARGEST_WORK_GROUP }],
        };
        let dynamic_block = numbers_attr(module, function, "amdgpu-dynamic-vgpr-block-size")
            .map(|sizes| sizes[0])
            .filter(|size| matches!(size, 16 | 32));
        Occupancy {
            subtarget,
            group_sizes,
            requested_waves: numbers_attr(module, function, "amdgpu-waves-per-eu"),
            dynamic_block,
        }
    }

    /// From GFX10 on, two compute units work as one unless told otherwise.
    fn units_are_paired(&self) -> bool {
        self.subtarget.generation() >= Generation::Gfx10 && !self.subtarget.has("cumode")
    }

    fn execution_units(&self) -> u64 {
        let is_half = self.subtarget.generation() >= Generation::Gfx10
            && !self.units_are_paired()
            && !self.subtarget.has("gfx1250-insts");
        if is_half { 2 } else { 4 }
    }

    fn local_memory(&self) -> u64 {
        u64::from(self.subtarget.addressable_local_memory()) * if self.units_are_paired() { 2 } else { 1 }
    }

    /// The waves that one execution unit can hold.
    fn wave_slots(&self) -> u64 {
        match self.subtarget.generation() {
            _ if self.subtarget.has("gfx90a-insts") => 8,
            generation if generation < Generation::Gfx10 => 10,
            _ if self.subtarget.has("gfx10-3-insts") => 16,
            _ => 20,
        }
    }

    /// The waves in the smallest and in the largest work-group.
    fn group_waves(&self) -> [u64; 2] {
        self.group_sizes.map(|size| size.div_ceil(self.subtarget.wavefront_size().into()))
    }

    /// The most waves per execution unit when each work-group takes `lds` bytes.
    fn reachable_waves(&self, lds: u64) -> u64 {
        let (units, [fewest, most]) = (self.execution_units(), self.group_waves());
        let slots = self.wave_slots() * units;
        let groups_of = |waves: u64| {
            let by_hardware = match waves {
                _ if self.subtarget.generation() == Generation::R600 => 8,
                1 => slots,
                // A group of several waves needs one of the barriers.
                _ => (slots / waves).min(if self.units_are_paired() { 32 } else { 16 }),
            };
            by_hardware.min(self.local_memory() / lds.max(1))
        };
        let (groups, with_largest) = (groups_of(fewest), groups_of(most) * most);
        let waves = if with_largest >= groups * fewest {
            with_largest
        } else {
            groups * (fewest + (slots.saturating_sub(groups * fewest) / groups).min(most - fewest))
        };
        waves.div_ceil(units).clamp(1, self.wave_slots())
    }

    /// The least and the most waves per execution unit that the back end plans for.
    fn planned_waves(&self, lds: u64) -> [u64; 2] {
        let most = self.reachable_waves(lds);
        // Here alone, LLVM takes every R600 to have waves of 64.
        let is_r600 = self.subtarget.generation() == Generation::R600;
        let group_waves = if is_r600 { self.group_sizes[1].div_ceil(64) } else { self.group_waves()[1] };
        let least = group_waves.div_ceil(self.execution_units()).min(most);
        let [low, high] = match self.requested_waves.as_deref() {
            Some(&[low]) => [low, self.wave_slots()],
            Some(&[low, high]) => [low, high],
            _ => [least, most],
        };
        if (least..=most).contains(&low) && (low..=self.wave_slots()).contains(&high) {
            [low, high.min(most)]
        } else {
            [least, most]
        }
    }

    /// How far a work-group's LDS can grow from `lds` bytes before fewer waves fit.
    pub fn lds_limit(&self, lds: u64) -> u64 {
        self.local_memory() / (self.planned_waves(lds)[1] * self.execution_units() / self.group_waves()[1]).max(1)
    }

    /// The vector registers that each wave may take.
    pub fn vector_registers(&self, lds: u64) -> u64 {
        let has = |feature| self.subtarget.has(feature);
        let per_lane = if self.subtarget.wavefront_size() == 32 { 2 } else { 1 };
        let (total, granule) = match self.subtarget.generation() {
            _ if has("gfx90a-insts") => (512, 8),
            generation if generation < Generation::Gfx10 => (256, 4),
            _ if has("allocate1_5xvgprs") => (768 * per_lane, 12 * per_lane),
            _ => (512 * per_lane, if has("gfx10-3-insts") { 8 } else { 4 } * per_lane),
        };
        let (granule, addressable) = match self.dynamic_block {
            _ if has("gfx90a-insts") => (granule, 512),
            Some(block) => (block, 8 * block),
            None => (granule, if has("1024-addressable-vgprs") { 512 * per_lane } else { 256 }),
        };
        (total / self.planned_waves(lds)[0] / granule * granule).min(addressable)
    }
}
