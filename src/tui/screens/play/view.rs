//! Draws a game being played.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::result;
use super::state::Play;
use crate::coach::Grade;
use crate::games::words::capitalised;
use crate::play::{Guess, Kind, Occasion, Round, Settings};
use crate::session::{Session, Switch};
use crate::text;
use crate::tui::boards::{self, Board, Extras, Marks, Stage, Status};
use crate::tui::canvas::{Canvas, Cut, Target, wrap};
use crate::tui::keys::Key;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::{self, NOTICE_INDENT, THINKING};

/// The rows of the strip under a board that has no room for a panel.
const STRIP: u16 = 4;
const STRIP_WITH_COACH: u16 = 6;

/// The rows under the headline of the latest answer. They are kept even when empty, so that
/// the input never moves.
const DETAIL_ROWS: u16 = 2;

/// The rows that the coach keeps at the foot of the panel.
const COACH_ROWS: u16 = 6;

/// The history gives up no more than this to the legend.
const LEAST_HISTORY: u16 = 9;

type Remark = (Tone, String);

/// Which aids are on. An endgame's position is always shown, and never graded.
#[derive(Clone, Copy)]
struct Aids {
    shading: bool,
    grades: bool,
    /// A preview is help, so a daily does without.
    previews: bool,
}

impl Aids {
    fn of(round: &Round, session: &Session) -> Self {
        let is_endgame = round.kind() == Kind::Endgame;
        let grades = session.is_on(Switch::Coach) && !is_endgame;
        Self {
            shading: session.is_on(Switch::Shading) || is_endgame,
            grades,
            previews: grades && round.daily().is_none(),
        }
    }
}

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
    let round = play.round();
    let aids = Aids::of(round, session);
    let board = boards::of(&round.game);
    let strip = if aids.grades { STRIP_WITH_COACH } else { STRIP };
    let stage = Stage::draw(canvas, room, board.as_ref(), &title(round), &badge(round), strip)?;

    let cursor = play.aim.cursor.filter(|_| !round.is_over());
    let tip: Option<Guess> = play.live.tip().map(|tip| tip.guess);
    let split_by = cursor.filter(|_| aids.previews && aids.shading);
    board.draw(
        canvas,
        stage.pane(),
        Marks { cursor, stars: tip.as_slice(), shading: aids.shading, split_by },
    );

    let review = play.live.review_so_far().filter(|_| aids.grades || round.is_over());
    let grades: Vec<Grade> =
        review.iter().flat_map(|review| &review.turns).map(|turn| turn.grade).collect();
    let extras = Extras { grades: &grades, score: round.score() };
    let mut aside = stage.aside;
    match (stage.has_panel, round.is_over()) {
        (true, false) => draw_panel(play, board.as_ref(), canvas, aside, aids, extras),
        (false, false) => draw_strip(play, board.as_ref(), canvas, aside, aids, extras),
        (true, true) => {
            result::draw_panel(play, session, canvas, &mut aside);
            board.history(canvas, aside, extras);
        }
        (false, true) => result::draw_strip(play, session, canvas, aside),
    }
    Ok(stage.window)
}

fn title(round: &Round) -> String {
    let title = round.kind().title();
    match round.settings {
        Settings::Grid(rules) => format!("{title} · Level {}", rules.level().number()),
        Settings::Endgame(level) => format!("Endgame · Level {}", level.number()),
        Settings::NoCompass(_) => format!("{title} · No compass"),
        Settings::Adversary(_) => format!("{title} · Adversary"),
        Settings::HotCold(_) | Settings::HiLo(_) => title.into(),
    }
}

fn badge(round: &Round) -> String {
    let occasion = match round.occasion {
        Occasion::Single => None,
        Occasion::Campaign(_) => Some("campaign"),
        Occasion::Run(_) => Some("run"),
        Occasion::Daily(_) => Some("daily"),
        Occasion::Uncounted => return "does not count".into(),
    };
    let words: Vec<&str> = occasion.into_iter().chain(round.practice.map(|_| "practice")).collect();
    words.join(" · ")
}

/// One order on every board: the latest answer, the input, the history, and the legend.
fn draw_panel(
    play: &Play,
    board: &dyn Board,
    canvas: &mut Canvas,
    mut area: Rect,
    aids: Aids,
    extras: Extras,
) {
    draw_status(canvas, &mut area, &board.status(aids.shading));
    area.cut_top(1);
    draw_input(play, board, canvas, area.cut_top(1));
    area.cut_top(1);

    let notice = notice(play);
    if let Some((tone, text)) = &notice {
        widgets::notice(canvas, &mut area, *tone, text);
        area.cut_top(1);
    } else if aids.grades {
        let remarks = coach_remarks(play, aids);
        let rows = height(&remarks, area.width).max(COACH_ROWS);
        draw_remarks(canvas, area.cut_bottom(rows), &remarks);
    }
    let legend = board.legend(canvas.theme);
    if !legend.is_empty() && area.height > LEAST_HISTORY + legend.len() as u16 {
        let mut rows = area.cut_bottom(legend.len() as u16 + u16::from(aids.grades));
        legend.into_iter().for_each(|line| canvas.line(rows.cut_top(1), line));
        area.cut_bottom(1);
    }
    board.history(canvas, area, extras);
}

fn draw_strip(
    play: &Play,
    board: &dyn Board,
    canvas: &mut Canvas,
    mut area: Rect,
    aids: Aids,
    extras: Extras,
) {
    const INPUT_WIDTH: u16 = 12;
    let mut row = area.cut_top(1);
    let input = Line::from(input_spans(play, canvas)).right_aligned();
    canvas.line(row.cut_right(INPUT_WIDTH.max(input.width() as u16)), input);
    canvas.line(row, board.summary(canvas.theme, extras));
    let Status { tone, headline, detail } = board.status(aids.shading);
    let remarks = match notice(play) {
        Some(notice) => vec![notice],
        None => [vec![(tone, format!("{headline} {detail}"))], coach_remarks(play, aids)].concat(),
    };
    draw_remarks(canvas, area, &remarks);
}

fn draw_status(canvas: &mut Canvas, area: &mut Rect, status: &Status) {
    let row = area.cut_top(1);
    let style = canvas.theme.tile(status.tone).bold();
    canvas.fill(row, " ", style);
    canvas.line(row, Line::styled(status.headline.as_str(), style).centered());
    canvas.paragraph(&mut area.cut_top(DETAIL_ROWS), &status.detail, PLAIN);
}

/// What Enter would guess: the text being typed, or else the cursor's place.
fn draw_input(play: &Play, board: &dyn Board, canvas: &mut Canvas, row: Rect) {
    let mut line = Line::from("Next guess ");
    line.extend(input_spans(play, canvas));
    let placeholder = Line::styled(board.typing().placeholder, QUIET).right_aligned();
    if !play.aim.is_typing() && line.width() + placeholder.width() < row.width.into() {
        canvas.line(row, placeholder);
    }
    canvas.line(row, line);
    canvas.clickable(row, Target::Key(Key::Enter));
}

fn input_spans<'p>(play: &'p Play, canvas: &Canvas) -> Vec<Span<'p>> {
    match play.aim.cursor.filter(|_| !play.aim.is_typing()) {
        Some(cursor) => {
            vec![Span::styled(cursor.to_string(), canvas.theme.ink(Tone::Focus).patch(STRONG))]
        }
        None => play.aim.entry.spans(canvas.theme).to_vec(),
    }
}

/// What must be read before anything else.
fn notice(play: &Play) -> Option<Remark> {
    let is_untouched = play.game().guess_count() == 0 && !play.aim.is_typing();
    let warning = play.round().settings.warning().filter(|_| is_untouched);
    let fault = play.aim.fault.clone().map(|reason| (Tone::Hot, reason));
    fault.or(play.notice.clone()).or(warning.map(|warning| (Tone::Hot, warning)))
}

/// The grade of the last guess, and the preview of the next.
fn coach_remarks(play: &Play, aids: Aids) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if aids.grades && play.game().guess_count() > 0 {
        remarks.push(match play.live.review().and_then(|review| review.turns.last()) {
            Some(turn) if turn.grade.is_perfect() => (turn.grade.into(), turn.sentence()),
            Some(turn) => (
                turn.grade.into(),
                format!("{}: {}", capitalised(turn.grade.word()), turn.sentence()),
            ),
            None => (Tone::Calm, THINKING.into()),
        });
    }
    let cursor = play.aim.cursor.filter(|_| aids.previews);
    remarks.extend(
        cursor
            .and_then(|cursor| text::preview(play.game(), cursor))
            .map(|text| (Tone::Focus, text)),
    );
    remarks
}

/// After the first, a remark that cannot be shown whole is left out.
fn draw_remarks(canvas: &mut Canvas, mut area: Rect, remarks: &[Remark]) {
    let mut spare = area.height.saturating_sub(height(remarks, area.width));
    for (index, remark @ (tone, text)) in remarks.iter().enumerate() {
        if index == 0 || height(std::slice::from_ref(remark), area.width) <= area.height {
            widgets::notice(canvas, &mut area, *tone, text);
        }
        spare -= area.cut_top(spare.min(1)).height;
    }
}

fn height(remarks: &[Remark], width: u16) -> u16 {
    remarks.iter().map(|(_, text)| wrap(text, width - NOTICE_INDENT).len() as u16).sum()
}
