//! The layers that `docs/architecture.md` describes, checked against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// From the inside out. A module may import only itself and those of an earlier row.
const LAYERS: [&[&str]; 8] = [
    &["games"],
    &["coach"],
    &["play"],
    &["text"],
    &["store"],
    &["session"],
    &["tui", "line", "judge"],
    &["cli"],
];

/// The ways to a file, the clock or the environment, which `text` and the layers inside it lack.
const OUTSIDE_WORLD: [&str; 6] = ["fs::", "File::", "io::", "env::", "process::", "::now"];

fn depth(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Every Rust file at or below `path`, apart from tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

#[test]
fn each_module_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root).into_iter().filter(|path| *path != root.join("main.rs")) {
        let module = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let own_depth = depth(module).unwrap_or_else(|| panic!("{module} has no layer"));
        let source = fs::read_to_string(&path).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
            let place = format!("{}: {line}", path.display());
            for rest in line.split("crate::").skip(1) {
                let imported = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
                let is_inward = depth(imported).is_some_and(|depth| depth < own_depth);
                assert!(imported == module || is_inward, "an import runs outward: {place}");
            }
            assert!(module == "tui" || !line.contains("ratatui"), "only tui draws: {place}");
            let is_pure = Some(own_depth) <= depth("text");
            let reaches_outside = OUTSIDE_WORLD.iter().any(|word| line.contains(word));
            assert!(!(is_pure && reaches_outside), "it reaches outside: {place}");
        }
    }
}
