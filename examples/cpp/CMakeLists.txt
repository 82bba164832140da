cmake_minimum_required(VERSION 3.16)
project(sudoku_race CXX)

find_package(Sudoku REQUIRED)

add_executable(sudoku-race race.cpp)
target_compile_features(sudoku-race PRIVATE cxx_std_17)
target_link_libraries(sudoku-race PRIVATE Sudoku::static)
