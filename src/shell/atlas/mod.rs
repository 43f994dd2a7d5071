//! Texture atlases. The build script rasterizes each directory of `assets/art/` into one
//! atlas: `assets/art/common/apple.svg` becomes the constant `common::APPLE`.

mod batched_sprite;
mod image;
mod sprite_pool;

pub use batched_sprite::BatchedSprite;
pub use image::create_pixel_image;
pub use sprite_pool::SpritePool;

use bevy::prelude::*;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtlasRegion {
    atlas_index: usize,
    /// In atlas pixels.
    pub rect: Rect,
}

impl AtlasRegion {
    const fn new(atlas_index: usize, [x, y, width, height]: [u32; 4]) -> Self {
        let (min, max) =
            (Vec2::new(x as f32, y as f32), Vec2::new((x + width) as f32, (y + height) as f32));
        Self { atlas_index, rect: Rect { min, max } }
    }

    /// Returns a small z offset unique to the atlas. Sprites with equal z are drawn in
    /// arbitrary order, and each atlas switch among them costs a draw call.
    pub fn get_z_offset(self) -> f32 {
        0.01 * self.atlas_index as f32
    }

    /// Returns the largest centered subregion with the aspect ratio of `aspect`.
    pub fn crop_to_aspect(self, aspect: Vec2) -> Self {
        let size = aspect * (self.rect.size() / aspect).min_element();
        Self { rect: Rect::from_center_size(self.rect.center(), size), ..self }
    }
}

/// Returns the region with the file name `name` in `regions`, an atlas's `BY_NAME` table.
pub fn find_region(regions: &[(&str, AtlasRegion)], name: &str) -> AtlasRegion {
    let entry = regions.iter().find(|(file_name, _)| *file_name == name);
    debug_assert!(entry.is_some(), "missing atlas region {name}.svg");
    entry.map_or(common::WARNING, |(_, region)| *region)
}

struct AtlasSource {
    /// `None` if the page downloads it later, and passes it to [`SpriteAtlases::load_atlas`].
    png: Option<&'static [u8]>,
    size: UVec2,
}

struct Atlas {
    image: Handle<Image>,
    size: Vec2,
    is_loaded: bool,
}

#[derive(Resource)]
pub struct SpriteAtlases(Vec<Atlas>);

impl SpriteAtlases {
    /// Sprites of an atlas are not drawn until this has been called for its `index`.
    pub fn load_atlas(&mut self, index: usize, png: &[u8], images: &mut Assets<Image>) -> Result {
        images.insert(&self.0[index].image, image::decode_atlas(png)?)?;
        self.0[index].is_loaded = true;
        Ok(())
    }

    /// Returns the fraction of the atlases that are loaded, from 0 to 1.
    pub fn get_loaded_fraction(&self) -> f32 {
        self.0.iter().filter(|atlas| atlas.is_loaded).count() as f32 / self.0.len() as f32
    }

    /// Creates a sprite of the given `width`, with the aspect ratio of `region`.
    pub fn create_sprite(&self, region: AtlasRegion, width: f32) -> BatchedSprite {
        let size = region.rect.size() * width / region.rect.width();
        BatchedSprite::new(self.get_image(region), region.rect, size)
    }

    pub fn create_tinted_sprite(
        &self,
        region: AtlasRegion,
        width: f32,
        color: Color,
    ) -> BatchedSprite {
        BatchedSprite { color, ..self.create_sprite(region, width) }
    }

    /// Creates a solid-color rectangle. It samples an atlas, so it batches with other sprites.
    pub fn create_solid_rect(&self, color: Color, size: Vec2) -> BatchedSprite {
        let rect = Rect::from_center_size(common::PANEL.rect.center(), Vec2::ONE);
        BatchedSprite { rect, size, ..self.create_tinted_sprite(common::PANEL, 1.0, color) }
    }

    /// Creates a 9-sliced rectangle with the corner radius `radius`.
    pub fn create_rounded_rect(&self, size: Vec2, radius: f32, color: Color) -> BatchedSprite {
        BatchedSprite {
            size,
            corner_size: Some(radius),
            ..self.create_tinted_sprite(common::PANEL, 1.0, color)
        }
    }

    pub fn create_image_node(&self, region: AtlasRegion) -> ImageNode {
        ImageNode::new(self.get_image(region))
            .with_rect(region.rect)
            .with_mode(NodeImageMode::Stretch)
    }

    pub fn set_region(&self, sprite: &mut BatchedSprite, region: AtlasRegion) {
        sprite.image = self.get_image(region);
        sprite.rect = region.rect;
    }

    pub fn get_image(&self, region: AtlasRegion) -> Handle<Image> {
        self.0[region.atlas_index].image.clone()
    }

    /// Returns the normalized texture coordinates of `region` in its atlas.
    pub fn get_uv_rect(&self, region: AtlasRegion) -> Rect {
        let size = self.0[region.atlas_index].size;
        Rect { min: region.rect.min / size, max: region.rect.max / size }
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let reserve_atlas = |source: &AtlasSource| Atlas {
        image: images.reserve_handle(),
        size: source.size.as_vec2(),
        is_loaded: false,
    };
    let mut atlases = SpriteAtlases(ATLAS_SOURCES.iter().map(reserve_atlas).collect());
    for (index, source) in ATLAS_SOURCES.iter().enumerate() {
        if let Some(png) = source.png {
            atlases
                .load_atlas(index, png, &mut images)
                .expect("a generated atlas should be a valid PNG");
        }
    }
    app.insert_resource(atlases).add_plugins(batched_sprite::plugin);
}
