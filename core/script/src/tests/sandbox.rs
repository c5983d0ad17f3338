//! What a stranger's script cannot do.

use super::{FILE, fault, fault_of, out, run, world_with};
use crate::limits::*;

/// As a browser gives, and as Windows gives a program's first thread.
const SMALL_STACK: usize = 1 << 20;

#[test]
fn what_runs_away_is_stopped_with_its_file_and_the_game_goes_on() {
    for (deed, why) in [
        ("loop {}", "operations"),
        ("let n = 0; while true { n = 1 - n; }", "operations"),
        ("let s = \"x\"; loop { s += s; }", "a text is longer"),
        ("let s = \"x\"; loop { s = `${s}${s}`; }", "a text is longer"),
        ("let a = [0]; loop { a += a; }", "a list or a map takes more"),
        ("let a = []; loop { a = [a]; }", "lie more than"),
        ("again(0);", "calls lie more than"),
        ("import \"secret\" as s;", "`import` is not available"),
    ] {
        for source in [format!("\n{deed}"), format!("fn on_tick() {{\n{deed} }}")] {
            let mut world = world_with(&format!("{source}\nfn again(n) {{ again(n + 1) }}"));
            run(&mut world, 1);
            let [fault] = world.logic_faults() else { panic!("{source}: {:?}", world.logic_faults()) };
            assert!(
                fault.starts_with(&format!("{FILE}: line 2: ")) && fault.contains(why),
                "{source}: {fault}"
            );
            run(&mut world, 2);
            assert_eq!((world.tick(), world.logic_faults()), (3, &[][..]));
        }
    }
}

#[test]
fn the_rest_of_rhai_is_left_out() {
    for source in [
        "sleep(1);",
        "timestamp();",
        "eval(\"1\");",
        "let f = |x| x;",
        "let f = || 1;",
        "Fn(\"text\").call(\"a\");",
        "fn f(x) {} let p = f;",
        "let f = 1; f.curry(1);",
        "try { loop {} } catch {}",
        "fn f() { this } f();",
        "fn f() {} f!();",
        "fn __weigh(x) { x }",
        "blob(9);",
        "[].pad(99999, 0);",
        "let s = \"a\"; s[0..0] = s;",
        "let x = global::y;",
    ] {
        assert!(fault_of(source).starts_with("line 1: "), "{source}");
    }
}

/// Each tries another way to hold or to copy much, in few of rhai's operations.
fn gluttons() -> Vec<String> {
    let many = |item: &str, count| vec![item; count].join(", ");
    let parameters = (0..200).map(|number| format!("p{number}")).collect::<Vec<_>>().join(", ");
    let hoard = |item: &str, filling: &str| {
        format!(
            "let big = []; {filling} let holder = #{{ it: big }};
             fn keep({parameters}) {{ more() }} fn more() {{ keep({}, more()) }} more();",
            many(item, 199)
        )
    };
    let (numbers, maps) =
        ("big = [0]; for i in 0..13 { big += big; }", "big = [#{ a: 0 }]; for i in 0..8 { big += big; }");
    let long = "k".repeat(TEXT_BYTES - 24);
    vec![
        hoard("big", numbers),
        hoard("big", maps),
        hoard("holder.it", numbers),
        hoard("holder[\"it\"]", maps),
        hoard("holder.values()", maps),
        hoard("big + []", numbers),
        format!("let big = []; {numbers} let all = [[]]; for i in 0..370 {{ all[0] += big; }} all[0];"),
        format!("let all = []; fn f(x) {{ x }} loop {{ all.push(f([{}])); }}", many("#{ a: 0 }", 400)),
        format!("let all = []; loop {{ all.push([{}]); }}", many("#{ a: 0 }", 10)),
        "let all = []; loop { all.push(#{ a: 0 }); }".to_owned(),
        format!("let all = #{{}}; for i in 0..999999 {{ all[\"{long}\" + i] = 0; }}"),
        format!("let all = []; loop {{ all.push(\"{long}\".split(\"\")); }}"),
        "let all = []; loop { all.push(sides()); }".to_owned(),
        "let a = [[[[0]]]]; loop { a[0][0][0][0] = a; }".to_owned(),
        "loop { spawn_human(1, [random(300), 0, random(300)], 1, 64); }".to_owned(),
    ]
}

#[test]
fn no_script_holds_more_than_the_stated_total() {
    let mut most = 0;
    for source in gluttons() {
        let mut world = world_with(&source);
        let peak = allocation_counter::measure(|| run(&mut world, 1)).bytes_max as usize;
        let fault = fault(&world).unwrap_or_default();
        assert!(
            ["operations", " more than", "already"].iter().any(|it| fault.contains(it)),
            "{source:.80}: {fault}"
        );
        assert!(peak < TOTAL_BYTES, "{source:.80}: {peak}");
        most = most.max(peak);
    }
    assert!(most > TOTAL_BYTES / 2, "the limit is put to the test: {most}");
}

#[test]
fn what_is_kept_is_limited_in_all() {
    let source = "let a = [0]; for i in 0..13 { a += a; }\nlet b = a + [0];";
    assert!(fault_of(source).starts_with("line 2: `b` cannot be kept"));
}

#[test]
fn looking_into_a_long_list_is_cheap() {
    let source = "let a = []; for i in 0..5000 { a.push(i); } let n = 0; for i in 0..a.len() { n += a[i]; } set(\"out\", n);";
    assert_eq!(out(source), 12_497_500.into());
}

/// A function that calls itself from as deep within one kind of nesting as is allowed.
fn deepest(before: &str, after: &str) -> String {
    let source = |depth| {
        format!("let a = [0]; fn f(x) {{ {}f(0){} }} f(0);", before.repeat(depth), after.repeat(depth))
    };
    (1..=NESTING).rev().map(source).find(|it| crate::check(&crate::script(FILE, it)).is_ok()).unwrap()
}

#[test]
fn the_deepest_script_fits_a_small_stack() {
    let nestings = [
        ("if true { ", " }"),
        ("for i in 0..1 { ", " }"),
        ("switch 1 { 1 => ", " }"),
        ("f(", ")"),
        ("1 + (", ")"),
        ("a[", "]"),
        ("a.contains(", ")"),
        ("[", "]"),
        ("#{ a: ", " }"),
        ("`${", "}`"),
        ("a[0] += { ", " }"),
    ];
    let test = move || {
        for (before, after) in nestings {
            assert!(fault_of(&deepest(before, after)).contains("calls lie more than"), "{before}");
            let too_deep = format!("let a = 0; {}0{}", before.repeat(3000), after.repeat(3000));
            assert!(fault_of(&too_deep).contains("deep"), "{before}");
        }
        // The parser's own count lets this through, many hundreds deep.
        let sums = (0..20).fold("1".to_owned(), |inner, _| format!("({inner}{})", " + 1".repeat(30)));
        assert!(fault_of(&sums).contains("deep"));
    };
    std::thread::Builder::new().stack_size(SMALL_STACK).spawn(test).unwrap().join().unwrap();
}

#[test]
fn reading_is_limited_too() {
    let numbered = |count, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    for (source, why) in [
        ("0;".repeat(TOKENS), "words, numbers and signs"),
        (numbered(VARIABLES + 1, &|n| format!("let v{n};")), "variables"),
        (numbered(FUNCTIONS + 1, &|n| format!("fn f{n}() {{}}")), "functions"),
        (format!("switch 1 {{ {} }}", numbered(CASES + 1, &|n| format!("{n} => 0,"))), "cases"),
        (format!("#{{ {} }}", numbered(CASES + 1, &|n| format!("k{n}: 0,"))), "keys"),
        (format!("\"{}\"", "x".repeat(TEXT_BYTES + 1)), "a text is longer"),
        (format!("`${{1}}{}`", "x".repeat(TEXT_BYTES + 1)), "a text is longer"),
        (format!("`{}`", "${1}\n".repeat(TOKENS)), "words, numbers and signs"),
        (format!(";`{}`", "${1}\n".repeat(TOKENS)), "words, numbers and signs"),
        (format!("switch 1 {{ {}1 if false => 0 }}", "1 | ".repeat(CASES)), "cases"),
        (format!("fn f() {{ {} if false {{ return (1; }} }}", " ".repeat(1 << 16)), "lines of"),
        (format!("{}0", "\n".repeat(LINES)), "lines of"),
        (format!("let {};", "x".repeat(NAME_BYTES + 1)), "a name is longer"),
    ] {
        assert!(fault_of(&source).contains(why), "{why}: {}", fault_of(&source));
    }
}

#[test]
fn the_manual_states_these_limits() {
    let manual = include_str!("../../../../docs/scripts.md").replace(',', "");
    let counts = [
        TOKENS,
        LINES,
        NAME_BYTES,
        FUNCTIONS,
        VARIABLES,
        CASES,
        NESTING,
        CALLS,
        TEXT_BYTES,
        VALUE_DEPTH,
        BYTES_PER_OPERATION,
    ];
    let sizes = [
        format!("{} KiB", SOURCE_BYTES >> 10),
        format!("{} KiB", VALUE_BYTES >> 10),
        format!("{} MiB", TOTAL_BYTES >> 20),
    ];
    let limits = manual.split("## Limits").nth(1).unwrap();
    for figure in counts.map(|it| it.to_string()).into_iter().chain(sizes).chain([OPERATIONS.to_string()]) {
        assert!(limits.contains(&format!(" {figure} ")), "{figure}");
    }
}
