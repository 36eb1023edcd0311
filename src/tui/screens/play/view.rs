//! Draws a game being played.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Play, Tip, result};
use crate::coach::Grade;
use crate::games::Outcome;
use crate::games::words::capitalised;
use crate::play::each;
use crate::store::Switch;
use crate::tui::boards::{self, Board, Extras, Marks, Stage};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::session::Session;
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::{self, NOTICE_INDENT, THINKING};

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
    let (round, coach) = (&play.round, session.config.is_on(Switch::Coach));
    let (game, over) = (&round.game, play.is_over());
    let level = round.level().map_or(String::new(), |level| format!(" · Level {}", level.number()));
    let title = format!("{}{level}", game.kind().title());
    let badges = [
        (round.daily.is_some(), "daily"),
        (round.campaign.is_some(), "campaign"),
        (round.practice.is_some(), "practice"),
    ];
    let badge: Vec<&str> =
        badges.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
    let stage =
        Stage::draw(canvas, room, game, [&title, &badge.join(" · ")], if coach { 6 } else { 4 })?;

    let marks = Marks {
        cursor: play.aim.cursor.filter(|_| !over),
        best: if let Tip::Given(guess) = play.tip { Some(guess) } else { None },
        entry: (!over).then_some(&play.aim.entry),
        shading: session.config.is_on(Switch::Shading),
        preview: coach,
        editable: !over && round.daily.is_none(),
    };
    boards::draw(game, canvas, &stage, marks);

    let graded = play.review.iter().filter(|_| coach || over).flat_map(|review| &review.turns);
    let grades: Vec<Grade> = graded.map(|turn| turn.grade).collect();
    let extras = Extras { grades: &grades, score: round.score().unwrap_or(0) };
    let mut aside = stage.aside;
    match (stage.has_panel, game.outcome()) {
        (true, Outcome::Unfinished) => {
            if !boards::typing(game).has_own_field() {
                draw_entry(play, canvas, aside.cut_bottom(1), true);
                aside.cut_bottom(1);
            }
            let remarks = remarks(play, coach);
            let needed = height(&remarks, aside.width);
            // At least the usual height, so that the panel holds still as remarks come and go.
            draw_remarks(canvas, aside.cut_bottom(needed.max(if coach { 8 } else { 4 })), &remarks);
            aside.cut_bottom(u16::from(aside.height > 10));
            each!(game, game => game.panel(canvas, aside, extras));
        }
        (false, Outcome::Unfinished) => {
            let mut row = aside.cut_top(1);
            if !boards::typing(game).has_own_field() {
                draw_entry(play, canvas, row.cut_right(12), false);
            }
            canvas.line(row, each!(game, game => game.summary(canvas.theme, extras)));
            draw_remarks(canvas, aside, &remarks(play, coach));
        }
        (true, _) => {
            result::draw_panel(play, session, canvas, &mut aside);
            each!(game, game => game.panel(canvas, aside, extras));
        }
        (false, _) => result::draw_strip(play, session, canvas, aside),
    }
    Ok(stage.window)
}

/// What there is to say now, the most important first.
fn remarks(play: &Play, coach: bool) -> Vec<(Tone, String)> {
    let game = &play.round.game;
    let notice = play.aim.spoiled.clone().map(|reason| (Tone::Hot, reason)).or(play.notice.clone());
    let usual = notice.is_none();
    let mut remarks = vec![notice.unwrap_or_else(|| each!(game, game => game.status()))];
    if coach && usual && game.guess_count() > 0 {
        remarks.push(match play.current_review().and_then(|review| review.turns.last()) {
            Some(turn) if turn.grade.is_perfect() => (turn.grade.into(), turn.sentence.clone()),
            Some(turn) => {
                let word = capitalised(turn.grade.word());
                (turn.grade.into(), format!("{word}: {}", turn.sentence))
            }
            None => (Tone::Calm, THINKING.into()),
        });
    }
    let preview = play.aim.cursor.filter(|_| coach).and_then(|cursor| game.preview(cursor));
    remarks.extend(preview.map(|preview| (Tone::Focus, preview)));
    remarks
}

/// After the first, a remark that cannot be shown whole is left out.
fn draw_remarks(canvas: &mut Canvas, mut area: Rect, remarks: &[(Tone, String)]) {
    let mut spare = area.height.saturating_sub(height(remarks, area.width));
    for (index, remark @ (tone, text)) in remarks.iter().enumerate() {
        if index == 0 || height(std::slice::from_ref(remark), area.width) <= area.height {
            widgets::notice(canvas, &mut area, *tone, text);
        }
        spare -= area.cut_top(spare.min(1)).height;
    }
}

fn height(remarks: &[(Tone, String)], width: u16) -> u16 {
    remarks.iter().map(|(_, text)| wrap(text, width - NOTICE_INDENT).len() as u16).sum()
}

/// What Enter would guess: the text being typed, or else the cursor's place.
fn draw_entry(play: &Play, canvas: &mut Canvas, row: Rect, labelled: bool) {
    let mut line = if labelled { Line::from("Guess ") } else { Line::default().right_aligned() };
    if !play.aim.is_typing() {
        line.extend(play.aim.cursor.map(|cursor| {
            Span::styled(cursor.to_string(), canvas.theme.ink(Tone::Focus).patch(STRONG))
        }));
        let placeholder = boards::typing(&play.round.game).placeholder.filter(|_| labelled);
        canvas.line(row, Line::styled(placeholder.unwrap_or_default(), QUIET).right_aligned());
    } else {
        line.extend(play.aim.entry.spans(canvas.theme));
    }
    canvas.line(row, line);
}
