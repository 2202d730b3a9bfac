//! A level as bytes, which is how it passes from the reader to a program that has no reader.

use serde::de::DeserializeOwned;

use super::Level;
use crate::Error;
use crate::geometry::units::mix;

/// Comes first, since a cache may pair one release's game with another's reader.
const RELEASE: &str = concat!("footlight ", env!("CARGO_PKG_VERSION"), "\n");

impl Level {
    /// The level without its pictures, for [`Level::from_bytes`], which needs no feature `tiled`.
    ///
    /// Only the same release reads the bytes. They suit a build script's output, and not a save.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, Vec::from(RELEASE))
            .unwrap_or_else(|error| unreachable!("plain data can be written to memory: {error}"));
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads what [`Level::to_bytes`] wrote. Damaged bytes, and another release's, are refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        read_start(bytes)
    }
}

/// Reads as much of a level's bytes as `T` needs.
pub(super) fn read_start<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let whole = (bytes.split_last_chunk()).filter(|(content, sum)| checksum(content) == **sum);
    whole
        .and_then(|(content, _)| content.strip_prefix(RELEASE.as_bytes()))
        .and_then(|content| postcard::from_bytes(content).ok())
        .ok_or_else(|| Error::new("level", "undamaged, and read by this release of Footlight"))
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let all = words.chain(rest.iter().map(|&byte| byte.into()));
    all.fold(bytes.len() as u64, mix).to_le_bytes()
}

#[cfg(test)]
#[cfg(feature = "tiled")]
mod tests {
    use super::*;

    /// Every figure, and properties of every type.
    const FIGURES: &str = "tests/release/0.1.0/map.tmx";

    fn read(path: &str) -> Level {
        Level::read(path, |path| std::fs::read(path)).unwrap()
    }

    #[test]
    fn all_but_the_pictures_survives() {
        for mut level in [FIGURES, "tests/level/fixtures/all.tmx"].map(read) {
            let bytes = level.to_bytes();
            level.artwork = Default::default();
            assert_eq!(Level::from_bytes(&bytes), Ok(level));
        }
    }

    #[test]
    fn bytes_that_are_cut_short_or_changed_are_refused() {
        let mut bytes = read(FIGURES).to_bytes();
        for at in 0..bytes.len() {
            assert!(Level::from_bytes(&bytes[..at]).is_err());
            bytes[at] ^= 1;
            assert!(Level::from_bytes(&bytes).is_err());
            bytes[at] ^= 1;
        }
    }

    #[test]
    fn bytes_from_another_release_are_refused() {
        let mut bytes = read(FIGURES).to_bytes();
        bytes.truncate(bytes.len() - 8);
        bytes["footlight ".len()] += 1;
        bytes.extend(checksum(&bytes));
        assert!(Level::from_bytes(&bytes).is_err());
    }
}
