//! What a script can say, and what it is told of its mistakes.

use oxops_sim::Status;
use oxops_sim::logic::{Class, Value, Word};

use super::{FILE, fault, fault_of, out, reloaded, run, world_with};
use crate::engine::SANDBOX;

#[test]
fn the_library_gives_what_it_says() {
    for (expression, expected) in [
        ("7 / 2 + 7 % 2 - -1 + 2 ** 3", "13"),
        (
            "[7.0 / 2, abs(-2), min(3, 1.5), max(3, 1.5), floor(-0.5), to_int(2.9), sqrt(16), !true]",
            "[3.5, 2, 1.5, 3, -1, 2, 4, false]",
        ),
        ("`${1.0} ${[1, 2]} ${point(1, 2, 3.5)}` + ' ' + 2 + () + true", "\"1 [1, 2] [1, 2, 3.5] 2true\""),
        (
            "[\"a,b\".split(\",\"), \"夜明け\".len(), \"夜明け\".sub_string(1, 9), \"Ab\".to_upper(), \"b\" in \"ab\"]",
            "[[\"a\", \"b\"], 3, \"明け\", \"AB\", true]",
        ),
        (
            "{ let a = [3, 1]; a.push(2); a += [0.5]; a.sort(); a.insert(0, a.pop()); a.remove(-1); a }",
            "[3, 0.5, 1]",
        ),
        (
            "{ let a = [[2, \"x\"], [1, \"y\"]]; a.sort(); [a[0][1], a.index_of([2.0, \"x\"]), 3 in 0..3, a == a] }",
            "[\"y\", 1, false, true]",
        ),
        (
            "{ let m = #{ z: 1, a: #{ b: [0] } }; m[\"k\"] = 2; m.a.b[0] += 5; [m.keys(), m.a.b, m.none, \"k\" in m] }",
            "[[\"a\", \"k\", \"z\"], [5], nothing, true]",
        ),
        (
            "{ let p = point(1, 2, 3) + [1, 0, 0]; p.y = 0; p *= 2; [p, -p.x, (p - p).length(), bearing([1, 0, 0])] }",
            "[[4, 0, 6], -4, 0, 90]",
        ),
        (
            "{ let n = 0; for (x, i) in [5, 6] { n += x * i; } switch n { 6 | 7 => 2, 0..5 => 1, _ => 3 } }",
            "2",
        ),
        (
            "{ let a = [1, 2]; [a.remove(-3), a.remove(2), a.remove(-2), a, \"夜明け\".sub_string(-2, 1)] }",
            "[nothing, nothing, 1, [2], \"明\"]",
        ),
        ("{ let a = 1; switch a { 1 => { let b = 2; } } a }", "1"),
        ("{ let who = find(\"players\")[0]; who.position.ground() == ground(who.position) }", "true"),
        (
            "{ let case = 1; let new = #{ default: 2 }; let i = [0]; [[7]][i[0]][0] + case + new.default }",
            "10",
        ),
    ] {
        assert_eq!(
            out(&format!("let it = {expression}; set(\"out\", it);")).to_string(),
            expected,
            "{expression}"
        );
    }
}

#[test]
fn powers_and_sines_are_libms() {
    let expected = [
        libm::powf(1.7, 2.3),
        libm::powf(3.0, 0.7),
        libm::powf(1.1, 7.0),
        libm::powf(0.3, 1.9),
        libm::sinf(1e5),
    ];
    let source = "let x = 0.3; x **= 1.9; set(\"out\", [1.7 ** 2.3, 3 ** 0.7, 1.1 ** 7, x, sin(1e5)]);";
    assert_eq!(out(source), expected.to_vec().into());
}

#[test]
fn every_query_and_command_is_a_function() {
    for word in Word::all().filter(|word| word.class != Class::Event && !word.is_clock()) {
        let counts = SANDBOX.with(|sandbox| sandbox.functions.get(word.name).cloned());
        assert!(counts.is_some_and(|counts| counts.contains(&word.parameters.len())), "{}", word.name);
        let arguments = vec!["()"; word.parameters.len()].join(", ");
        let mut world = world_with(&format!("{}({arguments});", word.name));
        run(&mut world, 1);
        let refusal = fault(&world).unwrap_or_else(|| format!("line 1: {}: ", word.name));
        assert!(refusal.starts_with(&format!("line 1: {}: ", word.name)), "{refusal}");
    }
}

#[test]
fn words_take_arguments_in_order_or_by_name_and_act_at_once() {
    let source = r#"
        let added = spawn_human(1, [0, 0, 40], #{ team: 2, count: 2 });
        hurt(#{ team: 2 }, #{ damage: 10 });
        added[0].hurt(5);
        set("out", [count(#{ team: 2 }), added[1].hp - added[0].hp, added[0].position.z, added[0] in find("enemies")]);"#;
    assert_eq!(out(source).to_string(), "[2, 5, 40, true]");
}

#[test]
fn functions_share_the_top_levels_variables_which_outlast_a_save() {
    let source = r#"
        const STEP = 2;
        let seen = #{ ticks: 0, dead: [] };
        let boss = find(#{ human: 2 })[0];
        fn advance() { seen.ticks += STEP; }
        advance();
        fn on_tick() {
            advance();
            if seen.ticks == 10 { kill(boss); }
            set("out", [seen.ticks, seen.dead, random(1000)]);
        }
        fn on_death(who, by, cause) { let boss_too = who == boss; seen.dead.push([boss_too, cause]); }"#;
    let mut world = world_with(source);
    for _ in 0..8 {
        let mut copy = reloaded(&world);
        run(&mut world, 1);
        run(&mut copy, 1);
        assert_eq!((copy.hash(), fault(&world)), (world.hash(), None));
    }
    assert_eq!(
        Value::from(world.variable("out").items()[..2].to_vec()).to_string(),
        "[18, [[true, \"command\"]]]"
    );
}

#[test]
fn a_scripts_variables_are_in_the_hash() {
    let [one, other] = ["let x = 1;", "let x = 2;"].map(|source| {
        let mut world = world_with(source);
        run(&mut world, 1);
        world.hash()
    });
    assert_ne!(one, other);
}

#[test]
fn after_the_verdict_only_its_handler_runs() {
    let mut world =
        world_with("fn on_tick() { win(); add(\"out\"); }\nfn on_end(outcome) { set(\"end\", outcome); }");
    run(&mut world, 4);
    assert_eq!((world.status(), fault(&world)), (Status::Complete, None));
    assert_eq!([world.variable("out"), world.variable("end")], [&1.into(), &"won".into()]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (source, expected) in [
        ("\nlet x = ;", "line 2: "),
        ("\n\ntxet(\"a\");", "line 3: there is no function `txet`; did you mean `text`?"),
        ("fn on_tick() {\n kill(1, 2); }", "line 2: `kill` takes 1 argument, not 2"),
        ("fn f(a, b) {}\nf(1);", "line 2: `f` takes 2 arguments, not 1"),
        (
            "let alarms = 0;\nfn on_tick() { alarm += 1; }",
            "line 2: there is no variable `alarm`; did you mean `alarms`?",
        ),
        ("\nfn On_Death() {}", "line 2: `On_Death` is the handler of no event; did you mean `on_death`?"),
        ("fn on_timer(a, b) {}", "line 1: too many parameters: the event gives `on_timer(name)`"),
        ("const A = [1];\nfn on_tick() { A[0] = 2; }", "line 2: `A` is a constant"),
        ("const A = [1];\nfn on_tick() { A.push(2); }", "line 2: `A` is a constant"),
        ("fn f() { late }\nf();\nlet late = 1;", "line 1: `late` is used before"),
        (
            "fn f() {\n hurt(\"players\", \"much\"); }\nfn on_tick() { f(); }",
            "line 2: hurt: damage: expected a whole",
        ),
        ("text(\"a\", #{ second: 1 });", "line 1: text: unknown key `second`"),
        ("fn on_tick() {\n let x = 0;\n 1 / x; }", "line 3: division by zero"),
        ("\n[1] * 2;", "line 2: `*` cannot take (array, whole number)"),
        ("find(\"players\")[0].hq;", "line 1: cannot read `.hq` of thing"),
        ("\nlet x = 0.0;\nfn on_tick() { x /= 0; }", "line 2: `x` cannot be kept"),
        ("throw \"no\\x1b[2J\";", "line 1: no [2J"),
        ("text(“a”);", "line 1: \"“\" (U+201C) is not ASCII"),
        ("switch 1 {\n 1 => let y = 2 }\ny;", "line 2: a case that declares a variable needs"),
        ("let a = [];\npush(a, 1);", "line 2: `push` changes a list or a map, so write it after a dot"),
        (
            "let who = find(\"players\")[0];\nwho.position.y += 1;",
            "line 2: cannot change `.position` of thing",
        ),
        ("let g = [1];\nfn f() { g.len() }\ng.f();", "line 3: `f` is a function of this script"),
    ] {
        let found = fault_of(source);
        assert!(found.starts_with(expected), "{source}\n{found}");
    }
}

#[test]
fn the_habits_of_other_languages_get_a_hint() {
    for (source, hint) in [
        ("var x = 1;", "made with `let`"),
        ("function f() {}", "begins with `fn`"),
        ("# a note", "begins with `//`"),
        ("if true and false {}", "`!` for not"),
        ("let x = 1; x++;", "`-= 1`"),
        ("text(\"a or b\", { seconds: 2 });", "begins with `#{`"),
        ("text('hello');", "\"double quotes\""),
        (r#"sound("addon\door.wav");"#, "write a path with /"),
        ("fn on_start() {\nfn on_tick() {}", "missing above?"),
        ("wait(2);", "handle `on_timer`"),
        ("let x = #{ a: \"# or\" } let y; // var", "terminate this statement"),
    ] {
        assert!(fault_of(source).ends_with(hint), "{source}\n{}", fault_of(source));
    }
}

#[test]
fn a_function_that_nothing_calls_is_doubted() {
    let doubts = crate::check(&crate::script(FILE, "fn used() {}\nused();\nfn onDeath() {}")).unwrap();
    let doubts: Vec<_> = doubts.iter().map(ToString::to_string).collect();
    assert_eq!(doubts, ["line 3: nothing calls `onDeath`; did you mean `on_death`?"]);
}
