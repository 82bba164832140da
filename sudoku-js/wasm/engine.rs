//! All but files and books.

#[allow(unsafe_code, reason = "an export")]
#[unsafe(no_mangle)]
extern "C" fn start() {
    sudoku_js::start(sudoku_engine::call::Calls::CORE);
}
