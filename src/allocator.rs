//! The system's allocator, with huge pages for large blocks.
//!
//! A large mission reads all over a few hundred megabytes in each tick, and with small pages much of that time goes on
//! looking up addresses. Many Linux systems give huge pages only to a program that asks.

#![expect(unsafe_code, reason = "an allocator is unsafe, and the kernel's is a C interface")]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE_BYTES: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

#[inline]
fn advised(block: *mut u8, bytes: usize) -> *mut u8 {
    if bytes >= HUGE_PAGE_BYTES && !block.is_null() {
        // SAFETY: the pages are those of the block, and this advice changes none of their contents. It may be refused.
        unsafe {
            let into_page = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(block.wrapping_sub(into_page).cast(), into_page + bytes, libc::MADV_HUGEPAGE);
        }
    }
    block
}

// SAFETY: every call is passed on to the system's allocator as it came, and its result is passed back.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.realloc(block, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
