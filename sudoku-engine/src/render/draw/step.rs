//! A step's highlights: where to look, the candidates of its pattern, its links and its result.

use super::outline::outline;
use super::{Painter, centre};
use crate::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::{Blocker, Candidate, Contradiction, Link, Step, Technique};
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Point, Segment, Stroke, Type, point};

/// What a candidate is to a step.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Placed,
    Eliminated,
    /// In the pattern, with this colour.
    Pattern(usize),
    /// Placed by a what-if, as its move with this number.
    Consequence(usize),
}

/// The candidates that `step` is about. Where one is listed twice, its first role counts.
fn roles(step: &Step) -> impl Iterator<Item = (Candidate, Role)> {
    let placed = step.placements().iter().map(|&candidate| (candidate, Role::Placed));
    let eliminated = step.eliminations().iter().map(|&candidate| (candidate, Role::Eliminated));
    let follows = step.supposition().into_iter().flat_map(|supposition| supposition.steps());
    let follows = follows.flat_map(Step::placements).zip(1..);
    let pattern = step.colours().iter().enumerate().flat_map(|(colour, candidates)| {
        candidates.iter().map(move |&candidate| (candidate, Role::Pattern(colour)))
    });
    (placed.chain(eliminated))
        .chain(follows.map(|(&candidate, number)| (candidate, Role::Consequence(number))))
        .chain(pattern)
}

/// A fish's base houses, or those of the first kind that a step names; and the others.
fn leading_and_other_houses(step: &Step) -> (Vec<&House>, Vec<&House>) {
    if matches!(step.technique(), Technique::FrankenFish | Technique::MutantFish) {
        let (bases, covers) = step.houses().split_at(step.houses().len() / 2);
        return (bases.iter().collect(), covers.iter().collect());
    }
    step.houses().iter().partition(|house| house.kind() == step.houses()[0].kind())
}

fn contradiction_cells(step: &Step) -> CellSet {
    match step.supposition().map(|supposition| supposition.contradiction()) {
        Some(Contradiction::NoDigit(cell) | Contradiction::BrokenRule(cell)) => (*cell).into(),
        Some(Contradiction::NoPlace(house, _)) => *house.cells(),
        None => CellSet::EMPTY,
    }
}

impl<'a> Painter<'a> {
    fn step(&self) -> Option<&'a Step> {
        self.plan.picture.step.as_ref()
    }

    fn roles_in(&self, cell: Cell) -> impl Iterator<Item = (Digit, Role)> + use<'a> {
        let all = self.step().into_iter().flat_map(roles);
        all.filter(move |(at, _)| at.cell == cell).map(|(at, role)| (at.digit, role))
    }

    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        self.roles_in(cell).find_map(|(other, role)| (other == digit).then_some(role))
    }

    pub(super) fn step_digits(&self, cell: Cell) -> DigitSet {
        self.roles_in(cell).map(|(digit, _)| digit).collect()
    }

    pub(super) fn step_tint(&self, cell: Cell) -> Option<Colour> {
        let step = self.step()?;
        let (leading, others) = leading_and_other_houses(step);
        let holds = |houses: Vec<&House>| houses.iter().any(|house| house.contains(cell));
        let tints = [
            (step.placements().iter().any(|placed| placed.cell == cell), Colour::RIGHT_TINT),
            (contradiction_cells(step).contains(cell), Colour::WRONG_TINT),
            (step.cells().contains(cell), Colour::FOCUS_TINT),
            (holds(leading), Colour::HOUSE_TINT),
            (step.cages().iter().any(|cage| cage.cells().contains(&cell)), Colour::CAGE_TINT),
            (holds(others), Colour::OTHER_HOUSE_TINT),
            (step.taken().iter().any(|house| house.contains(cell)), Colour::OTHER_HOUSE_TINT),
        ];
        tints.into_iter().find_map(|(applies, tint)| applies.then_some(tint))
    }

    pub(super) fn step_frames(&mut self) {
        let Some(step) = self.step() else { return };
        // A frame on the lines would hide where a jigsaw's regions end.
        let inset = if self.rules.variant().box_shape().is_some() { 0.0 } else { self.thick };
        let houses = leading_and_other_houses(step).0.into_iter();
        let houses = houses.map(|house| outline(house.cells(), inset)).collect();
        let contradiction = outline(&contradiction_cells(step), inset);
        for (path, colour) in [(houses, Colour::HOUSE_FRAME), (contradiction, Colour::WRONG)] {
            self.out.stroke(path, Stroke::solid(self.ink(colour), self.thick));
        }
        // A chain's sets have a solid frame, and its groups a dashed one.
        for node in step.chains().iter().flatten() {
            let (cells, dash) = if node.set.is_empty() {
                (node.cells, Some([0.08, 0.055]))
            } else {
                (node.set, None)
            };
            if cells.len() > 1 && (node.holds || dash.is_some()) {
                let stroke = Stroke {
                    colour: self.ink(Colour::HOUSE_FRAME),
                    width: self.thick * 0.55,
                    dash,
                };
                self.out.stroke(outline(&cells, 1.5 * self.thick), stroke);
            }
        }
    }

    /// Rings each digit that blocks some cells, with a line through those that it sees along a row
    /// or a column: the cross-hatching that finds a single.
    pub(super) fn blockers(&mut self) {
        const RING: f32 = 0.38;
        let Some(step) = self.step() else { return };
        let ink = Stroke::solid(self.ink(Colour::HOUSE_FRAME), self.thick * 0.55);
        for &Blocker { cell: from, blocks, .. } in step.blockers() {
            self.out.stroke(Path::circle(centre(from), RING), ink);
            let crossed =
                blocks.iter().filter(|&cell| step.placements().iter().all(|new| new.cell != cell));
            for cell in crossed {
                let (start, end) = (centre(from), centre(cell));
                if cell.row() == from.row() || cell.column() == from.column() {
                    let along = (end - start).unit();
                    let hatch = Stroke::solid(self.ink(Colour::DIAGONAL), self.thick * 0.55);
                    self.out.stroke(Path::line(start + along * RING, end + along * RING), hatch);
                }
            }
        }
    }

    /// Draws the disc behind a candidate of the step, and returns the ink to write on it.
    pub(super) fn badge(&mut self, cell: Cell, digit: Digit) -> Option<Colour> {
        let (at, radius) = (self.spot(cell, digit), self.badge_radius());
        let role = self.role(cell, digit)?;
        let (fill, rim, ink) = match role {
            Role::Placed => (Colour::RIGHT, None, Colour::WHITE),
            Role::Eliminated => (Colour::WRONG_TINT, Some(Colour::WRONG), Colour::BLACK),
            Role::Pattern(colour) if self.plan.colour => {
                (Colour::BADGES[colour % Colour::BADGES.len()], None, Colour::BLACK)
            }
            // In greys, the two sides of a chain are light and dark.
            Role::Pattern(colour) if colour % 2 == 1 => (Colour::DARK_GREY, None, Colour::WHITE),
            Role::Pattern(_) | Role::Consequence(_) => (Colour::BADGES[0], None, Colour::BLACK),
        };
        let rim = rim.map(|colour| Stroke::solid(self.ink(colour), self.thin));
        self.out.shape(Path::circle(at, radius), Some(self.ink(fill)), rim);
        if role == Role::Eliminated {
            self.strike(at, radius);
        }
        Some(self.ink(ink))
    }

    /// Numbers the placements of a what-if, in the order that they follow.
    pub(super) fn consequence_numbers(&mut self) {
        for (Candidate { cell, digit }, role) in self.step().into_iter().flat_map(roles) {
            let Role::Consequence(number) = role else { continue };
            let (at, size) = (self.free_spot_near(cell, digit), 1.6 * self.badge_radius());
            let width = if number < 10 { size } else { 1.25 * size };
            self.out.fill(Path::rectangle(at, width, size), self.ink(Colour::LINK));
            self.out.text(number.to_string(), at, Type::new(0.85 * size, Colour::WHITE).bold());
        }
    }

    /// The nearest spot to that of `digit` that no candidate has, or else the cell's corner.
    fn free_spot_near(&self, cell: Cell, digit: Digit) -> Point {
        let free = DigitSet::full(self.rules.size()) - self.view(cell).notes;
        let distance = |spot: &Point| (*spot - self.spot(cell, digit)).length();
        let spots = free.iter().map(|other| self.spot(cell, other));
        spots
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(centre(cell) - point(0.45, 0.45))
    }

    pub(super) fn links(&mut self) {
        self.step().into_iter().flat_map(Step::links).for_each(|link| self.link(link));
    }

    /// An arrow, bowed so that it misses the candidates in line with its ends. A weak one is dashed.
    fn link(&mut self, link: &Link) {
        let [from, to] = [link.from, link.to].map(|end| self.spot(end.cell, end.digit));
        let (span, radius) = (to - from, self.badge_radius());
        let bow = (0.12 * span.length()).clamp(2.2 * radius, 0.6_f32.max(2.2 * radius));
        let middle = from + span * 0.5;
        // Bowing towards the centre keeps it on the grid.
        let inwards = point(0.5, 0.5) * self.rules.side() as f32 - middle;
        let side = span.unit().turned();
        let bow = if side.x * inwards.x + side.y * inwards.y < 0.0 { -bow } else { bow };
        let control = middle + side * bow;

        let towards = |end: Point, distance| end + (control - end).unit() * distance;
        let head = (0.8 * radius).min(0.25 * span.length());
        let (start, tip, base) =
            (towards(from, radius), towards(to, radius), towards(to, radius + head));
        let handle = |end: Point| end + (control - end) * (2.0 / 3.0);
        let curve = vec![Segment::Move(start), Segment::Curve([handle(start), handle(base), base])];

        let colour = self.ink(Colour::LINK);
        let dash = (!link.strong).then_some([0.08, 0.055]);
        self.out.stroke(Path(curve), Stroke { colour, width: self.thick * 0.55, dash });
        let wing = (tip - base).turned() * 0.5;
        self.out.fill(Path::polygon([tip, base + wing, base - wing]), colour);
    }
}
