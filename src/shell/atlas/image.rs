//! Creates `Image` assets from pixel data.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// Down to 1/8 scale, where the padding between atlas regions is still one pixel.
const MIP_LEVELS: u32 = 4;

/// Creates a nearest-sampled image with one pixel per color, in rows of `width`.
pub fn create_pixel_image(width: usize, colors: impl Iterator<Item = Color>) -> Image {
    let pixels: Vec<_> = colors.flat_map(|color| color.to_srgba().to_u8_array()).collect();
    let size = Extent3d {
        width: width as u32,
        height: (pixels.len() / 4 / width) as u32,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image {
        sampler: ImageSampler::nearest(),
        ..Image::new(size, TextureDimension::D2, pixels, format, usage)
    }
}

/// Decodes an atlas PNG and generates its mip levels.
pub(super) fn decode_atlas(png: &[u8]) -> Result<Image, png::DecodingError> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    let mut pixels = vec![0; width as usize * height as usize * 4];
    reader.next_frame(&mut pixels)?;

    let mut level_start = 0;
    for level in 0..MIP_LEVELS - 1 {
        let next_level =
            downsample_mip_level(pixels[level_start..].as_chunks().0, (width >> level) as usize);
        level_start = pixels.len();
        pixels.extend(next_level.as_flattened());
    }
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let usage = RenderAssetUsages::RENDER_WORLD;
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, usage);
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    image.data = Some(pixels);
    Ok(image)
}

/// Returns the next mip level. Bevy generates none, and minified sprites alias without them.
fn downsample_mip_level(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut downsampled = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * width) {
        let (upper_row, lower_row) = rows.split_at(width);
        for (&[a, b], &[c, d]) in upper_row.as_chunks().0.iter().zip(lower_row.as_chunks().0) {
            let is_uniform =
                [b, c, d].iter().all(|other| u32::from_ne_bytes(*other) == u32::from_ne_bytes(a));
            downsampled.push(if is_uniform { a } else { average_pixels([a, b, c, d]) });
        }
    }
    downsampled
}

/// Weights each pixel by its alpha, so that transparent pixels do not darken edges.
fn average_pixels(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    let alpha_sum: u32 = pixels.iter().map(|pixel| u32::from(pixel[3])).sum();
    let average_channel = |channel_index: usize| {
        let weighted_sum: u32 =
            pixels.iter().map(|pixel| u32::from(pixel[channel_index]) * u32::from(pixel[3])).sum();
        (weighted_sum / alpha_sum.max(1)) as u8
    };
    [average_channel(0), average_channel(1), average_channel(2), (alpha_sum / 4) as u8]
}
