//! `gallop generate`: exact formats, and seeds that never change.

use std::collections::HashSet;
use std::fs;

use crate::common::inputs::{self, Pair};
use crate::common::{fnv1a, gallop, reference, scratch, write};

fn generate(args: &[&str]) -> String {
    gallop(&[&["generate"], args].concat(), "").answers()
}

/// The cases, once they are known to be legal and in the judge's layout.
fn ryuma_cases(text: &str) -> Vec<Pair> {
    let numbers: Vec<i64> = text
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    assert!(
        numbers
            .iter()
            .all(|number| (1..=1_000_000_000).contains(number))
    );
    let cases: Vec<_> = numbers
        .chunks(4)
        .map(|n| ((n[0], n[1]), (n[2], n[3])))
        .collect();
    assert!(inputs::ryuma(&cases) == text);
    cases
}

#[test]
fn all_is_every_pair_in_order() {
    assert!(generate(&["knight", "--all"]) == inputs::knight(&inputs::all_pairs(8)));
    assert!(generate(&["maze", "--all"]) == inputs::maze(&inputs::all_pairs(9)));
}

#[test]
fn all_of_ryuma_runs_smallest_first_from_every_kind_of_start() {
    let cases = ryuma_cases(&generate(&["ryuma", "--all"]));
    assert!(cases.is_sorted_by_key(|((a, b), (c, d))| (a - c).abs() + (b - d).abs()));
    assert_eq!(cases.iter().collect::<HashSet<_>>().len(), cases.len());
    for moves in 1..=3 {
        let starts = cases
            .iter()
            .filter(|&&case| reference::ryuma(case) == moves)
            .map(|case| case.0);
        let kinds = starts
            .filter(|(r, c)| r != c)
            .map(|(r, c)| (reference::colour((r, c)), r < c));
        assert_eq!(kinds.collect::<HashSet<_>>().len(), 4, "{moves}");
    }
}

#[test]
fn random_ryuma_has_all_four_answers_in_plenty() {
    assert_eq!(ryuma_cases(&generate(&["ryuma", "--seed", "1"])).len(), 1);
    let cases = ryuma_cases(&generate(&["ryuma", "--seed", "1", "--count", "2000"]));
    for moves in 0..=3 {
        let share = cases
            .iter()
            .filter(|&&case| reference::ryuma(case) == moves)
            .count();
        assert!((400..600).contains(&share), "{moves}: {share}");
    }
}

/// These are promises: a change here breaks users' scripts.
#[test]
fn seeded_inputs_are_pinned() {
    let seeded = |problem| fnv1a(&generate(&[problem, "--seed=7", "--count=1000"]));
    assert_eq!(
        ["knight", "ryuma", "maze"].map(seeded),
        [
            0x3aa6_e718_17b4_35a6,
            0x9fb9_8812_534f_811a,
            0xc6b3_81af_dc8b_398e
        ]
    );
    assert_eq!(fnv1a(&generate(&["ryuma", "--all"])), 0xc504_73ad_3dc2_6eb6);
}

#[test]
fn without_a_seed_it_reports_the_one_it_picked() {
    for problem in ["knight", "maze"] {
        let run = gallop(&["generate", problem], "");
        let seed = run
            .stderr
            .strip_prefix("gallop: using --seed ")
            .unwrap()
            .trim_end();
        assert_eq!(generate(&[problem, "--seed", seed]), run.stdout);
        assert!(run.stdout.starts_with("10\n") && gallop(&[problem], run.stdout).status == 0);
    }
}

#[test]
fn the_last_value_of_an_option_counts() {
    let twice = generate(&["knight", "--seed=1", "--seed", "2"]);
    assert_eq!(twice, generate(&["knight", "--seed=2"]));
}

#[test]
fn bad_options_are_refused() {
    for (args, cause) in [
        (&["--count", "0"][..], "from 1 to 10^18"),
        (&["--seed", "-1"], "from 0 to 2^64-1"),
        (&["--all", "--seed", "1"], "--all takes no"),
        (&["--out", "folder", "--count", "1"], "--out takes no"),
        (&["--all", "--out", "folder"], "--out takes no --all"),
        (&["--lang", "c"], "unexpected option \"--lang\""),
    ] {
        gallop(&[&["generate", "knight"], args].concat(), "").assert_refused(cause);
    }
}

#[test]
fn long_seeded_inputs_are_pinned_too() {
    let seeded = |(problem, count)| fnv1a(&generate(&[problem, "--seed=7", "--count", count]));
    let digests = [("knight", "600000"), ("ryuma", "60000"), ("maze", "262145")].map(seeded);
    assert_eq!(
        digests,
        [
            0xab56_3fc6_5a3d_b0e1,
            0x5a23_86d9_e040_4334,
            0x0f55_65b6_6b88_70cf
        ]
    );
}

#[test]
fn the_suite_is_written_as_legal_pairs_and_nothing_is_overwritten() {
    // The digests are promises too.
    for (problem, pairs, most_lines, digest) in [
        ("knight", 3, 1 + 4096, 0xb5dd_d2ad_d344_a35e),
        ("ryuma", 474, 2, 0xc504_73ad_3dc2_6eb6),
        ("maze", 84, 1 + 3 * 100, 0xe3ba_3575_5f2c_43c7),
    ] {
        let folder = scratch("generate-out").join("new");
        let out = || {
            gallop(
                &["generate", problem, "--out", folder.to_str().unwrap()],
                "",
            )
        };
        assert_eq!(out().status, 0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * pairs);
        let read = |number, end| {
            fs::read_to_string(folder.join(format!("{problem}-{number:03}.{end}"))).unwrap()
        };
        let inputs: String = (1..=pairs).map(|number| read(number, "in")).collect();
        assert_eq!(fnv1a(&inputs), digest, "{problem}");
        for number in 1..=pairs {
            assert!(read(number, "in").lines().count() <= most_lines);
            assert!(
                crate::common::library(&[problem], read(number, "in").as_bytes()).answers()
                    == read(number, "out")
            );
        }

        fs::remove_dir_all(&folder).unwrap();
        fs::create_dir(&folder).unwrap();
        write(&folder, &format!("{problem}-002.out"), "mine");
        out().assert_refused("exists, so nothing was written");
        assert_eq!(
            (fs::read_dir(&folder).unwrap().count(), &*read(2, "out")),
            (1, "mine")
        );
    }
}

#[test]
#[cfg(unix)]
fn a_link_to_nowhere_is_a_name_taken() {
    let folder = scratch("generate-link");
    std::os::unix::fs::symlink("nowhere", folder.join("knight-002.out")).unwrap();
    let args = ["generate", "knight", "--out", folder.to_str().unwrap()];
    gallop(&args, "").assert_refused("exists, so nothing was written");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
