//! One tab's tutor: its open activities, and what the player is half way through entering.

use super::{
    files,
    screen::{ChosenFile, Download, Link, Passage, Request, Screen, Tool},
};
use crate::{
    activity::{
        Activity, Address, HomeMenu, LooseFile, Overlay, Settings, Spot, Stack, Task, Tone,
        Urgency, View, Wanted, World, open_address, open_pasted,
    },
    board::{Side, Square, Squares},
    message::{ArchiveMessage, BrowserMessage, Command, Message, ProgressMessage, Prompt},
    practice::Export,
    words::{Text, Words},
};

/// No way through the menus is as long as this.
const LONGEST_TRAIL: usize = 20;

pub(crate) fn say(message: impl Into<Message>) -> Text {
    Words::in_a_browser().say(message)
}

/// What is kept beside an activity, until its scene changes.
pub(super) struct Pane {
    scene: usize,
    pub chosen: Squares,
    pub tool: Tool,
    pub overlay: Option<Overlay>,
    /// The square that was tapped last on a board that takes no move.
    pub cursor: Option<Square>,
}

impl Default for Pane {
    fn default() -> Pane {
        let tool = Tool::Paint(Some(Side::Black));
        Pane { scene: 0, chosen: Squares::NONE, tool, overlay: None, cursor: None }
    }
}

/// How much a host still has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Load {
    Idle,
    Ahead,
    Awaited,
}

/// Home is always open underneath.
pub(crate) struct Tab {
    pub(super) world: World,
    pub(super) stack: Stack,
    panes: Vec<(usize, Pane)>,
    load: Load,
    notice: Option<Passage>,
}

impl Tab {
    pub fn new(mut world: World) -> Tab {
        world.takes_paths = false;
        let settings = Settings::load(&*world.files);
        world.settings = settings.as_ref().copied().unwrap_or_default();
        let failure = settings.err().map(|why| Message::Verbatim(why.in_brief()));
        Tab {
            stack: Stack::new(HomeMenu::new(&world).into()),
            world,
            panes: Vec::new(),
            load: Load::Idle,
            notice: failure.map(|why| Passage::of(Tone::Bad, why)),
        }
    }

    fn view_and_pane(&mut self) -> (View, &mut Pane) {
        let view = self.stack.view();
        self.stack.keep_in_step(&mut self.panes);
        let last = self.panes.len() - 1;
        let (_, pane) = &mut self.panes[last];
        if pane.scene != view.scene {
            *pane = Pane { scene: view.scene, ..Pane::default() };
        }
        (view, pane)
    }

    pub fn obey(&mut self, request: Request) {
        if request == Request::Refresh {
            return;
        }
        if let Err(refusal) = self.carry_out(request) {
            self.notice = Some(Passage::of(Tone::Bad, refusal));
        }
        // The screen has moved on from what these are about.
        self.world.farewells.clear();
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Message> {
        let (view, pane) = self.view_and_pane();
        let mut commands = Vec::new();
        match request {
            Request::Refresh => {}
            Request::Commands(all) => commands = all,
            Request::Tap(square) => commands = pane.tap(square, &view),
            Request::Stroke(square) => {
                if let Tool::Paint(disc) = pane.tool {
                    commands.push(Command::PaintOn(square.into(), disc));
                }
            }
            Request::HandIn if pane.chosen.is_empty() => return Err(view.prompt.into()),
            Request::HandIn => commands.push(Command::Pick(pane.chosen)),
            Request::Tool(tool) => pane.tool = tool,
            Request::Overlay(overlay) => {
                pane.overlay = Some(overlay).filter(|&new| Some(new) != pane.overlay);
            }
            Request::Enter(text) => commands.extend(match view.wanted {
                Wanted::Number => text.trim().parse().ok().map(Command::Count),
                Wanted::Choice(_) => Some(Command::Search(text)),
                _ => Some(Command::Answer(text)),
            }),
            Request::Paste(text) => self.paste(text, &view)?,
            Request::Visit(trail) => self.visit(&trail)?,
            Request::Files(chosen) => self.open_files(&chosen, &view)?,
            Request::ExportProgress => {
                self.world.download = Some(files::progress_of(&mut self.world)?)
            }
            Request::ExportPuzzles => self.world.download = Some(files::puzzles_of(&self.world)?),
        }
        for command in commands {
            self.stack.send(command, &mut self.world);
            if self.stack.addresses().is_empty() {
                self.stack = Stack::new(HomeMenu::new(&self.world).into());
            }
        }
        Ok(())
    }

    /// Keeps what is open on the way, closes the rest, and opens what is missing.
    fn visit(&mut self, trail: &[String]) -> Result<(), Message> {
        let open = self.trail();
        let shared = open.iter().zip(trail).take_while(|(own, other)| own == other).count().max(1);
        if !self.stack.close_down_to(shared, &mut self.world) {
            return Ok(());
        }
        let mut last = Ok(());
        for text in trail.iter().take(LONGEST_TRAIL).skip(shared).filter(|text| !text.is_empty()) {
            last = self.open(Address::read(text));
        }
        last
    }

    fn open(&mut self, address: Option<Address>) -> Result<(), Message> {
        let activity = address.and_then(|address| open_address(&address, &mut self.world));
        self.stack.open(activity.ok_or(BrowserMessage::BrokenLink)?, &mut self.world);
        Ok(())
    }

    fn paste(&mut self, text: String, view: &View) -> Result<(), Message> {
        if let Some(address) = Address::read(&text) {
            return self.open(Some(address));
        }
        if matches!(view.wanted, Wanted::Moves | Wanted::Discs)
            || view.prompt == Prompt::ShapeRepertoire
        {
            self.stack.send(Command::Load(text), &mut self.world);
        } else {
            let activity = open_pasted(&text, &mut self.world)?;
            self.stack.open(activity, &mut self.world);
        }
        Ok(())
    }

    /// In the explorer, many games become the archive. In the repertoire, a file's lines join it.
    fn open_files(&mut self, chosen: &[ChosenFile], view: &View) -> Result<(), Message> {
        let chosen = Result::<Vec<_>, _>::from_iter(chosen.iter().map(ChosenFile::decoded))?;
        if view.prompt == Prompt::ExploreOpenings
            && let Some(archive) = files::archive_of(&chosen)
        {
            self.world.files.keep_as_archive(&chosen).map_err(Message::verbatim)?;
            self.notice = Some(Passage::of(Tone::Good, ArchiveMessage::Kept(archive.len())));
            self.world.set_archive(Some(archive));
            let trail = self.trail();
            self.stack.close_down_to(trail.len() - 1, &mut self.world);
            return self.visit(&trail);
        }
        if let (Prompt::ShapeRepertoire, [file]) = (view.prompt, &chosen[..])
            && !Export::resembles(file.source().text())
        {
            return self.paste(file.source().text().into(), view);
        }
        match files::open(&chosen, &mut self.world)? {
            files::Brought::Activity(activity) => self.stack.open(activity, &mut self.world),
            files::Brought::Progress(imported) => {
                self.stack.resume(&mut self.world);
                self.notice = Some(Passage::of(Tone::Good, ProgressMessage::Imported(imported)));
            }
        }
        Ok(())
    }

    /// Hands the new tasks to the host, which does some work and says how much is left.
    pub fn work(&mut self, run: impl FnOnce(Vec<Task>) -> Load) -> Load {
        let left = run(std::mem::take(&mut self.world.tasks));
        let _stays = self.stack.advance(&mut self.world);
        if left != Load::Awaited && self.world.tasks.is_empty() {
            self.stack.idle(&mut self.world);
        }
        let load =
            |task: &Task| if task.urgency == Urgency::Ahead { Load::Ahead } else { Load::Awaited };
        self.load = self.world.tasks.iter().map(load).fold(left, Load::max);
        self.load
    }

    fn trail(&self) -> Vec<String> {
        let text =
            |address: Option<Address>| address.map(|own| own.to_string()).unwrap_or_default();
        self.stack.addresses().into_iter().map(text).collect()
    }

    fn links(&self, view: &View) -> Vec<Link> {
        let own = self.stack.addresses().pop().flatten().and_then(|address| address.to_share());
        let own = own.map(|address| match address.spot {
            Spot::Puzzle => (BrowserMessage::ThisPuzzle, address),
            Spot::Review => (BrowserMessage::ThisGame, address),
            Spot::Lesson => (BrowserMessage::ThisLesson, address),
            _ => (BrowserMessage::ThisAnalysis, address),
        });
        let board = view.board().filter(|_| view.choices().is_none());
        let position = board.map(|board| Spot::Analysis.address().with_game(&board.line));
        let position = position.filter(|address| own.as_ref().is_none_or(|own| own.1 != *address));
        let all = own.into_iter().chain(position.map(|own| (BrowserMessage::ThisPosition, own)));
        all.map(|(label, address)| Link { label: say(label), address: address.to_string() })
            .collect()
    }

    pub fn screen(&mut self) -> Screen {
        let trail = self.trail();
        let settings = self.world.settings;
        let (view, pane) = self.view_and_pane();
        let screen = Screen::of(view.clone(), pane, trail.len() > 1, settings);
        let serial = self.panes.last().map_or(0, |(serial, _)| *serial);
        let failure = self.world.ledger.take_failure().map(ProgressMessage::StoreFails);
        Screen {
            trail,
            scene: format!("{serial}.{}", view.scene),
            links: self.links(&view),
            is_busy: self.load == Load::Awaited,
            has_work: self.load != Load::Idle,
            notice: failure.map(|why| Passage::of(Tone::Bad, why)).or_else(|| self.notice.take()),
            download: self.world.download.take().map(|LooseFile { name, bytes }| Download {
                name,
                text: String::from_utf8_lossy(&bytes).into(),
            }),
            ..screen
        }
    }
}

/// However the tab goes, what its activities have is kept.
impl Drop for Tab {
    fn drop(&mut self) {
        self.stack.close(&mut self.world);
    }
}

impl Pane {
    fn tap(&mut self, square: Square, view: &View) -> Vec<Command> {
        // A tap on a board that is put aside only brings the real one back.
        if let Some(way_back) = view.way_back() {
            return vec![way_back.into()];
        }
        match (&view.wanted, self.tool) {
            (Wanted::Square | Wanted::Moves, _) | (Wanted::Discs, Tool::Play) => {
                return vec![Command::Play(square)];
            }
            (Wanted::Discs, Tool::Paint(disc)) => {
                // A second tap removes the disc.
                let is_there =
                    view.board().is_some_and(|own| own.line.position().at(square) == disc);
                return vec![Command::Paint(square.into(), disc.filter(|_| !is_there))];
            }
            (Wanted::Squares, _) => self.chosen = self.chosen ^ square,
            _ => self.cursor = Some(square),
        }
        Vec::new()
    }
}
