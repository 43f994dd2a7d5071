//! Every test, in one program so that Bevy is linked once. They all drive the real systems.

mod art;
mod bonuses;
mod bots;
mod breakout;
mod bricks;
mod campaign;
mod cli;
mod devices;
mod dino;
mod every_mode;
mod feedback;
mod grid;
mod imports;
mod lbreakout;
mod levels;
mod mishaps;
mod monkey;
mod readers;
mod replays;
mod screens;
mod snake;
mod sound;
mod storage;
mod suika;
mod support;
mod variants;
#[cfg(target_os = "linux")]
mod window;
mod words;
mod worm;
