//! What digit sets and cell sets have in common.

/// Gives a set its operators, collecting, `Debug` and JSON array form, from its `union`,
/// `intersection`, `difference`, `insert` and `iter`.
macro_rules! set_traits {
    ($set:ty, $item:ty, $iter:ty) => {
        set_traits!(@operator $set, BitOr, bitor, BitOrAssign, bitor_assign, union);
        set_traits!(@operator $set, BitAnd, bitand, BitAndAssign, bitand_assign, intersection);
        set_traits!(@operator $set, Sub, sub, SubAssign, sub_assign, difference);

        impl IntoIterator for &$set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl Extend<$item> for $set {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                for item in items {
                    self.insert(item);
                }
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                set.extend(items);
                set
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self::from_iter([item])
            }
        }

        impl ::std::fmt::Debug for $set {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl ::serde::Serialize for $set {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }
    };
    (@operator $set:ty, $op:ident, $method:ident, $assign:ident, $assign_method:ident, $named:ident) => {
        impl ::std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$named(other)
            }
        }

        impl ::std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$named(other);
            }
        }
    };
}

pub(super) use set_traits;
