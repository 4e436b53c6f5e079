//! Keeps files from the machine's other users. Windows has no modes, and goes by the folder.

use std::{fs::File, io, path::Path};

/// Makes an empty file that only its owner can open. It fails if the file exists.
pub fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path).map(drop)
}

/// Takes away all that others may do with a file or folder, if it exists.
///
/// A failure is only logged, as some disks have no modes, and only its owner can change a file's.
pub fn make_private(path: &Path) {
    if let Err(error) = restrict_to_owner(path)
        && error.kind() != io::ErrorKind::NotFound
    {
        tracing::warn!(%error, "other users can still read {}", path.display());
    }
}

/// This goes by the name, because closing a database's file would release SQLite's locks on it.
#[cfg(unix)]
fn restrict_to_owner(path: &Path) -> io::Result<()> {
    use std::{fs, os::unix::fs::PermissionsExt};

    const GROUP_AND_OTHERS: u32 = 0o077;
    let metadata = path.symlink_metadata()?;
    let mode = metadata.permissions().mode();
    if metadata.is_symlink() || mode & GROUP_AND_OTHERS == 0 {
        return Ok(());
    }
    fs::set_permissions(path, fs::Permissions::from_mode(mode & !GROUP_AND_OTHERS))
}

#[cfg(not(unix))]
fn restrict_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
