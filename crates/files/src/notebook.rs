//! A Jupyter notebook, as the program that "Run all" would run.

use serde_json::Value;

/// `None` if it is no notebook.
pub fn code_of(json: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(json).ok()?;
    let mut code = String::new();
    for cell in notebook["cells"].as_array()?.iter().filter(|it| it["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str()?.into(),
        };
        for line in source.lines() {
            let is_for_jupyter = line.starts_with(['%', '!']);
            code += &format!("{}{line}\n", if is_for_jupyter { "# " } else { "" });
        }
    }
    Some(code)
}
