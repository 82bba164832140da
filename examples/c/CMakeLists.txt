cmake_minimum_required(VERSION 3.16)
project(sudoku_play C)

find_package(Sudoku REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_search_module(Curses REQUIRED IMPORTED_TARGET ncursesw ncurses)

add_executable(sudoku-play main.c app.c board.c keys.c options.c panel.c store.c theme.c)
set_target_properties(sudoku-play PROPERTIES C_STANDARD 99)
target_link_libraries(sudoku-play PRIVATE Sudoku::shared PkgConfig::Curses)
