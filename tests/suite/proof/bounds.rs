//! The sharp bounds on the deviations. docs/results.md has the argument.
//!
//! Each state gets an interval that holds e(m) = S(m) − φ·m for all its rows. Floating point
//! guesses which edge gives each end; the ends are then solved for, and checked, exactly.

use super::exact::Exact;
use greedy_queens::{Side, automaton::State, summary};

/// State s has its bottom at 2s, and its top at 2s + 1.
type End = usize;
const ENDS: usize = 2 * super::STATES;

/// An edge takes an end of one state to the other end of the next, since ψ is negative.
#[derive(Clone, Copy, Default)]
struct Arrow {
    from: End,
    digit: bool,
    to: End,
}

fn arrows() -> Vec<Arrow> {
    let edges = State::all().flat_map(|state| [(state, false), (state, true)]);
    let edges = edges.filter_map(|(state, digit)| Some((state, digit, state.next(digit)?)));
    let ends = |(state, digit, next): (State, bool, State)| {
        let (from, to) = (2 * state.number(), 2 * next.number());
        [Arrow { from, digit, to: to + 1 }, Arrow { from: from + 1, digit, to }]
    };
    edges.flat_map(ends).collect()
}

/// A child's e: ψ·e + digit·ψ².
fn image(e: &Exact, digit: bool) -> Exact {
    e.clone() * Exact::new(0, 1) + Exact::new(digit.into(), digit.into())
}

fn is_beyond<T: PartialOrd>(end: End, value: &T, other: &T) -> bool {
    if end % 2 == 1 { value > other } else { value < other }
}

/// The arrow that seems to give each end.
fn guess() -> Vec<Arrow> {
    let psi = 1.0 - crate::common::PHI;
    let (arrows, mut sources, mut ends) = (arrows(), vec![Arrow::default(); ENDS], vec![0.0; ENDS]);
    for _ in 0..200 {
        let earlier = std::mem::replace(&mut ends, [f64::MAX, f64::MIN].repeat(ENDS / 2));
        for &arrow in &arrows {
            let value = psi * earlier[arrow.from] + f64::from(arrow.digit) * psi * psi;
            if is_beyond(arrow.to, &value, &ends[arrow.to]) {
                (ends[arrow.to], sources[arrow.to]) = (value, arrow);
            }
        }
    }
    sources
}

/// The ends for which those arrows are exact. Followed back, the arrows lead into a few cycles.
fn solve(sources: &[Arrow]) -> Vec<Exact> {
    let mut ends: Vec<Option<Exact>> = vec![None; ENDS];
    for mut end in 0..ENDS {
        let mut path: Vec<Arrow> = Vec::new();
        while ends[end].is_none() && path.iter().all(|arrow| arrow.to != end) {
            path.push(sources[end]);
            end = sources[end].from;
        }
        if let Some(first) = path.iter().position(|arrow| arrow.to == end) {
            // Once round the cycle, x becomes slope·x + constant.
            let round = |x| path[first..].iter().rfold(x, |x, arrow| image(&x, arrow.digit));
            let constant = round(Exact::new(0, 0));
            let slope = round(Exact::new(1, 0)) - constant.clone();
            ends[end] = Some(constant / (Exact::new(1, 0) - slope));
        }
        for arrow in path.iter().rev() {
            ends[arrow.to] = ends[arrow.from].as_ref().map(|from| image(from, arrow.digit));
        }
    }
    ends.into_iter().map(Option::unwrap).collect()
}

/// Whether the start has [0, 0], no edge leads out of an interval, and an edge gives every end.
fn is_certificate(ends: &[Exact]) -> bool {
    let mut is_reached = [false; ENDS];
    let stays_inside = |arrow: Arrow| {
        let value = image(&ends[arrow.from], arrow.digit);
        is_reached[arrow.to] |= value == ends[arrow.to];
        !is_beyond(arrow.to, &value, &ends[arrow.to])
    };
    ends[..2].iter().all(|end| *end == Exact::new(0, 0))
        && arrows().into_iter().all(stays_inside)
        && !is_reached.contains(&false)
}

/// Each side's infimum and supremum, as (a + b·φ)/28514435. Two other programs found them.
fn closed_forms() -> [(Side, [Exact; 2]); 2] {
    let bound = |(a, b): (i128, i128)| Exact::new(a + b, -b) / Exact::new(28_514_435, 0);
    [
        (Side::Upper, [(1_471_908_843, -934_013_606), (-74_965_264, 57_160_738)].map(bound)),
        (Side::Lower, [(-307_821_722, 146_082_194), (584_334_144, -284_304_243)].map(bound)),
    ]
}

#[test]
fn the_closed_forms_are_the_sharp_bounds() {
    let ends = solve(&guess());
    assert!(is_certificate(&ends));
    for (side, bounds) in closed_forms() {
        // Counting from 1 adds 1 − φ = ψ to an upper deviation, and 1 − 1/φ = 1 + ψ to a lower one.
        let shift = |state: State| i128::from(state.offset()) + i128::from(side == Side::Lower);
        let deviations = |top: usize| {
            let (ends, states) = (&ends, State::all().filter(|state| state.side() == side));
            states.map(move |state| {
                ends[2 * state.number() + top].clone() + Exact::new(shift(state), 1)
            })
        };
        assert_eq!([deviations(0).min().unwrap(), deviations(1).max().unwrap()], bounds);
    }
}

#[test]
fn an_end_that_is_moved_either_way_spoils_the_certificate() {
    let ends = solve(&guess());
    for (end, sign) in [(0, -1), (7, -1), (7, 1), (ENDS - 2, -1), (ENDS - 2, 1)] {
        let mut moved = ends.clone();
        moved[end] = ends[end].clone() + Exact::new(sign, 0) / Exact::new(10i128.pow(38), 0);
        assert!(!is_certificate(&moved));
    }
}

#[test]
fn the_extremes_of_all_rows_are_just_inside_the_bounds() {
    let all = summary(..).unwrap();
    let extremes = [[all.upper_min(), all.upper_max()], [all.lower_min(), all.lower_max()]];
    for ((_, [infimum, supremum]), queens) in closed_forms().into_iter().zip(extremes) {
        let [least, greatest] = queens.map(Option::unwrap).map(|queen| {
            let height = queen.column().checked_sub(queen.row()).unwrap_or(queen.column());
            Exact::new(height.into(), queen.row().into())
        });
        for gap in [least - infimum, supremum - greatest] {
            assert!(
                gap > Exact::new(0, 0) && gap * Exact::new(10i128.pow(16), 0) < Exact::new(1, 0)
            );
        }
    }
}
