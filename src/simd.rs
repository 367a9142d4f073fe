//! Runs hot loops with the best instructions that the processor has.

/// Whether the target has the base vector instructions of x86, Arm or WebAssembly. Stable Rust does
/// not report NEON on 32-bit Arm.
const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// Whether the compiler makes vector instructions of plain loops in this build. `build.rs` says if
/// the optimization level rules that out.
pub(crate) const COMPILER_VECTORIZES: bool = HAS_VECTORS && !cfg!(no_vectorizer);

/// Starts on a cache line, so that no vector of it lies across two.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(crate) struct CacheAligned<T>(pub T);

/// Like [`dispatched`], for a loop that gains mainly by vector instructions. A build for size has
/// no vectorized loops, so there `work` is compiled just once. That saves a program about 10 KB.
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    if cfg!(for_size) { work() } else { dispatched(work) }
}

/// Compiles `work` once for each instruction set, and picks one at run time. Only code that is
/// inlined into it gains, so the closure and what it calls need `#[inline(always)]`.
///
/// In these cases `work` is compiled just once, for what the target guarantees:
///
/// - on any target but x86-64;
/// - without `std`, where nothing can be detected;
/// - with debug assertions, where the copies would only slow the build. The unit tests keep them.
#[inline(always)]
pub(crate) fn dispatched<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64", any(test, not(debug_assertions))))]
    let work = || x86::dispatch(work);
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64", any(test, not(debug_assertions))))]
mod x86 {
    #[inline(always)]
    pub fn dispatch<R>(work: impl FnOnce() -> R) -> R {
        #[cfg(test)]
        {
            use super::paths::{FORCED, Path};
            match FORCED.get() {
                Path::Portable => return work(),
                Path::UpToSse4 => return up_to_sse4(work),
                Path::UpToAvx2 => return up_to_avx2(work),
                Path::Best => {}
            }
        }
        if cfg!(disable_dispatch_avx512) { up_to_avx2(work) } else { up_to_avx512(work) }
    }

    /// Defines a function for each instruction set in a list, which has the best one first. The
    /// function runs `work` with that set if the processor has it, and otherwise tries those later
    /// in the list.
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

    /// The best instruction set that may be used.
    #[derive(Clone, Copy)]
    pub(super) enum Path {
        Portable,
        UpToSse4,
        UpToAvx2,
        Best,
    }

    std::thread_local! {
        /// The path that this thread takes.
        pub(super) static FORCED: Cell<Path> = const { Cell::new(Path::Portable) };
    }

    /// Runs `test` on each path that this processor can run.
    pub fn for_each(test: impl Fn()) {
        for path in [Path::Portable, Path::UpToSse4, Path::UpToAvx2, Path::Best] {
            FORCED.set(path);
            test();
        }
    }
}
