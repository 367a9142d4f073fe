//! The greedy queens sequence: each row n of an infinite board gets a queen in the least column
//! g(n) that no earlier queen attacks. It runs 1, 3, 5, 2, 4, 9, 11, 13, 15, 6, ...
//! ([OEIS A065188](https://oeis.org/A065188); Knuth, TAOCP 7.2.2.1, exercises 37 and 38).
//! Rows and columns count from 1, and every column gets exactly one queen. The [`manual`] has the
//! proofs, the formats and the speeds.
//!
//! # Play the rule
//!
//! [`GreedyQueens`] is the board. It takes a nanosecond or two and 0.3 bytes a row, and a
//! [`Checkpoint`] lets it go on in another process. Note the [`by_ref()`](GreedyQueens#why-by_ref).
//!
//! ```
//! use greedy_queens::{Checkpoint, GreedyQueens};
//!
//! let mut queens = GreedyQueens::new();
//! assert!(queens.by_ref().take(6).eq([1, 3, 5, 2, 4, 9]));
//!
//! let bytes = queens.checkpoint().to_bytes();
//! assert_eq!(GreedyQueens::resume(Checkpoint::from_bytes(&bytes)?).next(), Some(11));
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! # Go to a far row
//!
//! The standard sequence needs no board. An [`automaton`], which a finite check proves right for
//! every n, gives any row up to [`MAX_ROW`] in tens of nanoseconds.
//!
//! ```
//! use greedy_queens::{row_of, term};
//!
//! assert_eq!(term(10_000_000_000)?, 16_180_339_887);
//! assert_eq!(row_of(16_180_339_887)?, 10_000_000_000);
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! # Work through many terms
//!
//! [`terms`] starts anywhere, runs both ways, allocates nothing, and takes 0.4 to 0.9 ns a term in
//! a `for` loop. For counts, sums and extremes, [`summary`] takes a millisecond or two for any
//! range at all.
//!
//! ```
//! use greedy_queens::{summary, terms};
//!
//! let even = terms(..=1_000_000)?.filter(|column| column % 2 == 0).count();
//! # let played = greedy_queens::GreedyQueens::new().take(1_000_000);
//! # assert_eq!(even, played.filter(|c| c % 2 == 0).count());
//! let furthest = terms(..=1000)?.queens().map(|queen| queen.deviation()).fold(0.0, f64::max);
//! assert!(furthest < 5.0);
//!
//! assert_eq!(summary(..=100_000_000_000)?.lower_count(), 38_196_601_125);
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! # Ask why
//!
//! [`attackers`] finds the queens that attack a square, and [`verify`] explains a wrong list.
//!
//! ```
//! assert_eq!(
//!     greedy_queens::verify([1, 3, 4]).unwrap_err().to_string(),
//!     "row 3 should be 5, not 4: the queen in row 2, column 3 attacks it along the diagonal",
//! );
//! ```
//!
//! # Start from your own opening
//!
//! An *opening* is your own choice of the first few queens, after which the greedy rule takes over.
//! The board plays on from it row by row. A [`Continuation`] jumps to any row, and has the
//! functions above as its methods. A program's first `Continuation` takes longer to build than
//! later ones, because it makes a table that they share. docs/performance.md has the times.
//!
//! ```
//! use greedy_queens::{Continuation, GreedyQueens};
//!
//! let played = GreedyQueens::from_opening(&[2, 5])?.nth(99_999);
//! assert_eq!(played, Some(Continuation::new(&[2, 5])?.term(100_000)?));
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! # Ask about all n
//!
//! [`oeis`] has the related sequences. Five of them have only small terms, such as A275888, the
//! gaps between the rows of the upper queens. For those, a few milliseconds decide whether a
//! *word*, a list of consecutive terms, ever occurs, how often and how far apart.
//!
//! ```
//! let gaps: greedy_queens::oeis::Sequence = "A275888".parse()?;
//! assert_eq!(gaps.find(&[4, 4])?.first(), None);
//! assert_eq!(gaps.find(&[4])?.distances().last(), Some(&24_853));
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `std` | yes | checkpoints through `io`, vector instructions chosen at run time, and tables that are built only once; without it the crate needs only `alloc` |
//! | `bigint` | no | the `big` module, for rows of up to 100,000 digits, with num-bigint 0.5 in its API |
//! | `serde` | no | `Serialize` and `Deserialize` for [`GreedyQueens`] and [`Checkpoint`], in one form |
//! | `cli` | no | the `greedy-queens` command |
//!
//! The crate has no `unsafe` code. It does not build for a few small targets that lack 64-bit
//! atomics, such as `riscv32imafc-unknown-none-elf`, because bitvec does not.
//!
//! # Vector instructions
//!
//! On x86-64 with `std`, the hot loops pick their instructions at run time: AVX-512 if the
//! processor has it as Ice Lake and later do, or else AVX2, SSE4.2 or SSE2. Elsewhere, without
//! `std`, and with debug assertions on, they use what the target guarantees, which on aarch64 is
//! NEON.
//!
//! The compiler makes vectors of loops only at `opt-level` 2 and 3. So at `"s"` and `"z"`, only the
//! board's main loop still picks its instructions, since it also gains by newer bit instructions.
//!
//! # Stack
//!
//! Every call fits a thread with 64 KB of stack in a release build, and 128 KB in a debug build. A
//! [`Terms`] is 9 KB, and each adapter that you put on one may add a copy of it.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod automaton;
mod board;
mod cache;
mod continuation;
mod error;
mod family;
mod golden;
mod limits;
mod numbering;
pub mod oeis;
mod queen;
mod query;
mod range;
mod simd;

pub use board::{Checkpoint, GreedyQueens, Occupancy, Scan};
pub use continuation::{Continuation, Fate};
pub use error::Error;
pub use limits::MAX_ROW;
pub use queen::{Line, Queen, Side};
pub use query::aggregate::checksum::checksum;
pub use query::aggregate::summary::{Extreme, Summary, summary};
#[cfg(feature = "bigint")]
pub use query::big;
pub use query::lookup::{Attackers, attackers, queen, row_of, term};
pub use query::stream::{Queens, Terms, terms};
pub use query::verify::{Mismatch, Reason, verify};

/// The pages of `docs/`. This module exists only in the documentation.
#[cfg(doc)]
#[allow(rustdoc::broken_intra_doc_links, reason = "the pages' mathematics has square brackets")]
pub mod manual {
    /// Makes a module of one page, with any `extra` text at its foot.
    ///
    /// A page defines its links at its foot, as paths that work in the repository. In Markdown the
    /// first definition of a link counts, so those that are put before the page here replace them.
    macro_rules! page {
        ($module:ident, $file:literal $(, $extra:expr)*) => {
            #[doc = concat!(
                "[architecture.md]: crate::manual::architecture\n",
                "[automaton.md]: crate::manual::automaton\n",
                "[board.md]: crate::manual::board\n",
                "[checkpoint-format.md]: crate::manual::checkpoint_format\n",
                "[command.md]: crate::manual::command\n",
                "[exercise.md]: crate::manual::exercise\n",
                "[formula.gp]: crate::manual::automaton#the-file-formulagp\n",
                "[formula.py]: crate::manual::automaton#the-file-formulapy\n",
                "[openings.md]: crate::manual::openings\n",
                "[performance.md]: crate::manual::performance\n",
                "[results.md]: crate::manual::results\n",
                "[three_methods.rs]: #the-program\n",
                // rustdoc copies no files, so these links hold the pictures themselves.
                include_str!("../docs/pictures.links"),
                "\n",
                include_str!(concat!("../docs/", $file)),
                $($extra),*
            )]
            pub mod $module {}
        };
    }
    page!(architecture, "architecture.md");
    page!(
        automaton,
        "automaton.md",
        "\n## The file formula.py\n\n```python\n",
        include_str!("../docs/formula.py"),
        "```\n\n## The file formula.gp\n\n```text\n",
        include_str!("../docs/formula.gp"),
        "```\n"
    );
    page!(board, "board.md");
    page!(checkpoint_format, "checkpoint-format.md");
    page!(command, "command.md");
    page!(
        exercise,
        "exercise.md",
        "\n## The program\n\n```\n",
        include_str!("../examples/three_methods.rs"),
        "```\n"
    );
    page!(openings, "openings.md");
    page!(performance, "performance.md");
    page!(results, "results.md");
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(test)]
#[path = "../tests/suite/common/config.rs"]
mod test_config;
#[cfg(test)]
use test_config::seeded;
