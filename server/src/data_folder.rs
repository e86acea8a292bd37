//! The folder that holds the SQLite database, the admin key and what a restart hands over.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

const HANDOVER_PREFIX: &str = "handover-";

#[derive(Clone)]
pub struct DataFolder {
    path: PathBuf,
}

impl DataFolder {
    /// For reading a folder that may not be there.
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned() }
    }

    /// Creates the folder if need be, and proves that it can be written.
    pub fn open(path: &Path) -> Result<Self> {
        let folder = Self::at(path);
        fs::create_dir_all(path)
            .and_then(|()| File::create(folder.lock_path()))
            .map_err(|cause| folder.unwritable(cause))?;
        Ok(folder)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("quizhall.sqlite")
    }

    /// Keeps other servers out for as long as the returned file is open.
    pub fn lock(&self) -> Result<File> {
        let file = File::create(self.lock_path()).map_err(|cause| self.unwritable(cause))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => bail!(
                "another Quizhall is using the data folder {}; stop it or choose another with --data",
                self.path.display()
            ),
            Err(TryLockError::Error(cause)) => Err(self.unwritable(cause)),
        }
    }

    /// The text of a file that holds one secret; None if it is missing or empty.
    pub fn secret(&self, name: &str) -> Result<Option<String>> {
        match fs::read_to_string(self.path.join(name)) {
            Ok(text) => Ok(Some(text.trim().to_owned()).filter(|secret| !secret.is_empty())),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => {
                bail!("cannot read {} ({})", self.path.join(name).display(), cause.kind())
            }
        }
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        fs::remove_file(self.path.join(name)).map_err(|cause| self.unwritable(cause))
    }

    /// Keeps what the store could not take before the server stopped.
    pub fn write_handover(&self, record: &str) -> Result<PathBuf> {
        self.write(&format!("{HANDOVER_PREFIX}{:016x}.json", rand::random::<u64>()), record)
    }

    pub fn handovers(&self) -> io::Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(HANDOVER_PREFIX) {
                found.push(entry.path());
            }
        }
        Ok(found)
    }

    /// Writes a private file whole or not at all.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let (draft, path) = (self.path.join(format!(".{name}")), self.path.join(name));
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let written = options.open(&draft).and_then(|mut file| {
            // Written by root, it must still be readable by the server's own user.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(fs::metadata(&self.path)?.uid()), None);
            }
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        });
        written.map(|()| path).map_err(|cause| self.unwritable(cause))
    }

    fn lock_path(&self) -> PathBuf {
        self.path.join("lock")
    }

    fn unwritable(&self, cause: io::Error) -> anyhow::Error {
        anyhow!(
            "cannot write to the data folder {} ({}); make it writable or choose another with --data",
            self.path.display(),
            cause.kind()
        )
    }
}
