// Teams: every kill scores, and the dead come back. The first side to reach the limit wins, or the one ahead at the end.
// To change it, copy this file to mode/teams.rhai in your own folder or in a mod.

const KEEP_STARTS = true;  // with no objective to be fair about, the sides may start where the mission's humans do

let battle = muster();
let teams = battle.teams;
let limit = battle.kills ?? max(10, 5 * (battle.sizes[0] + battle.sizes[1]));   // 0 is no limit
let minutes = battle.minutes ?? 10;
let is_overtime = false;

fn side(number) { #{ team: teams[number] } }

fn on_start() {
    for number in 0..2 { set_score(side(number), 0); }
    objective("aim", "Kill more than the other side");
    if limit > 0 { counter("limit", limit, #{ text: "Kills to win" }); }
    if minutes > 0 { countdown("match", min(60 * minutes, 86400)); }
}

fn on_death(who, by) {
    if by == () { return; }
    let number = teams.index_of(by.team_of);
    if number < 0 || who.team_of != teams[1 - number] { return; }
    add_score(side(number));
    if is_overtime { win("The deciding kill", teams[number]); }
    else if limit > 0 && score(side(number)) >= limit { win("The kill limit has been reached", teams[number]); }
}

fn on_timer(name) {
    if name != "match" { return; }
    let lead = score(side(0)) - score(side(1));
    if lead != 0 { return win("Time is up", teams[if lead > 0 { 0 } else { 1 }]); }
    is_overtime = true;
    text("A draw: the next kill wins", 5, "centre");
    objective("aim", "A draw: the next kill wins");
    sound("alarm");
}
