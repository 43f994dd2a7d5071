//! The functions that `web/host.js` provides.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = orchardHost)]
extern "C" {
    #[wasm_bindgen(js_name = getPageUrl)]
    pub fn get_page_url() -> String;
    #[wasm_bindgen(js_name = getShareUrl)]
    pub fn get_share_url() -> String;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = startsWithTouch)]
    pub fn starts_with_touch() -> bool;
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = getViewportSize)]
    pub fn get_viewport_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = getSafeAreaInsets)]
    pub fn get_safe_area_insets() -> Vec<f32>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = downloadFile)]
    pub fn download_file(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = sharePicture)]
    pub fn share_picture(name: &str);
    #[wasm_bindgen(js_name = openTextDialog)]
    pub fn open_text_dialog(label: &str, text: &str, max_chars: Option<usize>);
    #[wasm_bindgen(js_name = closeTextDialog)]
    pub fn close_text_dialog();
    #[wasm_bindgen(js_name = startShare)]
    pub fn start_share(text: &str);
    #[wasm_bindgen(js_name = vibratePhone)]
    pub fn vibrate_phone(milliseconds: u32);
    #[wasm_bindgen(js_name = vibrateGamepads)]
    pub fn vibrate_gamepads(milliseconds: u32, strength: f32);
    #[wasm_bindgen(js_name = resumeAudio)]
    pub fn resume_audio();
    #[wasm_bindgen(js_name = setWakeLock)]
    pub fn set_wake_lock(is_locked: bool);
    #[wasm_bindgen(js_name = getSessionId)]
    pub fn get_session_id() -> Option<u64>;
    #[wasm_bindgen(js_name = setHistory)]
    pub fn set_history(session_id: Option<u64>, back_count: usize);
    #[wasm_bindgen(js_name = clearLink)]
    pub fn clear_link();
    #[wasm_bindgen(js_name = setStatus)]
    pub fn set_status(json: &str, is_announced: bool);
    #[wasm_bindgen(js_name = setButtons)]
    pub fn set_buttons(json: &str);
    #[wasm_bindgen(js_name = setKeys)]
    pub fn set_keys(codes: &str, captures_all: bool);
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = setSaveCallback)]
    pub fn set_save_callback(callback: JsValue);
    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash();
    #[wasm_bindgen(js_name = takeRequest)]
    pub fn take_request() -> Option<String>;
    #[wasm_bindgen(js_name = takeAsset)]
    pub fn take_asset() -> Vec<u8>;
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(catch, js_name = read)]
    pub fn read_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    pub fn write_item(name: &str, text: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = listNames)]
    pub fn list_items() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = rename)]
    pub fn rename_item(name: &str, new_name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = remove)]
    pub fn remove_item(name: &str) -> Result<(), JsValue>;
}
