//! The judge's guesses against a host. They find the secret, and test the rules on the way.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::turn::Turn;
use crate::games::hilo;
use crate::games::hotcold::Point;
use crate::judge::trial::Trial;
use crate::play::{Answer, AnyRules, Clue, Guess};

/// Steps from the secret: on each axis, and just inside and outside the hot and the warm zone.
const PROBES: [(i16, i16); 9] =
    [(1, 0), (0, 1), (1, 1), (2, 0), (0, 5), (3, 4), (5, 1), (4, 4), (6, 0)];

/// Once no secret fits, the first guess is made this many times in all, to see if its hint changes.
const ASKINGS: usize = 5;

/// The judge looks for a limit of up to this many guesses.
pub const LONGEST_LIMIT: usize = 20;

/// The values that a number may have, or those of x and those of y.
pub type Spans = Vec<RangeInclusive<i64>>;

/// How to search in one game.
pub struct Search {
    /// A number that differs from game to game, so that the guesses do.
    pub variant: usize,
    /// Where to look first.
    pub lead: Option<Spans>,
    /// The number of guesses after which the host is known to end a game.
    pub limit: Option<usize>,
    /// The judge stalls so as to win with this guess, counted from 1, and no sooner.
    pub win_at: Option<usize>,
}

impl Search {
    /// With `stalls`, a game is drawn out to the last guess that the `limit` allows. If no limit is
    /// known, every other game is drawn out for long enough to find one.
    pub fn new(variant: usize, lead: Option<Spans>, limit: Option<usize>, stalls: bool) -> Self {
        // The first game is never drawn out, since the program's habits are learnt from it.
        let is_drawn_out = stalls && variant > 0 && (limit.is_some() || variant.is_multiple_of(2));
        let win_at = is_drawn_out.then_some(limit.unwrap_or(LONGEST_LIMIT + 1));
        Self { variant, lead, limit, win_at }
    }
}

/// What the hints say of a number, or of a point's x or y.
pub struct Axis {
    range: RangeInclusive<i64>,
    /// Each guess, and how the secret compares with it.
    pub hints: Vec<(i64, Ordering)>,
}

impl Axis {
    /// The one axis of a number, or the two of a point.
    pub fn all(trial: &Trial, turns: &[Turn]) -> Vec<Self> {
        let hint = |turn: &Turn, axis: usize| {
            let side = match turn.answer {
                Answer::Found => Ordering::Equal,
                Answer::Miss(Clue::Side(hilo::Clue::Higher)) => Ordering::Greater,
                Answer::Miss(Clue::Side(hilo::Clue::Lower)) => Ordering::Less,
                Answer::Miss(Clue::Bearing(clue)) => [clue.east, clue.north][axis].cmp(&0),
                Answer::Miss(_) => return None,
            };
            Some((coordinates(turn.guess)[axis], side))
        };
        let axis = |axis| Self {
            range: trial.range(),
            hints: turns.iter().filter_map(|turn| hint(turn, axis)).collect(),
        };
        (0..if trial.is_hilo() { 1 } else { 2 }).map(axis).collect()
    }

    /// The values that fit the hints.
    pub fn span(&self) -> RangeInclusive<i64> {
        self.span_of(self.hints.iter().copied())
    }

    /// The values that would fit if each hint were the wrong way round.
    pub fn swapped_span(&self) -> RangeInclusive<i64> {
        self.span_of(self.hints.iter().map(|&(guess, side)| (guess, side.reverse())))
    }

    pub fn span_of(&self, hints: impl Iterator<Item = (i64, Ordering)>) -> RangeInclusive<i64> {
        let (low, high) =
            hints.fold(self.range.clone().into_inner(), |(low, high), hint| match hint {
                (guess, Ordering::Greater) => (low.max(guess + 1), high),
                (guess, Ordering::Less) => (low, high.min(guess - 1)),
                (guess, Ordering::Equal) => (low.max(guess), high.min(guess)),
            });
        low..=high
    }

    /// Where to look next. If no value fits, the hints may be swapped, and a find would prove it.
    fn next_span(&self) -> Option<RangeInclusive<i64>> {
        [self.span(), self.swapped_span()].into_iter().find(|span| !span.is_empty())
    }
}

pub fn coordinates(guess: Guess) -> Vec<i64> {
    match guess {
        Guess::Number(number) => vec![number],
        Guess::Point(Point { x, y }) => vec![x.into(), y.into()],
        Guess::Cell(_) => Vec::new(),
    }
}

/// What fits both `these` and `those`, if anything does.
pub fn overlap(these: &Spans, those: &Spans) -> Option<Spans> {
    let both =
        these.iter().zip(those).map(|(a, b)| *a.start().max(b.start())..=*a.end().min(b.end()));
    both.map(|span| (!span.is_empty()).then_some(span)).collect()
}

/// The next guess, or none once there is no more to learn.
pub fn next_guess(trial: &Trial, search: &Search, turns: &[Turn]) -> Option<Guess> {
    let spans: Option<Spans> = Axis::all(trial, turns).iter().map(Axis::next_span).collect();
    let lead = search.lead.as_ref().zip(spans.as_ref()).and_then(|(lead, it)| overlap(lead, it));
    if let Some(guess) = lead.and_then(|lead| follow(trial, &lead, turns)) {
        return Some(guess);
    }
    let guess = match (trial.settings.rules(), spans.as_deref()) {
        (AnyRules::Heat(_), _) => by_heat(trial, search, turns),
        (_, Some([span])) => Some(Guess::Number(number(trial, search, turns.len(), span))),
        (_, Some([xs, ys])) => Some(by_compass(trial, search, turns, xs, ys).into()),
        _ => None,
    };
    let times_made = |guess: Guess| turns.iter().filter(|turn| turn.guess == guess).count();
    let first =
        || turns.first().map(|turn| turn.guess).filter(|&first| times_made(first) < ASKINGS);
    guess.filter(|&guess| times_made(guess) == 0).or_else(first)
}

/// The middle of a `lead` that is narrower than the board, unless that has been tried.
fn follow(trial: &Trial, lead: &Spans, turns: &[Turn]) -> Option<Guess> {
    let guess = match &lead[..] {
        _ if lead.iter().all(|span| *span == trial.range()) => return None,
        [xs, ys] => Point { x: middle(xs) as i16, y: middle(ys) as i16 }.into(),
        spans => Guess::Number(middle(&spans[0])),
    };
    turns.iter().all(|turn| turn.guess != guess).then_some(guess)
}

/// The next number. Most games halve the `span`, but one in four opens at both ends of the range,
/// and another a third of the way up.
fn number(trial: &Trial, search: &Search, made: usize, span: &RangeInclusive<i64>) -> i64 {
    let (low, high) = trial.range().into_inner();
    let opening = match (search.variant % 4, made) {
        (1, 0) => Some(low),
        (1, 1) => Some(high),
        (3, 0) => Some(low + (high - low) / 3),
        _ => None,
    };
    let guesses =
        [opening, before_the_last(trial, search, made, span), stalling(search, made, span)];
    guesses.into_iter().flatten().find(|guess| span.contains(guess)).unwrap_or(middle(span))
}

/// The last guess but one goes next to an end of the `span`, so that one hint can leave only that
/// end. This tests the ends of the range even when the host allows too few guesses for halving.
fn before_the_last(
    trial: &Trial,
    search: &Search,
    made: usize,
    span: &RangeInclusive<i64>,
) -> Option<i64> {
    search.limit.filter(|&limit| made + 2 == limit)?;
    let has_bottom = span.contains(trial.range().start());
    let has_top = span.contains(trial.range().end());
    if has_top && (!has_bottom || search.variant.is_multiple_of(2)) {
        Some(span.end() - 1)
    } else {
        (has_bottom || search.win_at.is_some()).then_some(span.start() + 1)
    }
}

/// An end of the `span`, if halving would win too soon. It wastes a guess, but unlike a
/// repeated or an impossible number, every host takes it.
fn stalling(search: &Search, made: usize, span: &RangeInclusive<i64>) -> Option<i64> {
    let spare = search.win_at?.checked_sub(made + 1).filter(|&spare| spare > 0)?;
    let left = span.start().abs_diff(*span.end()) + 1;
    let end = if search.variant.is_multiple_of(3) { span.end() } else { span.start() };
    (left <= 2_u64.saturating_pow(spare as u32)).then_some(*end)
}

fn middle(span: &RangeInclusive<i64>) -> i64 {
    (span.start() + span.end()).div_euclid(2)
}

/// Every other game finds x and then y by guessing along the edges. The judge then knows the secret
/// without having won, and can test the temperatures around it.
fn by_compass(
    trial: &Trial,
    search: &Search,
    turns: &[Turn],
    xs: &RangeInclusive<i64>,
    ys: &RangeInclusive<i64>,
) -> Point {
    let point = |x: i64, y: i64| Point { x: x as i16, y: y as i16 };
    let game = search.variant;
    let side = *trial.range().end();
    let edge = if game.is_multiple_of(4) { 1 } else { side };
    let (x, y) = (middle(xs), middle(ys));
    if game % 2 == 1 {
        point(x, y)
    } else if xs.start() < xs.end() {
        point(x, edge)
    } else if ys.start() < ys.end() {
        point(if x == edge { side + 1 - edge } else { edge }, y)
    } else {
        probe(trial, search, turns, point(x, y)).unwrap_or(point(x, y))
    }
}

/// Without a compass, it guesses what fits the hints, passing over any that nothing fits.
fn by_heat(trial: &Trial, search: &Search, turns: &[Turn]) -> Option<Guess> {
    let mut known = trial.blank_game();
    for turn in turns {
        let _ = known.record(turn.guess, turn.answer);
    }
    let mut left = known.secrets();
    left.retain(|&secret| turns.iter().all(|turn| turn.guess != secret));
    match left[..] {
        [Guess::Point(secret)] => {
            Some(probe(trial, search, turns, secret).unwrap_or(secret).into())
        }
        _ => left.get((left.len() / 2 + search.variant) % left.len().max(1)).copied(),
    }
}

/// A miss to make before guessing the known `secret`: the next of the `PROBES` or, to stall, any
/// new point. There is none if the host allows only one more guess.
fn probe(trial: &Trial, search: &Search, turns: &[Turn], secret: Point) -> Option<Point> {
    let (game, number) = (search.variant, turns.len() + 1);
    if search.limit == Some(number) {
        return None;
    }
    let is_on_board =
        |it: &Point| [it.x, it.y].iter().all(|&at| trial.range().contains(&at.into()));
    let on_board = PROBES.into_iter().filter_map(|(x, y)| {
        let quarters =
            [(x, y), (-y, x), (-x, -y), (y, -x)].into_iter().cycle().skip(game / 2).take(4);
        quarters.map(|(x, y)| Point { x: secret.x + x, y: secret.y + y }).find(is_on_board)
    });
    let stalls = search.win_at.is_some_and(|win_at| number < win_at);
    let side = if stalls { *trial.range().end() as i16 } else { 0 };
    let anywhere = (1..=side).flat_map(|y| (1..=side).map(move |x| Point { x, y }));
    let is_new = |point: &Point| turns.iter().all(|turn| turn.guess != (*point).into());
    on_board.chain(anywhere).filter(|&point| point != secret).find(is_new)
}
