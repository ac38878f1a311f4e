//! A report on many games.

use super::{prelude::*, repertoire::parting_of_a_game, scouting};
use crate::{
    board::Side,
    game::{Case, FEWEST_GAMES, OpeningResults, Stage, StageLoss, Survey, Weakness},
    message::SurveyMessage,
    opening::Results,
};

const OPENINGS_LISTED: usize = 10;
const WINS_LISTED: usize = 5;
const PARTINGS_LISTED: usize = 10;

/// A stage is named as the costliest only if it costs so many times as much as the next.
const CLEAR_LEAD: f64 = 1.25;

pub(super) fn say(message: &SurveyMessage, face: Face) -> Text {
    use SurveyMessage::*;
    match (message, face) {
        (Title(None), _) => "A report on your games".into(),
        (Title(Some(player)), _) => text!("A report on {player}", player),
        (Progress { done, of }, Face::Screen) => text!("Analysing: {done} of {of} games. Press s to stop, and keep what there is.", done, of),
        (Progress { done, of }, Face::Browser) => text!("Analysing: {done} of {of} games.", done, of),
        (Progress { done, of }, _) => text!("Analysing: {done} of {of} games. Ctrl-C stops, and gives what there is.", done, of),
        (Stopped { done, of }, _) => text!(
            "Stopped: the results count all {of} games, and the rest only the {done} that were analysed. The next report goes on from there.",
            of,
            done
        ),
        (Results(survey), _) => results(survey),
        (HabitsHeading(survey), _) => habits_heading(survey),
        (HabitTable(survey), Face::Screen) => habit_table(survey),
        (HabitTable(_), _) | (HabitInFull(_), Face::Screen) => Text::EMPTY,
        (HabitInFull(habit), _) => habit_in_full(habit),
        (HowToMend(idea, lesson), Face::Dialogue) => {
            let lesson = lesson.as_ref().map(|lesson| text!("Lesson: outflank lesson {}. ", lesson.id.as_str()));
            text!("    {}Drill: outflank train --theme {}", lesson.unwrap_or_default(), idea.name)
        }
        (HowToMend(..), _) => Text::EMPTY,
        (Scouting(own), _) => scouting::scouting(own),
        (HowToMeet, Face::Screen) => "w opens these lines in the explorer, and t spars against their openings. If these are your own games, press y.".into(),
        (HowToMeet, _) => Text::EMPTY,
        (TheirLines(player), _) => text!("The lines of {player}", player),
        (TheirLine(own), _) => scouting::row(own, face),
        (Partings(games), _) if games.is_empty() => Text::EMPTY,
        (Partings(games), _) => {
            let rows = games.iter().take(PARTINGS_LISTED).map(|(tags, own)| text!("\n    {}", parting_of_a_game(tags, own)));
            text!("Where your latest games left your repertoire:{}", Text::joined(rows, ""))
        }
        (Unexplained(survey), _) if survey.mistakes == 0 => Text::EMPTY,
        (Unexplained(survey), _) => text!(
            "Of {}, {} had no simple reason, and so no habit.",
            counted(survey.mistakes, "mistake"),
            survey.unexplained
        ),
        (HowToGoOn(idea), Face::Screen) => text!("Enter shows the worst examples. i drills {}, and l opens its lesson.", idea_name(*idea)),
        (HowToGoOn(_), _) => Text::EMPTY,
        (Stages(survey), _) => stages(survey),
        (WinsThrown(survey), _) => wins_thrown(survey),
        (Openings(survey), _) => openings(survey),
        (HowSure, _) => "The last 20 moves of a game are solved exactly. Earlier losses are estimates, and count only from 3 discs. Book moves are not judged.".into(),
        (Example { idea: Some(idea), number, of }, _) => text!("A habit: {}, example {number} of {of}", idea_name(*idea), number, of),
        (Example { idea: None, number, of }, _) => text!("A win thrown away: {number} of {of}", number, of),
        (Whereabouts(case), _) => text!("{}.", whereabouts(case).capitalised()),
    }
}

/// "3 wins, 1 draw and 2 losses"
fn record(results: Results) -> Text {
    let Results { games, wins, draws, losses } = results;
    let mut counts = counts_above_zero(&[(wins, "win"), (draws, "draw"), (losses, "loss")]);
    let unfinished = games - results.finished();
    if unfinished > 0 {
        counts.push(text!("{unfinished} unfinished", unfinished));
    }
    and(counts)
}

/// With the share of the points, if there are games enough for that to mean anything.
fn record_and_share(results: Results) -> Text {
    match results.percentage().filter(|_| results.finished() >= FEWEST_GAMES) {
        Some(share) => text!("{} ({share}%)", record(results), share),
        None => record(results),
    }
}

fn results(survey: &Survey) -> Text {
    let games = counted(survey.results.games, "game");
    let mut lines = vec![text!("{games}: {}.", record_and_share(survey.results), games)];
    for (side, results) in Side::BOTH.into_iter().zip(survey.by_side) {
        if results.games > 0 {
            lines.push(text!("As {side}: {}.", record_and_share(results), side));
        }
    }
    Text::joined(lines, "\n")
}

fn habits_heading(survey: &Survey) -> Text {
    if !survey.has_enough_games() {
        text!(
            "It takes {FEWEST_GAMES} analysed games to speak of habits, and this report has {}.",
            survey.examined,
            FEWEST_GAMES
        )
    } else if survey.habits.is_empty() {
        "No idea has cost discs in three of these games, so no habit shows.".into()
    } else {
        "The habits that cost the most:".into()
    }
}

/// "12 discs", or "about 30 discs, 12 of them exact"
fn cost(discs: i32, exact: i32) -> Text {
    let all = counted(discs.unsigned_abs() as usize, "disc");
    match exact {
        _ if exact == discs => text!("exactly {all}", all),
        0 => text!("about {all}", all),
        _ => text!("about {all}, {exact} of them exact", all, exact),
    }
}

fn habit_table(survey: &Survey) -> Text {
    let row = |Weakness { idea, count, games, discs, exact_discs, .. }: &Weakness| {
        format!(
            "{:18}{count:3} times in {games:3} games   {}",
            idea_name(*idea).capitalised(),
            cost(*discs, *exact_discs)
        )
    };
    Text::joined(survey.chief_habits().iter().map(row), "\n")
}

fn whereabouts(Case { number, record, slip, played }: &Case) -> Text {
    let names = [record.tags.players(), record.tags.date.clone()];
    let about = Text::joined(names.into_iter().flatten(), ", ");
    let game = if about.is_empty() {
        text!("game {number}", number)
    } else {
        text!("game {number} ({about})", number, about)
    };
    text!("{game}, move {}, {}", slip.ply, played.square, game)
}

fn habit_in_full(habit: &Weakness) -> Text {
    let Weakness { idea, count, games, discs, exact_discs, examples } = habit;
    let name = idea_name(*idea).capitalised();
    let mut lines = vec![text!(
        "{name}: {count} times in {games} games, for {}.",
        cost(*discs, *exact_discs),
        name,
        count,
        games
    )];
    for case in examples {
        let loss = case.slip.loss;
        lines.push(text!(
            "    {}: {}.",
            whereabouts(case).capitalised(),
            cost(loss, if case.slip.is_exact { loss } else { 0 })
        ));
    }
    Text::joined(lines, "\n")
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Opening => "opening",
        Stage::Midgame => "midgame",
        Stage::Ending => "ending",
    }
}

fn stages(survey: &Survey) -> Text {
    let mut played = Vec::from_iter(survey.stages.iter().filter(|stage| stage.games > 0));
    if played.is_empty() {
        return Text::EMPTY;
    }
    let each = played.iter().map(|own: &&StageLoss| {
        let sureness = if own.stage == Stage::Ending { "exactly" } else { "about" };
        format!("{sureness} {:.1} in the {}", own.discs_a_game(), stage_name(own.stage))
    });
    let mut text = text!("Discs lost in a game: {}.", and(each));
    played.sort_by(|a, b| b.discs_a_game().total_cmp(&a.discs_a_game()));
    if let [worst, next, ..] = played[..]
        && worst.games >= FEWEST_GAMES
        && worst.discs_a_game() > CLEAR_LEAD * next.discs_a_game()
    {
        text.push(&text!(" The {} costs the most.", stage_name(worst.stage)));
    }
    text
}

fn wins_thrown(survey: &Survey) -> Text {
    let cases = &survey.wins_thrown;
    if cases.is_empty() && survey.examined == 0 {
        return Text::EMPTY;
    }
    if cases.is_empty() {
        let games = counted(survey.examined, "game");
        return text!("No proved win was thrown away in the {games} analysed.", games);
    }
    let row = |case: &Case| {
        text!(
            "    {}: best play would have won by {}.",
            whereabouts(case).capitalised(),
            case.slip.score + case.slip.loss
        )
    };
    let rest = cases.len().saturating_sub(WINS_LISTED);
    let more = (rest > 0).then(|| text!("    And {rest} more.", rest));
    let rows = cases.iter().take(WINS_LISTED).map(row).chain(more);
    text!("Proved wins that were thrown away: {}.\n{}", cases.len(), Text::joined(rows, "\n"))
}

fn openings(survey: &Survey) -> Text {
    let row = |OpeningResults { name, side, results }: &OpeningResults| {
        text!(
            "    {} as {side}: {}.",
            name.unwrap_or("No named opening"),
            record_and_share(*results),
            side
        )
    };
    let rest = survey.openings.iter().skip(OPENINGS_LISTED).map(|row| row.results.games).sum();
    let more = (rest > 0).then(|| text!("    And {} in other openings.", counted(rest, "game")));
    text!(
        "By opening:\n{}",
        Text::joined(survey.openings.iter().take(OPENINGS_LISTED).map(row).chain(more), "\n")
    )
}
