//! `cargo bench`: times the real binary beside `cat`, a naive solver and a bare loop of runs.

#[path = "../common/mod.rs"]
mod common;
mod naive;

use std::env;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::inputs::{self, Pair};
use common::{GALLOP, Random, compile, gallop, run, scratch, write};

const ROUNDS: usize = 15;
const SLOW_ROUNDS: usize = 3;

fn main() {
    if let [_, mode, problem] = &env::args().collect::<Vec<_>>()[..]
        && mode == "naive"
    {
        return naive::solve(problem);
    }
    let knight = inputs::knight(&random_pairs(10_000_000, 8));
    let ryuma = inputs::ryuma(&random_pairs(5_000_000, 1_000_000_000));
    println!("| work | time | throughput | time ÷ `cat` | naive ÷ gallop |\n|---|--:|--:|--:|--:|");
    solve_row("knight", "10 million pairs", &knight);
    solve_row(
        "knight",
        "the same with tabs and capitals",
        &knight.replace(' ', "\t").to_uppercase(),
    );
    solve_row("knight", "the same with uneven spaces", &uneven(&knight));
    solve_row("ryuma", "5 million cases", &ryuma);
    let table = ryuma.replace(' ', ",");
    solve_row("ryuma", "the same with commas", &table);
    solve_row(
        "ryuma",
        "those rows under a header",
        &format!("row,col\n{table}"),
    );
    solve_row(
        "maze",
        "100,000 pairs",
        &inputs::maze(&random_pairs(100_000, 9)),
    );
    println!(
        "\n| `stress ryuma -- COMMAND` | time to verdict | a bare loop over its 474 runs |\n|---|--:|--:|"
    );
    let folder = scratch("bench");
    let source = write(
        &folder,
        "ryuma.c",
        fs::read("tests/programs/ryuma.c").unwrap(),
    );
    let flags = ["-O2", "-Itests/programs", "-DFAULTS=\"\""];
    verdict_row("C", &[&compile("cc", &flags, &source)]);
    // The interpreter itself, since `python3` may be a version manager's slow script.
    let python = run(
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
        "",
    )
    .answers();
    verdict_row("Python", &[python.trim(), "tests/programs/ryuma.py"]);
}

fn random_pairs(count: usize, side: usize) -> Vec<Pair> {
    let mut random = Random(4);
    let mut point = || (1 + random.below(side) as i64, 1 + random.below(side) as i64);
    (0..count).map(|_| (point(), point())).collect()
}

/// With one to three spaces for each one, so that no layout holds for long.
fn uneven(text: &str) -> String {
    let mut random = Random(5);
    let pieces = text.split_inclusive(' ');
    pieces
        .flat_map(|piece| [piece, random.pick(&["", " ", "  "])])
        .collect()
}

fn solve_row(problem: &str, work: &str, text: &str) {
    let this_program = env::current_exe().unwrap();
    let naive = [this_program.to_str().unwrap(), "naive", problem];
    // Not `answers()`, since a header earns a note on stderr.
    let solved = run(&mut Command::new(GALLOP), text);
    assert_eq!(solved.status, 0, "{}", solved.stderr);
    let answers = solved.stdout;
    assert!(answers == run(Command::new(naive[0]).args(&naive[1..]), text).answers());

    let folder = scratch("bench");
    let input = write(&folder, "input", text);
    // The maze's work is its output, which only a pipe makes anyone copy.
    let piped = problem == "maze";
    let bulk = if piped { &answers } else { text };
    let copied = write(&folder, "copied", bulk);

    let (time, columns) = beside_cat(&[GALLOP], &input, &copied, piped);
    let naive = median((0..SLOW_ROUNDS).map(|_| seconds(&naive, &input, piped)));
    println!("| {problem}, {work} | {columns} | {:.0} |", naive / time);
}

fn verdict_row(language: &str, program: &[&str]) {
    let folder = scratch("bench-suite");
    gallop(
        &["generate", "ryuma", "--out", folder.to_str().unwrap()],
        "",
    );
    let inputs: Vec<_> = (1..=474)
        .map(|number| format!("{}/ryuma-{number:03}.in", folder.display()))
        .collect();
    let stress = [&[GALLOP, "stress", "ryuma", "--"], program].concat();
    let verdict = median((0..SLOW_ROUNDS).map(|_| seconds(&stress, &inputs[0], false)));
    let bare = median((0..SLOW_ROUNDS).map(|_| {
        inputs
            .iter()
            .map(|input| seconds(program, input, false))
            .sum()
    }));
    println!("| a right {language} solution | {verdict:.2} s | {bare:.2} s |");
}

/// The command's time, and three columns that compare it with `cat` of the file `bulk`.
fn beside_cat(command: &[&str], stdin: &str, bulk: &str, piped: bool) -> (f64, String) {
    let pair = |_| {
        (
            seconds(command, stdin, piped),
            seconds(&["cat"], bulk, piped),
        )
    };
    let rounds: Vec<_> = (0..ROUNDS).map(pair).collect();
    let time = median(rounds.iter().map(|(gallop, _)| *gallop));
    let rate = fs::metadata(bulk).unwrap().len() as f64 / time / 1e9;
    let ratio = median(rounds.iter().map(|(gallop, cat)| gallop / cat));
    (
        time,
        format!("{:.0} ms | {rate:.1} GB/s | {ratio:.1}", time * 1e3),
    )
}

fn seconds(command: &[&str], input: &str, piped: bool) -> f64 {
    let input = File::open(input).unwrap();
    let output = if piped { Stdio::piped() } else { Stdio::null() };
    let began = Instant::now();
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .stdin(input)
        .stdout(output)
        .stderr(Stdio::null())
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
