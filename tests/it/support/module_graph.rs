//! The import graph of `src`, with each path resolved through re-exports to its definition.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{
    Expr, Token, UseTree,
    punctuated::Punctuated,
    visit::{self, Visit},
};

/// The segments of a path. For a module, they are relative to the crate root.
pub type ModulePath = Vec<String>;

/// Maps each module to the modules that it imports from.
pub type ImportGraph = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Returns the path and contents of each file under `directory`.
pub fn read_files(directory: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.is_dir() {
            true => read_files(&path),
            false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        })
        .collect()
}

#[derive(Default)]
struct PathCollector {
    /// The path that each `use` declaration binds, by local name.
    bindings: BTreeMap<String, ModulePath>,
    /// The paths that the file depends on. A re-export is not a dependency.
    references: Vec<ModulePath>,
}

impl PathCollector {
    fn add_use_tree(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let append = |segment: String| [prefix, &[segment]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => {
                return self.add_use_tree(&path.tree, &append(path.ident.to_string()), is_reexport);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use_tree(item, prefix, is_reexport);
                }
                return;
            }
            UseTree::Name(name) if name.ident == "self" => {
                (prefix[prefix.len() - 1].clone(), prefix.to_vec())
            }
            UseTree::Name(name) => (name.ident.to_string(), append(name.ident.to_string())),
            UseTree::Rename(alias) => (alias.rename.to_string(), append(alias.ident.to_string())),
            UseTree::Glob(_) => ("*".into(), append("*".into())),
        };
        self.references.extend((!is_reexport).then(|| path.clone()));
        self.bindings.extend((name != "*").then_some((name, path)));
    }
}

impl Visit<'_> for PathCollector {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use_tree(&item.tree, &[], !matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.references.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    /// Skips inline modules, which hold only unit tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Returns the module that defines the item at `path`, as written in `origin`. Returns `None` if
/// `path` names a module, a local item, or an item of another crate.
fn resolve_path(
    modules: &BTreeMap<ModulePath, PathCollector>,
    origin: &[String],
    path: &[String],
) -> Option<ModulePath> {
    let mut current = origin.to_vec();
    for (index, segment) in path.iter().enumerate() {
        let child = [&current, std::slice::from_ref(segment)].concat();
        match (segment.as_str(), modules[&current].bindings.get(segment)) {
            ("crate", _) => current.clear(),
            ("super", _) => _ = current.pop(),
            ("self", _) => {}
            _ if index + 1 < path.len() && modules.contains_key(&child) => current = child,
            (_, Some(target)) if target[0] != *segment || index + 1 == path.len() => {
                let expanded_path = [target, &path[index + 1..]].concat();
                return (expanded_path != path || current != origin)
                    .then(|| resolve_path(modules, &current, &expanded_path))?;
            }
            _ => return (index > 0 && !modules.contains_key(&child)).then_some(current),
        }
    }
    None
}

/// Builds the graph of `files`, whose paths are relative to the directory of `lib.rs`.
pub fn build_import_graph(files: impl IntoIterator<Item = (PathBuf, String)>) -> ImportGraph {
    let parse_module = |(path, source): (PathBuf, String)| {
        let stem = path.with_extension("");
        let segments = stem.iter().map(|segment| segment.to_str().unwrap().to_owned());
        let mut collector = PathCollector::default();
        collector.visit_file(&syn::parse_file(&source).unwrap());
        (segments.filter(|segment| segment != "mod" && segment != "lib").collect(), collector)
    };
    let modules: BTreeMap<ModulePath, _> = files.into_iter().map(parse_module).collect();
    let list_imports = |(module, collector): (&ModulePath, &PathCollector)| {
        let paths = collector.references.iter();
        let targets = paths.filter_map(|path| resolve_path(&modules, module, path));
        (module.clone(), targets.filter(|target| target != module).collect())
    };
    modules.iter().map(list_imports).collect()
}
