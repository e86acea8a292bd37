//! Disk space that is set aside, because opening the database and deleting from it both write.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use fs4::FileExt;

/// The log grows to about 5 MB between checkpoints, and a checkpoint may add as much to the file.
const BYTES: u64 = 16 << 20;

/// A file beside the database. Where nobody has created it, nothing is set aside.
#[derive(Clone)]
pub struct Reserve(PathBuf);

impl Reserve {
    pub fn beside(database: &Path) -> Self {
        Self(super::file::beside(database, "-reserve"))
    }

    pub fn create(&self) {
        self.change(File::options().create(true), fill);
    }

    pub fn release(&self) {
        self.change(&mut File::options(), |file, _| file.set_len(0));
    }

    pub fn refill(&self) {
        self.change(&mut File::options(), fill);
    }

    /// The store works without a reserve, so a failure here fails nothing.
    fn change(&self, options: &mut std::fs::OpenOptions, act: fn(&File, &Path) -> io::Result<()>) {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
        match options.write(true).open(&self.0).and_then(|file| act(&file, &self.0)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                tracing::debug!(%cause, "no disk space could be set aside");
            }
            _ => {}
        }
    }
}

/// Leaves half of a small space, so that play goes on after a deletion from a full disk.
fn fill(file: &File, path: &Path) -> io::Result<()> {
    let held = file.metadata()?.len();
    if held >= BYTES {
        return Ok(());
    }
    let wanted = BYTES.min((held + fs4::available_space(path)?) / 2);
    if wanted > held { FileExt::allocate(file, wanted) } else { Ok(()) }
}
