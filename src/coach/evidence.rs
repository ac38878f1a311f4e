//! Which stories are told: the plainest of those whose cause a finer search confirms.

use crate::ideas::{self, Change, Focus, Pair, Story, Study};

pub(super) const MOST_FINDINGS: usize = 3;
/// No more causes than this are searched again for one pair of moves.
const MOST_TESTS: usize = 6;
/// One cause, or two together, have to account for this share of the gap.
const SHARE_TO_EXPLAIN: f64 = 0.5;
/// In discs: a move that loses no more is not blamed for giving up a corner or the like.
const SLIP: i32 = 5;
/// The player asked about one move, so a story that is seen in its own play counts for more. That
/// goes most for a good move, whose rival the player may never have thought of.
const OWN_FAULT: f64 = 1.15;
const OWN_MERIT: f64 = 1.6;
const FAULT_AVOIDED: f64 = 1.4;

pub(super) fn rank(story: &Story, own: Focus) -> f64 {
    match own {
        _ if story.focus != own => story.rank(),
        Focus::Better if story.is_two_sided => FAULT_AVOIDED * story.rank(),
        Focus::Better => OWN_MERIT * story.rank(),
        Focus::Worse => OWN_FAULT * story.rank(),
    }
}

/// The stories to tell of a pair, each of another idea, the decisive one first.
pub(super) fn stories_that_hold(study: &mut Study, pair: &mut Pair, own: Focus) -> Vec<Story> {
    let mut confirmed = vec![Change::Proof];
    let mut tests = 0;
    let is_a_slip = own == Focus::Worse && pair.gap.is_some_and(|gap| gap <= SLIP);
    loop {
        let mut stories = ideas::stories(study, pair);
        stories.retain(|story| !(is_a_slip && story.is_a_large_matter()));
        let mut stories = best_of_each_idea(stories, own);
        let is_confirmed = |story: &Story| confirmed.contains(&story.cause.change);
        let doubted = stories.iter().take(MOST_FINDINGS).find(|story| !is_confirmed(story));
        if let Some(change) = doubted.map(|story| story.cause.change)
            && tests < MOST_TESTS
        {
            tests += 1;
            confirmed.push(change);
            let finer = pair.confirm(study, change);
            pair.revise(change, finer);
            continue;
        }
        stories.retain(is_confirmed);
        stories.truncate(MOST_FINDINGS);
        let Some(first) = stories.first() else { return stories };
        if share_explained(&stories) >= SHARE_TO_EXPLAIN {
            return stories;
        }
        // A small cause with a plain story must not hide a larger one.
        pair.revise(first.cause.change, None);
    }
}

fn best_of_each_idea(stories: Vec<Story>, own: Focus) -> Vec<Story> {
    let mut stories = Vec::from_iter(stories.into_iter().map(|story| story.told_of(own)));
    stories.sort_by(|a, b| rank(b, own).total_cmp(&rank(a, own)).then(a.idea.cmp(&b.idea)));
    let mut kept: Vec<Story> = Vec::new();
    for story in stories {
        if !kept.iter().any(|earlier| story.repeats(earlier)) {
            kept.push(story);
        }
    }
    kept
}

/// The share of the gap that the first story's cause and one other account for.
pub(crate) fn share_explained<'a>(stories: impl IntoIterator<Item = &'a Story>) -> f64 {
    let mut causes = stories.into_iter().map(|story| story.cause);
    let Some(first) = causes.next() else { return 0.0 };
    let second = causes.find(|cause| !cause.change.overlaps(first.change));
    (first.share + second.map_or(0.0, |cause| cause.share)).min(1.0)
}
