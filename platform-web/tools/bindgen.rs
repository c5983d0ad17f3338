//! Writes the script and the types that go with a WebAssembly module: `bindgen MODULE FOLDER NAME`. This is the work
//! of the program `wasm-bindgen`, in the version that `Cargo.lock` gives the module.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder, name] =
        Vec::from_iter(std::env::args()).try_into().or(Err("expected MODULE FOLDER NAME"))?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name(&name).web(true)?.typescript(true);
    Ok(bindgen.demangle(false).remove_name_section(true).generate(folder)?)
}
