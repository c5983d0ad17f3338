//! Recordings without their missions, and those of version 1.

use std::sync::Arc;

use oxops_content::{Library, Mission, Recording, ReplayError, migration};
use oxops_formats::bd1::Block;
use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::container::{Format, append_chunk};
use oxops_sim::replay::{Playback, Recorder, Replay};
use oxops_sim::{Inputs, Plugins, Setup, World};
use rand_core::{Rng, SeedableRng};

use crate::support::{FLOOR, add_on, file, installed, mif, yard};

const HOME: &str = "home/player/xops/addon";
const OLD_REPLAY: &[u8] = include_bytes!("../../../../tests/released/replays/add-on.oxr");
const OLD_SAVE: &[u8] = include_bytes!("../../../../tests/released/saves/Raid-eb36a7b38d6139c7.oxs");
const OLD_COMMANDS: &[u8] = include_bytes!("../fixtures/commands-v1.oxr");

fn released(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/released/addon/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A machine that has the add-on of the released files, where their player had it.
fn machine() -> MemoryFiles {
    let files = ["mif", "bd1", "pd1", "toml"].map(|extension| format!("raid.{extension}"));
    files.into_iter().map(|name| (format!("{HOME}/{name}"), released(&name))).collect()
}

fn library(disk: &MemoryFiles) -> Library {
    Library::new(Arc::new(disk.clone()), Default::default()).unwrap()
}

fn edit(disk: &MemoryFiles, name: &str, from: &str, to: &str) {
    let text = String::from_utf8(released(name)).unwrap();
    assert!(text.contains(from));
    disk.write(&format!("{HOME}/{name}"), text.replace(from, to).as_bytes()).unwrap();
}

fn raid(disk: &MemoryFiles) -> Mission {
    library(disk).load(format!("{HOME}/raid.mif")).unwrap()
}

fn play(disk: &MemoryFiles, file: &[u8]) -> Result<(Mission, Playback), ReplayError> {
    let (library, recording) = (library(disk), Recording::read(file)?);
    let source = library.mission_of(&recording, None, Some(format!("{HOME}/raid.mif").as_ref()))?;
    let (mission, mut playback) = library.play_recording(recording, source, Plugins::default())?;
    while playback.step() {}
    Ok((mission, playback))
}

fn record(mission: &Mission) -> (Vec<u8>, u64) {
    let mut world = World::new(&mission.scenario(), Setup { autopilot: true, ..Setup::default() }).unwrap();
    let mut recorder = Recorder::new(&mission.replay_header(), &world);
    for _ in 0..100 {
        world.step(&Inputs::default());
        recorder.record(&Inputs::default(), &world);
    }
    (recorder.finish(), world.hash())
}

fn chunks(file: &[u8], version: u16) -> (Format, Vec<Vec<u8>>) {
    let format = Format { name: "replay", signature: b"OXOPSREP", version };
    let mut chunks = format.open(file).unwrap();
    (format, std::iter::from_fn(|| chunks.read(1 << 20).ok()).collect())
}

#[test]
fn a_recording_plays_without_its_mission_and_after_an_edit() {
    let (disk, original) = (machine(), raid(&machine()));
    let (file, hash) = record(&original);
    edit(&disk, "raid.toml", "hp = 900", "hp = 1");
    for (disk, id) in [(disk, &*original.id), (MemoryFiles::default(), "")] {
        let (mission, playback) = play(&disk, &file).unwrap();
        assert_eq!((playback.world().hash(), playback.divergence()), (hash, None));
        assert_eq!((&*mission.id, &*mission.description.long_name), (id, "The night raid"));
        assert_eq!(mission.sidecar.crystals, original.sidecar.crystals);
        assert_eq!(record(&mission).1, hash, "the mission that it gives is the recorded one");
    }
}

#[test]
fn a_recording_names_no_folder_of_its_player_or_its_author() {
    let mut mission = raid(&machine());
    mission.textures[0] = Some("C:/Users/author/xops/wall.bmp".into());
    let text = String::from_utf8_lossy(&chunks(&record(&mission).0, 3).1.concat()).into_owned();
    assert!(text.contains("raid.mif") && text.contains("wall.bmp"));
    assert!(!text.contains("home/") && !text.contains("author"));
}

#[test]
fn a_path_typed_in_full_in_a_table_is_stored_without_its_authors_folders_and_still_leads_to_its_file() {
    let rows = r"[[tables.weapon]]
        id = 1
        model = 'C:\Users\alice\xops\guns\a.x'
        texture = '/home/alice/a.bmp'
        sound = '\\pc\alice\a.wav'
        [[tables.human_texture]]
        id = 0
        path = '\guns\a.x'";
    let trees = [add_on("game/", "a"), file("game/addon/a.toml", rows), file("game/guns/a.x", "")];
    let mission = installed(&trees, &[]).load("a").unwrap();
    let file = record(&mission).0;
    assert!(!String::from_utf8_lossy(&chunks(&file, 3).1.concat()).contains("alice"));
    let (shown, _) = play(&MemoryFiles::default(), &file).unwrap();
    assert_eq!(shown.tables.weapon(1).model, "guns/a.x");
    assert_eq!(shown.tables.human_textures.get(0).unwrap().path, "guns/a.x");
}

#[test]
fn an_add_on_is_found_among_any_number_of_one_file_name() {
    let save = |number| {
        let folder = format!("game/addon/{number}");
        [file(&format!("{folder}/mission.mif"), mif(&format!("save{number}"), "addon/")), yard(&folder)]
            .concat()
    };
    let library = installed(&(10..30).map(save).collect::<Vec<_>>(), &[]);
    let mut mission = library.load("save29").unwrap();
    // It has been edited since, so only its name tells it from the others.
    mission.points.points[3].position[0] += 1.0;
    let found = library.mission_of(&Recording::read(&record(&mission).0).unwrap(), None, None).unwrap();
    assert_eq!(found.unwrap().id, mission.id);
}

#[test]
fn a_mended_briefing_leaves_a_mission_what_it_was() {
    let disk = machine();
    let recordings = [&record(&raid(&disk)).0, OLD_SAVE].map(|file| Recording::read(file).unwrap());
    edit(&disk, "raid.mif", "yrad", "yard");
    assert!(recordings.iter().all(|recording| recording.is_of(&raid(&disk))));
    edit(&disk, "raid.toml", "hp = 900", "hp = 1");
    assert!(!recordings.iter().any(|recording| recording.is_of(&raid(&disk))));
}

#[test]
fn a_board_whose_picture_is_missing_is_left_out_and_a_wall_is_not() {
    let mut mission = raid(&machine());
    mission.blocks.blocks = vec![FLOOR, Block::cuboid([0.0, 1.0, 0.0], [9.0, 1.0, 9.0], 1)];
    (mission.textures[0], mission.textures[1]) =
        (Some("addon/ground.bmp".into()), Some("addon/leaves.dds".into()));
    let (shown, _) = play(&MemoryFiles::default(), &record(&mission).0).unwrap();
    assert!(shown.blocks.blocks.iter().map(|block| block.faces[0].slot(10)).eq([Some(0), None]));
}

#[test]
fn version_1_needs_its_mission_only_from_tick_0() {
    let (disk, nothing) = (machine(), MemoryFiles::default());
    assert_eq!(play(&disk, OLD_REPLAY).unwrap().1.position(), 400);
    assert!(matches!(play(&nothing, OLD_REPLAY), Err(ReplayError::Mission(_))));
    let saved = play(&disk, OLD_SAVE).unwrap().1.world().hash();

    edit(&disk, "raid.toml", "hp = 900", "hp = 1");
    assert_eq!(play(&disk, OLD_REPLAY).err(), Some(ReplayError::File("raid.toml".into())));
    for disk in [disk, nothing] {
        let (mission, playback) = play(&disk, OLD_SAVE).unwrap();
        assert_eq!(playback.world().hash(), saved);
        assert_eq!(mission.blocks.blocks.len(), playback.world().map().blocks().len());
    }
}

/// The simulation's tests made the same two files in version 2, by the same inputs.
#[test]
fn a_save_and_every_command_of_version_1_come_to_what_they_are_in_version_2() {
    let old = migration::world(include_bytes!("../fixtures/skirmish-v1.save")).unwrap();
    let new = World::load(include_bytes!("../../../sim/tests/fixtures/skirmish-v2.save"), Plugins::default());
    assert_eq!(World::from_record(&old, Plugins::default()).unwrap().to_record(), new.unwrap().to_record());

    let (_, old) = play(&MemoryFiles::default(), OLD_COMMANDS).unwrap();
    let new = Replay::read(include_bytes!("../../../sim/tests/fixtures/commands-v2.oxr")).unwrap();
    assert_eq!(old.position(), new.ticks());
    (0..new.ticks()).for_each(|position| assert_eq!(old.replay().inputs(position), new.inputs(position)));
}

#[test]
fn a_forged_recording_of_either_version_is_refused_or_plays() {
    let (disk, mut dice) = (machine(), rand_pcg::Pcg32::seed_from_u64(1));
    let cases = std::env::var("OXOPS_FUZZ_CASES").map_or(60, |cases| cases.parse().unwrap());
    for (file, version) in [(&record(&raid(&disk)).0[..], 3), (OLD_COMMANDS, 1)] {
        let (format, chunks) = chunks(file, version);
        let outcomes = (0..cases).map(|_| {
            let (mut forged, mut file) = (chunks.clone(), format.begin());
            let chunk = &mut forged[dice.next_u32() as usize % 3];
            let at = dice.next_u32() as usize % chunk.len();
            chunk[at] = dice.next_u32() as u8;
            forged.iter().for_each(|chunk| append_chunk(&mut file, chunk));
            play(&MemoryFiles::default(), &file).is_ok()
        });
        assert!((1..cases).contains(&outcomes.filter(|&is_played| is_played).count()));
    }
}
