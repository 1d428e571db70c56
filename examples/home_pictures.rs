//! Writes Home's pictures into the folder that it is given. `scripts/build-stages` runs this.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name the folder to write into"))?);
    for (path, svg) in sandtable::home_pictures() {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&folder))?;
        fs::write(file, svg)?;
    }
    Ok(())
}
