//! A file's bytes as text. A browser has a decoder of its own, which saves shipping the tables.

use super::{Outcome, xml};

/// Tiled writes UTF-8, but other editors save a file again.
pub fn decode(bytes: &[u8]) -> Outcome<String> {
    let label = match bytes {
        [0xff, 0xfe, ..] | [b'<' | b'{', 0, ..] => Some("UTF-16LE".into()),
        [0xfe, 0xff, ..] | [0, b'<' | b'{', ..] => Some("UTF-16BE".into()),
        [0xef, 0xbb, 0xbf, ..] => None,
        // A declaration that could be read is not in UTF-16, whatever it says.
        _ => xml::declared_encoding(bytes).filter(|label| !label.starts_with("UTF-16")),
    };
    let label = label.as_deref().unwrap_or("UTF-8");
    let (text, is_damaged) = decode_as(label, bytes).ok_or_else(|| {
        let label = super::quoted(label);
        format!("Its encoding, {label}, is unknown. Save the file as UTF-8.")
    })?;
    if is_damaged && text.trim_start().starts_with(['<', '{']) {
        let before = text.split(char::REPLACEMENT_CHARACTER).next();
        let line = before.unwrap_or_default().split('\n').count();
        return Err(format!(
            "Line {line} is not {label} text. Save the file as UTF-8."
        ));
    }
    Ok(text)
}

/// The text, and whether any of it is damaged. `None` if there is no such encoding.
#[cfg(not(target_arch = "wasm32"))]
fn decode_as(label: &str, bytes: &[u8]) -> Option<(String, bool)> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    Some((text.into(), is_damaged))
}

#[cfg(target_arch = "wasm32")]
fn decode_as(label: &str, bytes: &[u8]) -> Option<(String, bool)> {
    let decode = |fatal: bool| {
        let options = web_sys::TextDecoderOptions::new();
        options.set_fatal(fatal);
        let decoder = web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?;
        Some((decoder.decode_with_u8_array(bytes).ok()?, !fatal))
    };
    // The second reading only shows where the damage is.
    decode(true).or_else(|| decode(false))
}
