//! A lesson, one proved step at a time.

use std::sync::Arc;

use super::{
    ExploreScreen, GameScreen,
    glossary::{WORDS, glossary},
    prelude::*,
};
use crate::{
    lesson::{Content, Lesson, Page, Unproved},
    puzzle::Attempt,
    solver::Solver,
    tui::{
        job::Job,
        widgets::{
            AttemptAction, AttemptPane, EXPLORE, OVERLAY, PLAY_OUT, QuestionAction, QuestionPane,
            ShowPane, draw_contrast,
        },
    },
};

const FORWARD: Binding =
    Binding::new(KeyCode::Enter, "go on", "go on: the next turn of a line, or the next step");
const RIGHT: Binding = Binding::new(KeyCode::Right, "", "the same");
const LEFT: Binding = Binding::new(KeyCode::Left, "", "go back a turn or a step");
const NEXT: Binding = Binding::letter('n', "skip", "go to the next step");
const PREVIOUS: Binding = Binding::letter('p', "previous", "go to the previous step");

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Forward,
    Back,
    Step(usize),
    Attempt(AttemptAction),
    Question(QuestionAction),
    Explore,
    PlayOut,
    Overlay,
    Glossary,
}

enum View {
    Proving,
    Unproved(String),
    Show(Box<ShowPane>),
    Compare,
    Play(Box<AttemptPane>),
    Ask(Box<QuestionPane>),
    End,
}

pub(in crate::tui) struct LessonScreen {
    lesson: Arc<Lesson>,
    /// The open step. One past the last is the lesson's end.
    at: usize,
    saved: Option<usize>,
    is_drawn: bool,
    pages: Vec<Option<Result<Page, Unproved>>>,
    job: Option<Job<(usize, Result<Page, Unproved>)>>,
    view: View,
    prose: Prose,
}

impl LessonScreen {
    pub fn new(lesson: Arc<Lesson>, context: &mut Context) -> LessonScreen {
        let (at, pages) = (context.progress.place(&lesson).step, vec![None; lesson.steps.len()]);
        LessonScreen {
            lesson,
            at,
            saved: None,
            is_drawn: false,
            pages,
            job: None,
            view: View::Proving,
            prose: Prose::default(),
        }
    }

    pub fn open_by_id(id: &str, context: &mut Context) -> Flow {
        let lesson = context.course().find(id).cloned();
        lesson.map_or(Flow::Stay, |lesson| Flow::open(LessonScreen::new(lesson, context)))
    }

    fn page(&self) -> Option<&Page> {
        self.pages.get(self.at)?.as_ref()?.as_ref().ok()
    }

    fn open(&mut self, at: usize) {
        (self.at, self.is_drawn) = (at, false);
        self.prose.rewind();
        self.view = match self.pages.get(at) {
            None => View::End,
            Some(None) => View::Proving,
            Some(Some(Err(why))) => {
                View::Unproved(format!("{}: {why}", self.lesson.steps[at].origin))
            }
            Some(Some(Ok(page))) => match &page.content {
                Content::Show { overlay, line } => {
                    View::Show(Box::new(ShowPane::new(page, *overlay, line)))
                }
                Content::Compare(_) => View::Compare,
                Content::Play(puzzle) => View::Play(Box::new(
                    AttemptPane::new(puzzle).lighting(page.lit).with_note(!page.explain.is_empty()),
                )),
                Content::Ask(question) => View::Ask(Box::new(QuestionPane::new(page, question))),
            },
        };
    }

    /// Proves the open step, and then the next, so that it is ready before it is asked for.
    fn prove_ahead(&mut self) {
        let wanted = (self.at..self.pages.len()).take(2).find(|&at| self.pages[at].is_none());
        if let Some(at) =
            wanted.filter(|&at| self.job.is_none() && (at == self.at || self.is_drawn))
        {
            let lesson = self.lesson.clone();
            self.job = Some(Job::start(move |limits| {
                (at, lesson.steps[at].open(&mut Solver::new(limits)))
            }));
        }
        if let Some((at, page)) = Job::finish(&mut self.job) {
            self.pages[at] = Some(page);
            if at == self.at {
                self.open(at);
            }
        }
    }

    /// Whether the learner has nothing left to answer here.
    fn is_at_rest(&self) -> bool {
        match &self.view {
            View::Play(pane) => pane.attempt().is_some_and(Attempt::is_finished),
            View::Ask(pane) => pane.is_solved(),
            _ => true,
        }
    }

    fn draw_words(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (mut text, mut area) = (Text::default(), page(area));
        match (&self.view, self.page()) {
            (
                View::Compare,
                Some(Page { content: Content::Compare(contrast), text: words, .. }),
            ) => {
                let room = area.height.saturating_sub(
                    text.add(Tone::Plain, words).height(area.width, context.look) + 1,
                );
                let used = draw_contrast(
                    contrast,
                    Rect { height: room.max(15), ..area },
                    buffer,
                    context.look,
                ) + 1;
                area = Rect { y: area.y + used, height: area.height.saturating_sub(used), ..area };
            }
            (View::Unproved(why), _) => {
                _ = text
                    .add(Tone::Bad, ["This step is left out, because it is not proved."])
                    .add(Tone::Plain, [why])
            }
            (View::End, _) => {
                let next = context
                    .course()
                    .after(&self.lesson)
                    .map(|next| format!("Press Enter for the next lesson: {}.", next.title));
                text.add(Tone::Good, [format!("That is the end of \"{}\".", self.lesson.title)]);
                text.add(
                    Tone::Strong,
                    self.lesson.remember.iter().map(|sentence| format!("Remember: {sentence}")),
                );
                text.add(
                    Tone::Plain,
                    self.lesson.glossary.iter().map(|(term, meaning)| format!("{term}: {meaning}")),
                );
                text.add(Tone::Quiet, next);
            }
            _ => _ = text.add(Tone::Quiet, ["Proving this step..."]),
        }
        self.prose.draw(&text, area, buffer, context.look);
    }
}

impl Commands for LessonScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        let mut commands: Vec<(Binding, Action)> = match &self.view {
            View::Play(pane) => pane
                .commands()
                .into_iter()
                .map(|(binding, action)| (binding, Action::Attempt(action)))
                .collect(),
            View::Ask(pane) => pane
                .commands()
                .into_iter()
                .map(|(binding, action)| (binding, Action::Question(action)))
                .collect(),
            _ => Vec::new(),
        };
        // The pane's own looks at the board go last, so that the way on is always in the footer.
        let looks: Vec<_> = commands
            .extract_if(.., |(binding, _)| {
                [EXPLORE.key, OVERLAY.key, PLAY_OUT.key].contains(&binding.key)
            })
            .collect();
        if self.is_at_rest() && commands.iter().all(|(binding, _)| binding.key != FORWARD.key) {
            commands.splice(
                0..0,
                [(FORWARD, Action::Forward), (RIGHT, Action::Forward), (LEFT, Action::Back)],
            );
        }
        let label = if self.is_at_rest() { "" } else { NEXT.label };
        commands.extend(
            (self.at < self.pages.len())
                .then_some((Binding { label, ..NEXT }, Action::Step(self.at + 1))),
        );
        commands.extend(self.at.checked_sub(1).map(|at| (PREVIOUS, Action::Step(at))));
        commands.push((WORDS, Action::Glossary));
        match self.view {
            View::Show(_) => commands.extend([
                (EXPLORE, Action::Explore),
                (OVERLAY, Action::Overlay),
                (PLAY_OUT, Action::PlayOut),
            ]),
            View::Compare | View::Ask(_) => {
                commands.extend([(EXPLORE, Action::Explore), (PLAY_OUT, Action::PlayOut)])
            }
            _ => commands.extend(looks),
        }
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let page = self.pages.get(self.at).and_then(|page| page.as_ref()?.as_ref().ok());
        match (action, &mut self.view, page) {
            (Action::Forward, View::End, _) => {
                let Some(next) = context.course().after(&self.lesson).cloned() else {
                    return Flow::Close;
                };
                self.close(context);
                *self = LessonScreen::new(next, context);
            }
            (Action::Forward, view, _) => {
                let has_turned = if let View::Show(pane) = view { pane.forward() } else { false };
                if !has_turned {
                    self.open(self.at + 1);
                }
            }
            (Action::Back, view, page) => {
                let has_turned = if let (View::Show(pane), Some(page)) = (view, page) {
                    pane.back(page)
                } else {
                    false
                };
                if !has_turned {
                    self.open(self.at.saturating_sub(1));
                }
            }
            (Action::Step(at), ..) => {
                self.job = None;
                self.open(at);
            }
            (Action::Glossary, ..) => {
                return Flow::open(glossary(context.course().glossary(Some(&self.lesson))));
            }
            (Action::Attempt(action), View::Play(pane), _) => return pane.act(action),
            (Action::Question(action), View::Ask(pane), _) => pane.act(action),
            (Action::Overlay, View::Show(pane), _) => pane.cycle_overlay(),
            (Action::Explore, View::Show(pane), Some(page)) => {
                return Flow::open(ExploreScreen::new(pane.game(page)));
            }
            (Action::PlayOut, view, Some(page)) => {
                let line =
                    if let View::Show(pane) = view { pane.game(page) } else { page.setup.clone() };
                return GameScreen::playing_out(line, page.setup.position().to_move());
            }
            (Action::Explore, _, Some(page)) => {
                return Flow::open(ExploreScreen::new(page.setup.clone()));
            }
            _ => {}
        }
        Flow::Stay
    }
}

impl Screen for LessonScreen {
    fn title(&self) -> String {
        match self.lesson.steps.len() {
            steps if self.at < steps => {
                format!("{}: step {} of {steps}", self.lesson.title, self.at + 1)
            }
            _ => self.lesson.title.clone(),
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        match &mut self.view {
            View::Show(pane) => pane.input(input),
            View::Play(pane) => pane.input(input),
            View::Ask(pane) => pane.input(input),
            _ => self.prose.input_with_arrows(input),
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        self.prove_ahead();
        // Saving waits for the disk, so it comes after the step is on screen.
        if self.is_drawn {
            self.close(context);
        }
        let is_moving = match &mut self.view {
            View::Show(pane) => pane.tick(),
            View::Play(pane) => pane.tick(),
            View::Ask(pane) => pane.tick(),
            View::Proving => true,
            _ => false,
        };
        // The flag is set here because a window that is too small never draws the step.
        is_moving | self.job.is_some() | !std::mem::replace(&mut self.is_drawn, true)
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        let has_dismissed =
            if let View::Play(pane) = &mut self.view { pane.dismiss() } else { false };
        if has_dismissed { Flow::Stay } else { Flow::Close }
    }

    fn close(&mut self, context: &mut Context) {
        if self.saved.replace(self.at) != Some(self.at) {
            context.progress.save_place(&self.lesson, self.at);
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (is_at_rest, look) = (self.is_at_rest(), context.look);
        match (&mut self.view, self.pages.get(self.at)) {
            (View::Show(pane), Some(Some(Ok(page)))) => pane.draw(page, area, buffer, look),
            (View::Ask(pane), Some(Some(Ok(page)))) => pane.draw(page, area, buffer, look),
            (View::Play(pane), Some(Some(Ok(page)))) => {
                let [mut before, mut after] = [Text::default(), Text::default()];
                match (pane.is_untouched(), is_at_rest) {
                    (_, true) => before.add(Tone::Plain, &page.explain),
                    (true, _) => before.add(Tone::Plain, &page.text),
                    (false, _) => after.add(Tone::Quiet, &page.text),
                };
                pane.draw([before, after], area, buffer, look);
            }
            _ => self.draw_words(area, buffer, context),
        }
    }
}
