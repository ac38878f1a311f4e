//! A line goes in, and the lines that answer it come out.

use std::io;

use super::{Spinner, commands, looks, output::ask, say_all, tell_notice, telling::Teller, words};
use crate::{
    activity::{Activity, Ending, Figure, Stack, Tone, View, Wanted, World},
    message::{Action, Command, DialogueMessage, Prompt},
    solver::{Limits, Solver},
    words::{Text, Words},
};

/// How a conversation ended.
pub(crate) struct Parting {
    pub ending: Ending,
    /// Whether the player left altogether, and did not just finish the activity.
    pub has_quit: bool,
}

/// Holds a dialogue on the standard streams until the activity ends or the player leaves.
pub(crate) fn converse(
    activity: impl Activity + 'static,
    world: &mut World,
) -> io::Result<Parting> {
    let mut dialogue = Dialogue::new(Box::new(activity));
    let talked = talk(&mut dialogue, world);
    // What there is to keep is kept even if the reader has gone.
    let ending = dialogue.stack.close(world);
    tell_notice(&world.store);
    talked?;
    say_all(farewells(world))?;
    Ok(Parting { ending, has_quit: dialogue.has_quit })
}

fn talk(dialogue: &mut Dialogue, world: &mut World) -> io::Result<()> {
    say_all(dialogue.present(world))?;
    while let Some(view) = dialogue.view() {
        tell_notice(&world.store);
        let Some(line) = ask(&cue(&view))? else {
            dialogue.has_quit = true;
            break;
        };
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

pub(super) struct Dialogue {
    pub stack: Stack,
    /// One for each activity of the stack, with its serial number.
    tellers: Vec<(usize, Teller)>,
    has_begun: bool,
    has_quit: bool,
}

impl Dialogue {
    pub fn new(activity: Box<dyn Activity>) -> Dialogue {
        let stack = Stack::new(activity, Solver::default().on_all_cores());
        Dialogue { stack, tellers: Vec::new(), has_begun: false, has_quit: false }
    }

    fn view(&self) -> Option<View<Text>> {
        self.stack.view().map(|view| Words::in_dialogue().view(view))
    }

    pub fn answer(&mut self, line: &str, world: &mut World) -> Vec<String> {
        let Some(view) = self.view() else { return Vec::new() };
        let mut lines = Vec::new();
        if commands::is_quit(line) {
            self.has_quit = true;
            self.stack.quit(world);
            // An activity with unsaved work is asking about it.
            self.tellers.truncate(self.stack.serials().len());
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
        self.stack.send(Action::Leave.into(), world);
        let refusals = view.panel.iter().filter(|paragraph| paragraph.tone == Tone::Bad);
        refusals.map(|paragraph| paragraph.text.to_string()).collect()
    }

    /// Lets the activities work, and returns what there is to say until they need the player.
    pub fn present(&mut self, world: &mut World) -> Vec<String> {
        let mut has_heard_news = false;
        let mut lines = Vec::new();
        loop {
            let spinner = Spinner::start();
            self.stack.settle(world, &spinner.counting(Limits::default()));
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
            self.stack.send(action.into(), world);
            // The computer's answer is news.
            has_heard_news = action != Action::Proceed;
        }
    }

    /// Gives each open activity a teller. Returns whether the player has come back from another.
    fn follow_the_stack(&mut self) -> bool {
        let serials = self.stack.serials();
        let pairs = self.tellers.iter().zip(serials);
        let kept = pairs.take_while(|((own, _), serial)| own == *serial).count();
        let closed = self.tellers.split_off(kept);
        if let Some((_, teller)) = self.tellers.last_mut()
            && closed.iter().any(|(_, closed)| closed.has_shown_a_board())
        {
            teller.forget_board();
        }
        self.tellers.extend(serials[kept..].iter().map(|&serial| (serial, Teller::default())));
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
