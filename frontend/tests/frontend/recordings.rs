//! The game as it is heard: the free pack through the real mixer, measured. With `OXOPS_RECORDINGS` set to a folder,
//! the recordings are left there.

use std::path::Path;

use ebur128::{EbuR128, Mode};
use oxops_frontend::{Frontend, Game};
use oxops_game::{Options, Play};
use oxops_port::audio::{PREFERRED_RATE, StereoFrame};

use crate::board::Board;

const RATE: usize = PREFERRED_RATE as usize;
const FRAMES_PER_TICK: usize = RATE * 3 / 100;
/// Nothing is drawn on this board, so the picture may as well be the cheapest.
const SETTINGS: [&str; 2] = ["game.opening=false", "graphics.look=classic"];

struct Recording(Vec<StereoFrame>);

impl Recording {
    fn of(name: &str, board: &Board, game: &mut Game, ticks: u32) -> Self {
        let mut frames = Vec::new();
        for _ in 0..ticks {
            board.frames(game, 1);
            let start = frames.len();
            frames.resize(start + FRAMES_PER_TICK, [0.0; 2]);
            board.speaker.pull(&mut frames[start..]);
        }
        if let Some(folder) = std::env::var_os("OXOPS_RECORDINGS") {
            let sample_format = hound::SampleFormat::Float;
            let spec =
                hound::WavSpec { channels: 2, sample_rate: RATE as u32, bits_per_sample: 32, sample_format };
            let mut file =
                hound::WavWriter::create(Path::new(&folder).join(format!("{name}.wav")), spec).unwrap();
            frames.as_flattened().iter().for_each(|sample| file.write_sample(*sample).unwrap());
        }
        Self(frames)
    }

    /// The stored win of a mission of the campaign.
    fn of_mission(name: &str) -> Self {
        let board = Board::new(&["gl"]);
        let frontend = Frontend::new(board.clone(), &SETTINGS).unwrap();
        let bytes =
            std::fs::read(format!("{}/../tests/campaign/{name}.oxr", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (_, mut playback) =
            oxops_game::open_replay(&frontend.library, None, &bytes, None, Default::default()).unwrap();
        while playback.step() {}
        let mut game = frontend.start_at(|cx| Ok(Box::new(Play::watch(cx, &bytes, None)?))).unwrap();
        Self::of(name, &board, &mut game, playback.position())
    }

    /// In LUFS, by EBU R 128.
    fn loudness(&self) -> f64 {
        let mut meter = EbuR128::new(2, RATE as u32, Mode::I).unwrap();
        meter.add_frames_f32(self.0.as_flattened()).unwrap();
        meter.loudness_global().unwrap()
    }

    /// In decibels below full scale.
    fn peak(&self) -> f32 {
        20.0 * self.0.as_flattened().iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs())).log10()
    }

    /// The mean level of its quietest second, likewise.
    fn quietest(&self) -> f32 {
        let power = |second: &[StereoFrame]| {
            second.as_flattened().iter().map(|it| it * it).sum::<f32>() / (2 * RATE) as f32
        };
        10.0 * self.0.chunks_exact(RATE).map(power).fold(1.0, f32::min).log10()
    }
}

fn check(missions: &[&str]) {
    let mut levels = Vec::new();
    for name in missions {
        let recording = Recording::of_mission(name);
        let (loudness, peak, quietest) = (recording.loudness(), recording.peak(), recording.quietest());
        println!("{name}: {loudness:.1} LUFS, peak {peak:.1} dBFS, quietest second {quietest:.1} dBFS");
        assert!(peak < 0.0 && quietest > -50.0, "{name} peaks at {peak} and sinks to {quietest}");
        levels.push(loudness);
    }
    levels.sort_by(f64::total_cmp);
    assert!(levels[levels.len() - 1] - levels[0] < 3.0, "{levels:?}");
}

#[test]
fn a_loud_a_stealthy_and_a_lonely_mission_are_never_silent_never_clip_and_are_about_as_loud() {
    check(&["02-assault", "03-stealth", "09-sabotage"]);
}

#[test]
#[ignore = "takes minutes"]
fn on_request_so_is_the_whole_campaign() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/campaign")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    check(&names.iter().filter_map(|name| name.strip_suffix(".oxr")).collect::<Vec<_>>());
}

#[test]
fn the_fight_behind_the_options_is_quiet_in_either_mode() {
    for mode in ["classic", "spatial"] {
        let board = Board::new(&["gl"]);
        let settings = [SETTINGS[0], SETTINGS[1], "audio.music_volume=0", &format!("audio.mode={mode}")];
        let frontend = Frontend::new(board.clone(), &settings).unwrap();
        let mut game = frontend.start_at(|_| Ok(Box::<Options>::default())).unwrap();
        let peak = Recording::of(mode, &board, &mut game, 300).peak();
        assert!((-70.0..-14.0).contains(&peak), "{mode}: {peak} dBFS");
    }
}
