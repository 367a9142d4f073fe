//! The sharp bounds on the deviations. docs/results.md has the argument.
//!
//! Each state gets an interval that holds e(m) = S(m) − φ·m for all its rows. Floating point
//! guesses which edge gives each end; the ends are then solved for, and checked, exactly.

use super::STATES;
use super::exact::Exact;
use greedy_queens::{Extreme, Side, automaton::State, summary};

/// One end of a state's interval.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Bottom(State),
    Top(State),
}

impl End {
    const COUNT: usize = 2 * STATES;

    /// In the order of their indices.
    fn all() -> impl Iterator<Item = End> {
        State::all().flat_map(|state| [End::Bottom(state), End::Top(state)])
    }

    /// Its place in a list that has something for every end.
    fn index(self) -> usize {
        match self {
            End::Bottom(state) => 2 * state.number(),
            End::Top(state) => 2 * state.number() + 1,
        }
    }

    /// Whether `value` is outside the interval, if this end of it is at `limit`.
    fn excludes<T: PartialOrd>(self, value: &T, limit: &T) -> bool {
        match self {
            End::Bottom(_) => value < limit,
            End::Top(_) => value > limit,
        }
    }
}

/// An edge takes an end of one state to the other end of the next, since ψ is negative.
#[derive(Clone, Copy)]
struct Arrow {
    from: End,
    digit: bool,
    to: End,
}

impl Arrow {
    /// A child's e, from its parent's: ψ·e + digit·ψ².
    fn image(self, e: &Exact) -> Exact {
        let scaled = e.clone() * Exact::new(0, 1);
        let psi_squared = Exact::new(1, 1);
        if self.digit { scaled + psi_squared } else { scaled }
    }

    /// The same in floating point.
    fn rough_image(self, e: f64) -> f64 {
        let psi = 1.0 - crate::common::PHI;
        if self.digit { psi * e + psi * psi } else { psi * e }
    }
}

fn arrows() -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for state in State::all() {
        for digit in [false, true] {
            if let Some(next) = state.next(digit) {
                arrows.push(Arrow { from: End::Bottom(state), digit, to: End::Top(next) });
                arrows.push(Arrow { from: End::Top(state), digit, to: End::Bottom(next) });
            }
        }
    }
    arrows
}

/// For each end, the arrow that seems to give it. Each pass makes every interval just wide enough
/// for the images of the last pass's, until they no longer move.
fn guess() -> Vec<Arrow> {
    let arrows = arrows();
    let mut sources = vec![None; End::COUNT];
    let mut values = vec![0.0; End::COUNT];
    for _ in 0..200 {
        let earlier = values.clone();
        sources.fill(None);
        for &arrow in &arrows {
            let value = arrow.rough_image(earlier[arrow.from.index()]);
            let to = arrow.to.index();
            if sources[to].is_none() || arrow.to.excludes(&value, &values[to]) {
                values[to] = value;
                sources[to] = Some(arrow);
            }
        }
    }
    sources.into_iter().map(|source| source.expect("an edge leads to every state")).collect()
}

/// The value that a loop of arrows leaves unchanged. They are listed from the last to the first.
fn fixed_point(arrows: &[Arrow]) -> Exact {
    // Once round the loop, x becomes slope·x + constant.
    let once_round = |x| arrows.iter().rfold(x, |x, arrow| arrow.image(&x));
    let constant = once_round(Exact::new(0, 0));
    let slope = once_round(Exact::new(1, 0)) - constant.clone();
    constant / (Exact::new(1, 0) - slope)
}

/// The value of each end, if those arrows give them exactly.
fn solve(sources: &[Arrow]) -> Vec<Exact> {
    let mut values: Vec<Option<Exact>> = vec![None; End::COUNT];
    for mut end in End::all() {
        // Follow the arrows back, to an end that is known or until they close a loop.
        let mut path: Vec<Arrow> = Vec::new();
        while values[end.index()].is_none() {
            if let Some(first) = path.iter().position(|arrow| arrow.to == end) {
                values[end.index()] = Some(fixed_point(&path[first..]));
            } else {
                let arrow = sources[end.index()];
                path.push(arrow);
                end = arrow.from;
            }
        }
        // Then carry that value forward again.
        for arrow in path.iter().rev() {
            let from = values[arrow.from.index()].as_ref();
            values[arrow.to.index()] = from.map(|from| arrow.image(from));
        }
    }
    values.into_iter().map(Option::unwrap).collect()
}

/// Whether the start has [0, 0], no edge leads out of an interval, and an edge gives every end.
fn is_certificate(values: &[Exact]) -> bool {
    let mut is_reached = [false; End::COUNT];
    for arrow in arrows() {
        let image = arrow.image(&values[arrow.from.index()]);
        let limit = &values[arrow.to.index()];
        if arrow.to.excludes(&image, limit) {
            return false;
        }
        if image == *limit {
            is_reached[arrow.to.index()] = true;
        }
    }
    let is_zero = |end: End| values[end.index()] == Exact::new(0, 0);
    is_zero(End::Bottom(State::START))
        && is_zero(End::Top(State::START))
        && !is_reached.contains(&false)
}

struct Bounds {
    infimum: Exact,
    supremum: Exact,
}

/// The bounds on one side's deviations. Two other programs found them.
fn closed_forms(side: Side) -> Bounds {
    // (a + b·φ)/28514435, where φ = 1 − ψ.
    let bound = |a: i128, b: i128| Exact::new(a + b, -b) / Exact::new(28_514_435, 0);
    match side {
        Side::Upper => Bounds {
            infimum: bound(1_471_908_843, -934_013_606),
            supremum: bound(-74_965_264, 57_160_738),
        },
        Side::Lower => Bounds {
            infimum: bound(-307_821_722, 146_082_194),
            supremum: bound(584_334_144, -284_304_243),
        },
    }
}

/// The deviation of a row that has this state and this e.
fn deviation(state: State, e: &Exact) -> Exact {
    // Counting from 1 adds 1 − φ = ψ to an upper deviation, and 1 − 1/φ = 1 + ψ to a lower one.
    let for_counting_from_1 = match state.side() {
        Side::Upper => Exact::new(0, 1),
        Side::Lower => Exact::new(1, 1),
    };
    e.clone() + Exact::new(state.offset().into(), 0) + for_counting_from_1
}

#[test]
fn the_closed_forms_are_the_sharp_bounds() {
    let values = solve(&guess());
    assert!(is_certificate(&values));
    for side in [Side::Upper, Side::Lower] {
        let states = State::all().filter(|state| state.side() == side);
        let least = |state| deviation(state, &values[End::Bottom(state).index()]);
        let greatest = |state| deviation(state, &values[End::Top(state).index()]);
        let Bounds { infimum, supremum } = closed_forms(side);
        assert_eq!(states.clone().map(least).min(), Some(infimum));
        assert_eq!(states.map(greatest).max(), Some(supremum));
    }
}

#[test]
fn an_end_that_is_moved_either_way_spoils_the_certificate() {
    let values = solve(&guess());
    for (index, sign) in [(0, -1), (7, -1), (7, 1), (End::COUNT - 2, -1), (End::COUNT - 2, 1)] {
        let mut moved = values.clone();
        moved[index] = values[index].clone() + Exact::new(sign, 0) / Exact::new(10i128.pow(38), 0);
        assert!(!is_certificate(&moved));
    }
}

/// g − n·φ is (g − n) + n·ψ, and g − n/φ is g + n·ψ.
fn exact_deviation(side: Side, queen: Extreme) -> Exact {
    let height = match side {
        Side::Upper => queen.column() - queen.row(),
        Side::Lower => queen.column(),
    };
    Exact::new(height.into(), queen.row().into())
}

#[test]
fn the_extremes_of_all_rows_are_just_inside_the_bounds() {
    let all = summary(..).unwrap();
    let tiny = Exact::new(1, 0) / Exact::new(10i128.pow(16), 0);
    for (side, least, greatest) in [
        (Side::Upper, all.upper_min(), all.upper_max()),
        (Side::Lower, all.lower_min(), all.lower_max()),
    ] {
        let Bounds { infimum, supremum } = closed_forms(side);
        let above_infimum = exact_deviation(side, least.unwrap()) - infimum;
        let below_supremum = supremum - exact_deviation(side, greatest.unwrap());
        for gap in [above_infimum, below_supremum] {
            assert!(Exact::new(0, 0) < gap && gap < tiny);
        }
    }
}
