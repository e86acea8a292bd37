//! The modules keep to the layers that `lib.rs` lists.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The modules that the code at `path` names. Its tests may use any.
fn imports(path: &Path) -> BTreeSet<String> {
    if path.file_stem().unwrap() == "tests" {
        return BTreeSet::new();
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| imports(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("\nmod tests {").next().unwrap();
    let name = |rest: &str| rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    code.split("crate::").skip(1).map(name).collect()
}

#[test]
fn modules_import_no_higher_layer_and_form_no_loop() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut allowed, mut unsorted) = (BTreeSet::new(), BTreeMap::new());
    for layer in include_str!("../lib.rs").split("// Layer ").skip(1) {
        let modules = layer.lines().skip(1).map_while(|line| line.strip_prefix("mod "));
        for module in modules.map(|module| module.trim_end_matches(';')) {
            let path = source.join(module);
            let mut used = imports(&if path.is_dir() { path } else { path.with_extension("rs") });
            used.remove(module);
            unsorted.insert(module.to_owned(), used);
        }
        // A module is placed once all that it uses has been.
        while let Some((module, _)) = unsorted.iter().find(|(_, used)| used.is_subset(&allowed)) {
            allowed.insert(module.clone());
            unsorted.retain(|module, _| !allowed.contains(module));
        }
        unsorted.values_mut().for_each(|used| used.retain(|it| !allowed.contains(it)));
        assert!(unsorted.is_empty(), "these imports go up or in a loop: {unsorted:?}");
    }
    let declared = include_str!("../lib.rs").matches("\nmod ").count();
    assert_eq!(allowed.len() + 1, declared, "each module but `tests` belongs to a layer");
}
