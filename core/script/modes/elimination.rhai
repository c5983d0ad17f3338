// Elimination: rounds with one life each. The side with the last one standing wins, and then they change ends.
// To change it, copy this file to mode/elimination.rhai in your own folder or in a mod.

const WINS = 3;            // the rounds that win the match
const HUNT_SECONDS = 45;   // for the end of each round, the last few are shown to their enemies
const FEW = 3;

let battle = muster();
let teams = battle.teams;
let seconds = min(300, 120 + battle.sizes[0] + battle.sizes[1]);
let phase = "over";        // "ready", "live" and "over" in each round, or "waiting" for players
let strengths = [1, 1];    // how many each side began the round with

fn side(number) { #{ team: teams[number] } }

fn on_start() {
    respawns(false);
    for number in 0..2 { set_score(side(number), 0); }
    objective("aim", "Kill the other side. You have one life");
    get_ready();
}

fn get_ready() {
    phase = "ready";
    hide("waiting");
    lock_controls();
    freeze("humans");
    countdown("ready", 3, "Get ready");
    show_the_living();
}

fn show_the_living() {
    for number in 0..2 {
        let left = count(side(number));
        counter(`ours-${number}`, left, #{ text: "Ours left", to: side(number) });
        counter(`theirs-${number}`, left, #{ text: "Enemies left", to: side(1 - number) });
    }
}

fn on_join() {
    if phase == "waiting" { deploy(); get_ready(); }
}

fn on_death(who) {
    if phase == "live" && who.is_player { text("You are back in the next round", #{ to: who }); }
}

fn on_head_count() {
    show_the_living();
    if phase != "live" { return; }
    let left = [count(side(0)), count(side(1))];
    if left[0] == 0 && left[1] == 0 { end_round(-1, "Nobody is left"); }
    else if left[0] == 0 || left[1] == 0 { end_round(if left[0] > 0 { 0 } else { 1 }, "One side is left standing"); }
}

fn on_timer(name) {
    if name == "ready" {
        lock_controls("players", false);
        freeze("humans", false);
        strengths = [count(side(0)), count(side(1))];
        if strengths[0] == 0 || strengths[1] == 0 {
            phase = "waiting";
            return text("Waiting for an opponent", 0, "top", "waiting");
        }
        phase = "live";
        sound("radio");
        countdown("round", seconds);
        timer("hunt", seconds - HUNT_SECONDS);
    } else if name == "hunt" {
        for number in 0..2 {
            if count(side(number)) > FEW { continue; }
            let last = find(side(number));
            for i in 0..last.len() { marker(`last-${number}-${i}`, last[i], "", "cross", "red", side(1 - number)); }
            goal(`hunt-${number}`, side(number), "reach", side(1 - number));
        }
        timer("hunt", 3);
    } else if name == "round" {
        // The side that has kept the greater share of its own wins.
        let lead = count(side(0)) * strengths[1] - count(side(1)) * strengths[0];
        end_round(if lead > 0 { 0 } else if lead < 0 { 1 } else { -1 }, "Time is up");
    } else if name == "next" {
        // Few maps are fair, so a coin gives out the ends for the deciding round.
        let swaps = score(side(0)) + score(side(1)) < 2 * (WINS - 1) || random(2) == 1;
        deploy(#{ swap: swaps });
        get_ready();
    }
}

fn end_round(winner, reason) {
    phase = "over";
    for name in ["round", "hunt"] { stop_timer(name); }
    for number in 0..2 {
        drop_goal(`hunt-${number}`);
        for i in 0..FEW { hide(`last-${number}-${i}`); }
    }
    timer("next", 4);
    if winner < 0 {
        text(reason, 4, "centre");
        return text("Round drawn", 4, "top");
    }
    add_score(side(winner));
    sound("objective", #{ to: side(winner) });
    sound("locked", #{ to: side(1 - winner) });
    if score(side(winner)) >= WINS { return win(reason, teams[winner]); }
    text(reason, 4, "centre");
    text("Round won", 4, "top", #{ to: side(winner) });
    text("Round lost", 4, "top", #{ to: side(1 - winner) });
}
