//! What an SVG shows, measured in cells from the grid's top left corner.

use sudoku_engine::Cell;
use sudoku_engine::render::{Picture, Style};

pub type Point = (f32, f32);

pub struct Text {
    pub text: String,
    pub middle: Point,
    pub size: f32,
    pub fill: String,
    pub bold: bool,
}

pub struct Shape {
    /// The ends of the segments, in a list for each stroke of the pen.
    pub loops: Vec<Vec<Point>>,
    pub fill: Option<String>,
    pub stroke: Option<String>,
    pub dashed: bool,
    pub curved: bool,
    pub closed: bool,
    width: f32,
}

pub struct Svg {
    pub title: String,
    pub texts: Vec<Text>,
    pub shapes: Vec<Shape>,
    size: u8,
}

pub fn centre(cell: Cell) -> Point {
    (f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5)
}

pub fn cell_of((x, y): Point) -> Cell {
    Cell::new(y.floor() as i8 as u8, x.floor() as i8 as u8)
}

/// The top left and bottom right corners of the box around `points`.
pub fn bounds(points: &[Point]) -> (Point, Point) {
    let extreme = |pick: fn(f32, f32) -> f32| {
        points.iter().fold(points[0], |best, point| (pick(best.0, point.0), pick(best.1, point.1)))
    };
    (extreme(f32::min), extreme(f32::max))
}

pub fn middle(points: &[Point]) -> Point {
    let (low, high) = bounds(points);
    ((low.0 + high.0) / 2.0, (low.1 + high.1) / 2.0)
}

/// Whether `point` is inside `loops`, by the number of edges to its left.
pub fn encloses(loops: &[Vec<Point>], (x, y): Point) -> bool {
    let edges = loops.iter().flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.1 > y) != (b.1 > y) && a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0) < x
    };
    edges.filter(crosses).count() % 2 == 1
}

fn loops(data: &str) -> Vec<Vec<Point>> {
    let end = |segment: &str| {
        let mut numbers = segment.rsplit(' ').map(|number| number.parse::<f32>().unwrap());
        let y = numbers.next().unwrap();
        (numbers.next().unwrap(), y)
    };
    let strokes = data.split('M').skip(1);
    strokes
        .map(|stroke| stroke.trim_end_matches('Z').split(['L', 'C']).map(end).collect())
        .collect()
}

impl Svg {
    pub fn of(picture: &Picture, size: usize) -> Self {
        Self::styled(picture, size, &Style::new())
    }

    pub fn styled(picture: &Picture, size: usize, style: &Style) -> Self {
        let source = picture.to_svg_with(style).unwrap();
        let document = roxmltree::Document::parse(&source).unwrap();
        let mut svg =
            Self { title: String::new(), texts: vec![], shapes: vec![], size: size as u8 };
        for node in document.root_element().children().filter(|node| node.is_element()) {
            let word = |name| node.attribute(name).map(str::to_owned);
            let number =
                |name| node.attribute(name).map_or(0.0, |text| text.parse::<f32>().unwrap());
            let data = node.attribute("d").unwrap_or_default();
            assert!(node.children().all(|child| child.is_text()));
            match node.tag_name().name() {
                "title" => svg.title = node.text().unwrap().to_owned(),
                "text" => svg.texts.push(Text {
                    text: node.text().unwrap().to_owned(),
                    middle: (number("x"), number("y") - 0.36 * number("font-size")),
                    size: number("font-size"),
                    fill: word("fill").unwrap(),
                    bold: node.has_attribute("font-weight"),
                }),
                "path" => svg.shapes.push(Shape {
                    loops: loops(data),
                    fill: word("fill"),
                    stroke: word("stroke"),
                    dashed: node.has_attribute("stroke-dasharray"),
                    curved: data.contains('C'),
                    closed: data.ends_with('Z'),
                    width: number("stroke-width"),
                }),
                other => assert_eq!(other, "rect"),
            }
        }
        svg.measure_in_cells();
        svg
    }

    fn measure_in_cells(&mut self) {
        let (origin, far) = bounds(&self.heavy_lines().loops.concat());
        let cell = (far.0 - origin.0) / f32::from(self.size);
        let convert = |at: &mut Point| *at = ((at.0 - origin.0) / cell, (at.1 - origin.1) / cell);
        self.shapes.iter_mut().flat_map(|shape| &mut shape.loops).flatten().for_each(convert);
        for text in &mut self.texts {
            convert(&mut text.middle);
            text.size /= cell;
        }
    }

    pub fn heavy_lines(&self) -> &Shape {
        let black = self.shapes.iter().filter(|shape| shape.stroke.as_deref() == Some("#000000"));
        black.max_by(|a, b| a.width.total_cmp(&b.width)).unwrap()
    }

    fn texts_in(&self, cell: Cell) -> impl Iterator<Item = &Text> {
        self.texts.iter().filter(move |text| cell_of(text.middle) == cell)
    }

    pub fn digit(&self, cell: Cell) -> Option<&Text> {
        self.texts_in(cell).find(|text| text.size > 0.35)
    }

    /// The small texts in `cell`.
    pub fn small(&self, cell: Cell) -> Vec<&str> {
        self.texts_in(cell).filter(|text| text.size <= 0.35).map(|text| &*text.text).collect()
    }

    pub fn cells(&self) -> Vec<Cell> {
        (0..self.size)
            .flat_map(|row| (0..self.size).map(move |column| Cell::new(row, column)))
            .collect()
    }

    /// The large digits, as a puzzle's line.
    pub fn line(&self) -> String {
        self.cells()
            .into_iter()
            .map(|cell| self.digit(cell).map_or(".", |text| &text.text))
            .collect()
    }

    /// The colour on top at `point`, leaving out lines and text.
    pub fn colour_at(&self, point: Point) -> &str {
        let covering = self.shapes.iter().rev().filter(|shape| encloses(&shape.loops, point));
        covering.filter_map(|shape| shape.fill.as_deref()).next().unwrap_or("#ffffff")
    }

    pub fn background(&self, cell: Cell) -> &str {
        self.colour_at((f32::from(cell.column()) + 0.01, f32::from(cell.row()) + 0.01))
    }

    pub fn discs(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(|shape| shape.curved && shape.closed)
    }

    /// The cells that one closed line goes round.
    pub fn cells_inside(&self, points: &[Point]) -> Vec<Cell> {
        let loops = [points.to_vec()];
        self.cells().into_iter().filter(|&cell| encloses(&loops, centre(cell))).collect()
    }
}
