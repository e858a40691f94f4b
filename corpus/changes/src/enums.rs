// rustc --crate-type lib -g --remap-path-prefix $PWD=. --emit llvm-ir, with and without --cfg new.
#![no_std]

#[cfg(not(new))]
mod types {
    pub enum Swapped { Int(u32), Real(f32) }
    pub enum Grown { A(u64), B(u8), C([u64; 4]) }
    pub struct Inner(pub u32);
    #[repr(i128)]
    pub enum Wide { Zero, Last = -1 }
}
#[cfg(new)]
mod types {
    pub enum Swapped { Real(f32), Int(u32) }
    pub enum Grown { A(i64), B(u8), C([u64; 4]), D }
    pub struct Inner(pub f32);
    #[repr(u128)]
    pub enum Wide { Zero, Last = u128::MAX }
}
use types::*;

#[no_mangle]
pub fn k(swapped: Swapped, grown: Grown, niche: Option<&Inner>, wide: Wide) {}
