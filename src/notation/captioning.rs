//! Gives each record the prose that belongs to it.

use std::{collections::VecDeque, mem::take};

use super::{
    Found, Origin, ReadError,
    caption::Caption,
    detect::{Scanned, Scanner},
};

/// Warnings wait behind the record that is held, to keep the order of the file. Beyond this many,
/// they are given at once.
const MOST_WAITING: usize = 100;

/// The prose between two records.
#[derive(Default)]
struct Gap {
    has_blank_line: bool,
    /// The paragraph that touches the record above, if a blank line follows it.
    top: Caption,
    /// The paragraphs that touch neither record.
    middle: Caption,
    /// What touches the record below.
    bottom: Caption,
}

impl Gap {
    fn break_paragraph(&mut self) {
        let paragraph = take(&mut self.bottom);
        let part = if self.has_blank_line { &mut self.middle } else { &mut self.top };
        part.add(paragraph);
        self.has_blank_line = true;
    }

    fn names_a_side(&self) -> bool {
        self.middle.side().or(self.bottom.side()).is_some()
    }

    fn whole(mut self) -> Caption {
        self.top.add(self.middle);
        self.top.add(self.bottom);
        self.top
    }

    /// Adds to the caption of the record above, and returns that of the one below. A paragraph
    /// goes with the record that it touches. If that is both or neither, `are_above` decides: whether
    /// this file puts captions above their records.
    fn share(mut self, upper: &mut Caption, are_above: bool) -> Caption {
        let mut lower = Caption::default();
        for part in [&mut self.middle, &mut self.bottom] {
            upper.add(part.take_solution());
        }
        let goes_down = [
            (are_above && upper.contradicts(&self.top), self.top),
            (are_above, self.middle),
            (are_above || self.has_blank_line, self.bottom),
        ];
        for (is_lower, part) in goes_down {
            if is_lower { lower.add(part) } else { upper.add(part) }
        }
        lower
    }
}

/// The records of a text, each with its caption, and the warnings between them.
pub(super) fn captioned(
    mut items: Scanner,
    origin: Origin,
) -> impl Iterator<Item = Result<Found, ReadError>> {
    let mut captioner = Captioner::default();
    std::iter::from_fn(move || {
        while captioner.ready.is_empty() && !captioner.has_ended {
            captioner.take_in(items.next(), &origin);
        }
        captioner.ready.pop_front()
    })
}

#[derive(Default)]
struct Captioner {
    /// A record is held back until what is written under it has been read.
    held: Option<(Result<Found, ReadError>, Caption)>,
    waiting: VecDeque<ReadError>,
    ready: VecDeque<Result<Found, ReadError>>,
    gap: Gap,
    /// Whether captions stand above their records, as the first one shows.
    are_above: bool,
    /// Whether any caption has stood between two records.
    has_inner_caption: bool,
    /// The last side or goal that stood in a paragraph of its own. It holds for all records below.
    heading: Caption,
    count: usize,
    has_text: bool,
    has_ended: bool,
}

impl Captioner {
    /// `item` is nothing at the end of the text.
    fn take_in(&mut self, item: Option<Scanned>, origin: &Origin) {
        self.has_text |= !matches!(item, None | Some(Scanned::BlankLine));
        match item {
            Some(Scanned::Prose(caption)) => self.gap.bottom.add(caption),
            Some(Scanned::BlankLine) => self.gap.break_paragraph(),
            Some(Scanned::Doubt(warning)) if self.waiting.len() < MOST_WAITING => {
                self.waiting.push_back(warning);
            }
            Some(Scanned::Doubt(warning)) => self.ready.push_back(Err(warning)),
            Some(Scanned::Record(record)) => {
                let earlier = self.hold(record);
                self.release(earlier);
            }
            None => {
                self.has_ended = true;
                let last = self.take_last(origin);
                self.release(Some(last));
            }
        }
    }

    /// Returns the record that was held before.
    fn hold(&mut self, record: Result<Found, ReadError>) -> Option<Result<Found, ReadError>> {
        self.count += 1;
        let gap = take(&mut self.gap);
        let heading = self.heading.clone();
        if self.held.is_none() {
            self.heading = Caption::default().under(&gap.middle).under(&gap.top);
        } else if self.are_above && gap.middle.sets_a_task() {
            self.heading = gap.middle.clone();
        }
        let caption = match &mut self.held {
            Some((earlier, upper)) => {
                // A caption that names a side belongs to the record that lacks one, if only one does.
                let upper_needs_side = lacks_side(earlier) && upper.side().is_none();
                let lower_needs_side = lacks_side(&record);
                self.has_inner_caption |= gap.names_a_side();
                let is_plain = gap.names_a_side() && upper_needs_side != lower_needs_side;
                let are_above = if is_plain { lower_needs_side } else { self.are_above };
                gap.share(upper, are_above)
            }
            None => {
                let caption = gap.whole();
                self.are_above = caption.is_about_one_record();
                caption
            }
        };
        let (earlier, its_caption) = self.held.replace((record, caption))?;
        Some(earlier.and_then(|found| its_caption.under(&heading).put_on(found)))
    }

    fn release(&mut self, record: Option<Result<Found, ReadError>>) {
        self.ready.extend(record);
        self.ready.extend(self.waiting.drain(..).map(Err));
    }

    fn take_last(&mut self, origin: &Origin) -> Result<Found, ReadError> {
        let Some((record, mut caption)) = self.held.take() else {
            let cause = if self.has_text { "no board or game is here" } else { "this is empty" };
            let help = "give a puzzle file, a board (eight rows, or 64 of X, O and - and then the \
                        side to move), or moves such as f5d6c3";
            return Err(ReadError::new(Origin { line: Some(1), ..origin.clone() }, cause, help));
        };
        let mut gap = take(&mut self.gap);
        gap.break_paragraph();
        // After several records, a last paragraph that stands apart is about the whole file, unless
        // the other records have had captions under them too.
        let is_its_own = self.count == 1 || !self.are_above && self.has_inner_caption;
        caption.add(if is_its_own { gap.whole() } else { gap.top });
        caption.under(&self.heading).put_on(record?)
    }
}

fn lacks_side(read: &Result<Found, ReadError>) -> bool {
    read.as_ref().is_ok_and(|found| found.record.lacks_side)
}
