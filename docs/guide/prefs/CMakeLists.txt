cmake_minimum_required(VERSION 3.16)
project(prefs CXX)
set(CMAKE_CXX_STANDARD 17)

add_library(settings settings.cpp)
target_include_directories(settings PUBLIC picojson)

add_executable(prefs main.cpp)
target_link_libraries(prefs settings)

enable_testing()
add_executable(tests tests.cpp)
target_link_libraries(tests settings)
add_test(NAME settings COMMAND tests)
