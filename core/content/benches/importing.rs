//! How importing grows with the size of a map: `cargo bench -p oxops-content --bench importing`.

use std::path::Path;
use std::sync::Arc;

use divan::Bencher;
use oxops_content::{Library, LibraryOptions, convert};
use oxops_port::files::MemoryFiles;

const BRUSHES: [usize; 2] = [1000, 10_000];

fn main() {
    divan::main();
}

/// A field of boxes, of which every tenth has a corner cut off.
fn field(brushes: usize) -> Vec<u8> {
    let mut text = String::from("{\n\"classname\" \"worldspawn\"\n");
    for number in 0..brushes as i32 {
        let (x, y) = (number % 100 * 128, number / 100 * 128);
        let sides = [
            [[0, 0, 0], [0, 1, 0], [0, 0, 1]],
            [[0, 0, 0], [0, 0, 1], [1, 0, 0]],
            [[0, 0, 0], [1, 0, 0], [0, 1, 0]],
            [[2, 2, 2], [2, 3, 2], [3, 2, 2]],
            [[2, 2, 2], [3, 2, 2], [2, 2, 3]],
            [[2, 2, 2], [2, 2, 3], [2, 3, 2]],
            [[1, 2, 2], [2, 2, 1], [2, 1, 2]],
        ];
        text += "{\n";
        for side in &sides[..6 + usize::from(number % 10 == 0)] {
            text.extend(side.map(|[a, b, c]| format!("( {} {} {} ) ", x + 32 * a, y + 32 * b, 32 * c)));
            text += "wall [ 1 0 0 0 ] [ 0 -1 1 0 ] 0 1 1\n";
        }
        text += "}\n";
    }
    (text + "}\n").into_bytes()
}

fn converted(name: &str, bytes: &[u8], output: &str) -> Vec<u8> {
    let files = MemoryFiles::from_iter([(format!("work/{name}"), bytes.to_vec())]);
    let library = Library::new(Arc::new(files), LibraryOptions::default()).expect("no game folder is needed");
    let mut done = convert(&library, &Path::new("/work").join(name), Path::new(output)).expect("a sound map");
    done.files.pop().expect("the output").1
}

#[divan::bench(args = BRUSHES, sample_count = 3)]
fn from_a_map(bencher: Bencher, brushes: usize) {
    let map = field(brushes);
    bencher.bench(|| converted("a.map", &map, "a.bd1"));
}

#[divan::bench(args = BRUSHES, sample_count = 3)]
fn from_gltf(bencher: Bencher, brushes: usize) {
    let model = converted("a.bd1", &converted("a.map", &field(brushes), "a.bd1"), "a.glb");
    bencher.bench(|| converted("a.glb", &model, "a.bd1"));
}
