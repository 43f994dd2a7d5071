//! Rasterizes each SVG directory into a 256-color atlas, and generates a constant per region.

use std::{cmp::Reverse, env, fmt::Write, fs, path::Path};

use etagere::{AtlasAllocator, size2};
use resvg::{
    tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform},
    usvg::{Options, Resolvers, Tree},
};

use crate::{Result, get_file_stem, list_entries};

/// Maximum atlas width and height in pixels: the texture size limit on phones.
const MAX_ATLAS_SIZE: i32 = 4096;
/// Padding around each region, so that the smallest mip level samples no neighboring region.
const PADDING_PIXELS: i32 = 8;
/// Width of the padding that repeats a region's edge, so that opaque edges are not filtered
/// with transparent pixels.
const BLEED_PIXELS: f32 = 4.0;

/// The atlases without which the menu cannot be used. The page downloads the others separately.
const MENU_ATLASES: [&str; 2] = ["common", "icons"];

struct SvgImage {
    name: String,
    tree: Tree,
    width: i32,
    height: i32,
}

pub fn build_atlases(art_directory: &Path, output_directory: &Path) -> Result<()> {
    let mut module_code = String::new();
    let mut atlas_sources = String::new();
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let deferred_directory = output_directory.join("deferred");
    // An earlier build may have numbered its atlases differently.
    let _ = fs::remove_dir_all(&deferred_directory);
    fs::create_dir(&deferred_directory)?;
    for (atlas_index, directory) in list_entries(art_directory)?.iter().enumerate() {
        let name = get_file_stem(directory);
        let images = load_svg_images(directory)?;
        let (mut pixmap, origins) =
            pack_atlas(&images).ok_or(format!("the images in {name} exceed `MAX_ATLAS_SIZE`"))?;

        writeln!(module_code, "pub mod {name} {{")?;
        let mut lookup_entries = String::new();
        for (image, (x, y)) in images.iter().zip(origins) {
            render_into_atlas(image, (x, y), &mut pixmap)
                .ok_or("SVG image has zero width or height")?;
            let SvgImage { name, width, height, .. } = image;
            let constant_name = name.to_uppercase().replace('-', "_");
            writeln!(
                module_code,
                "pub const {constant_name}: super::AtlasRegion = super::AtlasRegion::new({atlas_index}, [{x}, {y}, {width}, {height}]);",
            )?;
            write!(lookup_entries, "({name:?}, {constant_name}),")?;
        }
        writeln!(
            module_code,
            "pub const BY_NAME: &[(&str, super::AtlasRegion)] = &[{lookup_entries}]; }}"
        )?;

        let is_embedded = !is_web || MENU_ATLASES.contains(&name.as_str());
        let path = match is_embedded {
            true => output_directory.join(format!("{name}.png")),
            false => deferred_directory.join(format!("atlas-{atlas_index}-{name}.png")),
        };
        fs::write(&path, encode_indexed_png(&pixmap)?)?;
        let png =
            if is_embedded { format!("Some(include_bytes!({path:?}))") } else { "None".into() };
        let (width, height) = (pixmap.width(), pixmap.height());
        write!(
            atlas_sources,
            "AtlasSource {{ png: {png}, size: UVec2::new({width}, {height}) }},"
        )?;
    }
    let code = format!("{module_code}const ATLAS_SOURCES: &[AtlasSource] = &[{atlas_sources}];");
    Ok(fs::write(output_directory.join("art.rs"), code)?)
}

fn render_into_atlas(image: &SvgImage, (x, y): (i32, i32), atlas: &mut Pixmap) -> Option<()> {
    // Render to a separate pixmap first, to clip content that would overlap a neighboring
    // region.
    let mut image_pixmap = Pixmap::new(image.width as u32, image.height as u32)?;
    resvg::render(&image.tree, Transform::identity(), &mut image_pixmap.as_mut());
    let target_rect = Rect::from_xywh(x as f32, y as f32, image.width as f32, image.height as f32)?;
    let translation = Transform::from_translate(target_rect.x(), target_rect.y());
    let shader = Pattern::new(
        image_pixmap.as_ref(),
        SpreadMode::Pad,
        FilterQuality::Nearest,
        1.0,
        translation,
    );
    let paint = Paint { shader, ..Paint::default() };
    atlas.fill_rect(
        target_rect.outset(BLEED_PIXELS, BLEED_PIXELS)?,
        &paint,
        Transform::identity(),
        None,
    );
    Some(())
}

/// Returns the images in `directory` by descending height, the most compact packing order.
fn load_svg_images(directory: &Path) -> Result<Vec<SvgImage>> {
    let mut images = Vec::new();
    for path in list_entries(directory)? {
        let tree = Tree::from_data(&fs::read(&path)?, &Options::default(), &Resolvers::default())
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let size = tree.size().to_int_size();
        images.push(SvgImage {
            name: get_file_stem(&path),
            tree,
            width: size.width() as i32,
            height: size.height() as i32,
        });
    }
    images.sort_by_key(|image| Reverse(image.height));
    Ok(images)
}

/// Returns the smallest atlas that fits `images`, and the top-left position of each image.
fn pack_atlas(images: &[SvgImage]) -> Option<(Pixmap, Vec<(i32, i32)>)> {
    let side_lengths = || (128..=MAX_ATLAS_SIZE).step_by(128);
    let mut sizes: Vec<_> =
        side_lengths().flat_map(|w| side_lengths().map(move |h| (w, h))).collect();
    sizes.sort_by_key(|(width, height)| width * height);
    sizes.into_iter().find_map(|(width, height)| {
        let mut allocator = AtlasAllocator::new(size2(width, height));
        let origins = images.iter().map(|image| {
            let padded_size =
                size2(image.width + 2 * PADDING_PIXELS, image.height + 2 * PADDING_PIXELS);
            let origin = allocator.allocate(padded_size)?.rectangle.min;
            Some((origin.x + PADDING_PIXELS, origin.y + PADDING_PIXELS))
        });
        let origins = origins.collect::<Option<_>>()?;
        Some((Pixmap::new(width as u32, height as u32)?, origins))
    })
}

/// Palette quantization has no visible effect on flat-color art, and cuts the size to a third.
fn encode_indexed_png(pixmap: &Pixmap) -> Result<Vec<u8>> {
    let (width, height) = (pixmap.width(), pixmap.height());
    let rgba = pixmap.clone().take_demultiplied();
    let image = quantizr::Image::new(&rgba, width as usize, height as usize)?;
    let mut quantized = quantizr::QuantizeResult::quantize(&image, &quantizr::Options::default());
    quantized.set_dithering_level(0.0)?;
    let mut indices = vec![0; rgba.len() / 4];
    quantized.remap_image(&image, &mut indices)?;
    let palette = quantized.get_palette();
    let colors = &palette.entries[..palette.count as usize];

    let mut png_bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut png_bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(
        colors.iter().flat_map(|color| [color.r, color.g, color.b]).collect::<Vec<_>>(),
    );
    encoder.set_trns(colors.iter().map(|color| color.a).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(png_bytes)
}
