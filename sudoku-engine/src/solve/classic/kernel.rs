//! Choosing a kernel for the processor, at run time.
#![allow(unsafe_code, reason = "entering code that needs instructions which were detected")]

use std::sync::OnceLock;

use super::vector::{self, Task};
use crate::names::named_enum;

named_enum! {
    /// A set of processor instructions that the classic 9×9 code is compiled for. All give the
    /// same answers, and the best one is chosen unless a caller asks for another.
    pub enum Kernel as "kernel" {
        /// Plain Rust, for any processor.
        Portable = "portable",
        /// 128-bit vectors on 64-bit Arm.
        Neon = "neon",
        /// 256-bit vectors on x86-64.
        Avx2 = "avx2",
        /// 512-bit vectors on x86-64.
        Avx512 = "avx512",
        /// 128-bit vectors in WebAssembly, in a build with the target feature `simd128`.
        Simd128 = "simd128",
    }
}

impl Kernel {
    /// The fastest kernel that this processor has.
    pub fn best() -> Self {
        Supported::best().0
    }

    /// The kernels that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kernel| kernel.is_supported())
    }

    fn is_supported(self) -> bool {
        match self {
            // A module with vectors loads only where they work, so it leaves this one out.
            Self::Portable => !cfg!(all(target_arch = "wasm32", target_feature = "simd128")),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Self::Neon => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => vector::avx2::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => vector::avx512::is_supported(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => true,
            _ => false,
        }
    }
}

/// The processor lacks the instructions of the kernel that was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this processor cannot run the {0} kernel")]
pub struct UnsupportedKernel(Kernel);

/// A kernel that this processor is known to have.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Supported(Kernel);

impl Supported {
    pub(crate) fn new(kernel: Kernel) -> Result<Self, UnsupportedKernel> {
        if kernel.is_supported() { Ok(Self(kernel)) } else { Err(UnsupportedKernel(kernel)) }
    }

    pub(crate) fn best() -> Self {
        static BEST: OnceLock<Kernel> = OnceLock::new();
        Self(*BEST.get_or_init(|| Kernel::available().last().unwrap_or(Kernel::Portable)))
    }

    #[inline]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kernel::Neon => vector::neon::run(task),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `self` only exists once its instructions have been detected.
            Kernel::Avx2 => unsafe { vector::avx2::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Kernel::Avx512 => unsafe { vector::avx512::run(task) },
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            _ => vector::simd128::run(task),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            _ => vector::portable::run(task),
        }
    }
}

impl Default for Supported {
    fn default() -> Self {
        Self::best()
    }
}
