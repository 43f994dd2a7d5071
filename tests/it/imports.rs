//! Checks that imports are acyclic and follow the layers of docs/architecture.md.

use std::{collections::BTreeSet, path::Path};

use crate::support::{ImportGraph, build_import_graph, read_files};

/// Whether the file or module at `path` is compiled only with the `shell` feature.
pub fn is_presentation(path: &str) -> bool {
    ["view", "controls", "hint"].iter().any(|part| path.contains(part))
}

fn build_crate_graph() -> ImportGraph {
    let files = read_files(Path::new("src")).into_iter();
    build_import_graph(files.map(|(path, text)| (path.strip_prefix("src").unwrap().into(), text)))
}

/// Returns the files and directories that import themselves through their siblings.
fn find_cycle_members(graph: &ImportGraph) -> Vec<String> {
    let mut sibling_graph = ImportGraph::new();
    for (source, targets) in graph {
        for target in targets {
            let depth = source.iter().zip(target).take_while(|(a, b)| a == b).count() + 1;
            let [source, target] =
                [source, target].map(|path| path.iter().take(depth).cloned().collect());
            sibling_graph.entry(source).or_default().insert(target);
        }
    }
    let is_in_cycle = |start: &&Vec<String>| {
        let (mut visited, mut stack) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = stack.pop() {
            let targets = sibling_graph.get(module).into_iter().flatten();
            stack.extend(targets.filter(|target| visited.insert(*target)));
        }
        visited.contains(start)
    };
    sibling_graph.keys().filter(is_in_cycle).map(|module| module.join("::")).collect()
}

#[test]
fn imports_are_acyclic() {
    assert_eq!(find_cycle_members(&build_crate_graph()), [""; 0]);
}

#[test]
fn cycle_through_reexport_is_detected() {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod inner; pub use inner::Item;"),
        ("a/inner.rs", "pub struct Item(crate::b::Other);"),
        ("b.rs", "use crate::{a::Item as Alias}; pub struct Other;"),
    ];
    let graph = build_import_graph(files.map(|(path, text)| (path.into(), text.into())));
    assert_eq!(Vec::from_iter(&graph[&vec!["b".to_owned()]]), [&["a", "inner"]]);
    assert_eq!(find_cycle_members(&graph), ["a", "b"]);
}

#[test]
fn layers_import_only_lower_layers() {
    for (source, targets) in build_crate_graph() {
        for target in targets {
            let (source_name, target_name) = (source.join("::"), target.join("::"));
            let is_allowed = match (source[0].as_str(), target[0].as_str()) {
                // Only the list of modes may import more than one of them.
                ("modes", "modes") => source.len() == 1 || source.get(1) == target.get(1),
                ("grid" | "modes", "shell") => is_presentation(&source_name),
                ("grid" | "modes" | "shell" | "cli", "sim")
                | ("modes", "grid")
                | ("shell" | "cli", "files" | "seed" | "site") => true,
                (source_layer, target_layer) => source_layer == target_layer,
            };
            assert!(is_allowed, "{source_name} imports {target_name}");
        }
    }
}
