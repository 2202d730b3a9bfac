//! The image files that a level names. The reader only measures them; the browser decodes them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::value::Value;
use super::{Outcome, limits, path};
use crate::level::artwork::{Color, ImageFile, Recipe, Source};

#[derive(Default)]
pub struct Images {
    pub all: Vec<ImageFile>,
    indices: BTreeMap<String, usize>,
}

impl Images {
    pub fn fill(&mut self, index: usize, bytes: Result<&[u8], &str>) {
        let image = &mut self.all[index];
        let size = bytes
            .ok()
            .and_then(|bytes| imagesize::blob_size(bytes).ok());
        let size =
            size.and_then(|size| Some([size.width.try_into().ok()?, size.height.try_into().ok()?]));
        image.size = size.filter(|size| !size.contains(&0));
        image.content = Some(match image.size.map(|size| size.map(u64::from)) {
            Some([width, height]) if width * height > limits::PIXELS => {
                Err(format!("at {width} by {height} px it is too large"))
            }
            _ => bytes.map(Arc::from).map_err(String::from),
        });
    }

    /// Whether each picture of a whole image has that image's size, as far as it is known.
    pub fn fit(&self, pictures: &[Recipe]) -> bool {
        pictures.iter().all(|picture| match picture.source {
            Source::Image {
                image,
                corner: None,
                ..
            } => self.all[image].size.is_none_or(|size| size == picture.size),
            _ => true,
        })
    }

    pub fn real_size(&self, image: &ImageUse) -> Option<[u32; 2]> {
        self.all[image.index].size
    }
}

/// An image as a tileset, tile or layer names it.
pub struct ImageUse {
    pub index: usize,
    /// As declared, which old files leave out.
    pub size: Option<[u32; 2]>,
    transparent: Option<Color>,
}

impl ImageUse {
    pub fn read(owner: &Value, file: &str, images: &mut Images) -> Outcome<Option<Self>> {
        let name = owner.text("image");
        if name.is_empty() {
            return Ok(None);
        }
        let index = *images
            .indices
            .entry(path::join(file, name))
            .or_insert_with_key(|path| {
                images.all.push(ImageFile {
                    path: path.clone(),
                    content: None,
                    size: None,
                });
                images.all.len() - 1
            });
        Ok(Some(Self {
            index,
            size: owner.size(["imagewidth", "imageheight"])?,
            transparent: owner.color("transparentcolor")?,
        }))
    }

    /// A picture of part of it or, with no corner, of all of it.
    pub fn cut(&self, corner: Option<[u32; 2]>, size: [u32; 2]) -> Recipe {
        let source = Source::Image {
            image: self.index,
            corner,
            transparent: self.transparent,
        };
        Recipe::new(source, size)
    }
}
