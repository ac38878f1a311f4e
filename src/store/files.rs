//! Changing a file so that it is wholly old or wholly new, whenever the program stops.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::{
    notation::{Origin, ReadError},
    puzzle::Save,
};

/// Nothing, if there is no such file.
pub(super) fn content(path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => {
            let cause = format!("cannot be read: {error}");
            Err(ReadError::new(Origin::of(path), cause, "it is left as it is"))
        }
    }
}

pub(super) fn write(save: &Save) -> io::Result<()> {
    if fs::read(&save.path).ok() != save.before {
        return Err(io::Error::other("another program has just changed it; save again"));
    }
    // Writing through a link keeps the link.
    let path = fs::canonicalize(&save.path).or_else(|_| std::path::absolute(&save.path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(permissions) = fs::metadata(&path).map(|metadata| metadata.permissions()) {
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(save.text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
