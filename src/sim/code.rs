//! The text encoding that replays, level links and stored levels share: `VERSION.LENGTH.BODY`
//! (docs/replays.md).

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use percent_encoding::percent_decode;
use serde::{Serialize, de::DeserializeOwned};

/// Chat clients strip these from the end of a URL as punctuation.
const TRIMMED_CHARACTERS: [char; 2] = ['-', '_'];

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("is from a newer version of Orchard Arcade (format {0})")]
    UnsupportedVersion(u32),
    #[error("is cut off")]
    Truncated,
    #[error("has been altered or damaged")]
    Corrupted,
    #[error("is too large")]
    TooLarge,
}

pub struct CodeFormat {
    pub version: u32,
    pub max_decompressed_bytes: usize,
}

impl CodeFormat {
    /// `LENGTH` distinguishes truncation from corruption.
    pub fn encode(&self, payload: &impl Serialize) -> String {
        let serialized = postcard::to_vec(payload).expect("`payload` should serialize");
        let mut deflated = compress_to_vec(&serialized, 6);
        loop {
            let checksum = crc32fast::hash(&deflated).to_le_bytes();
            let body = BASE64_URL_SAFE_NO_PAD.encode([&deflated[..], &checksum].concat());
            if !body.ends_with(TRIMMED_CHARACTERS) {
                return format!("{}.{}.{body}", self.version, body.len());
            }
            // Inflating stops at the end of the stream, so padding changes only the last
            // characters.
            deflated.push(0);
        }
    }

    /// Decodes the payload at the start of `text`, and ignores trailing characters.
    pub fn decode<T: DeserializeOwned>(&self, text: &str) -> Result<T, CodeError> {
        postcard::from_bytes(&self.decode_bytes(text)?).map_err(|_| CodeError::Corrupted)
    }

    fn decode_bytes(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        let (version, rest) = text.split_once('.').ok_or(CodeError::Truncated)?;
        match version.parse() {
            Ok(version) if version == self.version => {}
            Ok(version) if version > self.version => {
                return Err(CodeError::UnsupportedVersion(version));
            }
            _ => return Err(CodeError::Corrupted),
        }
        let (length, rest) = rest.split_once('.').ok_or(CodeError::Truncated)?;
        let length: usize = length.parse().map_err(|_| CodeError::Corrupted)?;
        let deflated = match rest.get(..length) {
            Some(body) => decode_body(body).ok_or(CodeError::Corrupted)?,
            // A stored code may have lost a last `-` or `_`. The checksum determines which one.
            None => (TRIMMED_CHARACTERS.iter())
                .find_map(|last_character| decode_body(&format!("{rest}{last_character}")))
                .ok_or(CodeError::Truncated)?,
        };
        decompress_to_vec_with_limit(&deflated, self.max_decompressed_bytes).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                _ => CodeError::Corrupted,
            }
        })
    }
}

/// Returns the DEFLATE stream in `body`, or `None` if its Base64 or CRC-32 is invalid.
fn decode_body(body: &str) -> Option<Vec<u8>> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(body).ok()?;
    let (deflated, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(deflated).to_le_bytes() == *checksum).then(|| deflated.into())
}

/// Returns what follows `prefix` in `bytes`, which are a file, a link or a message. Of several, it
/// takes the last that starts with a version, or else the last.
pub(super) fn find_code(bytes: &[u8], prefix: &str) -> Option<String> {
    // Editors and email clients can insert line breaks, quote marks, a byte order mark or
    // UTF-16 null bytes. None of these is in the encoding's alphabet, so they are discarded.
    let is_in_alphabet = |byte: &u8| byte.is_ascii_alphanumeric() || b".-_=".contains(byte);
    let text: String = percent_decode(bytes).filter(is_in_alphabet).map(char::from).collect();
    let codes = text.rmatch_indices(prefix).map(|(index, _)| &text[index + prefix.len()..]);
    codes.clone().find(|code| starts_with_version(code)).or(codes.clone().next()).map(String::from)
}

pub(super) fn starts_with_version(code: &str) -> bool {
    let rest = code.trim_start_matches(|character: char| character.is_ascii_digit());
    rest.starts_with('.') && rest.len() < code.len()
}

/// Returns what precedes a code's prefix: the site's address, or a word if there is no site.
pub(super) fn format_link_start(site_url: Option<&str>) -> String {
    site_url.map_or("orchard-".into(), |site_url| format!("{site_url}#"))
}
