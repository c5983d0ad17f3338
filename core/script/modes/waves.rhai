// Waves: all players hold a post against five attacks, each larger than the last. Only the defenders come back.
// To change it, copy this file to mode/waves.rhai in your own folder or in a mod.

const WAVES = 5;
const GROWTH = 0.35;       // each wave has this much of the first one more
const REST_SECONDS = 8;
const WAVE_SECONDS = 180;  // after which those who are left withdraw
const FALL_SECONDS = 20;   // for which the attackers must outnumber the defenders at the post
const RESPAWN_SECONDS = 6;
const LOOK_SECONDS = 0.3;

let battle = muster();
let teams = battle.teams;  // the defenders, and then the attackers
let first = if battle.sizes[1] > 0 { battle.sizes[1] } else { 4 };
let radius = min(120, 45 + battle.sizes[0] / 4);
let post = site("post", 0.25);
let wave = 1;
let is_resting = false;
let lost = 0.0;            // how much of the post has fallen, up to 1

fn side(role) { #{ team: teams[role] } }

fn on_start() {
    ally_players();
    respawns(true, RESPAWN_SECONDS);
    set_side(teams[1], first, false);
    set_score(side(0), 0);
    set_score(side(1), 0);
    objective("aim", "Hold the post");
    marker("post", post, "Post", "flag", "blue");
    goal("hold", post, "guard", side(0), #{ radius: 2 * radius / 3 });
    goal("storm", post, "guard", side(1), #{ radius: radius / 2 });
    timer("look", LOOK_SECONDS, true);
    attack();
}

fn attack() {
    is_resting = false;
    counter("wave", wave, WAVES, "Wave");
    counter("left", count(side(1)), #{ text: "Enemies left" });
    text("Here they come", 3, "top");
    sound("alarm");
    timer("withdraw", WAVE_SECONDS);
}

fn on_head_count() {
    let left = count(side(1));
    counter("left", left, #{ text: "Enemies left" });
    if left == 0 && !is_resting { rest(); }
}

fn rest() {
    is_resting = true;
    stop_timer("withdraw");
    add_score(side(0));
    sound("objective");
    if wave == WAVES { return win("The post has been held", teams[0]); }
    text("The wave is beaten. Wounds and weapons are seen to", 4, "top");
    heal(side(0));
    for who in find(side(0)) { if who.weapon_of != 0 { arm(who, who.weapon_of); } }
    countdown("next", REST_SECONDS, "Next wave");
}

fn on_timer(name) {
    if name == "look" {
        weigh();
    } else if name == "withdraw" {
        set_side(teams[1], 0);
    } else if name == "next" {
        set_side(teams[1], to_int(ceiling(first * (1.0 + GROWTH * wave))));
        deploy(teams[1]);
        wave += 1;
        attack();
    }
}

fn weigh() {
    let edge = near(side(1), post, radius).len() - near(side(0), post, radius).len();
    if edge > 0 && lost == 0.0 { text("They are taking the post", 3, "top"); sound("locked"); }
    let step = LOOK_SECONDS / FALL_SECONDS;
    let before = lost;
    lost = min(1.0, max(0.0, if edge > 0 { lost + step } else { lost - step }));
    if lost > 0.0 { bar("lost", lost, LOOK_SECONDS, before, "The post is falling"); } else if before > 0.0 { hide("lost"); }
    if lost >= 1.0 {
        add_score(side(1));
        win("The post has fallen", teams[1]);
    }
}
