//! Saves the window's contents as a PNG file.

use bevy::{
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::save_file;

/// Captures the current frame. The file is saved a few frames later.
pub fn save_picture(world: &mut World, name: String) {
    let save_image = move |captured: On<ScreenshotCaptured>, mut commands: Commands| -> Result {
        let (name, contents) = (name.clone(), encode_png(&captured.image)?);
        commands.queue(move |world: &mut World| save_file(world, &name, contents));
        Ok(())
    };
    world.spawn(Screenshot::primary_window()).observe(save_image);
}

fn encode_png(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let is_bgra = image.texture_descriptor.format.remove_srgb_suffix() == TextureFormat::Bgra8Unorm;
    let to_rgb = |&[first, green, third, _]: &[u8; 4]| match is_bgra {
        true => [third, green, first],
        false => [first, green, third],
    };
    let (pixels, _) = image.data.as_deref().unwrap_or_default().as_chunks();
    let mut contents = Vec::new();
    let mut encoder = png::Encoder::new(&mut contents, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&Vec::from_iter(pixels.iter().flat_map(to_rgb)))?;
    Ok(contents)
}
