use llgraft::{Emit, Language, Options};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=kernels.ll");
    let (source, out) = (fs::read("kernels.ll")?, PathBuf::from(env::var("OUT_DIR")?));
    let options = Options::new().emit([Emit::Info, Emit::Layout]).require_kernels(true);

    let module =
        llgraft::inject(&source, &options).map_err(|error| error.with_path("kernels.ll"))?;
    for warning in module.warnings() {
        println!("cargo::warning=kernels.ll:{warning}");
    }
    fs::write(out.join("kernels.ll"), module.to_vec())?;

    let listing = llgraft::list(&source, &options)?;
    fs::write(out.join("kernels.rs"), llgraft::bindings(listing.kernels(), Language::Rust))?;
    Ok(())
}
