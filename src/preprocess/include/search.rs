//! Finds headers: the list of folders to search, and a cache of what each path holds.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{built_in, clang_headers};
use crate::preprocess::{Context, Dependency, Options, limits};
use crate::source::{Contents, FileName, FileText, Host, Symbol, path_from_bytes};
use crate::support::table::{Table, define_id};
use crate::target::Target;
use crate::version::ClangVersion;

define_id! {
    pub(in crate::preprocess) struct HeaderId;
}

/// A file that has been read, once for each path that has led to it.
pub(in crate::preprocess) struct Header {
    pub path: PathBuf,
    pub name: Arc<FileName>,
    pub text: Arc<FileText>,
    /// The macro that makes the whole file empty.
    pub guard: Option<Symbol>,
    pub is_built_in: bool,
    pub was_entered: bool,
    /// Whether `#pragma once` is known to apply, by this path or another.
    is_once: bool,
}

/// The result of a search.
#[derive(Clone, Copy, Debug)]
pub(in crate::preprocess) struct Found {
    pub header: HeaderId,
    /// Its folder's position in the list, unless it was found beside its includer or by an absolute path.
    pub folder: Option<usize>,
    pub is_in_system_folder: bool,
}

/// Where a search begins.
#[derive(Clone, Copy)]
pub(in crate::preprocess) enum Start<'a> {
    /// `"name"`: in this folder, and then through the whole list.
    Beside(&'a Path),
    /// `<name>`
    Angled,
    /// `#include_next`: after this position in the list.
    After(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Folder {
    path: PathBuf,
    kind: FolderKind,
    /// In a folder of frameworks, `A/b.h` is `A.framework/Headers/b.h`.
    has_frameworks: bool,
    /// Whether each subfolder is there, for those in which a header has been missed.
    subfolders: FxHashMap<Vec<u8>, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FolderKind {
    Quote,
    User,
    System,
    BuiltIn,
}

pub(in crate::preprocess) struct Headers<'a> {
    host: &'a dyn Host,
    contents: &'a Contents,
    pub main_path: PathBuf,
    pub files: Table<HeaderId, Header>,
    folders: Vec<Folder>,
    options: &'a Options,
    clang: ClangVersion,
    /// Where clang's headers are, once that has been asked.
    clang_folder: OnceCell<Option<PathBuf>>,
    by_path: FxHashMap<OsString, Option<HeaderId>>,
    /// The real paths of the files with `#pragma once`.
    once_paths: FxHashSet<PathBuf>,
    /// Their sizes. A file of another size is none of them, so the host need not be asked for its real path.
    once_sizes: FxHashSet<usize>,
    dependencies: Vec<Dependency>,
}

/// The folders searched only for `#include "..."`, and then those searched for both forms, as `-v` lists them.
pub fn search_folders(options: &Options, target: &Target, host: &dyn Host) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let on_disk = folders(options, target, host).into_iter().filter(|folder| folder.kind != FolderKind::BuiltIn);
    let (quote, angled): (Vec<_>, Vec<_>) = on_disk.partition(|folder| folder.kind == FolderKind::Quote);
    let listed = |Folder { mut path, has_frameworks, .. }| {
        path.as_mut_os_string().push(if has_frameworks { " (framework directory)" } else { "" });
        path
    };
    let paths = |folders: Vec<Folder>| folders.into_iter().map(listed).collect();
    (paths(quote), paths(angled))
}

/// The folders that exist, in order. As in GCC, a repeated one keeps its first place, or its first system place.
fn folders(options: &Options, target: &Target, host: &dyn Host) -> Vec<Folder> {
    let embedded = [PathBuf::from(built_in::FOLDER)];
    let library = target.library_header_folders(options.sysroot.as_deref());
    let frameworks = target.framework_folders(options.sysroot.as_deref());
    let groups: [(&[PathBuf], _, _); _] = [
        (&options.quote_folders, FolderKind::Quote, false),
        (&options.include_folders, FolderKind::User, false),
        (&options.framework_folders, FolderKind::User, true),
        (&options.system_folders, FolderKind::System, false),
        (&options.system_framework_folders, FolderKind::System, true),
        (if options.use_embedded_headers { &embedded } else { &[] }, FolderKind::BuiltIn, false),
        (if options.use_library_headers { &library } else { &[] }, FolderKind::System, false),
        (if options.use_library_headers { &frameworks } else { &[] }, FolderKind::System, true),
        (&options.after_folders, FolderKind::System, false),
    ];
    let mut folders: Vec<Folder> = Vec::new();
    for (path, &(_, kind, has_frameworks)) in
        groups.iter().flat_map(|group| group.0.iter().map(move |path| (path, group)))
    {
        let path = &below_sysroot(path, options.sysroot.as_deref());
        let is_same_list = |other: &Folder| {
            (other.kind == FolderKind::Quote) == (kind == FolderKind::Quote) && other.has_frameworks == has_frameworks
        };
        match folders.iter().position(|other| other.path == *path && is_same_list(other)) {
            Some(earlier) if folders[earlier].kind == FolderKind::User && kind == FolderKind::System => {
                folders.remove(earlier);
            }
            None if kind == FolderKind::BuiltIn || host.is_folder(path) => {}
            _ => continue,
        }
        folders.push(Folder { path: path.clone(), kind, has_frameworks, subfolders: FxHashMap::default() });
    }
    folders
}

/// A folder that starts with `=` is below the system root, if one is given.
fn below_sysroot(folder: &Path, sysroot: Option<&Path>) -> PathBuf {
    match (folder.as_os_str().as_encoded_bytes(), sysroot) {
        ([b'=', b'/', rest @ ..] | [b'=', rest @ ..], Some(root)) => root.join(path_from_bytes(rest)),
        _ => folder.into(),
    }
}

impl<'a> Headers<'a> {
    pub fn new(main_path: &Path, context: &Context<'a>) -> Headers<'a> {
        Headers {
            host: context.host,
            contents: context.contents,
            main_path: main_path.into(),
            files: Table::default(),
            folders: folders(context.options, context.target, context.host),
            options: context.options,
            clang: context.target.clang,
            clang_folder: OnceCell::new(),
            by_path: FxHashMap::default(),
            once_paths: FxHashSet::default(),
            once_sizes: FxHashSet::default(),
            dependencies: Vec::new(),
        }
    }

    /// Searches for `name`. It is an error if a file is there but cannot be read.
    pub fn find(&mut self, name: &Path, start: Start) -> io::Result<Option<Found>> {
        let outside_list = |header| Found { header, folder: None, is_in_system_folder: false };
        if name.is_absolute() {
            return Ok(self.load(name.into(), false)?.map(outside_list));
        }
        let first = match start {
            Start::Beside(folder) => match self.load(folder.join(name), false)? {
                Some(header) => return Ok(Some(outside_list(header))),
                None => 0,
            },
            Start::Angled => self.folders.iter().take_while(|folder| folder.kind == FolderKind::Quote).count(),
            Start::After(position) => position + 1,
        };
        for position in first..self.folders.len() {
            if let Some(header) = self.load_from_folder(position, name)? {
                let is_in_system_folder =
                    matches!(self.folders[position].kind, FolderKind::System | FolderKind::BuiltIn);
                return Ok(Some(Found { header, folder: Some(position), is_in_system_folder }));
            }
        }
        Ok(None)
    }

    /// The C library includes dozens of headers from `bits/`. A folder that has no `bits/` is asked only for the first.
    fn load_from_folder(&mut self, position: usize, name: &Path) -> io::Result<Option<HeaderId>> {
        if self.folders[position].kind == FolderKind::BuiltIn
            && let Some(header) = self.load_from_clang(name)?
        {
            return Ok(Some(header));
        }
        if self.folders[position].has_frameworks {
            return self.load_from_framework(self.folders[position].path.clone(), name);
        }
        let subfolder = name.as_os_str().as_encoded_bytes().split_once_str("/").map(|(first, _)| first);
        let folder = &self.folders[position];
        let has_subfolder = subfolder.and_then(|subfolder| folder.subfolders.get(subfolder).copied());
        if has_subfolder == Some(false) {
            return Ok(None);
        }
        let header = self.load(folder.path.join(name), folder.kind == FolderKind::BuiltIn)?;
        if let Some(subfolder) = subfolder
            && header.is_none()
            && has_subfolder.is_none()
        {
            let folder = &mut self.folders[position];
            // No built-in header is in a subfolder.
            let is_there = folder.kind != FolderKind::BuiltIn
                && self.host.is_folder(&folder.path.join(path_from_bytes(subfolder)));
            folder.subfolders.insert(subfolder.into(), is_there);
        }
        Ok(header)
    }

    fn load_from_clang(&mut self, name: &Path) -> io::Result<Option<HeaderId>> {
        let Some(name) = clang_headers::file_name(name) else { return Ok(None) };
        match self.clang_folder.get_or_init(|| clang_headers::find_folder(self.options, self.clang, self.host)) {
            Some(folder) => self.load(folder.join(name), false),
            None => Ok(None),
        }
    }

    fn load_from_framework(&mut self, folder: PathBuf, name: &Path) -> io::Result<Option<HeaderId>> {
        let mut parts = name.components();
        let Some(framework) = parts.next() else { return Ok(None) };
        let framework = folder.join(framework).with_added_extension("framework");
        for headers in ["Headers", "PrivateHeaders"] {
            if let Some(header) = self.load(framework.join(headers).join(parts.as_path()), false)? {
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    /// A header of a framework can also include those of the frameworks inside that one.
    pub fn find_in_umbrella(&mut self, name: &Path, includer: Option<Found>) -> io::Result<Option<Found>> {
        let is_framework = |folder: &&Path| folder.extension().is_some_and(|extension| extension == "framework");
        let Some(umbrella) = self.path_of(includer).ancestors().filter(is_framework).last() else { return Ok(None) };
        let header = self.load_from_framework(umbrella.join("Frameworks"), name)?;
        Ok(header.map(|header| Found { header, folder: None, is_in_system_folder: false }))
    }

    /// The folder of a header, or of the main file.
    pub fn folder_of(&self, header: Option<Found>) -> PathBuf {
        // `Path::parent` would drop a `.` at the end, which clang keeps in `__FILE__` and in debug information.
        let path = self.path_of(header).as_os_str().as_encoded_bytes();
        match path.iter().rposition(|&byte| std::path::is_separator(byte.into())) {
            Some(last) => path_from_bytes(&path[..last.max(1)]),
            None => ".".into(),
        }
    }

    pub fn path_of(&self, header: Option<Found>) -> &Path {
        header.map_or(&self.main_path, |found| &self.files[found.header].path)
    }

    pub fn set_guard(&mut self, header: HeaderId, guard: Symbol) {
        self.files[header].guard = Some(guard);
    }

    pub fn mark_once(&mut self, header: HeaderId) {
        let header = &mut self.files[header];
        header.is_once = true;
        self.once_sizes.insert(header.text.bytes().len());
        self.once_paths.insert(self.host.real_path(&header.path));
    }

    pub fn is_marked_once(&mut self, header: HeaderId) -> bool {
        let header = &mut self.files[header];
        if !header.is_once && self.once_sizes.contains(&header.text.bytes().len()) {
            header.is_once = self.once_paths.contains(&self.host.real_path(&header.path));
        }
        header.is_once
    }

    pub fn add_dependency(&mut self, path: &Path, length: Option<u64>, is_system_header: bool) {
        let path = path.strip_prefix(".").unwrap_or(path).into();
        self.dependencies.push(Dependency { path, length, is_system_header });
    }

    pub fn into_dependencies(mut self) -> Vec<Dependency> {
        let mut seen = FxHashSet::default();
        self.dependencies.retain(|dependency| seen.insert(dependency.path.as_os_str().to_owned()));
        self.dependencies
    }

    fn load(&mut self, path: PathBuf, is_built_in: bool) -> io::Result<Option<HeaderId>> {
        if let Some(&known) = self.by_path.get(path.as_os_str()) {
            return Ok(known);
        }
        let text = match is_built_in {
            true => built_in::header(&path).map(FileText::new).map(Arc::new),
            false => self.contents.source(self.host, &path, limits::FILE_BYTES)?,
        };
        let header = text.map(|text| {
            let name = Arc::new(if is_built_in { built_in::display_name(&path) } else { FileName::of_path(&path) });
            self.files.push(Header {
                path: path.clone(),
                name,
                text,
                guard: None,
                is_built_in,
                was_entered: false,
                is_once: false,
            })
        });
        self.by_path.insert(path.into_os_string(), header);
        Ok(header)
    }
}
