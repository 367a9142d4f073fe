//! A table that is built on first use. Without `std` there is no lock, so it is built every time.

pub(crate) struct Cache<T> {
    build: fn() -> T,
    #[cfg(feature = "std")]
    value: std::sync::OnceLock<T>,
}

impl<T> Cache<T> {
    pub const fn new(build: fn() -> T) -> Self {
        Self {
            build,
            #[cfg(feature = "std")]
            value: std::sync::OnceLock::new(),
        }
    }

    pub fn with<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        #[cfg(feature = "std")]
        return work(self.value.get_or_init(self.build));
        #[cfg(not(feature = "std"))]
        work(&(self.build)())
    }
}
