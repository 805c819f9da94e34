# A game, to which the manual's lines of CMake are added.
cmake_minimum_required(VERSION 3.25)
project(game CXX)
add_executable(game game.cpp)
include("${LINES}")
