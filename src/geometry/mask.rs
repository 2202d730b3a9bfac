//! Pixel masks: a bit for each pixel, read as the boxes that tile the set ones.
//!
//! Coordinates here run from the mask's top left corner.

use glam::{DVec2, IVec2};

use super::Aabb;
use super::units::{MAX_SIDE, PIXEL, direction, mix};
use crate::error::{Error, require};

const WORD: i32 = u64::BITS as i32;
/// The widest radius over which a normal is averaged, in px. It spans a tread of a 6° slope.
const SMOOTHING: i32 = 5;

/// The pixels of a [mask shape](crate::Shape::mask).
#[derive(Clone, Debug)]
pub struct Mask {
    size: IVec2,
    words: Vec<u64>,
    /// Set pixels in each column and each row, so that the bounds follow carving without a scan.
    counts: [Vec<u16>; 2],
    total: u32,
    /// Around the set pixels, in px.
    bounds: Aabb,
    digest: u64,
}

impl Mask {
    pub(super) fn new(width: u32, height: u32, data: &[u8]) -> Result<Self, Error> {
        check_size(width, height)?;
        let (across, pixels) = (width as usize, (width * height) as usize);
        let (stride, threshold) = if data.len() == pixels {
            (1, 1)
        } else {
            (4, 128)
        };
        require(
            data.len() == stride * pixels,
            "mask.data",
            "width * height bytes, or four times that for RGBA",
        )?;
        let (mut row, mut rows) = (&data[..0], data.chunks(stride * across));
        Self::from_words(width, height, &mut || {
            if row.is_empty() {
                row = rows.next().unwrap_or_default();
            }
            let word;
            (word, row) = row.split_at(row.len().min(stride * WORD as usize));
            let alphas = word.iter().skip(stride - 1).step_by(stride).rev();
            alphas.fold(0, |bits, &alpha| {
                (bits << 1) | u64::from(alpha >= threshold)
            })
        })
    }

    /// `next` gives the [`words`](Self::words) in turn.
    pub(super) fn from_words(
        width: u32,
        height: u32,
        next: &mut dyn FnMut() -> u64,
    ) -> Result<Self, Error> {
        check_size(width, height)?;
        let (size, columns) = (
            IVec2::new(width as i32, height as i32),
            width.div_ceil(u64::BITS),
        );
        let mut mask = Self {
            size,
            words: vec![0; (columns * height) as usize],
            counts: [vec![0; width as usize], vec![0; height as usize]],
            total: 0,
            bounds: Aabb::new(IVec2::ZERO, size),
            digest: mix(width.into(), u64::from(height) << 32),
        };
        for y in 0..size.y {
            for column in 0..columns as i32 {
                mask.write(column, y, next() & span(column, 0, size.x));
            }
        }
        mask.tighten_bounds();
        Ok(mask)
    }

    /// Row by row, 64 pixels each, with the leftmost in the lowest bit.
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    /// In pixels, set or not.
    pub fn width(&self) -> u32 {
        self.size.x as u32
    }

    /// In pixels, set or not.
    pub fn height(&self) -> u32 {
        self.size.y as u32
    }

    /// Whether this pixel, counted from the top left, is set. None is outside the mask.
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        (0..self.size.x).contains(&x)
            && (0..self.size.y).contains(&y)
            && (self.words[self.index(x / WORD, y)] >> (x % WORD)) & 1 == 1
    }

    /// A digest of the pixels, kept up to date: a key for caching a picture of them.
    pub fn revision(&self) -> u64 {
        self.digest
    }

    /// The top left corner, from the feet.
    pub(super) fn origin(&self) -> IVec2 {
        -self.size * IVec2::new(PIXEL / 2, PIXEL)
    }

    /// Around the set pixels, in units.
    pub(super) fn bounds(&self) -> Option<Aabb> {
        (self.total > 0).then(|| Aabb::new(self.bounds.min * PIXEL, self.bounds.max * PIXEL))
    }

    /// Whether the set pixels fill their bounds, and so are one box.
    pub(super) fn is_box(&self) -> bool {
        self.total > 0 && self.total == self.bounds.size().element_product() as u32
    }

    /// Visits boxes that cover the set pixels in `area` and a little beyond, until one answers true.
    /// Like rows are joined, so a flat stretch is one box.
    pub(super) fn any_box(&self, area: Aabb, visit: &mut dyn FnMut(Aabb) -> bool) -> bool {
        let Aabb { min, max } = self.pixels_near(area);
        if min.x >= max.x {
            return false;
        }
        let alike = |a: i32, b: i32| {
            (min.x / WORD..=(max.x - 1) / WORD).all(|column| {
                let differing =
                    self.words[self.index(column, a)] ^ self.words[self.index(column, b)];
                differing & span(column, min.x, max.x) == 0
            })
        };
        let mut top = min.y;
        while top < max.y {
            let bottom = (top + 1..max.y).find(|&y| !alike(top, y)).unwrap_or(max.y);
            let mut left = self.next(true, min.x, max.x, top);
            while left < max.x {
                let right = self.next(false, left, max.x, top);
                let (from, to) = (IVec2::new(left, top), IVec2::new(right, bottom));
                if visit(Aabb::new(from * PIXEL, to * PIXEL)) {
                    return true;
                }
                left = self.next(true, right, max.x, top);
            }
            top = bottom;
        }
        false
    }

    /// Clears the pixels whose centres lie in the circle, which is in units.
    pub(super) fn carve(&mut self, centre: IVec2, radius: i32) {
        let Aabb { min, max } = self.pixels_near(Aabb::at(centre).grown(radius));
        let centre = centre - PIXEL / 2;
        for y in min.y..max.y {
            let rise = i64::from(y * PIXEL - centre.y);
            let Some(half) = (i64::from(radius).pow(2) - rise * rise).checked_isqrt() else {
                continue;
            };
            let left = (centre.x - half as i32 + PIXEL - 1).div_euclid(PIXEL);
            let right = (centre.x + half as i32).div_euclid(PIXEL) + 1;
            let (left, right) = (left.max(min.x), right.min(max.x));
            if left < right {
                for column in left / WORD..=(right - 1) / WORD {
                    let kept = self.words[self.index(column, y)] & !span(column, left, right);
                    self.write(column, y, kept);
                }
            }
        }
        self.tighten_bounds();
    }

    /// The way out of the pixels around the pixel corner `at`, which smooths a staircase to a slope.
    pub(super) fn normal_near(&self, at: IVec2, radius: i32) -> Option<DVec2> {
        let radius = radius.clamp(2, SMOOTHING);
        let mut inward = IVec2::ZERO;
        for y in -radius..radius {
            for x in -radius..radius {
                let half_pixels = IVec2::new(x, y) * 2 + 1;
                if half_pixels.length_squared() <= 4 * radius * radius
                    && self.is_set(at.x + x, at.y + y)
                {
                    inward += half_pixels;
                }
            }
        }
        direction(-inward.as_dvec2())
    }

    /// The pixels that `area` touches and one more all round, so that a cut box's edge is never felt.
    fn pixels_near(&self, area: Aabb) -> Aabb {
        let pixel = |point: IVec2| point.div_euclid(IVec2::splat(PIXEL));
        Aabb::new(pixel(area.min - 1) - 1, pixel(area.max) + 2).intersection(self.bounds)
    }

    fn index(&self, column: i32, y: i32) -> usize {
        (y * ((self.size.x + WORD - 1) / WORD) + column) as usize
    }

    /// The first x of row `y`, from `x` on, whose pixel is `set`; `end` if there is none before it.
    fn next(&self, set: bool, mut x: i32, end: i32, y: i32) -> i32 {
        while x < end {
            let word = self.words[self.index(x / WORD, y)];
            let ahead = (if set { word } else { !word }) >> (x % WORD);
            if ahead != 0 {
                return end.min(x + ahead.trailing_zeros() as i32);
            }
            x += WORD - x % WORD;
        }
        end
    }

    /// Replaces a word, and keeps the counts and the digest in step.
    fn write(&mut self, column: i32, y: i32, bits: u64) {
        let index = self.index(column, y);
        let old = std::mem::replace(&mut self.words[index], bits);
        let share = |bits| mix(mix(mix(0, index as u64), bits), 0);
        self.digest ^= share(old) ^ share(bits);
        let mut changed = old ^ bits;
        while changed != 0 {
            let bit = changed.trailing_zeros();
            let change = if (bits >> bit) & 1 == 1 { 1 } else { -1 };
            for (counts, at) in self.counts.iter_mut().zip([column * WORD + bit as i32, y]) {
                counts[at as usize] = counts[at as usize].wrapping_add_signed(change);
            }
            self.total = self.total.wrapping_add_signed(change.into());
            changed &= changed - 1;
        }
    }

    fn tighten_bounds(&mut self) {
        for (axis, counts) in self.counts.iter().enumerate() {
            let (min, max) = (&mut self.bounds.min[axis], &mut self.bounds.max[axis]);
            while *min < *max && counts[*min as usize] == 0 {
                *min += 1;
            }
            while *min < *max && counts[*max as usize - 1] == 0 {
                *max -= 1;
            }
        }
    }
}

fn check_size(width: u32, height: u32) -> Result<(), Error> {
    require(
        (1..=MAX_SIDE).contains(&width),
        "mask.width",
        "1 to 8,192 px",
    )?;
    require(
        (1..=MAX_SIDE).contains(&height),
        "mask.height",
        "1 to 8,192 px",
    )
}

/// The bits of word `column` whose x is from `left` up to `right`. The word holds at least one.
fn span(column: i32, left: i32, right: i32) -> u64 {
    let before = (left - column * WORD).max(0);
    let after = ((column + 1) * WORD - right).max(0);
    (u64::MAX << before) & (u64::MAX >> after)
}
