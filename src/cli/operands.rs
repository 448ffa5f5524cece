//! Tells whether a word on the command line is a problem, a file or part of a case.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::iter;
use std::path::Path;

use super::arguments::Arguments;
use super::spelling::suggestion;
use crate::commands::{Command, Input, Inputs, Streams};
use crate::error::{Error, Result};
use crate::input::{normalized, words};
use crate::output::Output;
use crate::problems::ProblemId;
use crate::text::{quote_argument, shell_word};

pub fn required_problem(args: &mut Arguments) -> Result<ProblemId> {
    let names = problem_names();
    let word = args
        .word()
        .ok_or_else(|| Error::Usage(format!("name a problem: {names}")))?;
    ProblemId::named(word.as_encoded_bytes()).ok_or_else(|| not_a_problem(&word))
}

/// Takes the optional PROBLEM of `check`.
pub fn problem_before_files(args: &mut Arguments) -> Result<Option<ProblemId>> {
    let is_meant_as_problem = |word: &OsString| {
        let is_mistyped = guess(word).is_some() && !exists(word);
        ProblemId::named(word.as_encoded_bytes()).is_some() || is_mistyped
    };
    if !args.words().front().is_some_and(is_meant_as_problem) {
        return Ok(None);
    }
    required_problem(args).map(Some)
}

/// Takes `[PROBLEM] [FILE... | CASE...]`. A message may show the `command`.
pub fn inputs(args: &mut Arguments, command: &str) -> Result<Inputs> {
    let mut words: Vec<_> = iter::from_fn(|| args.word()).collect();
    let problem = words
        .first()
        .and_then(|word| ProblemId::named(word.as_encoded_bytes()));
    words.drain(..usize::from(problem.is_some()));
    let is_file = |word: &OsString| exists(word) && !Path::new(word).is_dir();
    let list = match as_line(&words, problem) {
        Some(line) if !words.iter().all(is_file) => vec![Input::Line(line)],
        Some(line) if reads_as_cases(&line, problem) => return Err(both(&words, &line, command)),
        _ if words.is_empty() => vec![Input::File("-".into())],
        _ if problem.is_none() && !exists(&words[0]) => return Err(neither(&words[0])),
        _ => words.into_iter().map(Input::File).collect(),
    };
    Ok(Inputs {
        problem,
        names_files: list.len() > 1,
        list,
    })
}

/// The arguments as one line of input, if they look like one. It never looks at the folder.
fn as_line(args: &[OsString], problem: Option<ProblemId>) -> Option<String> {
    if args.iter().any(|arg| arg == "-" || looks_like_a_path(arg)) {
        return None;
    }
    let line = normalized(args.join(OsStr::new(" ")).as_encoded_bytes());
    let mut are_squares = words(&line).map(|(_, word)| ProblemId::shown_by(word).is_some());
    let is_data = match (args.len(), problem) {
        (1, _) => ProblemId::all().any(|problem| (problem.profile().find_case)(&line).is_some()),
        (_, Some(_)) => are_squares.any(|is_square| is_square),
        (_, None) => are_squares.next()?,
    };
    let restore = problem.map_or(str::to_owned as fn(&str) -> String, |problem| {
        problem.profile().from_arguments
    });
    is_data.then(|| restore(&String::from_utf8_lossy(&line)))
}

/// Solves the line for nobody, to see whether all of it is cases.
fn reads_as_cases(line: &str, problem: Option<ProblemId>) -> bool {
    let inputs = Inputs {
        problem,
        list: vec![Input::Line(line.into())],
        names_files: false,
    };
    let mut answers = io::sink();
    let mut streams = Streams {
        stdin: None,
        output: &Output::new(&mut answers),
        stderr: &mut io::sink(),
    };
    Command::Solve(inputs).execute(&mut streams).is_ok()
}

/// A file that cannot be looked at counts too, so that the reason is reported.
pub fn exists(path: &OsStr) -> bool {
    let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::InvalidFilename);
    path == "-" || !fs::metadata(path).is_err_and(|cause| is_absent(cause.kind()))
}

fn looks_like_a_path(word: &OsStr) -> bool {
    let mut pairs = word.as_encoded_bytes().windows(2);
    pairs.any(|pair| matches!(pair, [b'/' | b'\\', _] | [b'.', b'a'..=b'z' | b'A'..=b'Z']))
}

fn problem_names() -> String {
    ProblemId::choices(|problem| problem.to_string())
}

fn guess(word: &OsStr) -> Option<String> {
    let names = ProblemId::all().flat_map(|problem| problem.profile().names);
    suggestion(word, names.copied()).filter(|_| !looks_like_a_path(word))
}

fn not_a_problem(word: &OsStr) -> Error {
    let name = quote_argument(word);
    let guess = guess(word).unwrap_or_default();
    Error::Usage(format!(
        "{name} is not a problem ({}){guess}",
        problem_names()
    ))
}

fn both(words: &[OsString], line: &str, command: &str) -> Error {
    let as_path = |word| shell_word(Path::new(".").join(word).as_os_str());
    let paths: Vec<_> = words.iter().map(as_path).collect();
    let (paths, line) = (paths.join(" "), shell_word(line.trim().as_ref()));
    Error::Other(format!(
        "the arguments read as cases, and each is also a file; \
         write `{command} {paths}` for the files, or `echo {line} | {command}` for the cases"
    ))
}

fn neither(word: &OsStr) -> Error {
    let reason = fs::metadata(word).err().map(|cause| format!(": {cause}"));
    let name = quote_argument(word);
    let end = guess(word).or(reason).unwrap_or_default();
    Error::Usage(format!(
        "{name} is neither a problem ({}) nor a file{end}",
        problem_names()
    ))
}
