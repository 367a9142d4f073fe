//! Runs hot loops with the best instructions that the processor has.

/// Starts on a cache line, so that no vector of it lies across two.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(crate) struct CacheAligned<T>(pub T);

/// Compiles `work` once for each instruction set, and picks one at run time. Only code that is
/// inlined into it gains, so the closure and what it calls need `#[inline(always)]`.
///
/// Without `std` nothing can be detected, and `work` uses what the target guarantees.
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", test))]
    match paths::FORCED.get() {
        Some(level) => fearless_simd::dispatch!(level, _ => work()),
        None => work(),
    }
    #[cfg(all(feature = "std", not(test)))]
    return fearless_simd::dispatch!(fearless_simd::Level::new(), _ => work());
    #[cfg(not(feature = "std"))]
    work()
}

#[cfg(all(feature = "std", test))]
pub(crate) mod paths {
    use core::cell::Cell;
    use fearless_simd::Level;

    std::thread_local! {
        /// `None` is the portable path.
        pub(super) static FORCED: Cell<Option<Level>> = const { Cell::new(None) };
    }

    /// Runs `test` on each path that this processor can run.
    pub fn for_each(test: impl Fn()) {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lesser = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lesser = [];
        for path in [None, Some(best)].into_iter().chain(lesser) {
            FORCED.set(path);
            test();
        }
    }
}
