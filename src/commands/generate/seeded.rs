//! Prints a seed's cases on several cores, with the bytes that one core would give.
//!
//! A case uses up an unknown amount of random numbers, so a thread that starts further along the
//! sequence must guess where a case begins. A wrong guess soon falls into step: once it and the
//! true sequence begin a case at the same place, they agree for good.

use std::sync::mpsc;
use std::thread;

use crate::contract::{Case, Suite};
use crate::error::{Error, Result};
use crate::output::Output;
use crate::random::Random;

/// How many random numbers one thread works through at a time.
const SPAN: u64 = 1 << 18;
const MOST_THREADS: usize = 4;
/// A guess nearly always falls into step within this many cases.
const STARTS_KEPT: usize = 1024;

/// Consecutive cases as text.
struct Stretch {
    text: Vec<u8>,
    cases: u64,
    /// The first cases' places in the random sequence and in `text`.
    starts: Vec<(u64, usize)>,
    /// The place in the random sequence after the last case.
    end: u64,
}

pub fn write<F: Suite>(seed: u64, count: u64, output: &Output) -> Result<()> {
    let sampler = F::sampler();
    let draw = &|from, to, most| stretch::<F>(&sampler, Random::at(seed, from), to, most);
    let threads = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_THREADS);
    thread::scope(|scope| {
        let start = |first: u64| {
            let (sender, guesses) = mpsc::sync_channel(1);
            let places = (first * SPAN..).step_by(threads * SPAN as usize);
            let mut stretches = places.map(move |from| draw(from, from + SPAN, count));
            let work = move || stretches.try_for_each(|stretch| sender.send(stretch).ok());
            let started = thread::Builder::new().spawn_scoped(scope, work);
            started
                .map(|_| guesses)
                .map_err(|cause| Error::io("start", "a thread", cause))
        };
        let workers = (0..threads as u64).map(start).collect::<Result<Vec<_>>>()?;
        let (mut place, mut left) = (0, count);
        for guess in workers
            .iter()
            .cycle()
            .map_while(|guesses| guesses.recv().ok())
        {
            while left > 0 && place < guess.end {
                let in_step = guess
                    .starts
                    .binary_search_by_key(&place, |start| start.0)
                    .ok();
                let (stretch, first) = match in_step {
                    Some(first) if guess.cases - first as u64 <= left => (&guess, first),
                    Some(_) => (&draw(place, guess.end, left), 0),
                    None => (&draw(place, guess.end, 1), 0),
                };
                output.write(&stretch.text[stretch.starts[first].1..])?;
                (place, left) = (stretch.end, left - (stretch.cases - first as u64));
            }
            if left == 0 {
                break;
            }
        }
        Ok(())
    })
}

/// Draws up to `most` cases, for as long as they begin before the place `to`.
fn stretch<F: Suite>(
    sampler: impl Fn(&mut Random) -> Case<F::Square>,
    mut random: Random,
    to: u64,
    most: u64,
) -> Stretch {
    let (mut text, mut starts, mut cases) = (Vec::new(), Vec::new(), 0);
    while random.place() < to && cases < most {
        if starts.len() < STARTS_KEPT {
            starts.push((random.place(), text.len()));
        }
        F::lay_out(sampler(&mut random), &mut text);
        cases += 1;
    }
    Stretch {
        text,
        cases,
        starts,
        end: random.place(),
    }
}
