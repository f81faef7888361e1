//! Builds and runs students' programs.
