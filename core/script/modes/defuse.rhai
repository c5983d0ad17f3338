// Defuse: one team plants a bomb at either of two sites, and the other stops it. They change roles every round.
// To change it, copy this file to mode/defuse.rhai in your own folder or in a mod.

const WINS = 3;            // the rounds that win the match
const TEAM_SIZE = 3;       // the AI fills each team up to this
const ROUND_SECONDS = 120;
const FUSE_SECONDS = 40;
const PLANT_SECONDS = 3;
const DEFUSE_SECONDS = 5;
const NAMES = ["A", "B"];
const UP = [0, 9, 0];

let teams = sides();       // the attackers, and then the defenders
let camps = [teams[0].starts[0], teams[0].starts[0]];
let goals = [];            // the places to which a walk is still to be tried
let reached = [];          // all that those walks have passed, so every one can be reached
let sites = [];
let yaws = [];             // the way out of each camp
let phase = "survey";      // then "ready", "live", "planted" and "over" in each round
let target = 0;            // the site that the AI attacks, or that has the bomb
let bomb = ();
let walkers = [];          // everybody, with the rest of their way for when the AI drives them
let turn = 0;
let work = 0.0;            // for how long the AI has been at the bomb

fn side(role) { #{ team: teams[role].team } }

fn on_start() {
    remove("humans");
    respawns(false);
    lock_controls();
    let starts = teams[1].starts;
    for i in 0..min(8, starts.len()) { goals.push(starts[i * starts.len() / min(8, starts.len())]); }
    for i in 0..4 { goals.push(camps[0] + forward(45 + 90 * i) * 200); }
    for role in 0..2 { set_score(side(role), 0); }
}

// The defenders start as far off as one can walk. The sites are on their side, and apart.
fn survey() {
    if !goals.is_empty() {
        for place in route(camps[0], goals.pop()) {
            reached.push(place);
            if distance(place, camps[0]) > distance(camps[1], camps[0]) { camps[1] = place; }
        }
    } else if sites.len() < NAMES.len() {
        let best = [-1e9, camps[0]];
        for place in reached {
            let from_defenders = (place - camps[1]).length();
            let worth = min((place - camps[0]).length() - 0.7 * from_defenders, 1.5 * from_defenders);
            for site in sites { worth = min(worth, 0.5 * (place - site).length()); }
            if worth > best[0] { best = [worth, place]; }
        }
        sites.push(best[1]);
    } else if yaws.len() < camps.len() {
        let camp = camps[yaws.len()];
        yaws.push(bearing((route(camp, sites[0]) + sites)[0] - camp));
    } else {
        reached = [];
        begin_round();
    }
}

fn begin_round() {
    for who in find("humans", true) { if !who.is_player { remove(who); } }
    if bomb != () { remove(bomb); }
    for role in 0..2 {
        let missing = TEAM_SIZE - find(side(role), true).len();
        if missing > 0 { spawn_human(teams[role].kind, camps[role], teams[role].team, missing); }
        enter(side(role), role);
    }
    phase = "ready";
    target = random(NAMES.len()) - 1;
    work = 0.0;
    walkers = [];
    for who in find("humans") { walkers.push(#{ who: who, way: [] }); }
    lock_controls();
    freeze("humans");
    countdown("ready", 3, "Get ready");
    objective("role", "Plant the bomb at A or B", #{ to: side(0) });
    objective("role", "Defend A and B", #{ to: side(1) });
    for i in 0..NAMES.len() { marker(NAMES[i], sites[i] + UP, NAMES[i]); }
}

fn enter(humans, role) {
    revive(humans, camps[role], yaws[role]);
    for who in find(humans) { if who.weapon_of == 0 { arm(who, 1); } }
}

fn on_join(who) {
    if phase != "survey" { enter(who, if who.team_of == teams[0].team { 0 } else { 1 }); }
}

fn on_death(who) {
    if who.is_player && phase != "over" { text("You are back in the next round", #{ to: who }); }
}

fn on_timer(name) {
    if name == "ready" {
        phase = "live";
        lock_controls("players", false);
        freeze("humans", false);
        sound("radio");
        countdown("round", ROUND_SECONDS);
        for i in 0..NAMES.len() { usable(NAMES[i], sites[i] + UP, "Plant the bomb", PLANT_SECONDS, 24, side(0)); }
    } else if name == "beep" {
        sound("beep", sites[target], 2);
        timer("beep", 0.15 + time_left("fuse") / FUSE_SECONDS);
    } else if name == "round" {
        end_round(1, "Time is up");
    } else if name == "fuse" {
        for i in 0..5 { explode(sites[target] + UP + forward(72 * i) * 12); }
        end_round(0, "The bomb has exploded");
    } else if name == "next" {
        teams.reverse();
        begin_round();
    }
}

fn on_use(what) {
    if phase == "live" && what in NAMES { plant(NAMES.index_of(what)); }
    else if phase == "planted" && what == "bomb" { end_round(1, "The bomb has been defused"); }
}

fn plant(site) {
    clear_away();
    phase = "planted";
    target = site;
    work = 0.0;
    bomb = spawn_prop(1, sites[site]);
    marker("bomb", sites[site] + UP, "Bomb", "triangle", "red");
    usable("bomb", sites[site] + UP, "Defuse the bomb", DEFUSE_SECONDS, 24, side(1));
    objective("role", "Guard the bomb", #{ to: side(0) });
    objective("role", "Defuse the bomb", #{ to: side(1) });
    text("The bomb has been planted", 3, "centre");
    sound("alarm");
    countdown("fuse", FUSE_SECONDS, "Bomb");
    timer("beep", 1);
}

fn on_tick() {
    if phase == "survey" { survey(); }
    if phase != "live" && phase != "planted" { return; }
    // A bomb that is planted outlives those who planted it.
    if count(side(1)) == 0 { end_round(0, "The defenders are dead"); }
    else if count(side(0)) == 0 && phase == "live" { end_round(1, "The attackers are dead"); }
    else { lead_the_ai(); }
}

// Three times a second, one of them looks for the way again.
fn lead_the_ai() {
    turn += 1;
    let is_at_work = false;
    for i in 0..walkers.len() {
        let who = walkers[i].who;
        if !who.alive { continue; }
        let attacks = who.team_of == teams[0].team;
        let goal = sites[if attacks || phase == "planted" { target } else { i % sites.len() }];
        let is_there = distance(who, goal) < 20;
        let is_due = turn % (11 * walkers.len()) == 11 * i && !is_there;
        if is_due { walkers[i].way = route(who, goal); }
        if !walkers[i].way.is_empty() && (is_due || distance(who, walkers[i].next) < 6) {
            walkers[i].next = walkers[i].way.remove(0);
            send(who, #{ to: walkers[i].next, pace: if phase == "planted" && !attacks { "rush" } else { "run" } });
        }
        is_at_work = is_at_work || is_there && !who.is_player && attacks == (phase == "live");
    }
    work = if is_at_work { work + 0.03 } else { 0.0 };
    if phase == "live" && work >= PLANT_SECONDS { plant(target); }
    else if phase == "planted" && work >= DEFUSE_SECONDS { end_round(1, "The bomb has been defused"); }
}

fn end_round(role, reason) {
    clear_away();
    phase = "over";
    add_score(side(role));
    sound("objective", #{ to: side(role) });
    sound("locked", #{ to: side(1 - role) });
    if score(side(role)) >= WINS { return win(reason, teams[role].team); }
    text(reason, 4, "centre");
    text("Round won", 4, "top", #{ to: side(role) });
    text("Round lost", 4, "top", #{ to: side(1 - role) });
    timer("next", 4);
}

fn clear_away() {
    for name in NAMES + ["bomb"] { unusable(name); hide(name); }
    for name in ["round", "fuse", "beep"] { stop_timer(name); }
    hide("role");
}
