//! `gallop generate`: an input in the judge's exact format.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Streams, write_note};
use crate::contract::Problem;
use crate::error::{Error, Result};
use crate::random::Random;
use crate::text::quote_argument;
use crate::{stress, writer};

/// Which cases to print.
pub enum Selection {
    All,
    /// The runs of `stress`, as files in this folder.
    Files(PathBuf),
    Random {
        count: Option<u64>,
        seed: Option<u64>,
    },
}

pub fn run<P: Problem>(selection: &Selection, streams: &mut Streams) -> Result<()> {
    let (count, seed) = match selection {
        Selection::All => return streams.output.write(writer::input::<P>(&P::all())),
        Selection::Files(folder) => return write_files::<P>(folder, streams.stderr),
        Selection::Random { count, seed } => (count.unwrap_or(P::DEFAULT_COUNT), seed),
    };
    let seed = match seed {
        Some(seed) => *seed,
        None => {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            write_note(streams.stderr, format!("using --seed {seed}"));
            seed
        }
    };
    let mut random = Random::new(seed);
    let sampler = P::sampler();
    let cases = (0..count).map(|_| sampler(&mut random));
    let output = streams.output;
    output.write_with(|sink| writer::write_input::<P>(count, cases, sink))
}

/// Writes `NAME.in` and `NAME.out` pairs, which other testing tools read.
fn write_files<P: Problem>(folder: &Path, stderr: &mut dyn Write) -> Result<()> {
    let runs = stress::runs::<P>();
    let mut problem = P::default();
    let mut files = Vec::new();
    for (number, cases) in (1..).zip(&runs) {
        let path = |end| folder.join(format!("{}-{number:03}.{end}", P::PROFILE.names[0]));
        files.push((path("in"), writer::input::<P>(cases)));
        files.push((path("out"), writer::output(&mut problem, cases)));
    }
    let name = |path: &Path| quote_argument(path.as_os_str());
    let mut paths = files.iter().map(|(path, _)| path);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::Other(format!(
            "{} exists, so nothing was written; name another folder",
            name(taken)
        )));
    }
    fs::create_dir_all(folder).map_err(|cause| Error::io("create", &name(folder), cause))?;
    for (path, text) in files {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&text));
        written.map_err(|cause| Error::io("write", &name(&path), cause))?;
    }
    let note = format!("wrote {} pairs of files to {}", runs.len(), name(folder));
    write_note(stderr, note);
    Ok(())
}
