//! What a solo game needs, and no more.

#[allow(unsafe_code, reason = "an export")]
#[unsafe(no_mangle)]
extern "C" fn start() {
    sudoku_js::start(sudoku_engine::call::Calls::GAME);
}
