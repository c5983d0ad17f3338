// Defuse: one side plants a bomb at either of two sites, and the other stops it. They change roles every round.
// To change it, copy this file to mode/defuse.rhai in your own folder or in a mod.

const WINS = 3;            // the rounds that win the match
const FUSE_SECONDS = 40;
const LAST_SECONDS = 4;    // of the fuse, once no defender is left
const PLANT_SECONDS = 3;
const DEFUSE_SECONDS = 5;
const NAMES = ["A", "B"];
const UP = [0, 9, 0];

let battle = muster();
let teams = battle.teams;  // the attackers, and then the defenders
let seconds = min(300, 120 + battle.sizes[0] + battle.sizes[1]);
let spread = min(200, 40 + battle.sizes[0]);   // how far from a site its guards stand
// The sites are nearer to the defenders, on either hand of the shortest way.
let sites = [site("site-a", 0.68, site("", 0.68))];
sites.push(site("site-b", 0.68, sites[0]));
let phase = "over";        // "ready", "live", "planted" and "over" in each round, or "waiting" for players
let target = 0;            // the site that most of the bots attack, or that has the bomb
let bomb = ();

fn side(role) { #{ team: teams[role] } }

fn on_start() {
    respawns(false);
    for role in 0..2 { set_score(side(role), 0); }
    get_ready();
}

fn get_ready() {
    if bomb != () { remove(bomb); }
    bomb = ();
    phase = "ready";
    target = random(NAMES.len()) - 1;
    hide("waiting");
    lock_controls();
    freeze("humans");
    countdown("ready", 3, "Get ready");
    objective("role", "Plant the bomb at A or B", #{ to: side(0) });
    objective("role", "Defend A and B", #{ to: side(1) });
    for i in 0..NAMES.len() { marker(NAMES[i], sites[i] + UP, NAMES[i]); }
    show_the_living();
}

fn show_the_living() {
    for role in 0..2 {
        let left = count(side(role));
        counter(`ours-${teams[role]}`, left, #{ text: "Ours left", to: side(role) });
        counter(`theirs-${teams[role]}`, left, #{ text: "Enemies left", to: side(1 - role) });
    }
}

fn on_join() {
    if phase == "waiting" { deploy(); get_ready(); }
}

fn on_death(who) {
    if phase != "over" && who.is_player { text("You are back in the next round", #{ to: who }); }
}

fn on_head_count() {
    show_the_living();
    if phase == "live" {
        if count(side(1)) == 0 { end_round(0, "The defenders are dead"); }
        else if count(side(0)) == 0 { end_round(1, "The attackers are dead"); }
    } else if phase == "planted" && count(side(1)) == 0 && time_left("fuse") > LAST_SECONDS {
        // A bomb that is planted outlives both sides, but nobody need wait for it.
        countdown("fuse", LAST_SECONDS, "Bomb");
        text("The defenders are dead", 3, "centre");
    }
}

fn on_timer(name) {
    if name == "ready" {
        begin_round();
    } else if name == "beep" {
        sound("beep", sites[target], 2);
        timer("beep", 0.15 + time_left("fuse") / FUSE_SECONDS);
    } else if name == "round" {
        end_round(1, "Time is up");
    } else if name == "fuse" {
        for i in 0..5 { explode(sites[target] + UP + forward(72 * i) * 12); }
        end_round(0, "The bomb has exploded");
    } else if name == "next" {
        // Few maps are fair, so a coin gives out the ends for the deciding round.
        let swaps = score(side(0)) + score(side(1)) < 2 * (WINS - 1) || random(2) == 1;
        if swaps { teams.reverse(); }
        deploy(#{ swap: swaps });
        get_ready();
    }
}

fn begin_round() {
    lock_controls("players", false);
    freeze("humans", false);
    if count(side(0)) == 0 || count(side(1)) == 0 {
        phase = "waiting";
        return text("Waiting for an opponent", 0, "top", "waiting");
    }
    phase = "live";
    sound("radio");
    countdown("round", seconds);
    for i in 0..NAMES.len() {
        usable(NAMES[i], sites[i] + UP, "Plant the bomb", PLANT_SECONDS, 24, side(0));
        goal(`guard-${i}`, sites[i], "guard", side(1), #{ radius: spread });
    }
    // The first squad takes the first goal, so a small side keeps together.
    goal("attack-0", sites[target] + UP, "use", side(0), #{ share: 3 });
    goal("attack-1", sites[1 - target] + UP, "use", side(0));
}

fn on_use(what) {
    if phase == "live" && what in NAMES { plant(NAMES.index_of(what)); }
    else if phase == "planted" && what == "bomb" { end_round(1, "The bomb has been defused"); }
}

fn plant(number) {
    clear_away();
    phase = "planted";
    target = number;
    let place = sites[number] + UP;
    bomb = spawn_prop(1, place);
    marker("bomb", place, "Bomb", "triangle", "red");
    usable("bomb", place, "Defuse the bomb", DEFUSE_SECONDS, 24, side(1));
    goal("guard-0", sites[number], "guard", side(0), #{ radius: spread });
    goal("attack-0", place, "use", side(1));
    objective("role", "Guard the bomb", #{ to: side(0) });
    objective("role", "Defuse the bomb", #{ to: side(1) });
    text("The bomb has been planted", 3, "centre");
    sound("alarm");
    countdown("fuse", FUSE_SECONDS, "Bomb");
    timer("beep", 1);
}

fn end_round(role, reason) {
    clear_away();
    phase = "over";
    add_score(side(role));
    sound("objective", #{ to: side(role) });
    sound("locked", #{ to: side(1 - role) });
    if score(side(role)) >= WINS { return win(reason, teams[role]); }
    text(reason, 4, "centre");
    text("Round won", 4, "top", #{ to: side(role) });
    text("Round lost", 4, "top", #{ to: side(1 - role) });
    timer("next", 4);
}

fn clear_away() {
    for name in NAMES + ["bomb"] { unusable(name); hide(name); }
    for name in ["round", "fuse", "beep"] { stop_timer(name); }
    for i in 0..NAMES.len() { drop_goal(`guard-${i}`); drop_goal(`attack-${i}`); }
    hide("role");
}
