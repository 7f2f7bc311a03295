//! Which offsets a memory instruction can add to its pointer for nothing.

use lowgate_target::amdgpu_space::*;
use lowgate_target::{Generation, Os, Subtarget};

/// What is added to a pointer on the way to an access.
#[derive(Clone, Copy)]
pub(crate) struct Addition {
    pub bytes: i64,
    /// Whether a register is added too, without being scaled.
    pub has_register: bool,
    pub access_size: u64,
}

impl Addition {
    pub(crate) fn is_free(self, subtarget: &Subtarget, os: Os, space: u32) -> bool {
        let generation = subtarget.generation();
        match space {
            CONSTANT | CONSTANT_32BIT | BUFFER_FAT_POINTER..=BUFFER_STRIDED_POINTER => {
                let bits = match generation {
                    _ if self.bytes % 4 != 0 => return self.fits_buffer(subtarget),
                    _ if generation >= Generation::Gfx12 => 23,
                    _ if self.access_size < 4 => return self.is_free(subtarget, os, GLOBAL),
                    Generation::SouthernIslands => 10,
                    Generation::SeaIslands => 34,
                    _ => 20,
                };
                (0..1 << bits).contains(&self.bytes)
            }
            PRIVATE if subtarget.has("architected-flat-scratch") => {
                self.fits_flat(subtarget, generation > Generation::Gfx9)
            }
            PRIVATE => self.fits_buffer(subtarget),
            LOCAL | REGION if space == LOCAL || subtarget.has("gds") => (0..1 << 16).contains(&self.bytes),
            FLAT if subtarget.has("flat-segment-offset-bug") => self.bytes == 0 && !self.has_register,
            FLAT => self.fits_flat(subtarget, generation >= Generation::Gfx12),
            _ if generation >= Generation::VolcanicIslands || os == Os::AmdHsa => self.fits_flat(subtarget, true),
            _ => self.fits_buffer(subtarget),
        }
    }

    fn fits_buffer(self, subtarget: &Subtarget) -> bool {
        (0..1 << if subtarget.generation() >= Generation::Gfx12 { 23 } else { 12 }).contains(&self.bytes)
    }

    fn fits_flat(self, subtarget: &Subtarget, may_be_negative: bool) -> bool {
        let reach = match subtarget.generation() {
            newest if newest >= Generation::Gfx12 => 1 << 23,
            Generation::Gfx10 => 1 << 11,
            Generation::Gfx9 | Generation::Gfx11 => 1 << 12,
            _ => 0,
        };
        !self.has_register
            && (self.bytes == 0 || (if may_be_negative { -reach } else { 0 }..reach).contains(&self.bytes))
    }
}
