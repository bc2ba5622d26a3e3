# The target mien::mien: the C++ core and its C API. BUILD_SHARED_LIBS chooses static or shared.
cmake_minimum_required(VERSION 3.21)
project(mien VERSION 0.1.0 DESCRIPTION "The motion of a virtual human" LANGUAGES CXX)
option(MIEN_INSTALL "Install Mien's library, headers and CMake package" ${PROJECT_IS_TOP_LEVEL})
include(GNUInstallDirs)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

# A new controller brings new generated files, so they are not listed.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS generated/src/*.cpp c/generated/src/*.cpp c/src/*.cpp)
add_library(mien ${sources})
add_library(mien::mien ALIAS mien)
target_compile_features(mien PUBLIC cxx_std_17)
target_include_directories(mien PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/generated/include>"
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/c/generated/include>"
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
# For a crowd's threads, where the C library does not hold them.
target_link_libraries(mien PUBLIC "$<$<PLATFORM_ID:Linux,FreeBSD>:-pthread>")
target_compile_options(mien
  PUBLIC "$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/utf-8>"
  PRIVATE "$<$<CXX_COMPILER_ID:MSVC>:/bigobj>")
set_target_properties(mien PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  POSITION_INDEPENDENT_CODE ON
  # Nothing is marked for export, so a host's own choice of hidden symbols must not reach it.
  CXX_VISIBILITY_PRESET default
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  DEFINE_SYMBOL ""
  # The headers take most of the time to compile, and this way are read once.
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0)

if(MIEN_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package "${CMAKE_INSTALL_LIBDIR}/cmake/mien")
  install(TARGETS mien EXPORT mien)
  install(DIRECTORY generated/include/ c/generated/include/ include/ TYPE INCLUDE)
  install(EXPORT mien NAMESPACE mien:: FILE mienConfig.cmake DESTINATION "${package}")
  write_basic_package_version_file(mienConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mienConfigVersion.cmake" DESTINATION "${package}")
endif()
