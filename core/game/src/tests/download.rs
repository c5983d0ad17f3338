//! The main menu, while the free pack is still arriving.

use oxops_content::PackDownload;
use oxops_port::window::Key;

use super::rig::Machine;

#[test]
fn a_row_waits_for_the_pack_and_then_leads_where_it_would_have() {
    let (mut rig, pack) = (Machine::new().start(&[]), PackDownload::default());
    rig.game.cx.library.add_pack(pack.clone());
    pack.set_progress(Some(0.5));
    for (key, screen) in [(Key::Enter, "download"), (Key::Escape, "menu"), (Key::Enter, "download")] {
        rig.press(&[key]);
        rig.frames(3);
        assert_eq!(rig.game.screen(), Some(screen));
    }
    pack.set_progress(None);
    rig.frames(1);
    assert_eq!(rig.game.screen(), Some("missions"));
    rig.press(&[Key::Escape]);
    assert_eq!(rig.game.screen(), Some("menu"));
}
