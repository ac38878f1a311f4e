//! A line goes in, and the lines that answer it come out.

use std::{io, thread};

use super::{Spinner, commands, looks, output::ask, say_all, tell_notice, telling::Teller, words};
use crate::{
    activity::{Activity, Ending, Figure, Stack, Task, Tone, Urgency, View, Wanted, World, settle},
    message::{Action, Command, DialogueMessage, Prompt},
    solver::{Limits, Solver},
    words::{Text, Words},
};

/// Holds a dialogue on the standard streams until the activity ends or the player leaves.
pub(crate) fn converse(
    activity: impl Into<Box<dyn Activity>>,
    world: &mut World,
) -> io::Result<Ending> {
    let mut dialogue = Dialogue::new(activity.into());
    let talked = talk(&mut dialogue, world);
    // What there is to keep is kept even if the reader has gone.
    let ending = dialogue.stack.close(world);
    tell_notice(world);
    talked?;
    say_all(farewells(world))?;
    Ok(ending)
}

fn talk(dialogue: &mut Dialogue, world: &mut World) -> io::Result<()> {
    say_all(dialogue.present(world))?;
    while let Some(view) = dialogue.view() {
        tell_notice(world);
        let Some(line) = ask(&cue(&view))? else { break };
        say_all(dialogue.answer(&line, world))?;
    }
    Ok(())
}

fn cue(view: &View<Text>) -> String {
    match &view.wanted {
        Wanted::Answer { suggestion } if !suggestion.is_empty() => {
            words(DialogueMessage::Suggestion(suggestion.clone())).to_string()
        }
        _ => words(DialogueMessage::Cue(view.prompt)).to_string(),
    }
}

fn farewells(world: &mut World) -> Vec<String> {
    world.farewells.drain(..).map(|farewell| words(farewell).to_string()).collect()
}

/// Printed lines stay in sight, so where there is only one way on the dialogue takes it unasked.
fn only_way_on(prompt: Prompt) -> Option<Action> {
    match prompt {
        Prompt::TryAgain => Some(Action::TryAgain),
        Prompt::TakeItIn => Some(Action::Proceed),
        Prompt::Read => Some(Action::Return),
        Prompt::LeftOut => Some(Action::Forward),
        Prompt::End => Some(Action::Leave),
        _ => None,
    }
}

/// No line is read while a task runs, so one that could take very long is stopped.
fn run(task: Task, solver: &mut Solver, limits: Limits) {
    match task.urgency {
        Urgency::Awaited => task.run(solver, limits),
        Urgency::OpenEnded(patience) => task.run(solver, limits.time(patience)),
        Urgency::Ahead => {
            let ahead = || task.run(&mut Solver::default().on_all_cores(), Limits::default());
            // If no thread can be had, the work is done later, when it is needed.
            let _ = thread::Builder::new().spawn(ahead);
        }
    }
}

pub(super) struct Dialogue {
    pub stack: Stack,
    solver: Solver,
    /// One for each activity of the stack, with its serial number.
    tellers: Vec<(usize, Teller)>,
    has_begun: bool,
}

impl Dialogue {
    pub fn new(activity: Box<dyn Activity>) -> Dialogue {
        Dialogue {
            stack: Stack::new(activity),
            solver: Solver::default().on_all_cores(),
            tellers: Vec::new(),
            has_begun: false,
        }
    }

    fn view(&self) -> Option<View<Text>> {
        self.stack.top_view().map(|view| Words::in_dialogue().view(view))
    }

    pub fn answer(&mut self, line: &str, world: &mut World) -> Vec<String> {
        let Some(view) = self.view() else { return Vec::new() };
        let mut lines = Vec::new();
        if commands::is_quit(line) {
            self.stack.close_down_to(0, world);
            // The question about unsaved work is news, even if other activities have closed.
            self.stack.keep_in_step(&mut self.tellers);
        } else if let Some(commands) = commands::read(line, &view) {
            let has_answered = matches!(commands.last(), Some(Command::Answer(_)));
            for command in commands {
                self.stack.send(command, world);
            }
            if has_answered {
                lines = self.drop_refused_answer(world);
            }
        } else {
            return aside(line, &view);
        }
        lines.extend(self.present(world));
        lines
    }

    /// The screen keeps a refused answer to be corrected. Here that would turn the next command
    /// into an answer, so the question is closed. Returns why the answer was refused.
    fn drop_refused_answer(&mut self, world: &mut World) -> Vec<String> {
        let Some(view) = self.view().filter(|view| matches!(view.wanted, Wanted::Answer { .. }))
        else {
            return Vec::new();
        };
        self.stack.send(Action::Leave, world);
        let refusals = view.panel.iter().filter(|paragraph| paragraph.tone == Tone::Bad);
        refusals.map(|paragraph| paragraph.text.to_string()).collect()
    }

    /// Lets the activities work, and returns what there is to say until they need the player.
    pub fn present(&mut self, world: &mut World) -> Vec<String> {
        let mut has_heard_news = false;
        let mut lines = Vec::new();
        loop {
            let spinner = Spinner::start();
            let limits = spinner.counting(Limits::default());
            settle(&mut self.stack, world, |task| run(task, &mut self.solver, limits.clone()));
            drop(spinner);
            lines.extend(farewells(world));
            let Some(view) = self.view() else { return lines };
            let has_come_back = self.follow_the_stack();
            let Some((_, teller)) = self.tellers.last_mut() else { return lines };
            if teller.is_new_scene(&view) {
                if self.has_begun && !view.title.is_empty() {
                    lines.push(String::new());
                }
                self.has_begun = true;
                lines.extend(teller.opening(&view));
            } else if has_heard_news || has_come_back {
                lines.extend(teller.reminder(&view));
            } else {
                lines.extend(teller.answer(&view));
            }
            let Some(action) = only_way_on(view.prompt) else { return lines };
            self.stack.send(action, world);
            // The computer's answer is news.
            has_heard_news = action != Action::Proceed;
        }
    }

    /// Gives each open activity a teller. Returns whether the player has come back from another.
    fn follow_the_stack(&mut self) -> bool {
        let open_before = self.tellers.len();
        let closed = self.stack.keep_in_step(&mut self.tellers);
        if let Some((_, teller)) = self.tellers[..open_before - closed.len()].last_mut()
            && closed.iter().any(|(_, closed)| closed.has_shown_a_board())
        {
            teller.forget_board();
        }
        !closed.is_empty()
    }
}

/// The answer to a line that is no command of the activity's.
fn aside(line: &str, view: &View<Text>) -> Vec<String> {
    let lower = line.to_lowercase();
    let position = match &view.figure {
        Figure::Board(board) => Some(board.line.position()),
        Figure::Comparison(both) => Some(both.0[0].line.start()),
        Figure::Nothing => None,
    };
    if let Some(lines) = position.and_then(|position| looks::answer(&lower, position)) {
        return lines;
    }
    let remark = match lower.as_str() {
        "help" | "?" => return commands::help(view),
        "" if view.has_offer(Action::NextStep) => DialogueMessage::AnswerOrSkip,
        "" => return Vec::new(),
        "pass" => DialogueMessage::PassIsAutomatic,
        _ => DialogueMessage::NotUnderstood(line.into()),
    };
    vec![words(remark).to_string()]
}
