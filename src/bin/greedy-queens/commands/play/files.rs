//! What the checkpoint and the output file both need from the file system.

use anyhow::{Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::output::note;

/// The file that `path` names, whether it exists or not, with symbolic links followed.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    match fs::metadata(path) {
        Ok(metadata) => ensure!(metadata.is_file(), "it is not a regular file"),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        // This includes a loop of links.
        Err(error) => bail!(error),
    }
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = folder_of(&path).join(target);
    }
    // `file_name` finds "new" in "new/" and in "new/.", so see that the path really ends with it.
    let text = path.as_os_str().as_encoded_bytes();
    let name = path.file_name().filter(|name| text.ends_with(name.as_encoded_bytes()));
    let Some(name) = name else { bail!("it names a folder, not a file") };
    Ok(folder_of(&path).canonicalize()?.join(name))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Lets a step that is only a precaution fail, as on some shared file systems, and says so once.
pub fn precaution(step: &'static str, outcome: io::Result<()>) {
    static WARNED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let mut warned = WARNED.lock().expect("no thread panics");
    if let Err(error) = outcome
        && !warned.contains(&step)
    {
        warned.push(step);
        note(format_args!("warning: cannot {step}: {error}; going on without that"));
    }
}

/// Puts a file's bytes on the disk. A file system that cannot sync at all gets only a warning. Any
/// other failure is a failed write.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            precaution("sync files to the disk", Err(error));
            Ok(())
        }
        outcome => outcome,
    }
}

/// Makes a file's new name survive a power cut.
pub fn sync_name(path: &Path) {
    if cfg!(unix) {
        precaution(
            "sync the folder",
            File::open(folder_of(path)).and_then(|folder| folder.sync_all()),
        );
    }
}
