//! The rules of `docs/architecture.md` about what may import what.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [(&str, &[&str]); 7] = [
    ("rules", &[]),
    ("map", &["rules"]),
    ("save", &["rules"]),
    ("report", &["rules", "map"]),
    ("session", &["rules", "save"]),
    ("browser", &[]),
    ("ui", &["rules", "map", "save", "report", "session", "browser"]),
];

const SYSTEMS: [&str; 3] = ["three_table", "belle_epoque", "piquet"];

/// The files of the layers below the screens that list the systems.
const LISTS: [&str; 5] = [
    "src/rules/mod.rs",
    "src/rules/scenario/profile.rs",
    "src/rules/system/mod.rs",
    "src/map/systems/mod.rs",
    "src/report/systems/mod.rs",
];

/// Each of the product's files in a folder, with its code up to its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            found.push((path, code.filter(|line| !line.trim_start().starts_with("//")).collect()));
        }
    }
    found
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        for (path, code) in sources(&Path::new("src").join(layer)) {
            for (other, _) in LAYERS.iter().filter(|(other, _)| *other != layer && !allowed.contains(other)) {
                assert!(!code.contains(&format!("crate::{other}")), "{} uses {other}", path.display());
            }
        }
    }
}

#[test]
fn a_system_is_named_only_by_itself_and_by_its_layers_list() {
    let files =
        ["src/rules", "src/map", "src/save", "src/report", "src/session"].map(Path::new).into_iter().flat_map(sources);
    // An older format may have kept a system's data anywhere.
    let files = files.filter(|(path, _)| !path.starts_with("src/save/migrations"));
    for (path, code) in files.filter(|(path, _)| !LISTS.map(Path::new).contains(&path.as_path())) {
        for system in SYSTEMS.into_iter().filter(|system| !path.to_string_lossy().contains(system)) {
            let letters = |text: &str| text.replace('_', "").to_lowercase();
            assert!(!letters(&code).contains(&letters(system)), "{} names {system}", path.display());
        }
    }
}

#[test]
fn no_import_circle_in_the_rules_is_wider_than_one_system() {
    let systems = [&SYSTEMS[..], &["maker"]].concat();
    for (path, code) in sources(Path::new("src/rules")).into_iter().filter(|it| !it.0.starts_with("src/rules/system")) {
        let above = systems.iter().filter(|&&system| !path.starts_with(Path::new("src/rules").join(system)));
        for module in above.chain(&["system"]) {
            let is_used = ["rules::", "super::", "{", " ", "("]
                .iter()
                .any(|before| code.contains(&format!("{before}{module}::")));
            assert!(!is_used, "{} uses {module}", path.display());
        }
    }
}

#[test]
fn widgets_open_no_dialog_by_name() {
    for (path, code) in sources(Path::new("src/ui/widgets")) {
        assert!(!code.contains("ui::dialogs"), "{}", path.display());
    }
}

#[test]
fn no_live_type_has_an_alias_for_an_old_format() {
    for (path, code) in sources(Path::new("src")).into_iter().filter(|it| !it.0.starts_with("src/save/migrations")) {
        assert!(!code.contains("alias = "), "{}", path.display());
    }
}
