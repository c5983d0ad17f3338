//! Taking in a sidecar that its author has edited by hand while the editor is open.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use oxops_content::{Library, Problem, Sidecar};
use oxops_tables::Tables;
use toml::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::{EditorError, FILE_BYTES, Project, Workplace};

/// A sidecar that another program has written.
pub(crate) struct Outside {
    pub(crate) place: PathBuf,
    pub(crate) sidecar: Sidecar,
    pub(crate) tables: Arc<Tables>,
    path: String,
    bytes: Vec<u8>,
}

impl Project {
    /// The sidecar on the disk, if it has changed and has not been declined. One that does not load is declined.
    pub(crate) fn outside_sidecar(
        &mut self,
        workplace: &Workplace,
        library: &Library,
    ) -> Result<Option<Outside>, EditorError> {
        let changed = self.changed_sidecar(workplace);
        if changed.as_ref().is_some_and(|(_, _, bytes)| self.declined_sidecar == Some(xxh3_64(bytes))) {
            return Ok(None);
        }
        (self.declined_sidecar, self.sidecar_error) = (None, None);
        let Some((place, path, bytes)) = changed else { return Ok(None) };
        let read = || -> Result<_, EditorError> {
            let sidecar = Sidecar::read(&place.to_string_lossy(), &bytes)?;
            let tables = library.tables().with_parsed_overrides(sidecar.tables.clone());
            Ok((sidecar, Arc::new(tables.map_err(|cause| EditorError::file(&place, cause))?)))
        };
        let (sidecar, tables) = read().inspect_err(|error| {
            self.declined_sidecar = Some(xxh3_64(&bytes));
            self.sidecar_error = Some(Problem::error(&path, error.text()));
        })?;
        Ok(Some(Outside { place, sidecar, tables, path, bytes }))
    }

    fn changed_sidecar(&self, workplace: &Workplace) -> Option<(PathBuf, String, Vec<u8>)> {
        // A map alone has no sidecar.
        let home = self.home.as_ref().filter(|home| home.known.contains_key(&home.mif))?;
        let storage = workplace.file_system.folder(&home.folder);
        let listed =
            || storage.list("").ok()?.into_iter().map(|entry| entry.name).find(|it| home.is_sidecar(it));
        let path = home.known.keys().find(|path| home.is_sidecar(path)).cloned().or_else(listed)?;
        let bytes = storage.read(&path, FILE_BYTES).ok()?;
        (!home.knows(&path, &bytes)).then(|| (home.folder.join(&path), path, bytes))
    }

    /// A sidecar with the changes both of the editor and of the file, unless they are to the same thing.
    pub(crate) fn merge(&self, ours: &Sidecar, outside: &Outside) -> Option<Sidecar> {
        let theirs = &outside.sidecar;
        let base = if ours == theirs { ours } else { self.stored_sidecar.as_ref()? };
        if ours == base {
            return Some(theirs.clone());
        }
        let [base, ours, theirs] = [base, ours, theirs].map(|it| it.write().parse().ok().map(Value::Table));
        let merged = merge([base.as_ref(), ours.as_ref(), theirs.as_ref()])??;
        Sidecar::read("", merged.as_table()?.to_string().as_bytes()).ok()
    }

    /// Makes the file the text that saving changes.
    pub(crate) fn accept(&mut self, outside: Outside) {
        if let Some(home) = &mut self.home {
            home.known.insert(outside.path, xxh3_64(&outside.bytes));
        }
        self.texts.sidecar = Some(outside.bytes);
        Arc::make_mut(&mut self.opened).sidecar = outside.sidecar.clone();
        self.stored_sidecar = Some(outside.sidecar);
    }

    /// Leaves the file out. Saving will ask before it replaces it.
    pub(crate) fn decline(&mut self, outside: &Outside) {
        self.declined_sidecar = Some(xxh3_64(&outside.bytes));
    }
}

/// A three-way merge of values that may be absent, or `None` for a conflict. Tasks name crystals by their place
/// in the list, so a list is taken whole from one side.
fn merge([base, ours, theirs]: [Option<&Value>; 3]) -> Option<Option<Value>> {
    if ours == base || ours == theirs {
        return Some(theirs.cloned());
    }
    if theirs == base {
        return Some(ours.cloned());
    }
    let tables = [base.and_then(Value::as_table), Some(ours?.as_table()?), Some(theirs?.as_table()?)];
    let keys: BTreeSet<_> = tables.iter().flatten().flat_map(|table| table.keys()).collect();
    let mut merged = toml::Table::new();
    for key in keys {
        merged.extend(merge(tables.map(|table| table?.get(key)))?.map(|value| (key.clone(), value)));
    }
    Some(Some(merged.into()))
}
