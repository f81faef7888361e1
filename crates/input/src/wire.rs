//! The solver's types between threads. The solver has no dependencies, so it does not know serde;
//! a field of one of its types is marked `#[serde(with = "wire")]`.

use jiugong_solver::{
    Algorithm, Board, Direction, Fate, Heuristic, MoveCost, Size, TermKind, Ties,
};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Wire: Sized {
    type Form: Serialize + DeserializeOwned;

    fn pack(&self) -> Self::Form;
    fn unpack(form: Self::Form) -> Option<Self>;
}

pub fn serialize<S: Serializer>(value: &impl Wire, serializer: S) -> Result<S::Ok, S::Error> {
    value.pack().serialize(serializer)
}

pub fn deserialize<'de, T: Wire, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::unpack(T::Form::deserialize(deserializer)?).ok_or(D::Error::custom("no such value"))
}

impl Wire for Size {
    type Form = (usize, usize);

    fn pack(&self) -> Self::Form {
        (self.rows(), self.cols())
    }

    fn unpack((rows, cols): Self::Form) -> Option<Self> {
        Self::new(rows, cols).ok()
    }
}

impl Wire for Board {
    type Form = (<Size as Wire>::Form, Vec<u8>);

    fn pack(&self) -> Self::Form {
        (self.size().pack(), self.cells().to_vec())
    }

    fn unpack((size, cells): Self::Form) -> Option<Self> {
        Self::new(Size::unpack(size)?, &cells).ok()
    }
}

impl<T: Wire> Wire for Option<T> {
    type Form = Option<T::Form>;

    fn pack(&self) -> Self::Form {
        self.as_ref().map(T::pack)
    }

    fn unpack(form: Self::Form) -> Option<Self> {
        form.map_or(Some(None), |form| T::unpack(form).map(Some))
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Form = Vec<T::Form>;

    fn pack(&self) -> Self::Form {
        self.iter().map(T::pack).collect()
    }

    fn unpack(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::unpack).collect()
    }
}

/// An enum travels as its place in a list of its values.
macro_rules! by_place {
    ($($kind:ty: $all:expr;)+) => {
        $(impl Wire for $kind {
            type Form = Option<usize>;

            fn pack(&self) -> Self::Form {
                $all.iter().position(|value| value == self)
            }

            fn unpack(place: Self::Form) -> Option<Self> {
                $all.get(place?).copied()
            }
        })+
    };
}

by_place! {
    Direction: Direction::ALL;
    Algorithm: Algorithm::ALL;
    Heuristic: Heuristic::ALL;
    Ties: Ties::ALL;
    Fate: Fate::ALL;
    TermKind: TermKind::ALL;
    MoveCost: MoveCost::ALL;
}
