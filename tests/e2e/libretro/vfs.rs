//! A front end's file interface, whose files are not where their paths say: only it can reach them.

use std::ffi::{CStr, CString, c_char};
use std::fs::{self, File, ReadDir};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::ptr;

/// It is not on the disk. It stands for the working folder.
pub(super) const ROOT: &str = "/front-end";

fn real(path: *const c_char) -> PathBuf {
    // SAFETY: it is a C string.
    let path = unsafe { CStr::from_ptr(path) }.to_str().unwrap();
    path.strip_prefix(ROOT).map_or("absent/absent".into(), |rest| format!(".{rest}").into())
}

fn status<T>(outcome: std::io::Result<T>) -> i32 {
    outcome.map_or(-1, |_| 0)
}

extern "C" fn open(path: *const c_char, mode: u32, _hints: u32) -> Option<Box<File>> {
    let is_new = mode == 2;
    let mut options = File::options();
    options.read(mode & 1 != 0).write(mode & 2 != 0).create(is_new).truncate(is_new);
    options.open(real(path)).ok().map(Box::new)
}

extern "C" fn close(_file: Box<File>) -> i32 {
    0
}

extern "C" fn size(file: &mut File) -> i64 {
    file.metadata().unwrap().len() as i64
}

extern "C" fn tell(file: &mut File) -> i64 {
    file.stream_position().unwrap() as i64
}

/// Like RetroArch's, it does not give the new position.
extern "C" fn seek(file: &mut File, offset: i64, from: i32) -> i64 {
    let to = [SeekFrom::Start(offset as u64), SeekFrom::Current(offset), SeekFrom::End(offset)];
    status(file.seek(to[from as usize])).into()
}

extern "C" fn read(file: &mut File, buffer: *mut u8, length: u64) -> i64 {
    // SAFETY: the buffer is that long.
    file.read(unsafe { std::slice::from_raw_parts_mut(buffer, length as usize) }).unwrap() as i64
}

extern "C" fn write(file: &mut File, buffer: *const u8, length: u64) -> i64 {
    // SAFETY: the buffer is that long.
    file.write(unsafe { std::slice::from_raw_parts(buffer, length as usize) }).unwrap() as i64
}

extern "C" fn flush(file: &mut File) -> i32 {
    status(file.flush())
}

extern "C" fn remove(path: *const c_char) -> i32 {
    status(fs::remove_file(real(path)))
}

/// As on Windows, it replaces nothing.
extern "C" fn rename(from: *const c_char, to: *const c_char) -> i32 {
    if real(to).exists() { -1 } else { status(fs::rename(real(from), real(to))) }
}

extern "C" fn stat(path: *const c_char, _size: *mut i32) -> i32 {
    fs::metadata(real(path)).map_or(0, |it| if it.is_dir() { 3 } else { 1 })
}

extern "C" fn make_folder(path: *const c_char) -> i32 {
    status(fs::create_dir(real(path)))
}

/// With the name of the present entry, and whether that is a folder.
struct Listing(ReadDir, CString, bool);

extern "C" fn open_folder(path: *const c_char, _with_hidden: bool) -> Option<Box<Listing>> {
    Some(Box::new(Listing(fs::read_dir(real(path)).ok()?, CString::default(), false)))
}

extern "C" fn next_entry(listing: &mut Listing) -> bool {
    let Some(Ok(entry)) = listing.0.next() else { return false };
    (listing.1, listing.2) =
        (CString::new(entry.file_name().as_encoded_bytes()).unwrap(), entry.path().is_dir());
    true
}

extern "C" fn entry_name(listing: &mut Listing) -> *const c_char {
    listing.1.as_ptr()
}

extern "C" fn entry_is_folder(listing: &mut Listing) -> bool {
    listing.2
}

extern "C" fn close_folder(_listing: Box<Listing>) -> i32 {
    0
}

/// A `retro_vfs_interface` of version 3.
pub(super) fn interface() -> *const () {
    let functions: [*const (); 19] = [
        ptr::null(),
        open as _,
        close as _,
        size as _,
        tell as _,
        seek as _,
        read as _,
        write as _,
        flush as _,
        remove as _,
        rename as _,
        ptr::null(),
        stat as _,
        make_folder as _,
        open_folder as _,
        next_entry as _,
        entry_name as _,
        entry_is_folder as _,
        close_folder as _,
    ];
    Box::into_raw(Box::new(functions)).cast()
}
