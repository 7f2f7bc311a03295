//! Asks Linux for huge pages under a large module's arenas. Page faults would otherwise take a tenth of a run.

#![expect(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

struct Advised;

#[global_allocator]
static ALLOCATOR: Advised = Advised;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= 2 * HUGE_PAGE && !block.is_null() {
        // SAFETY: this advice changes no memory's contents or access. A system that refuses it loses only the speed.
        unsafe {
            // Advising part of a mapping would split it, and then it could not grow without a copy.
            let before = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE);
        }
    }
    block
}

// SAFETY: each call goes to the system's allocator as it is, and its result comes back as it is.
unsafe impl GlobalAlloc for Advised {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
