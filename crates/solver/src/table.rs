//! An enum and the facts about its values, written as one table.

/// Declares a public enum with its `ALL` and `name`. If a row type follows the enum's name, each
/// value has such a row too, which the private method `row` gives.
macro_rules! table {
    ($(#[$doc:meta])* pub enum $enum:ident {
        $($(#[$attribute:meta])* $value:ident = $name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[$attribute])* $value,)+
        }

        impl $enum {
            /// Every value, in the order in which they are offered.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];

            /// Its fixed name in links, requests and flags.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }
    };
    ($(#[$doc:meta])* pub enum $enum:ident: $row_type:ty {
        $($(#[$attribute:meta])* $value:ident = $name:literal => $row:expr,)+
    }) => {
        table! { $(#[$doc])* pub enum $enum { $($(#[$attribute])* $value = $name,)+ } }

        impl $enum {
            const fn row(self) -> &'static $row_type {
                const ROWS: &[$row_type] = &[$($row),+];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use table;
