//! Requests to open a link or a file.

use bevy::prelude::*;

use crate::sim::{DeepLink, LinkError};

/// A request to open a link, or the error from parsing it.
#[derive(Message)]
pub struct OpenLink(pub Result<DeepLink, LinkError>);

/// The contents of a dropped or selected file.
#[derive(Message)]
pub struct OpenFile(pub Vec<u8>);
