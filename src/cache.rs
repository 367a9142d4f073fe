//! A table that is built on first use. Without `std` there is no lock, so it is built every time.
//!
//! The cells that libraries offer without `std` need atomics, which some targets lack.

use core::ops::Deref;

#[cfg(feature = "std")]
pub(crate) struct Cache<T>(std::sync::LazyLock<T>);
#[cfg(not(feature = "std"))]
pub(crate) struct Cache<T>(fn() -> T);

impl<T> Cache<T> {
    pub const fn new(build: fn() -> T) -> Self {
        #[cfg(feature = "std")]
        let build = std::sync::LazyLock::new(build);
        Self(build)
    }

    pub fn get(&self) -> impl Deref<Target = T> {
        #[cfg(feature = "std")]
        return &*self.0;
        #[cfg(not(feature = "std"))]
        alloc::boxed::Box::new(self.0())
    }
}
