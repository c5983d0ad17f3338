//! What the process holds.

use std::cell::Cell;
use std::rc::Rc;

use oxops_game::{Context, Flow, Screen};
use oxops_port::window::Key;
use oxops_view::Renderer;

use super::player::Player;
use crate::support::eventually;

#[derive(Debug)]
pub(super) struct Stock {
    /// Rust's and the drivers' together.
    pub(super) heap_bytes: usize,
    pub(super) open_files: usize,
    pub(super) threads: usize,
    pub(super) gpu_objects: usize,
}

impl Stock {
    /// Takes stock over the main menu, whose battle is picked by chance and so is put away first.
    pub(super) fn take(player: &mut Player) -> Self {
        let gpu_objects = Rc::new(Cell::new(None));
        player.game.show(Box::new(Curtain(Rc::clone(&gpu_objects))));
        player.frames(3);
        eventually("the other threads finish or rest", || busy_threads() == 1);
        let count = |folder| std::fs::read_dir(folder).unwrap().count();
        let stock = Self {
            heap_bytes: heap_bytes(),
            open_files: count("/proc/self/fd"),
            threads: count("/proc/self/task"),
            gpu_objects: gpu_objects.get().expect("the curtain was drawn"),
        };
        player.press(Key::Escape);
        stock
    }
}

fn busy_threads() -> usize {
    let threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    let states = threads.map(|thread| std::fs::read_to_string(thread.path().join("status")));
    states.filter(|state| !state.as_ref().is_ok_and(|state| state.contains("State:\tS"))).count()
}

#[expect(unsafe_code, reason = "only the C library knows what the drivers hold")]
fn heap_bytes() -> usize {
    // SAFETY: it takes nothing, and may be called at any time.
    let heap = unsafe { libc::mallinfo2() };
    heap.uordblks + heap.hblkhd
}

/// An empty scene, which hides any other and counts the renderer's objects.
struct Curtain(Rc<Cell<Option<usize>>>);

impl Screen for Curtain {
    fn name(&self) -> &'static str {
        "curtain"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if cx.ui.navigation().is_empty() { Flow::Stay } else { Flow::Pop }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw(&mut self, _: &Context, renderer: &mut Renderer) {
        self.0.set(Some(renderer.live_resources()));
    }
}
