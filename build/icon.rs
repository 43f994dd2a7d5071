//! Rasterizes the window icon to a square RGBA buffer.

use std::{fs, path::Path};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use crate::Result;

const ICON_SIZE_PIXELS: u32 = 128;

pub fn build_icon(svg_path: &Path, output_directory: &Path) -> Result<()> {
    let tree = Tree::from_data(&fs::read(svg_path)?, &Options::default(), &Resolvers::default())?;
    let mut pixmap = Pixmap::new(ICON_SIZE_PIXELS, ICON_SIZE_PIXELS)
        .ok_or("`ICON_SIZE_PIXELS` must be nonzero")?;
    let scale = ICON_SIZE_PIXELS as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(fs::write(output_directory.join("icon.rgba"), pixmap.take_demultiplied())?)
}
