//! The values that a saved world is written in.
//!
//! Each is a whole number as postcard writes an `i64`, or text as it writes a `str`. A float is its
//! bits with the bytes reversed, which makes round ones short.

use glam::IVec2;

use crate::error::{Error, require};

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, number: i64) {
        self.put(&number);
    }

    pub fn numbers(&mut self, numbers: &[i64]) {
        numbers.iter().for_each(|&number| self.number(number));
    }

    /// Answers the flag, so that it can lead what is only there if it is set.
    pub fn flag(&mut self, flag: bool) -> bool {
        self.number(flag.into());
        flag
    }

    /// As one number, the first in its lowest bit.
    pub fn flags(&mut self, flags: &[bool]) {
        self.number((flags.iter().rev()).fold(0, |bits, &flag| 2 * bits + i64::from(flag)));
    }

    pub fn floats(&mut self, floats: &[f64]) {
        for float in floats {
            self.number(float.to_bits().swap_bytes() as i64);
        }
    }

    pub fn point(&mut self, point: IVec2) {
        self.numbers(&[point.x.into(), point.y.into()]);
    }

    pub fn text(&mut self, text: &str) {
        self.put(text);
    }

    /// Its length, and then each.
    pub fn cells(&mut self, cells: &[u16]) {
        self.number(cells.len() as i64);
        cells.iter().for_each(|&cell| self.number(cell.into()));
    }

    fn put(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        // Plain data can always be written to memory.
        self.0 = postcard::to_extend(value, std::mem::take(&mut self.0)).unwrap_or_default();
    }
}

/// After a value that is missing or out of range, it reads only zeros and fails its [`check`](Self::check).
/// So every list ends, and none is longer than the bytes that it came from.
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    is_sound: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            is_sound: true,
        }
    }

    pub fn check(&self) -> Result<(), Error> {
        require(self.is_sound, "save", "undamaged")
    }

    pub fn finish(mut self) -> Result<(), Error> {
        self.require(self.rest.is_empty());
        self.check()
    }

    pub fn require(&mut self, holds: bool) {
        if !holds {
            (self.rest, self.is_sound) = (&[], false);
        }
    }

    pub fn bits(&mut self) -> i64 {
        self.take()
    }

    /// From `-most` to `most`.
    pub fn signed(&mut self, most: i64) -> i64 {
        let number = self.bits();
        self.require((-most..=most).contains(&number));
        number * i64::from(self.is_sound)
    }

    /// From 0 to `most`.
    pub fn natural(&mut self, most: u32) -> u32 {
        let number = self.signed(most.into());
        self.require(number >= 0);
        number.max(0) as u32
    }

    /// The length of a list, of which each item takes at least a byte.
    pub fn count(&mut self) -> usize {
        self.natural(self.rest.len().min(u32::MAX as usize) as u32) as usize
    }

    /// Requires that this many bytes are left, before room is made for as many values.
    pub fn expect(&mut self, count: usize) -> Result<(), Error> {
        self.require(count <= self.rest.len());
        self.check()
    }

    pub fn flag(&mut self) -> bool {
        self.natural(1) == 1
    }

    pub fn flags(&mut self, flags: &mut [&mut bool]) {
        let mut bits = self.natural((1 << flags.len()) - 1);
        for flag in flags {
            (**flag, bits) = (bits & 1 == 1, bits >> 1);
        }
    }

    /// A finite one.
    pub fn float(&mut self) -> f64 {
        let float = f64::from_bits((self.bits() as u64).swap_bytes());
        self.require(float.is_finite());
        if self.is_sound { float } else { 0.0 }
    }

    pub fn floats(&mut self) -> [f64; 2] {
        [self.float(), self.float()]
    }

    pub fn point(&mut self, most: i32) -> IVec2 {
        let most = most.into();
        IVec2::new(self.signed(most) as i32, self.signed(most) as i32)
    }

    pub fn text(&mut self) -> &'a str {
        self.take()
    }

    pub fn cells(&mut self) -> Vec<u16> {
        let mut cells = vec![0; self.count()];
        cells.fill_with(|| self.natural(u16::MAX.into()) as u16);
        cells
    }

    fn take<T: serde::Deserialize<'a> + Default>(&mut self) -> T {
        let taken = postcard::take_from_bytes(self.rest).ok();
        self.is_sound &= taken.is_some();
        let (value, rest) = taken.unwrap_or_default();
        self.rest = rest;
        value
    }
}

/// 64-bit FNV-1a. Any one changed byte changes it.
pub(crate) fn checksum(bytes: &[u8]) -> [u8; 8] {
    let add = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, add).to_le_bytes()
}
