//! The page. `app` decides everything and runs anywhere; `web` connects it to a browser.

#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(test, allow(dead_code, reason = "only `web` uses all of it"))]
mod app;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
fn main() {
    web::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("Kibitz is a web page. Run `cargo xtask serve` and open the address that it prints.");
}
