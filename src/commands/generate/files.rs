//! Writes the suite as `NAME.in` and `NAME.out` pairs, which other testing tools read.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::commands::write_note;
use crate::contract::Problem;
use crate::error::{Error, Result};
use crate::text::quote_argument;

pub fn write<P: Problem>(folder: &Path, stderr: &mut dyn Write) -> Result<()> {
    let runs = P::runs();
    let path =
        |index: usize, end| folder.join(format!("{}-{:03}.{end}", P::PROFILE.names[0], index + 1));
    let name = |path: &Path| quote_argument(path.as_os_str());
    let mut paths = (0..runs.len()).flat_map(|index| [path(index, "in"), path(index, "out")]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::Other(format!(
            "{} exists, so nothing was written; name another folder",
            name(&taken)
        )));
    }
    fs::create_dir_all(folder).map_err(|cause| Error::io("create", &name(folder), cause))?;
    let mut problem = P::default();
    for (index, cases) in runs.iter().enumerate() {
        let answers = problem.output(cases);
        for (path, text) in [
            (path(index, "in"), P::input(cases)),
            (path(index, "out"), answers),
        ] {
            let written = File::create_new(&path).and_then(|mut file| file.write_all(&text));
            written.map_err(|cause| Error::io("write", &name(&path), cause))?;
        }
    }
    write_note(
        stderr,
        format!("wrote {} pairs of files to {}", runs.len(), name(folder)),
    );
    Ok(())
}
