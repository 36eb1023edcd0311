//! How quickly a full-screen program starts and answers, and what it costs while idle.

use std::fs;
use std::time::{Duration, Instant};

use crate::measure::{Targets, median, milliseconds, peak_megabytes, status_field};
use crate::support::home::{BINARY, Home};
use crate::support::pty::{self, Pty};

const LAUNCHES: usize = 31;
const KEYS: usize = 200;
const IDLE: Duration = Duration::from_secs(2);

/// A frame has ended once its program has been silent for this long.
const SILENCE: Duration = Duration::from_millis(10);

struct Subject {
    name: String,
    words: Vec<String>,
    size: (u16, u16),
}

const HEADINGS: [&str; 6] =
    ["first frame ms", "key to frame ms", "bytes a move", "wake-ups/s", "peak MB", "binary MB"];
type Figures = [f64; HEADINGS.len()];

pub fn run(peers: &[String], targets: &mut Targets) {
    let ours = [
        ("7x7", "grid --level 3 --seed 1", (80, 24)),
        ("hotcold", "hotcold --seed 1", (80, 24)),
        ("hilo", "hilo --seed 1", (80, 24)),
        ("endgame", "endgame --level 6 --seed 1", (80, 24)),
        ("7x7 at 200x60", "grid --level 3 --seed 1", (200, 60)),
    ];
    let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
    let mut subjects: Vec<Subject> = (ours.into_iter())
        .map(|(name, line, size)| Subject {
            name: format!("zeroin {name}"),
            words: [vec![BINARY.into()], words(line)].concat(),
            size,
        })
        .collect();
    subjects.extend(peers.iter().map(|line| {
        let name = line.split_whitespace().next().and_then(|program| program.rsplit('/').next());
        Subject {
            name: name.expect("a peer needs a command").into(),
            words: words(line),
            size: (80, 24),
        }
    }));

    let figures = measure(&subjects);
    println!("{:<24}{}", "Full screen", HEADINGS.map(|heading| format!("{heading:>17}")).concat());
    let row = |name: &str, values: Figures| {
        let cell = |value: f64| {
            if value.is_finite() { format!("{value:>17.2}") } else { format!("{:>17}", "-") }
        };
        println!("  {name:<22}{}", values.map(cell).concat());
    };
    subjects.iter().zip(&figures).for_each(|(subject, &values)| row(&subject.name, values));

    let [first_frame, key, .., binary] = figures[0];
    for (peer, theirs) in subjects.iter().zip(&figures).skip(ours.len()) {
        row(
            &format!("7x7 / {}", peer.name),
            std::array::from_fn(|index| figures[0][index] / theirs[index]),
        );
        if peer.name == "minesweep" {
            targets.check(
                "7x7: first frame within 1.25 times minesweep's",
                first_frame <= 1.25 * theirs[0],
            );
            targets.check("7x7: an arrow within 1.5 times minesweep's", key <= 1.5 * theirs[1]);
        }
    }
    let ours = &figures[..ours.len()];
    targets.check("no wake-ups at rest", ours.iter().all(|&[.., wake_ups, _, _]| wake_ups == 0.0));
    targets.check("under 12 MB of memory", ours.iter().all(|&[.., memory, _]| memory < 12.0));
    targets.check("binary under 10 MB", binary < 10.0);
}

/// The subjects take turns, so that a busy moment on the machine falls on all alike.
fn measure(subjects: &[Subject]) -> Vec<Figures> {
    let homes: Vec<Home> = subjects.iter().map(|_| Home::new()).collect();
    let launch = |index: usize| launch(&homes[index], &subjects[index].words, subjects[index].size);
    let mut launches = vec![Vec::new(); subjects.len()];
    for _ in 0..LAUNCHES {
        launches.iter_mut().enumerate().for_each(|(index, times)| times.push(launch(index).1));
    }

    let mut running: Vec<Pty> = (0..subjects.len()).map(|index| launch(index).0).collect();
    let mut moves = vec![(Vec::new(), Vec::new()); subjects.len()];
    // Right and left in turn, by the letters, which need no knowledge of the keypad's mode.
    for key in ["l", "h"].into_iter().cycle().take(KEYS) {
        for (pty, (times, sizes)) in running.iter_mut().zip(&mut moves) {
            while pty.read(Duration::ZERO).is_some() {}
            let start = Instant::now();
            pty.send(key);
            let (time, bytes) = frame(pty, start);
            times.push(time);
            sizes.push(bytes as f64);
        }
    }

    // Rest is measured after a guess, once its motion has ended.
    for (pty, subject) in running.iter_mut().zip(subjects) {
        if subject.words[0] == BINARY {
            pty.send("\r");
            while pty.read(IDLE / 8).is_some() {}
        }
    }
    let before: Vec<f64> = running.iter().map(switches).collect();
    std::thread::sleep(IDLE);
    let rows = running.iter().zip(launches).zip(moves).zip(before);
    rows.map(|(((pty, launches), (times, sizes)), before)| {
        let wake_ups = (switches(pty) - before) / IDLE.as_secs_f64();
        let binary = fs::metadata(format!("/proc/{}/exe", pty.pid())).unwrap().len() as f64 / 1e6;
        [
            median(launches),
            median(times),
            median(sizes),
            wake_ups,
            peak_megabytes(pty.pid()).unwrap(),
            binary,
        ]
    })
    .collect()
}

/// zeroin at 80x24, once it has drawn its first frame.
pub fn open(home: &Home, arguments: &str) -> Pty {
    let words: Vec<String> =
        [BINARY].into_iter().chain(arguments.split(' ')).map(String::from).collect();
    launch(home, &words, (80, 24)).0
}

/// A running program, and the milliseconds from before its launch to its first frame's end.
pub fn launch(home: &Home, words: &[String], (columns, rows): (u16, u16)) -> (Pty, f64) {
    let pair = pty::open(pty::size(columns, rows));
    let command = pty::command(home, words.iter().map(String::as_str));
    let start = Instant::now();
    let mut pty = Pty::spawn(pair, command);
    let (time, _) = frame(&mut pty, start);
    (pty, time)
}

/// The milliseconds from `start` to the last byte of the next frame, and the frame's size.
pub fn frame(pty: &mut Pty, start: Instant) -> (f64, usize) {
    let mut bytes = pty.read(Duration::from_secs(5)).expect("the program drew nothing").len();
    let mut end = start.elapsed();
    while let Some(more) = pty.read(SILENCE) {
        (end, bytes) = (start.elapsed(), bytes + more.len());
    }
    (milliseconds(end), bytes)
}

/// How often any of the program's threads has been taken off a processor.
fn switches(pty: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
    let counts = threads.flat_map(|thread| {
        let status = thread.unwrap().path().join("status");
        ["voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:"]
            .map(|name| status_field(status.to_str().unwrap(), name).unwrap())
    });
    counts.sum()
}
