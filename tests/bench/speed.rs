//! `cargo bench`: times the real binary beside `cat` and a naive solver, on seeded inputs.

#[path = "../common/mod.rs"]
mod common;
mod naive;

use std::env;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::inputs::{self, Pair};
use common::{GALLOP, Random, run, scratch, write};

const ROUNDS: usize = 15;
const NAIVE_ROUNDS: usize = 3;

fn main() {
    if let [_, mode, problem] = &env::args().collect::<Vec<_>>()[..]
        && mode == "naive"
    {
        return naive::solve(problem);
    }
    let knight = inputs::knight(&random_pairs(10_000_000, 8));
    println!(
        "| input | gallop | throughput | time ÷ `cat` | naive ÷ gallop |\n|---|--:|--:|--:|--:|"
    );
    row("knight", "10 million pairs", &knight);
    row(
        "knight",
        "the same with CRLF",
        &knight.replace('\n', "\r\n"),
    );
    row(
        "ryuma",
        "5 million cases",
        &inputs::ryuma(&random_pairs(5_000_000, 1_000_000_000)),
    );
    row(
        "maze",
        "all 6,561 pairs",
        &inputs::maze(&inputs::all_pairs(9)),
    );
    row(
        "maze",
        "100,000 pairs",
        &inputs::maze(&random_pairs(100_000, 9)),
    );
}

fn random_pairs(count: usize, side: usize) -> Vec<Pair> {
    let mut random = Random(4);
    let mut point = || (1 + random.below(side) as i64, 1 + random.below(side) as i64);
    (0..count).map(|_| (point(), point())).collect()
}

fn row(problem: &str, work: &str, text: &str) {
    let this_program = env::current_exe().unwrap();
    let naive = [this_program.to_str().unwrap(), "naive", problem];
    let answers = run(&mut Command::new(GALLOP), text).answers();
    assert!(answers == run(Command::new(naive[0]).args(&naive[1..]), text).answers());

    let folder = scratch("bench");
    let input = write(&folder, "input", text);
    // The maze's work is its output, which only a pipe makes anyone copy.
    let piped = problem == "maze";
    let bulk = if piped { &answers } else { text };
    let copied = write(&folder, "copied", bulk);

    let pair = |_| {
        (
            seconds(&[GALLOP], &input, piped),
            seconds(&["cat"], &copied, piped),
        )
    };
    let rounds: Vec<_> = (0..ROUNDS).map(pair).collect();
    let time = median(rounds.iter().map(|(gallop, _)| *gallop));
    println!(
        "| {problem}, {work} | {:.0} ms | {:.1} GB/s | {:.1} | {:.0} |",
        time * 1e3,
        bulk.len() as f64 / time / 1e9,
        median(rounds.iter().map(|(gallop, cat)| gallop / cat)),
        median((0..NAIVE_ROUNDS).map(|_| seconds(&naive, &input, piped))) / time,
    );
    fs::remove_dir_all(folder).unwrap();
}

fn seconds(command: &[&str], input: &str, piped: bool) -> f64 {
    let input = File::open(input).unwrap();
    let output = if piped { Stdio::piped() } else { Stdio::null() };
    let began = Instant::now();
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .stdin(input)
        .stdout(output)
        .spawn()
        .unwrap();
    if let Some(pipe) = child.stdout.take() {
        let drain = Command::new("cat")
            .stdin(pipe)
            .stdout(Stdio::null())
            .status();
        assert!(drain.unwrap().success());
    }
    assert!(child.wait().unwrap().success());
    began.elapsed().as_secs_f64()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
