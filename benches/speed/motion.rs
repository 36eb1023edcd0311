//! What motion costs: the time to an answer, the time of each frame, and the bytes that are sent.

use std::time::{Duration, Instant};

use crate::measure::{FRAME, Targets, median, milliseconds};
use crate::screen::launch;
use crate::support::home::{BINARY, Home};
use crate::support::pty::Pty;

const RUNS: usize = 5;
/// How long the program sleeps between the frames of a motion.
const PAUSE: Duration = Duration::from_millis(33);
/// Output with a longer silence in it is two frames.
const WITHIN_FRAME: Duration = Duration::from_millis(10);
/// A motion has ended once there has been no frame for this long.
const REST: Duration = Duration::from_millis(150);

/// A name, a command line, the keys that lead up to the moment, and the key that starts it.
/// With no such key, the moment is the launch.
#[rustfmt::skip]
const MOMENTS: [(&str, &str, &str, &str); 13] = [
    ("launch", "--seed 42", "", ""),
    ("picking a level", "--seed 42", "\r", "l"),
    ("a miss on 7x7", "grid --level 3 --seed 42", "A1", "\r"),
    ("a find on 3x3", "grid --level 1 --seed 42", "B2\rA1\rC3", "\r"),
    ("Hot and Cold", "hotcold --seed 42", "10 10", "\r"),
    ("Hot and Cold, 1000x1000", "hotcold --max 1000 --seed 42", "500 500", "\r"),
    ("Hot and Cold, no compass", "hotcold --no-compass --seed 42", "6 6", "\r"),
    ("Higher or Lower", "hilo --seed 42", "50", "\r"),
    ("an endgame", "endgame --level 6 --seed 42", "6 6", "\r"),
    ("a perfect ending", "hilo --secret 50", "50", "\r"),
    ("an ending of Hot and Cold", "hotcold --secret 10,10", "10 10", "\r"),
    ("an ending on the grid", "grid --level 1 --seed 42", "B2\rA1\rA3", "\r"),
    ("the finale", "hotcold --max 1", "1 1\r", "q"),
];

/// One showing of a moment.
struct Film {
    /// From the key to the end of the first frame, in milliseconds.
    answer: f64,
    /// The longest that a later frame took, with the pause before it taken off.
    slowest_frame: f64,
    kilobytes_a_second: f64,
}

pub fn run(targets: &mut Targets) {
    let headings =
        ["answer ms", "KB a second", "200x60 frame ms"].map(|name| format!("{name:>17}"));
    println!("\n{:<32}{}", format!("Motion, median of {RUNS}"), headings.concat());
    let mut worst = [0.0_f64; 3];
    for moment @ (name, ..) in MOMENTS {
        let [usual, large] =
            [(80, 24), (200, 60)].map(|size| [(); RUNS].map(|()| film(moment, size)));
        let of =
            |films: &[Film], figure: fn(&Film) -> f64| median(films.iter().map(figure).collect());
        let figures = [
            of(&usual, |film| film.answer),
            of(&usual, |film| film.kilobytes_a_second),
            of(&large, |film| film.slowest_frame),
        ];
        println!("  {name:<30}{}", figures.map(|figure| format!("{figure:>17.1}")).concat());
        worst = std::array::from_fn(|index| worst[index].max(figures[index]));
    }
    let [answer, kilobytes, frame] = worst;
    targets.check("the answer to a guess within 17 ms", answer < FRAME);
    targets.check("under 100 KB a second of motion at 80x24", kilobytes < 100.0);
    targets.check("no frame of a motion over 17 ms at 200x60", frame < FRAME);
}

fn film((name, arguments, lead, key): (&str, &str, &str, &str), size: (u16, u16)) -> Film {
    let home = Home::new();
    let words: Vec<String> =
        [BINARY].into_iter().chain(arguments.split(' ')).map(String::from).collect();
    let (mut pty, first_frame) = launch(&home, &words, size);
    if !key.is_empty() {
        pty.send(lead);
        frames(&mut pty);
    }
    let start = Instant::now();
    pty.send(key);
    let (ends, bytes) = frames(&mut pty);
    assert!(ends.len() > 3, "{name} did not move");
    let gaps = ends.windows(2).map(|pair| (pair[1] - pair[0]).saturating_sub(PAUSE));
    Film {
        answer: if key.is_empty() { first_frame } else { milliseconds(ends[0] - start) },
        slowest_frame: milliseconds(gaps.max().unwrap()),
        kilobytes_a_second: bytes as f64 / milliseconds(ends[ends.len() - 1] - start),
    }
}

/// Reads until the program is at rest. Gives the end of each frame, and the bytes of them all.
fn frames(pty: &mut Pty) -> (Vec<Instant>, usize) {
    let mut ends: Vec<Instant> = Vec::new();
    let mut bytes = 0;
    while let Some(output) = pty.read(REST) {
        bytes += output.len();
        ends.pop_if(|end| end.elapsed() < WITHIN_FRAME);
        ends.push(Instant::now());
    }
    (ends, bytes)
}
