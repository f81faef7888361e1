//! The names of the parts of a program's output.

use jiugong_core::names::Named;
use jiugong_core::reading::Role;

use crate::groups::{PART_OF_OUTPUT, READ_PART_AS};
use crate::language::Lang;

pub fn name(role: Role, lang: Lang) -> &'static str {
    match role {
        Role::OtherPuzzle => lang.part_of_other_puzzle(),
        _ => PART_OF_OUTPUT.label(role.name(), lang),
    }
}

/// For the button that overrules the reader.
pub fn read_as(role: Role, lang: Lang) -> &'static str {
    match role {
        Role::Echo => lang.read_as_this_puzzle(),
        _ => READ_PART_AS.label(role.name(), lang),
    }
}
