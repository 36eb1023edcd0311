use std::fs;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::*;
use crate::coach::Coach;
use crate::games::{Move, Seed};
use crate::play::{Dealer, HistoryEntry, Kind, Practice, Reviewer, Round, Setup};

const HISTORY_V1: &str = include_str!("../../tests/fixtures/v1/data/zeroin/history.jsonl");
const HISTORY_V2: &str = include_str!("../../tests/fixtures/v2/data/zeroin/history.jsonl");
const HISTORY_V3: &str = include_str!("../../tests/fixtures/v3/data/zeroin/history.jsonl");
const CONFIG_V1: &str = include_str!("../../tests/fixtures/v1/config/zeroin/config.toml");

fn scratch() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::within(folder.path(), folder.path(), true);
    fs::create_dir_all(store.saves_path().unwrap()).unwrap();
    (folder, store)
}

fn fixture(version: u32) -> Store {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}"));
    Store::within(&root.join("data"), &root.join("config"), false)
}

fn finished(kind: Kind, seed: u64) -> HistoryEntry {
    let mut round = Dealer::random(seed).deal(Setup::standard(kind)).unwrap();
    round.game.solve(&mut Coach::default()).unwrap();
    let (par, skill) =
        round.measures_against_adversary().map_or((3.5, 90), |sure| (sure.par, sure.skill));
    HistoryEntry { round, time: "2026-12-25T10:00:00Z".parse().unwrap(), par, skill }
}

#[test]
fn a_game_comes_back_as_it_went_in() {
    let (folder, store) = scratch();
    for kind in Kind::ALL {
        let mut game = finished(kind, 7);
        let place = store.append(&game).unwrap().unwrap();
        assert_eq!(store.past_game(place).unwrap(), game);

        game.round.game = game.round.game.rewound(game.round.game.guess_count() - 1);
        let slot = Slot::of(&game.round);
        store.save(slot, Some(&game.round)).unwrap();
        let another_copy = Store::within(folder.path(), folder.path(), true);
        assert_eq!(another_copy.saved(slot).unwrap(), Some(game.round));
        store.save(slot, None).unwrap();
    }
    assert_eq!(fs::read_dir(store.saves_path().unwrap()).unwrap().count(), 0);
}

/// All that a round is, in the words of the command line and of the files.
fn facts(round: &Round) -> String {
    let guesses: Vec<String> = round.game.guesses().into_iter().map(Move::typed).collect();
    let practice = match round.practice {
        None => "counts",
        Some(Practice::Tip) => "tip",
        Some(Practice::Secret) => "secret",
        Some(Practice::Seed) => "seed",
        Some(Practice::Piped) => "piped",
    };
    let or_dash = |value: Option<String>| value.unwrap_or("-".into());
    [
        round.setup().command(),
        or_dash(round.seed.map(|seed| seed.to_string())),
        guesses.join(" "),
        round.outcome().word().into(),
        or_dash(round.score().map(|score| score.to_string())),
        practice.into(),
        or_dash(round.daily().map(|date| date.to_string())),
    ]
    .join(" | ")
}

#[test]
fn a_version_1_history_opens_whole() {
    let store = fixture(1);
    let (lifetime, trouble) = store.lifetime();
    assert!(trouble.is_none());
    let games = lifetime.games.iter().map(|game| store.past_game(game.place).unwrap().round);
    assert_eq!(
        games.map(|round| facts(&round)).collect::<Vec<_>>(),
        [
            "zeroin hotcold --max 20 | 42 | 5,7 18,5 15,2 12,3 11,4 | won | - | seed | -",
            "zeroin hilo --min -5 --max -4 --attempts 2 | 279934982391894 | -5 -4 | won | 1 | counts | -",
            "zeroin hilo --min 1 --max 100 --attempts 2 | - | 50 60 | lost | 0 | secret | -",
            "zeroin hotcold --max 1 | 197759736255083 | 1,1 | won | - | counts | -",
            "zeroin hotcold --max 20 | 94856630648042 | 10,10 13,7 13,6 | won | - | tip | 2026-12-25",
            "zeroin grid --level campaign --targets 1 | 235417380440339 | A1 B3 | won | 3 | tip | -",
        ]
    );
}

#[test]
fn version_1_saved_games_open_whole() {
    let store = fixture(1);
    let mut slots = store.slots();
    slots.sort();
    let saves = slots.into_iter().map(|slot| facts(&store.saved(slot).unwrap().unwrap()));
    assert_eq!(
        saves.collect::<Vec<_>>(),
        [
            "zeroin grid --level campaign --targets 1 | 235417380440339 | A1 | unfinished | 3 | counts | -",
            "zeroin hotcold --max 50 | 137299736412249 | 1,1 | unfinished | - | counts | -",
            "zeroin hilo --min -50 --max 50 --attempts 7 | 67810253588065 | 50 | unfinished | 0 | counts | -",
            "zeroin hotcold --max 20 | 94856630648042 | 10,10 13,7 13,6 | won | - | tip | 2026-12-25",
            "zeroin hilo --min 1 --max 100 --attempts 10 | 44154434901070 | 1 | unfinished | 0 | counts | 2026-12-25",
        ]
    );
}

#[test]
fn version_1_games_have_the_ids_that_the_second_release_gave_them() {
    let id = |kind| fixture(1).saved(Slot::Game(kind)).unwrap().unwrap().id.0;
    let ids = [1_412_504_282_642_034, 823_798_418_473_495, 406_861_521_528_388];
    assert_eq!(Kind::CLASSIC.map(id), ids);
}

#[test]
fn version_2_games_against_the_adversary_get_the_par_that_is_sure() {
    let store = fixture(2);
    let games = store.lifetime().0.games;
    let stored = games.iter().map(|game| store.past_game(game.place).unwrap());
    assert_eq!(
        stored.map(|game| (game.par, game.skill)).collect::<Vec<_>>(),
        [(4.40625, 88), (2.0, 86), (3.0, 100), (4.0, 0), (2.0, 0)]
    );
}

#[test]
fn version_1_settings_open_whole() {
    let (config, troubles) = fixture(1).config(Config::default());
    assert!(troubles.is_empty());
    assert_eq!(config.theme, Theme::Mono);
    let switches = [Switch::Ascii, Switch::Mouse, Switch::Coach, Switch::Shading];
    assert_eq!(switches.map(|switch| config.is_on(switch)), [true; 4]);
    assert_eq!(
        [Kind::Grid, Kind::HotCold, Kind::HiLo].map(|kind| config.last_setup(kind).command()),
        [
            "zeroin grid --level campaign --targets 1",
            "zeroin hotcold --max 50",
            "zeroin hilo --min -50 --max 50 --attempts auto",
        ]
    );
}

/// The history, which must read without trouble, and then the saved games.
fn every_round(store: &Store) -> Vec<Round> {
    let (lifetime, trouble) = store.lifetime();
    assert!(trouble.is_none());
    let games = lifetime.games.iter().map(|game| store.past_game(game.place).unwrap().round);
    let mut slots = store.slots();
    slots.sort();
    let saves = slots.into_iter().map(|slot| store.saved(slot).unwrap().unwrap());
    games.chain(saves).collect()
}

#[test]
fn version_2_files_open_whole() {
    let store = fixture(2);
    let all = every_round(&store).into_iter().map(|round| {
        let run = round.run().map(|run| (run.solved, run.lives));
        format!(
            "{} | {} possible | tips {:?} | run {run:?}",
            facts(&round),
            round.game.possible(),
            round.tips
        )
    });
    insta::assert_snapshot!(all.collect::<Vec<_>>().join("\n"));

    let (config, troubles) = store.config(Config::default());
    assert!(troubles.is_empty() && config.is_on(Switch::Plain));
    assert_eq!(
        [Kind::NoCompass, Kind::Adversary, Kind::Endgame]
            .map(|kind| config.last_setup(kind).command()),
        [
            "zeroin hotcold --no-compass --max 9",
            "zeroin hilo --adversary --min 1 --max 50",
            "zeroin endgame --level 4"
        ]
    );
}

#[test]
fn version_3_files_open_whole() {
    let store = fixture(3);
    let all = every_round(&store).into_iter().map(|round| {
        let dots = round.game.possible();
        format!(
            "{} | {dots} possible | hints {:?} | {:?}",
            facts(&round),
            round.hints,
            round.series
        )
    });
    insta::assert_snapshot!(all.collect::<Vec<_>>().join("\n"));

    let (config, troubles) = store.config(Config::default());
    assert!(troubles.is_empty());
    assert_eq!(
        [Kind::Endgame, Kind::Scattered].map(|kind| config.last_setup(kind).command()),
        ["zeroin endgame --level 7", "zeroin endgame --scattered --level 5"]
    );
}

#[test]
fn version_4_files_open_whole() {
    let store = fixture(4);
    let rounds = every_round(&store);
    let all = rounds.iter().map(|round| format!("{} | {:?}", facts(round), round.series));
    insta::assert_snapshot!(all.collect::<Vec<_>>().join("\n"));
    assert_eq!(rounds[0].sequel().unwrap().id, rounds[1].id);
    assert_eq!(rounds[2].lesson().map(|lesson| lesson.number()), Some(8));
}

#[test]
fn all_versions_share_one_history() {
    let (_folder, store) = scratch();
    fs::write(
        store.history_path().unwrap(),
        [HISTORY_V1, HISTORY_V3, HISTORY_V2, HISTORY_V1].concat(),
    )
    .unwrap();
    let (lifetime, trouble) = store.lifetime();
    assert!(trouble.is_none());
    assert_eq!(lifetime.games.len(), 6 + 3 + 5 + 6);
}

#[test]
fn two_copies_of_a_history_that_are_merged_count_each_game_once() {
    let (_folder, store) = scratch();
    fs::write(store.history_path().unwrap(), HISTORY_V2).unwrap();
    let (mut lifetime, _) = store.lifetime();
    fs::write(store.history_path().unwrap(), HISTORY_V2.repeat(2)).unwrap();
    store.append(&finished(Kind::HiLo, 1)).unwrap();
    assert!(store.extend(&mut lifetime).is_none());
    assert_eq!([lifetime.games.len(), store.lifetime().0.games.len()], [5 + 1; 2]);
}

#[test]
fn a_read_of_the_history_that_fails_is_tried_again() {
    let (_folder, store) = scratch();
    let path = store.history_path().unwrap();
    // A folder opens and has a length, but cannot be read.
    fs::create_dir_all(path.join("inside")).unwrap();
    let (mut lifetime, trouble) = store.lifetime();
    assert!(matches!(trouble, Some(Trouble::Read { .. })));
    fs::remove_dir_all(&path).unwrap();
    fs::write(&path, HISTORY_V1.repeat(10)).unwrap();
    assert!(store.extend(&mut lifetime).is_none());
    assert_eq!(lifetime.games.len(), 60);
}

#[test]
fn a_read_of_the_history_never_waits_for_a_writer_that_is_stuck() {
    let (_folder, store) = scratch();
    store.append(&finished(Kind::HiLo, 1)).unwrap();
    let lock = fs::File::open(store.history_path().unwrap().with_extension("lock")).unwrap();
    lock.lock().unwrap();
    let (lifetime, trouble) = store.lifetime();
    assert!(lifetime.games.len() == 1 && trouble.is_none());
}

#[test]
fn bad_lines_are_skipped_counted_and_left_in_place() {
    let good = HISTORY_V1.lines().next().unwrap();
    for (bad, reason) in [
        (&good[..40], "it is cut short"),
        (&good.replace("\"version\":1", "\"version\":5"), "it is from a newer zeroin (format 5)"),
        ("{\"version\":7,\"game\":\"chess\"}", "it is from a newer zeroin (format 7)"),
        (&good.replace("\"won\"", "\"lost\""), "its guesses do not lead to its result"),
        (&"\x1b[2J".repeat(400_000), "it is not a record of a game"),
    ] {
        let (_folder, store) = scratch();
        let before = format!("\u{feff}{good}\r\n\n{bad}\n{good}\n{bad}");
        fs::write(store.history_path().unwrap(), &before).unwrap();
        let game = finished(Kind::HiLo, 1);
        let place = store.append(&game).unwrap().unwrap();

        let (lifetime, trouble) = store.lifetime();
        let warning = trouble.unwrap().to_string();
        assert!(
            warning.starts_with("Skipped 2 lines")
                && warning.contains(&format!("line 3: {reason}.")),
            "{warning}"
        );
        assert_eq!((lifetime.games.len(), lifetime.games[2].place), (3, place));
        assert_eq!(store.past_game(place).unwrap(), game);
        assert!(fs::read_to_string(store.history_path().unwrap()).unwrap().starts_with(&before));
    }
}

#[test]
fn an_unreadable_save_is_kept_aside() {
    let (_folder, store) = scratch();
    let folder = store.saves_path().unwrap();
    let slot = Slot::Game(Kind::HiLo);
    for (copy, text) in [(1, "{\"version\":5}"), (2, "junk")] {
        fs::write(folder.join("hilo.json"), text).unwrap();
        assert!(matches!(store.saved(slot), Err(Trouble::Save { .. })));
        store.save(slot, None).unwrap();
        assert_eq!(
            fs::read_to_string(folder.join(format!("hilo.unreadable-{copy}"))).unwrap(),
            text
        );
    }
}

#[cfg(windows)]
#[test]
fn the_advice_for_a_save_that_is_open_elsewhere_is_to_close_it() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_NOTHING: u32 = 0;
    const SHARE_READING: u32 = 1;

    let (_folder, store) = scratch();
    let round = Dealer::random(1).deal(Setup::standard(Kind::HiLo)).unwrap();
    let slot = Slot::of(&round);
    store.save(slot, Some(&round)).unwrap();
    let path = store.saves_path().unwrap().join("hilo.json");
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let _open = fs::File::options().read(true).share_mode(sharing).open(&path).unwrap();
        let saving = store.save(slot, Some(&round)).unwrap_err();
        for trouble in store.saved(slot).err().into_iter().chain([saving]) {
            assert!(trouble.to_string().contains("program that has it open"), "{trouble}");
        }
    }
    assert_eq!(store.saved(slot).unwrap(), Some(round));
}

/// `FUZZ_SCALE=100` runs it a hundred times as long.
#[test]
fn mangled_files_and_guesses_never_panic() {
    let scale: usize = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let scraps = [
        "",
        "0",
        "1",
        "9",
        "-",
        ",",
        "\"",
        "[",
        "]",
        "99999999999999999999",
        "é",
        "\n",
        " ",
        "_",
        "null",
        "=",
        ".",
    ];
    let samples: Vec<&str> = HISTORY_V1
        .lines()
        .chain(HISTORY_V2.lines())
        .chain([CONFIG_V1, "(1,000, 7)", "b 3", "\u{2212}1_000"])
        .collect();
    let games = Kind::ALL.map(|kind| finished(kind, 1).round.game);
    let (_folder, store) = scratch();
    let mut rng = Seed(11).stream(0);
    let mut reviewer = Reviewer::default();
    let mut accepted = 0;
    for _ in 0..20_000 * scale {
        let sample = *samples.choose(&mut rng).unwrap();
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = (start + rng.random_range(0..3)).min(bytes.len());
            bytes.splice(start..end, scraps.choose(&mut rng).unwrap().bytes());
        }
        let text = String::from_utf8_lossy(&bytes);
        if sample == CONFIG_V1 {
            fs::write(store.config_path().unwrap(), &bytes).unwrap();
            accepted += usize::from(store.config(Config::default()).1.is_empty());
        } else if let Ok(round) = record::read_round(&bytes) {
            let _ = (record::read_entry(&bytes), round.sequel());
            assert_eq!(reviewer.review(&round).turns.len(), round.game.guess_count());
            accepted += 1;
        }
        for refusal in games.iter().filter_map(|game| game.read(&text).err()) {
            assert!(!refusal.to_string().contains(char::is_control));
        }
    }
    assert!(accepted > 100, "only {accepted} mangled files got past the first checks");
}
