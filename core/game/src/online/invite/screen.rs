//! The screen that shows a host their invite.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::{Invitation, qr_code};
use crate::input::Nav;
use crate::ui::{BAD, GOOD, Hint, Page};
use crate::{Context, Flow, Screen};

/// The link, as text to copy and as a QR code.
pub(crate) struct InviteScreen {
    invitation: Invitation,
    link: Option<String>,
    modules: Vec<Vec<bool>>,
    is_copied: bool,
    /// Where the link was last drawn. A click there copies it too.
    drawn: Area,
}

impl InviteScreen {
    pub(crate) fn new(invitation: Invitation) -> Self {
        Self { invitation, link: None, modules: Vec::new(), is_copied: false, drawn: Area::default() }
    }

    /// Draws the code in whole pixels, as large as fits the top of `area`.
    fn draw_code(&self, page: &mut Page, area: Area) {
        let room = area.width.min(area.height);
        let square =
            |side: f32| Area::new((area.centre().x - side / 2.0).round(), area.y.round(), side, side);
        if self.modules.is_empty() {
            page.panel(square(room));
            return;
        }
        let pitch = (room / self.modules.len() as f32).floor().max(1.0);
        let code = square(pitch * self.modules.len() as f32);
        page.canvas.fill(code, Colour::WHITE);
        for (y, row) in self.modules.iter().enumerate() {
            let mut corner = code.min() + vec2(0.0, y as f32 * pitch);
            for run in row.chunk_by(bool::eq) {
                let size = vec2(run.len() as f32, 1.0) * pitch;
                if run[0] {
                    page.canvas.fill(Area::between(corner, corner + size), Colour::hex(0));
                }
                corner.x += size.x;
            }
        }
    }

    /// Draws the link on a panel at the top of `area`, in lines of equal length, and gives that panel.
    fn draw_link(page: &mut Page, area: Area, link: &str) -> Area {
        let (style, padding) =
            (TextStyle::new(page.length(20.0, 16.0), Colour::WHITE).mono(), page.padding());
        let letter = page.canvas.measure("0000000000", &style).x / 10.0;
        let letters: Vec<char> = link.chars().collect();
        let count = letters.len().div_ceil((((area.width - 2.0 * padding) / letter) as usize).max(1));
        let lines = letters.chunks(letters.len().div_ceil(count));
        let text = lines.map(String::from_iter).collect::<Vec<_>>().join("\n");
        let panel = Area { height: page.canvas.measure(&text, &style).y + 2.0 * padding, ..area };
        let inside = page.panel(panel);
        page.canvas.text(inside.min(), &text, &style);
        panel
    }
}

impl Screen for InviteScreen {
    fn name(&self) -> &'static str {
        "invite"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if self.link.is_none() {
            self.link = self.invitation.link();
            self.modules = self.link.as_deref().and_then(qr_code).unwrap_or_default();
        }
        let wants_copy = cx.ui.navigation().contains(&Nav::Accept) || cx.ui.pointer.clicked(self.drawn);
        if let Some(link) = self.link.as_ref().filter(|_| wants_copy) {
            cx.window.set_clipboard(link);
            self.is_copied = true;
        }
        if cx.ui.navigation().contains(&Nav::Back) { Flow::Pop } else { Flow::Stay }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (ui, mut page) = (&cx.ui, Page::new(&cx.ui, renderer));
        page.shade();
        let body = page.heading(ui.say(Msg("menu-online")), ui.say(Msg("invite-title")));
        let [code, words] =
            page.split(body, body.height.min(0.38 * body.width), body.width.min(0.42 * body.height));
        self.draw_code(&mut page, code);

        let (mut at, gap) = (words.min(), page.length(16.0, 8.0));
        if let Some(link) = &self.link {
            self.drawn = Self::draw_link(&mut page, words, link);
            at.y = self.drawn.bottom() + gap;
        }
        let (news, colour) = match self.invitation.problem() {
            Some(problem) => (problem.text(), BAD),
            None if self.link.is_none() => (Msg("invite-waiting").into(), Colour::TEXT),
            None if self.is_copied => (Msg("invite-copied").into(), GOOD),
            None => (Msg("invite-how").into(), Colour::TEXT),
        };
        let sizes = [page.length(20.0, 17.0), page.length(16.0, 14.0)];
        for ((text, colour), size) in
            [(news, colour), (self.invitation.whose_relay(), Colour::MUTED)].into_iter().zip(sizes)
        {
            let drawn =
                page.canvas.text(at, &ui.format(text), &TextStyle::new(size, colour).wrap(words.width));
            at += Vec2::Y * (drawn.y + gap);
        }
        let hints = [Hint(Nav::Accept, Msg("invite-copy")), Hint(Nav::Back, Msg("invite-to-the-game"))];
        page.hints(&hints[usize::from(self.link.is_none())..]);
    }
}
