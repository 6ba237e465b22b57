//! Calls the C interface from Rust with no generated bindings, and prints the steps through the maze in a file.
use std::ffi::{c_char, c_void, CStr, CString};
use std::ptr::{null, null_mut};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place(i32, i32, i32);

/// The first fields of `mazepath_result`.
#[repr(C)]
struct Found {
    costs: [f64; 3],
    steps: i64,
    expanded: u64,
    path: *const Place,
    path_count: usize,
}

extern "C" {
    fn mazepath_message() -> *const c_char;
    fn mazepath_read_map(path: *const c_char, options: *const c_void, map: *mut *mut c_void) -> i32;
    fn mazepath_set_open(map: *mut c_void, place: Place, open: bool) -> i32;
    fn mazepath_new_solver(map: *const c_void, rules: *const c_void, solver: *mut *mut c_void) -> i32;
    fn mazepath_find_path(solver: *mut c_void, query: *const c_void, result: *mut *const Found) -> i32;
    fn mazepath_free_result(result: *const Found);
    fn mazepath_free_solver(solver: *mut c_void);
    fn mazepath_free_map(map: *mut c_void);
}

fn main() {
    let path = CString::new(std::env::args().nth(1).expect("give a maze")).expect("a path has no zero");
    let (mut map, mut solver, mut result) = (null_mut(), null_mut(), null());
    // SAFETY: each pointer comes from the library, and is used only before it is freed.
    unsafe {
        assert_eq!(mazepath_read_map(path.as_ptr(), null(), &mut map), 0);
        assert_ne!(mazepath_set_open(map, Place(-5, 7, 0), true), 0);
        assert!(CStr::from_ptr(mazepath_message()).to_string_lossy().contains("-5,7"));
        assert_eq!(mazepath_new_solver(map, null(), &mut solver), 0);
        assert_eq!(mazepath_find_path(solver, null(), &mut result), 0);
        let cells = std::slice::from_raw_parts((*result).path, (*result).path_count);
        assert_eq!((cells[0], cells.len() as i64), (Place(1, 0, 0), (*result).steps + 1));
        print!("{}", (*result).steps);
        mazepath_free_result(result);
        mazepath_free_solver(solver);
        mazepath_free_map(map);
    }
}
