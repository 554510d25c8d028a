//! The boundary between the playground's worker and the library. Only JSON crosses it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Playground(minicc::playground::Playground);

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Playground {
        Playground::default()
    }

    /// A run goes on for about so many `milliseconds`.
    pub fn answer(&mut self, question: &str, milliseconds: f64) -> String {
        let end = now() + milliseconds;
        self.0.answer(question, &|| now() >= end)
    }
}
