//! The system's decimal mark, from which Excel takes the separator of a CSV file.

#[cfg(not(target_arch = "wasm32"))]
pub fn system_has_decimal_comma() -> bool {
    sys_locale::get_locale().is_some_and(|tag| has_decimal_comma(&tag))
}

#[cfg(target_arch = "wasm32")]
pub fn system_has_decimal_comma() -> bool {
    let format = js_sys::Intl::NumberFormat::default().format();
    format
        .call1(&wasm_bindgen::JsValue::NULL, &0.5.into())
        .ok()
        .and_then(|half| half.as_string())
        .is_some_and(|half| half.contains(','))
}

/// The table lists a region only where it differs from its language's main one.
#[cfg(not(target_arch = "wasm32"))]
fn has_decimal_comma(tag: &str) -> bool {
    let language = tag.split('-').next().unwrap_or(tag);
    [tag, language]
        .into_iter()
        .find_map(|name| num_format::Locale::from_name(name).ok())
        .is_some_and(|locale| locale.decimal() == ",")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_decimal_mark_follows_the_language_and_the_region() {
        let tags = ["de-DE", "es-ES", "pt-BR", "en-ZA", "es-MX", "de-CH", "en-GB", "C"];
        assert_eq!(tags.map(super::has_decimal_comma), [true, true, true, true, false, false, false, false]);
    }
}
