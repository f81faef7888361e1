//! Gives an engine's imports short names. Those from wasm-bindgen end in a hash, which does not
//! compress, and each stands both in the wasm file and in its bindings.

use anyhow::{Result, ensure};
use walrus::Module;

/// Renames them in `module`, and gives the bindings that match it.
pub fn shorten(module: &mut Module, mut bindings: String) -> Result<String> {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let (key, short) = (format!(" {}: ", import.name), format!("i{number}"));
        ensure!(bindings.matches(&key).count() == 1, "{} is not defined once", import.name);
        bindings = bindings.replace(&key, &format!(" {short}: "));
        import.name = short;
    }
    Ok(bindings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: &[&str]) -> Module {
        let mut module = Module::default();
        let signature = module.types.add(&[], &[]);
        for name in names {
            module.add_import_func("bindings", name, signature);
        }
        module
    }

    #[test]
    fn both_sides_get_the_same_names() {
        let mut module = importing(&["get_1f", "forget_1f"]);
        let bindings = shorten(&mut module, "{ forget_1f: forget, get_1f: get }".into()).unwrap();
        let names: Vec<_> = module.imports.iter().map(|it| it.name.as_str()).collect();
        assert_eq!((names, bindings.as_str()), (vec!["i0", "i1"], "{ i1: forget, i0: get }"));
    }

    #[test]
    fn bindings_of_another_form_stop_the_build() {
        let error = shorten(&mut importing(&["get_1f"]), "imports.get_1f = get".into());
        assert_eq!(error.unwrap_err().to_string(), "get_1f is not defined once");
    }
}
