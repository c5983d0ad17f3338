//! Finding a file or a folder by walking through lists, for whoever cannot drop one on the window.

use std::path::{Path, PathBuf};

use oxops_i18n::Msg;
use oxops_port::files::{Entry, spelled};
use oxops_view::Renderer;

use crate::input::Nav;
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, TextPrompt};
use crate::{Context, Flow, InputMode, Screen};

const TYPE_PATH: Msg = Msg("browser-type-path");

/// What is being looked for.
#[derive(Clone, Copy)]
pub(crate) enum FileFilter {
    /// The folder of X Operations.
    GameFolder,
    /// A file whose name `is_wanted`, which is given to `open`.
    File { is_wanted: fn(&Path) -> bool, open: fn(&mut Context, &Path) -> Flow },
}

impl FileFilter {
    fn shows(self, file: &str) -> bool {
        matches!(self, Self::File { is_wanted, .. } if is_wanted(Path::new(file)))
    }
}

enum Item {
    ThisFolder,
    NoFolder,
    Parent,
    Entry(Entry),
}

/// One folder at a time.
pub(crate) struct FileBrowser {
    filter: FileFilter,
    folder: PathBuf,
    items: Vec<Item>,
    menu: Menu,
    prompt: Option<TextPrompt>,
}

impl FileBrowser {
    /// Starts in the folder of X Operations if that is known, and otherwise where the program was started. A host
    /// that has its own way to bring files in is asked for that instead.
    pub(crate) fn open(cx: &mut Context, filter: FileFilter) -> Flow {
        if cx.host.abilities().manages_files {
            cx.host.manage_files();
            return Flow::Stay;
        }
        let mut browser =
            Self { filter, folder: PathBuf::new(), items: Vec::new(), menu: Menu::default(), prompt: None };
        let here = || cx.library.file_system().locate(Path::new(".")).unwrap_or_else(|_| "/".into());
        let start = cx.library.game_folder().map_or_else(here, Path::to_owned);
        browser.enter(cx, &start);
        Flow::Push(Box::new(browser))
    }

    /// Lists a folder, or says why it cannot and stays where it is.
    fn enter(&mut self, cx: &mut Context, folder: &Path) {
        let disk = cx.library.file_system();
        let (folder, mut entries) =
            match disk.locate(folder).and_then(|it| Ok((it.clone(), disk.folder(&it).list("")?))) {
                Ok(found) => found,
                Err(error) => {
                    let (folder, problem) = (spelled(folder), crate::explain(&error));
                    return cx
                        .ui
                        .report(Msg("browser-cannot-open").with("folder", folder).with("problem", problem));
                }
            };
        let seeks_folder = matches!(self.filter, FileFilter::GameFolder);
        entries.retain(|it| !it.name.starts_with('.') && (it.is_folder || self.filter.shows(&it.name)));
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        let first = [
            seeks_folder.then_some(Item::ThisFolder),
            (seeks_folder && cx.library.game_folder() == Some(&folder)).then_some(Item::NoFolder),
            folder.parent().map(|_| Item::Parent),
        ];
        self.items = first.into_iter().flatten().chain(entries.into_iter().map(Item::Entry)).collect();
        let left = std::mem::replace(&mut self.folder, folder);
        let is_left =
            |item: &Item| matches!(item, Item::Entry(entry) if self.folder.join(&entry.name) == left);
        self.menu = Menu::default();
        self.menu.set_focus(self.items.iter().position(is_left).unwrap_or(0));
    }

    fn pick(&mut self, cx: &mut Context, row: usize) -> Flow {
        let folder = match &self.items[row] {
            Item::ThisFolder | Item::NoFolder => {
                let is_kept = matches!(self.items[row], Item::ThisFolder);
                cx.change_setting("files.data", if is_kept { spelled(&self.folder) } else { String::new() });
                return Flow::Pop;
            }
            Item::Parent => self.folder.parent().unwrap_or(&self.folder).to_owned(),
            Item::Entry(entry) if entry.is_folder => self.folder.join(&entry.name),
            Item::Entry(entry) => {
                let FileFilter::File { open, .. } = self.filter else { return Flow::Stay };
                return open(cx, &self.folder.join(&entry.name));
            }
        };
        self.enter(cx, &folder);
        Flow::Stay
    }
}

impl Screen for FileBrowser {
    fn name(&self) -> &'static str {
        "files"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if let Some(prompt) = &mut self.prompt {
            let Some(answer) = prompt.update(&cx.ui) else { return Flow::Stay };
            if let Answer::Text(path) = answer {
                self.enter(cx, Path::new(&path));
            }
            self.prompt = None;
            return Flow::Stay;
        }
        if cx.ui.navigation().contains(&Nav::Alternate) {
            self.prompt = Some(TextPrompt::new(TYPE_PATH, spelled(&self.folder)));
        }
        match self.menu.update(&cx.ui, self.items.len()) {
            Some(MenuEvent::Picked(row)) => return self.pick(cx, row),
            Some(MenuEvent::Stepped(_, direction)) => self.menu.turn_page(direction, self.items.len()),
            Some(MenuEvent::Back) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(&mut page);
        }
        page.shade();
        let caption = match self.filter {
            FileFilter::GameFolder => Msg("browser-find-folder"),
            FileFilter::File { .. } => Msg("browser-find-file"),
        };
        let name = spelled(self.folder.file_name().unwrap_or(self.folder.as_os_str()));
        let body = page.heading(cx.ui.say(caption), &name);
        let above = self.folder.parent().map(spelled).unwrap_or_default();
        self.menu.draw(&mut page, body, self.items.len(), |row| match &self.items[row] {
            Item::ThisFolder => Row::new(cx.ui.say(Msg("browser-this-folder"))),
            Item::NoFolder => Row::new(cx.ui.say(Msg("browser-no-folder"))),
            Item::Parent => Row::new(cx.ui.say(Msg("browser-parent"))).with(Control::Button, &above),
            Item::Entry(Entry { name, is_folder: true }) => Row::new(format!("{name}/")),
            Item::Entry(Entry { name, .. }) => Row::new(name),
        });
        page.hints(&[Hint::SELECT, Hint::BACK, Hint(Nav::Alternate, TYPE_PATH)]);
    }

    fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() { InputMode::Text } else { InputMode::Pointer }
    }
}
