// Flag: touch the other side's flag to take it, and bring it to your own stand. The dead come back.
// To change it, copy this file to mode/flag.rhai in your own folder or in a mod.

const CAPTURES = 3;        // win the match
const RETURN_SECONDS = 25; // for which a flag lies where it fell, unless its side touches it
const RESPAWN_SECONDS = 8; // long enough for a fight that is won to gain ground
const REACH = 14;

let battle = muster();
let teams = battle.teams;
let minutes = battle.minutes ?? 10;
let spread = min(200, 50 + battle.sizes[0]);   // how far from a flag its guards stand
let stands = [site("flag-1", 0.25), site("flag-2", 0.75)];
// All these lists go by the side whose flag it is.
let places = stands;
let carriers = [(), ()];
let is_home = [true, true];
let kills = [0, 0];        // settle a draw
let is_overtime = false;

fn side(number) { #{ team: teams[number] } }

fn on_start() {
    respawns(true, RESPAWN_SECONDS);
    for number in 0..2 {
        set_score(side(number), 0);
        show(number);
    }
    counter("limit", CAPTURES, #{ text: "Captures to win" });
    if minutes > 0 { countdown("match", min(60 * minutes, 86400)); }
    timer("look", 0.12, true);
}

// Tells the players and the bots of both sides how one flag stands.
fn show(owner) {
    let us = side(owner);
    let them = side(1 - owner);
    let carrier = carriers[owner];
    let at = carrier ?? places[owner];
    marker(`flag-${owner}`, at, "Our flag", "flag", "blue", us);
    marker(`flag-${owner}`, at, "Their flag", "flag", "red", them);
    for name in ["home", "carrying"] { hide(`${name}-${owner}`); }
    drop_goal(`carry-${owner}`);
    if carrier == () {
        objective(`take-${owner}`, "Take their flag to your stand", #{ to: them });
        goal(`take-${owner}`, at, "reach", them, #{ share: 3 });
    } else {
        objective(`take-${owner}`, "Bring their flag to your stand", #{ to: them });
        marker(`home-${owner}`, stands[1 - owner] + [0, 9, 0], "Bring it here", "star", "green", them);
        if carrier.is_player { text("You have their flag", 0, "bottom", `carrying-${owner}`, carrier); }
        goal(`take-${owner}`, carrier, "escort", them, #{ share: 3 });
        goal(`carry-${owner}`, stands[1 - owner], "reach", carrier, 1);
    }
    objective(`keep-${owner}`, if is_home[owner] { "Guard your flag" } else { "Get your flag back" }, #{ to: us });
    // The names put the attack first, so a side of one squad goes for that.
    if is_home[owner] { goal(`watch-${owner}`, at, "guard", us, #{ radius: spread }); }
    else { goal(`watch-${owner}`, at, "reach", us, #{ share: 3 }); }
}

fn announce(owner, ours, theirs) {
    text(ours, 3, "top", #{ to: side(owner) });
    text(theirs, 3, "top", #{ to: side(1 - owner) });
    show(owner);
}

fn send_home(owner) {
    carriers[owner] = ();
    places[owner] = stands[owner];
    is_home[owner] = true;
    stop_timer(`return-${owner}`);
}

fn look_at(owner) {
    let carrier = carriers[owner];
    if carrier == () {
        let takers = near(side(1 - owner), places[owner], REACH);
        if !is_home[owner] && !near(side(owner), places[owner], REACH).is_empty() {
            give_back(owner);
        } else if !takers.is_empty() {
            carriers[owner] = takers[0];
            is_home[owner] = false;
            stop_timer(`return-${owner}`);
            announce(owner, "They have taken our flag", "We have taken their flag");
            sound("alarm", #{ to: side(owner) });
            sound("radio", #{ to: side(1 - owner) });
        }
    } else if !carrier.alive || carrier.team_of != teams[1 - owner] {
        let_fall(owner);
    } else {
        places[owner] = carrier.position;
        if distance(carrier, stands[1 - owner]) < REACH { capture(owner); }
    }
}

fn let_fall(owner) {
    let floor = ground(places[owner] + [0, 5, 0]);
    if floor == () { return give_back(owner); }
    carriers[owner] = ();
    places[owner] = floor;
    timer(`return-${owner}`, RETURN_SECONDS);
    announce(owner, "They have dropped our flag", "We have dropped their flag");
}

fn give_back(owner) {
    send_home(owner);
    announce(owner, "Our flag is back", "Their flag is back");
}

fn capture(owner) {
    let winner = 1 - owner;
    send_home(owner);
    add_score(side(winner));
    announce(owner, "They have captured our flag", "We have captured their flag");
    sound("objective", #{ to: side(winner) });
    sound("locked", #{ to: side(owner) });
    if is_overtime || score(side(winner)) >= CAPTURES { win("The flag has been captured", teams[winner]); }
}

// Nobody takes a flag into their next life.
fn on_respawn(who) {
    for owner in 0..2 { if carriers[owner] == who { let_fall(owner); } }
}

fn on_death(who, by) {
    let number = if by == () { -1 } else { teams.index_of(by.team_of) };
    if number >= 0 && who.team_of == teams[1 - number] { kills[number] += 1; }
}

fn on_timer(name) {
    if name == "look" {
        look_at(0);
        if score(side(1)) < CAPTURES && !(is_overtime && score(side(1)) > score(side(0))) { look_at(1); }
    } else if name == "match" {
        let lead = score(side(0)) - score(side(1));
        let edge = kills[0] - kills[1];
        if lead != 0 { return win("Time is up", teams[if lead > 0 { 0 } else { 1 }]); }
        if edge != 0 { return win("A draw, settled by kills", teams[if edge > 0 { 0 } else { 1 }]); }
        is_overtime = true;
        text("A draw: the next capture wins", 5, "centre");
    } else {
        for owner in 0..2 { if name == `return-${owner}` { give_back(owner); } }
    }
}
