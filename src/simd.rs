//! Runs hot loops with the best instructions that the processor has.

/// Starts on a cache line, so that no vector of it lies across two.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(crate) struct CacheAligned<T>(pub T);

/// Compiles `work` once for each instruction set, and picks one at run time. Only code that is
/// inlined into it gains, so the closure and what it calls need `#[inline(always)]`.
///
/// `work` uses only what the target guarantees without `std`, where nothing can be detected, and
/// with debug assertions, where the copies would only slow the build.
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64", any(test, not(debug_assertions))))]
    let work = || x86::dispatch(work);
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64", any(test, not(debug_assertions))))]
mod x86 {
    #[inline(always)]
    pub fn dispatch<R>(work: impl FnOnce() -> R) -> R {
        #[cfg(test)]
        match super::paths::FORCED.get() {
            0 => return work(),
            1 => return up_to_sse4(work),
            2 => return up_to_avx2(work),
            _ => {}
        }
        if cfg!(disable_dispatch_avx512) { up_to_avx2(work) } else { up_to_avx512(work) }
    }

    /// Each function runs `work` with the best of its instruction sets that the processor has.
    macro_rules! dispatchers {
        () => {};
        ($name:ident: $best:literal $(, $names:ident: $lesser:literal)*) => {
            #[multiversion::multiversion(targets($best $(, $lesser)*))]
            #[inline]
            #[allow(dead_code, reason = "only the tests use them all")]
            fn $name<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            dispatchers!($($names: $lesser),*);
        };
    }

    dispatchers!(
        up_to_avx512: "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+lzcnt+popcnt",
        up_to_avx2: "x86_64+avx2+fma+bmi1+bmi2+lzcnt+popcnt",
        up_to_sse4: "x86_64+sse4.2+popcnt"
    );
}

#[cfg(all(feature = "std", test))]
pub(crate) mod paths {
    use core::cell::Cell;

    std::thread_local! {
        /// How far up the list of instruction sets this thread may go.
        pub(super) static FORCED: Cell<u8> = const { Cell::new(0) };
    }

    /// Runs `test` on each path that this processor can run.
    pub fn for_each(test: impl Fn()) {
        for path in 0..=3 {
            FORCED.set(path);
            test();
        }
    }
}
