//! The address that the desktop program puts in links.

use std::env;

/// Returns the game's site URL, from `ORCHARD_SITE` at run time or else at build time.
pub fn get_site_url() -> Option<String> {
    let url = env::var("ORCHARD_SITE").ok().or(option_env!("ORCHARD_SITE").map(String::from));
    url.filter(|url| !url.is_empty())
}
