//! The rules, the loader and the command line, through what a user or a program can reach.

mod analyze;
mod cases;
mod classroom;
mod command_line;
mod craft;
mod debrief;
mod explain;
mod faults;
mod garbling;
mod graph;
mod guide;
mod import;
mod layers;
mod library;
mod limits;
mod luck;
mod memory;
mod new;
mod office;
mod proofs;
mod public_api;
mod simulate;
mod snapshots;
mod support;
mod syntax;
mod writing_files;
