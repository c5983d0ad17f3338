//! The manual's house of three storeys: built in a real window, exported, and won by somebody who has only the zip.

use oxops_formats::bd1::{self, Block};

use crate::support::{Display, Running, User, figure};

/// The world units from the top of the top view to its bottom, in an empty mission.
const TOP_VIEW_HEIGHT: f32 = 400.0;

/// Works the editor by the texts on its buttons, and by X and Z in its top view.
struct Author<'a> {
    display: &'a Display,
    editor: Running,
    window: String,
    /// The pixel of the world's origin, and the pixels to a unit.
    top_view: ([f32; 2], f32),
}

impl<'a> Author<'a> {
    fn start(user: &User, display: &'a Display) -> Self {
        user.write(
            user.config_file(),
            "log.level = 'debug'\naudio.backend = 'null'\n[graphics]\nrenderer = 'gl'\nfullscreen = false\n\
             width = 880\nheight = 500\nrender_scale = 0.25",
        );
        let mut editor = Running::start(display.host(user.command(["edit"]).env("OXOPS_LOG_LABELS", "1")));
        let view = editor.wait_for("top view:");
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| figure(&view, name).unwrap());
        let top_view = ([x + width / 2.0, y + height / 2.0], height / TOP_VIEW_HEIGHT);
        Self { display, editor, window: display.window(), top_view }
    }

    /// Waits for a frame that shows all that has been done. The first may have begun before that, and the second
    /// takes it in.
    fn settle(&mut self) -> &mut Self {
        self.editor.catch_up();
        (0..3).for_each(|_| _ = self.editor.wait_for_label("File"));
        self
    }

    fn hands(&mut self, words: &str) -> &mut Self {
        self.display.xdotool(words);
        self.settle()
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.hands(&format!("key {keys}"))
    }

    fn over(&self, [x, z]: [f32; 2]) -> String {
        let ([across, down], scale) = self.top_view;
        format!("mousemove --window {} {:.0} {:.0}", self.window, across + x * scale, down - z * scale)
    }

    fn click(&mut self, at: [f32; 2]) -> &mut Self {
        self.hands(&format!("{} click 1", self.over(at)))
    }

    fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        self.hands(&format!("{} mousedown 1 {} mouseup 1", self.over(from), self.over(to)))
    }

    fn click_pixel(&mut self, [x, y]: [u32; 2]) -> &mut Self {
        self.hands(&format!("mousemove --window {} {x} {y} click 1", self.window))
    }

    #[track_caller]
    fn push(&mut self, text: &str) -> &mut Self {
        let pixel = self.editor.wait_for_label(text);
        self.click_pixel(pixel)
    }

    /// Types a digit into the field that follows a label.
    #[track_caller]
    fn set(&mut self, label: &str, digit: u8) -> &mut Self {
        self.editor.wait_for_label(label);
        let field = self.editor.wait_for(" text=");
        self.click_pixel(["x", "y"].map(|name| figure(&field, name).unwrap() as u32));
        self.keys(&format!("{digit} Return"))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.editor.wait_for_label(text);
        self
    }
}

/// A barrel and a stock, as an OBJ file.
fn rifle() -> String {
    let parts = [([-1.0, 9.0, -60.0], [1.0, 11.0, 0.0]), ([-2.0, 0.0, 0.0], [2.0, 11.0, 25.0])];
    let corners = parts.iter().flat_map(|&(min, max)| Block::cuboid(min, max, 0).vertices);
    let faces = [1, 9].into_iter().flat_map(|first| bd1::FACE_CORNERS.map(|face| face.map(|at| first + at)));
    let lines = corners.map(|[x, y, z]| format!("v {x} {y} {z}\n"));
    lines.chain(faces.map(|[a, b, c, d]| format!("f {a} {b} {c} {d}\n"))).collect()
}

#[test]
fn a_house_with_a_locked_door_a_lift_an_alarm_a_hostage_and_an_own_rifle_is_built_exported_and_won() {
    let (user, display) = (User::new(), Display::start());
    let mut author = Author::start(&user, &display);
    author.settle().push("Empty").keys("5");
    author.push("Roofed room").set("Storeys", 3).drag([-100.0, -80.0], [100.0, 120.0]);
    author.push("Window").click([0.0, -82.0]);
    // Only the stairs lead to the switch, and only the lift to the hostage.
    author.push("Stairs").drag([-100.0, -40.0], [-70.0, 50.0]).keys("period period");
    author.push("Hole").set("Floors", 2).push("With a lift's platform").drag([60.0, -80.0], [100.0, -40.0]);
    author.push("Wall").drag([-100.0, 60.0], [100.0, 60.0]);
    author.push("Doorway").push("With a door leaf").click([0.0, 60.0]).push("Lock it, with a switch…");
    author.keys("comma").click([0.0, 118.0]).sees("switch-1");

    author.keys("comma 8").click([0.0, -60.0]).click([60.0, 90.0]).click([20.0, 100.0]);
    author.push("Comes on the alarm").keys("period period").click([-50.0, 90.0]).push("Make a hostage");
    author.keys("comma comma").click([0.0, 0.0]);

    display.drop_file(&user.write("carbine.obj", rifle()));
    author.settle().push("A weapon").push("Give to the player").sees("No problems");
    display.xdotool("key ctrl+e");
    author.editor.wait_for("Exported");

    let (friend, zip) = (User::new(), std::fs::read(user.only_file_in("exports")).unwrap());
    friend.write("house.zip", zip);
    let played = friend
        .run("sim house.zip --autopilot --skill elite --difficulty easy --ticks 6000".split(' '))
        .succeeds();
    assert_eq!(played.summary()["status"], "complete");
}
