//! The wrapping of gzip data. flate2's own reader for it would add 17 kB of tables to the download.

use crc::{CRC_32_ISO_HDLC, Crc};

pub const MAGIC: [u8; 3] = [0x1f, 0x8b, 8];
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What follows the header (RFC 1952, section 2.3).
pub fn content(bytes: &[u8]) -> Option<&[u8]> {
    let (head, mut rest) = bytes.split_at_checked(10)?;
    let [has_sum, has_extra, has_name, has_comment] = [2, 4, 8, 16].map(|bit| head[3] & bit != 0);
    if has_extra {
        let (length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(*length).into()..)?;
    }
    for _ in [has_name, has_comment].into_iter().filter(|&has| has) {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if has_sum { 2 } else { 0 }..)
}

/// Whether what follows the compressed data vouches for these cells.
pub fn confirms(trailer: &[u8], gids: &[u32]) -> bool {
    let mut sum = CRC.digest();
    gids.iter().for_each(|gid| sum.update(&gid.to_le_bytes()));
    trailer.starts_with(&sum.finalize().to_le_bytes())
}
