//! A canvas as the pixels of a PNG file.

use ttf_parser::OutlineBuilder;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder};

use super::shape::Typefaces;
use super::{BookError, Image};
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::drawing::{Drawing, Mark, Path, Point, Segment, Stroke, Type, point};

/// The default pixels to a canvas's unit, which print a 9×9 grid 84 mm wide.
const SCALE: f32 = 2.0;
/// 300 to the inch.
const PIXELS_PER_METRE: u32 = 11_811;

pub(super) fn write(
    canvas: &Canvas,
    width: Option<u16>,
    typefaces: &Typefaces,
) -> Result<Vec<u8>, BookError> {
    let scale = width.map_or(SCALE, |width| f32::from(width) / canvas.extent.x);
    let [width, height] =
        [canvas.extent.x, canvas.extent.y].map(|it| (it * scale).round().max(1.0) as usize);
    if width.max(height) > Image::MAX_PIXELS {
        return Err(BookError::TooManyPixels);
    }
    let paper = canvas.paper.map_or([0; 4], opaque);
    let mut raster = Raster { width, height, pixels: vec![paper; width * height] };
    let mut drawing = Drawing::default();
    drawing.place(canvas.drawing.clone(), point(0.0, 0.0), scale);
    for mark in &drawing.0 {
        match mark {
            Mark::Shape { path, fill, stroke } => raster.shape(path, *fill, *stroke),
            Mark::Text { text, at, set } => raster.text(text, *at, *set, typefaces)?,
        }
    }
    Ok(raster.encode().expect("the header matches the pixels, and a vector takes any write"))
}

fn opaque(colour: Colour) -> [u8; 4] {
    let [red, green, blue] = colour.0;
    [red, green, blue, u8::MAX]
}

struct Raster {
    width: usize,
    height: usize,
    /// Red, green and blue, each times the opacity, and then that.
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    fn shape(&mut self, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>) {
        let at = |at: Point| zeno::Point::new(at.x, at.y);
        let commands = Vec::from_iter(path.0.iter().map(|segment| match *segment {
            Segment::Move(to) => Command::MoveTo(at(to)),
            Segment::Line(to) => Command::LineTo(at(to)),
            Segment::Curve([a, b, to]) => Command::CurveTo(at(a), at(b), at(to)),
            Segment::Close => Command::Close,
        }));
        if let Some(colour) = fill {
            self.paint(&commands, Fill::NonZero.into(), colour);
        }
        if let Some(Stroke { colour, width, dash }) = stroke {
            let mut pen = zeno::Stroke::new(width);
            match &dash {
                Some(dash) => pen.dash(dash, 0.0),
                None if path.is_open() => pen.cap(Cap::Round).join(Join::Round),
                None => pen.join(Join::Miter),
            };
            self.paint(&commands, pen.into(), colour);
        }
    }

    fn text(
        &mut self,
        text: &str,
        at: Point,
        set: Type,
        typefaces: &Typefaces,
    ) -> Result<(), BookError> {
        let line = typefaces.line(text, set.bold)?;
        let mut pen = typefaces.start(&line, at, set);
        let mut commands = Vec::new();
        for cluster in &line.clusters {
            let typeface = &typefaces.all[cluster.typeface];
            for glyph in &cluster.glyphs {
                let origin = pen + point(glyph.offset.x, -glyph.offset.y) * set.size;
                let scale = typeface.ems(1) * set.size;
                typeface.face.outline_glyph(
                    glyph.id,
                    &mut Outline { commands: &mut commands, origin, scale },
                );
                pen.x += glyph.advance * set.size;
            }
        }
        self.paint(&commands, Fill::NonZero.into(), set.colour);
        Ok(())
    }

    fn paint(&mut self, commands: &[Command], style: zeno::Style, colour: Colour) {
        // The mask is cut to the raster, since a font's outlines can be of any size.
        let bounds = zeno::bounds(commands, style, None);
        let span = |from: f32, to: f32, most: usize| {
            (from as usize).min(most)..(to.ceil() as usize).min(most)
        };
        let columns = span(bounds.min.x, bounds.max.x, self.width);
        let rows = span(bounds.min.y, bounds.max.y, self.height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let (mask, _) = (Mask::new(commands).style(style))
            .size(columns.len() as u32, rows.len() as u32)
            .offset([-(columns.start as f32), -(rows.start as f32)])
            .render();
        for (row, covers) in rows.zip(mask.chunks(columns.len())) {
            let pixels = &mut self.pixels[row * self.width..][columns.clone()];
            for (pixel, &cover) in pixels.iter_mut().zip(covers).filter(|(_, cover)| **cover > 0) {
                for (old, new) in pixel.iter_mut().zip(opaque(colour)) {
                    let mixed =
                        u32::from(new) * u32::from(cover) + u32::from(*old) * u32::from(!cover);
                    *old = ((mixed + 127) / 255) as u8;
                }
            }
        }
    }

    /// Greys are written as greys, so that a press prints them with black ink alone.
    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let is_grey = self.pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
        let is_opaque = self.pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        let (kind, channels) = match (is_grey, is_opaque) {
            (true, true) => (png::ColorType::Grayscale, 2..3),
            (true, false) => (png::ColorType::GrayscaleAlpha, 2..4),
            (false, true) => (png::ColorType::Rgb, 0..3),
            (false, false) => (png::ColorType::Rgba, 0..4),
        };
        let mut samples = Vec::with_capacity(self.pixels.len() * channels.len());
        for &(mut pixel) in &self.pixels {
            if let opacity @ 1..255 = u16::from(pixel[3]) {
                pixel[..3].iter_mut().for_each(|it| *it = (u16::from(*it) * 255 / opacity) as u8);
            }
            samples.extend_from_slice(&pixel[channels.clone()]);
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(kind);
        let (xppu, yppu, unit) = (PIXELS_PER_METRE, PIXELS_PER_METRE, png::Unit::Meter);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(file)
    }
}

/// Takes a glyph's outline, which is in its font's units with y growing upwards.
struct Outline<'a> {
    commands: &'a mut Vec<Command>,
    origin: Point,
    scale: f32,
}

impl Outline<'_> {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        [self.origin.x + x * self.scale, self.origin.y - y * self.scale]
    }
}

impl OutlineBuilder for Outline<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.commands.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.commands.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.commands.quad_to(self.at(x1, y1), self.at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.commands.curve_to(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.commands.close();
    }
}
