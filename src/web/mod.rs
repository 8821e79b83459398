//! The browser's side: listeners make messages, and the model's patch and effects are carried out.

mod address;
mod crew;
mod dom;
mod effects;
mod frame;
mod listeners;
mod motion;
mod mount;
mod paste;
mod runtime;
mod surroundings;
mod worker;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    if web_sys::window().is_none() {
        return worker::serve();
    }
    // Thrown on to `boot.js`, which tells the user.
    if let Err(error) = runtime::start() {
        wasm_bindgen::throw_val(error);
    }
}
