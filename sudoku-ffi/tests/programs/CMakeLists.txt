cmake_minimum_required(VERSION 3.16)
project(sudoku_tests C CXX)

find_package(Sudoku 0.1 REQUIRED)
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)

add_executable(game game.c)
add_executable(race race.c)
add_executable(classes classes.cpp)
target_link_libraries(game PRIVATE Sudoku::shared)
target_link_libraries(race PRIVATE Sudoku::static)
target_link_libraries(classes PRIVATE Sudoku::shared)
