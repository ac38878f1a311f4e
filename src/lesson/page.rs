//! A step with every claim proved and every fact filled in, ready for the learner.

use super::{
    Choice, Overlay, Paragraph, Question, Step, Tip,
    claim::Claim,
    evaluate::{Unproved, played_on, replay, require},
    step::Kind,
    template::{Template, fill},
};
use crate::{
    board::{Game, Move, Ply, Position, Squares},
    coach::{Contrast, Label},
    puzzle::Puzzle,
    solver::{Goal, Solver},
};

/// With so few empties, two moves are compared by their final discs, which takes under a frame.
const ENDING_EMPTIES: usize = 14;

#[derive(Clone, Debug)]
pub(crate) struct Page {
    /// Ends in the page's position.
    pub setup: Game,
    pub text: Vec<Paragraph>,
    pub lit: Squares,
    /// Whether the author chose the lit squares, so that the text may speak of "the lit ones".
    pub is_marked: bool,
    /// What to add once an exercise is answered.
    pub explain: Vec<Paragraph>,
    pub content: Content,
}

impl Page {
    /// What is lit while a hint points at some squares. An author's marks stay alone, since they
    /// could not be told from the hint's.
    pub fn lit_with(&self, hinted: Squares) -> Squares {
        if self.is_marked { self.lit } else { self.lit | hinted }
    }

    /// The squares that the author's note names, if there is one.
    pub fn noted(&self) -> Option<Squares> {
        (!self.explain.is_empty()).then(|| Paragraph::squares_in(&self.explain))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Show { overlay: Overlay, line: Vec<Beat> },
    Compare(Contrast),
    Play { puzzle: Box<Puzzle>, hint: Vec<Paragraph> },
    Ask(Question),
    Choose(Choice),
}

/// One turn of a line, and what is said about it.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub ply: Ply,
    pub caption: Vec<Paragraph>,
    pub lit: Squares,
}

impl Step {
    /// The page for a learner. The claims of a shipped step are proved by the tests instead.
    pub fn open(&self, solver: &mut Solver) -> Result<Page, Unproved> {
        if self.is_shipped { self.page(solver) } else { self.prove(solver) }
    }

    pub fn prove(&self, solver: &mut Solver) -> Result<Page, Unproved> {
        match self.unproved_claims(solver).into_iter().next() {
            Some(why) => Err(why),
            None => self.page(solver),
        }
    }

    /// The reason for each claim that fails.
    pub fn unproved_claims(&self, solver: &mut Solver) -> Vec<Unproved> {
        let fault = |(written, claim): &(String, Claim)| {
            let why = claim.verify(self.setup.position(), solver).err()?;
            Some(why.within(&format!("the claim \"{written}\" is false")))
        };
        self.claims.iter().filter_map(fault).collect()
    }

    /// The page, without a check of its claims.
    pub fn page(&self, solver: &mut Solver) -> Result<Page, Unproved> {
        let position = self.setup.position();
        let text = self.text.fill(position, solver)?;
        let lit = match &self.mark {
            Some(mark) => mark.squares(position, solver).map_err(|why| why.within("mark"))?,
            None => Paragraph::squares_in(&text),
        };
        Ok(Page {
            setup: self.setup.clone(),
            lit,
            is_marked: self.mark.is_some() && !lit.is_empty(),
            text,
            explain: fill(self.explain.as_ref(), position, solver)?,
            content: self.content(position, solver)?,
        })
    }

    fn content(&self, position: Position, solver: &mut Solver) -> Result<Content, Unproved> {
        let hint = fill(self.hint.as_ref(), position, solver)?;
        Ok(match &self.kind {
            Kind::Show { overlay, line, captions } => {
                Content::Show { overlay: *overlay, line: beats(position, line, captions, solver)? }
            }
            Kind::Compare([left, right]) => {
                let moves = [played_on(position, *left)?, played_on(position, *right)?];
                let is_ending = position.empty().len() <= ENDING_EMPTIES;
                let chosen = moves.map(|played| (Label::Chosen, played));
                Content::Compare(Contrast::of(solver, chosen, is_ending)?)
            }
            Kind::Play { goal, turns, solutions } => {
                require_a_puzzle(position, *goal, *solutions, solver)?;
                let bare = Puzzle::bare(Game::new(position), self.origin.clone());
                let puzzle = Box::new(Puzzle { goal: Some(*goal), turns: *turns, ..bare });
                Content::Play { puzzle, hint }
            }
            Kind::Choose(options) => Content::Choose(Choice::of(options, hint, position, solver)?),
            Kind::PlayAnyMove => Question::any_move(position, solver)?.asked_with(hint),
            Kind::Pick { fact, any } => {
                let question = Question::pick(fact, *any, position, solver);
                question.map_err(|why| why.within("pick"))?.asked_with(hint)
            }
            Kind::Count(fact) => {
                let question = Question::count(fact, position, solver);
                question.map_err(|why| why.within("count"))?.asked_with(hint)
            }
        })
    }
}

impl Question {
    /// Puts an author's hint, if there is one, in place of the engine's first.
    fn asked_with(self, hint: Vec<Paragraph>) -> Content {
        if hint.is_empty() {
            return Content::Ask(self);
        }
        Content::Ask(Question { look_ahead: None, tip: Some(Tip::Authors(hint)), ..self })
    }
}

/// The goal holds, there is something to find, and the author has counted the keys rightly.
fn require_a_puzzle(
    position: Position,
    goal: Goal,
    solutions: Option<usize>,
    solver: &mut Solver,
) -> Result<(), Unproved> {
    let holds = !position.is_over() && solver.holds(position, goal)?;
    require(holds, || format!("\"{goal}\" cannot be forced"))?;
    let keys = solver.key_squares(position, goal)?;
    let is_plain = keys == position.legal_moves() && keys.len() > 1;
    require(!is_plain, || format!("every move meets \"{goal}\", so there is nothing to find"))?;
    let has_its_count = solutions.is_none_or(|count| count == keys.len());
    require(has_its_count, || format!("`solutions` is wrong: the keys are {keys}"))
}

fn beats(
    position: Position,
    line: &[Move],
    captions: &[Template],
    solver: &mut Solver,
) -> Result<Vec<Beat>, Unproved> {
    let moves = line.iter().filter(|&&played| played != Move::Pass).count();
    require(captions.is_empty() || captions.len() == moves, || {
        format!("there are {} captions for a line of {moves} moves", captions.len())
    })?;
    let mut captions = captions.iter();
    let beat = |ply: Ply| {
        let caption = fill(ply.played.square().and_then(|_| captions.next()), position, solver)?;
        Ok(Beat { ply, lit: Paragraph::squares_in(&caption), caption })
    };
    replay(position, line)?.plies().map(beat).collect()
}
