//! Scripts made by chance: none may panic, and each must go on from a save as it would have.

use oxops_sim::logic::{Class, Word};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{fault, reloaded, run, world_with};
use crate::engine::SANDBOX;

const SCRIPTS: u64 = 1500;

const ATOMS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "64",
    "9223372036854775807",
    "(-9223372036854775807 - 1)",
    "0.5",
    "1e30",
    "(0.0 / 0.0)",
    "true",
    "()",
    "'夜'",
    "\"\"",
    "\"夜a\"",
    "\"players\"",
    "\"enemies\"",
    "\"bomb\"",
    "[]",
    "[0, 0, 40]",
    "#{}",
    "#{ team: 1 }",
    "(0..3)",
    "point(0, 5, 9)",
    "n",
    "s",
    "a",
    "m",
    "h",
    "K",
    "x",
];
const PLACES: &[&str] =
    &["n", "s", "a", "m", "x", "a[0]", "a[-1][0]", "m.k", "m.k.k", "s[1]", "n[63]", "m[s]", "x.y"];
const LINKS: &[&str] = &[
    ".k",
    "?.k",
    "[0]",
    "?[0]",
    "[s]",
    "[a[0]]",
    "[m.k]",
    "[a[0][0]]",
    "[a.len()]",
    ".len()",
    ".remove(0)",
    ".values()",
];
const OPERATORS: &[&str] =
    &["+", "-", "*", "/", "%", "**", "<<", ">>", "&", "==", "!=", "<", "in", "??", ".."];

struct Writer {
    dice: Pcg32,
    functions: Vec<(String, usize)>,
}

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.dice.next_u32() as usize % count
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words[self.below(words.len())]
    }

    /// rhai splices chains together, and has a case for each way in which their links meet.
    fn chain(&mut self) -> String {
        let mut chain = self.pick(PLACES).to_owned();
        for _ in 0..self.below(4) {
            chain = if self.below(3) == 0 { format!("({chain})") } else { chain };
            chain += self.pick(LINKS);
        }
        chain
    }

    fn expression(&mut self, depth: usize) -> String {
        let kind = if depth == 0 { 0 } else { self.below(12) };
        let mut part = || self.expression(depth - 1);
        match kind {
            2 => self.chain(),
            3 => format!("[{}, {}]", part(), part()),
            4 => format!("#{{ k: {} }}", part()),
            5 => format!("`a${{{}}}`", part()),
            6 => format!("({})[{}]", part(), part()),
            7 => format!("same({})", part()),
            8 => {
                let (left, right) = (part(), part());
                format!("({left} {} {right})", self.pick(OPERATORS))
            }
            9.. => {
                let function = self.below(self.functions.len());
                let (name, count) = self.functions[function].clone();
                let arguments: Vec<_> = (0..count).map(|_| self.expression(depth - 1)).collect();
                match arguments.split_first().filter(|_| kind == 9) {
                    Some((_, rest)) => format!("{}.{name}({})", self.pick(PLACES), rest.join(", ")),
                    None => format!("{name}({})", arguments.join(", ")),
                }
            }
            _ => self.pick(ATOMS).to_owned(),
        }
    }

    fn statement(&mut self) -> String {
        let depth = 1 + self.below(2);
        let value = self.expression(depth);
        match self.below(10) {
            3 => format!("{} {}= {value};", self.chain(), self.pick(&["", "+"])),
            4 => format!("switch {value} {{ 0..2 => x = 1, _ => {{ {} }} }}", self.statement()),
            0 => format!("{} = {value};", self.pick(PLACES)),
            1 => format!("{} {}= {value};", self.pick(PLACES), self.pick(&OPERATORS[..9])),
            2 => format!("for x in {value} {{ {} }}", self.statement()),
            _ => format!("x = {value};"),
        }
    }

    /// One in eight has a piece cut out, or said twice.
    fn script(&mut self) -> String {
        let events: Vec<_> =
            Word::all().filter(|word| word.class == Class::Event && !word.is_clock()).collect();
        let other = events[self.below(events.len())].name.replace("tick", "start");
        let source = format!(
            "const K = [1]; let n = 3; let s = \"夜明け\"; let a = [[1], 2.5, \"t\"]; let m = #{{ k: #{{ k: 1 }} }};
             let h = find(\"humans\")[1]; fn same(x) {{ x }}
             fn on_tick() {{ let x = a; {} }} fn on_{other}() {{ let x = h; {} }}",
            self.statement(),
            self.statement(),
        );
        let letters: Vec<_> = source.chars().collect();
        let start = self.below(letters.len() - 8);
        let end = if self.below(8) == 0 { (start + self.below(12)).saturating_sub(4) } else { start };
        letters[..start].iter().chain(&letters[end..]).collect()
    }
}

#[test]
fn scripts_made_by_chance_neither_panic_nor_tell_a_save_from_the_original() {
    let functions: Vec<_> = SANDBOX.with(|sandbox| {
        let named = sandbox
            .functions
            .iter()
            .filter(|(name, _)| rhai::is_valid_identifier(name) && !name.starts_with('_'));
        named.flat_map(|(name, counts)| counts.iter().take(3).map(|&count| (name.clone(), count))).collect()
    });
    let scripts = std::env::var("OXOPS_FUZZ_SCRIPTS").map_or(SCRIPTS, |count| count.parse().unwrap());
    let mut survivors = 0;
    for seed in 0..scripts {
        let source = Writer { dice: Pcg32::seed_from_u64(seed), functions: functions.clone() }.script();
        let play = || {
            let mut world = world_with(&source);
            run(&mut world, 1);
            let mut copy = reloaded(&world);
            run(&mut world, 2);
            run(&mut copy, 2);
            assert_eq!(copy.hash(), world.hash());
            fault(&world).is_none()
        };
        survivors +=
            u64::from(std::panic::catch_unwind(play).unwrap_or_else(|_| panic!("seed {seed}: {source}")));
    }
    assert!(survivors > scripts / 6, "few get far enough to matter: {survivors}");
}
