//! The invite of `oxops serve --invite`.

use std::io::{IsTerminal, Write};

use oxops_game::online::{Invitation, qr_code};

use crate::output::print_line;

/// Prints the link once there is one, and from then on logs what becomes of the relay.
pub(super) struct InviteReporter {
    pub(super) invitation: Invitation,
    has_printed: bool,
    is_cut_off: bool,
}

impl InviteReporter {
    pub(super) fn new(invitation: Invitation) -> Self {
        Self { invitation, has_printed: false, is_cut_off: false }
    }

    /// Fails if the relay cannot be reached at the start. Later the game goes on without it.
    pub(super) fn update(&mut self) -> anyhow::Result<()> {
        let problem = self.invitation.problem();
        if self.has_printed {
            match (std::mem::replace(&mut self.is_cut_off, problem.is_some()), problem) {
                (false, Some(problem)) => tracing::warn!("{problem}"),
                (true, None) => tracing::info!("the relay answers again"),
                _ => {}
            }
        } else if let Some(link) = self.invitation.link() {
            self.has_printed = true;
            tracing::info!("{}", self.invitation.whose_relay_in_english());
            if let Some(modules) = qr_code(&link).filter(|_| std::io::stderr().is_terminal()) {
                let _ = std::io::stderr().write_all(draw(&modules).as_bytes());
            }
            // The game goes on even if nobody reads it.
            let _ = print_line(&link);
        } else if let Some(problem) = problem {
            return Err(problem.into());
        }
        Ok(())
    }
}

/// Two rows of modules to a line, in black on white whatever the terminal's colours are.
fn draw(modules: &[Vec<bool>]) -> String {
    let line = |rows: &[Vec<bool>]| {
        let is_dark = |row: usize, column: usize| usize::from(rows.get(row).is_some_and(|row| row[column]));
        let cells = (0..rows[0].len())
            .map(|column| [' ', '▀', '▄', '█'][is_dark(0, column) + 2 * is_dark(1, column)]);
        format!("\x1b[30;107m{}\x1b[0m\n", String::from_iter(cells))
    };
    modules.chunks(2).map(line).collect()
}
