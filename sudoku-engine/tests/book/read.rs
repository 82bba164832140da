//! Just enough of a PDF reader to say what is on each page, in points from its top left corner.

use std::collections::HashMap;

pub struct Text {
    pub text: String,
    /// The left end of its baseline.
    pub at: (f32, f32),
    pub width: f32,
    pub size: f32,
    pub fonts: Vec<String>,
    pub glyphs: usize,
}

#[derive(Default)]
pub struct Page {
    pub size: (f32, f32),
    pub texts: Vec<Text>,
    /// The ends of all its lines and curves.
    pub points: Vec<(f32, f32)>,
    pub has_colour: bool,
    pub curves: usize,
    pub thickest_line: f32,
}

impl Page {
    pub fn has(&self, text: &str) -> bool {
        self.texts.iter().any(|other| other.text == text)
    }

    /// Its text as one line, so that a sentence is found wherever it breaks.
    pub fn prose(&self) -> String {
        self.words().replace('|', " ")
    }

    /// Everything on it, in the order that it is drawn, with a bar after each piece.
    pub fn words(&self) -> String {
        self.texts.iter().map(|text| format!("{}|", text.text)).collect()
    }

    /// The left, top, right and bottom of all its ink.
    pub fn ink(&self) -> [f32; 4] {
        let corners = self.texts.iter().flat_map(|Text { at: (x, y), width, size, .. }| {
            [(*x, y - 0.76 * size), (x + width, y + 0.24 * size)]
        });
        let start = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
        corners.chain(self.points.iter().copied()).fold(
            start,
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            },
        )
    }
}

struct Font {
    name: String,
    /// By glyph number.
    symbols: HashMap<usize, String>,
    widths: Vec<f32>,
}

/// The file, with each byte as the character of that number.
struct File(String);

fn latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn after<'a>(text: &'a str, key: &str) -> &'a str {
    text.split_once(key).unwrap_or_else(|| panic!("no {key}")).1
}

fn numbers(text: &str) -> Vec<f32> {
    text.split([' ', '\n', '[', ']'])
        .filter(|w| !w.is_empty())
        .map_while(|w| w.parse().ok())
        .collect()
}

impl File {
    fn object(&self, id: f32) -> &str {
        after(&self.0, &format!("\n{id} 0 obj\n")).split_once("\nendobj").unwrap().0
    }

    fn follow(&self, object: &str, key: &str) -> &str {
        self.object(numbers(after(object, key))[0])
    }

    fn stream(object: &str) -> String {
        let length = numbers(after(object, "/Length "))[0] as usize;
        let bytes: Vec<u8> =
            after(object, "stream\n").chars().take(length).map(|c| c as u8).collect();
        latin1(&miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap_or(bytes))
    }

    fn font(&self, font: &str) -> Font {
        let descendant = self.follow(font, "/DescendantFonts");
        let program = self.follow(self.follow(descendant, "/FontDescriptor"), "/FontFile2");
        assert!(Self::stream(program).contains("glyf"), "the font is not embedded");
        let map = Self::stream(self.follow(font, "/ToUnicode"));
        let pair = |line: &str| {
            let (glyph, text) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            let unit = |at| u16::from_str_radix(&text[at..at + 4], 16).unwrap();
            let units: Vec<u16> = (0..text.len()).step_by(4).map(unit).collect();
            Some((usize::from_str_radix(glyph, 16).ok()?, String::from_utf16(&units).ok()?))
        };
        Font {
            name: after(font, "+").lines().next().unwrap().to_owned(),
            symbols: after(&map, "beginbfchar").lines().filter_map(pair).collect(),
            widths: numbers(after(descendant, "/W ")),
        }
    }
}

/// The bytes of the strings in a `TJ` array, and the sum of its adjustments.
fn shown(array: &str) -> (Vec<u8>, f32) {
    let (mut bytes, mut outside, mut rest) = (Vec::new(), String::new(), array.chars());
    while let Some(symbol) = rest.next() {
        match symbol {
            '<' => {
                let hex: String = rest.by_ref().take_while(|&c| c != '>').collect();
                let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
                bytes.extend((0..hex.len()).step_by(2).map(byte));
            }
            '(' => {
                let mut depth = 1;
                while let Some(symbol) = rest.next() {
                    depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                    match symbol {
                        _ if depth == 0 => break,
                        '\\' => bytes.push(escaped(&mut rest)),
                        _ => bytes.push(symbol as u8),
                    }
                }
            }
            _ => outside.push(symbol),
        }
    }
    (bytes, numbers(&outside).iter().sum())
}

fn actual_text(string: &str) -> String {
    match &shown(string).0[..] {
        [0xfe, 0xff, units @ ..] => String::from_utf16_lossy(&Vec::from_iter(
            units.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])),
        )),
        ascii => latin1(ascii),
    }
}

fn escaped(rest: &mut std::str::Chars) -> u8 {
    match rest.next().unwrap() {
        'b' => 8,
        't' => 9,
        'n' => 10,
        'f' => 12,
        'r' => 13,
        first @ '0'..='3' => {
            u8::from_str_radix(&String::from_iter([first].into_iter().chain(rest.take(2))), 8)
                .unwrap()
        }
        other => other as u8,
    }
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    let file = File(latin1(pdf));
    let tree = file.follow(file.follow(after(&file.0, "\ntrailer"), "/Root"), "/Pages");
    let kids = after(tree, "/Kids [").split_once(']').unwrap().0.split_terminator('R');
    let mut fonts: HashMap<String, Font> = HashMap::new();
    let read = |kid: &str| {
        let object = file.object(numbers(kid)[0]);
        let media = numbers(after(object, "/MediaBox"));
        let mut page = Page { size: (media[2], media[3]), ..Page::default() };
        let mut font = String::new();
        // The text that stands for the glyphs of a marked span.
        let mut is_marked = false;
        for line in File::stream(file.follow(object, "/Contents")).lines() {
            let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
            let values = numbers(operands);
            match (operator, &values[..]) {
                ("m" | "l" | "c", &[.., x, y]) => {
                    page.points.push((x, y));
                    page.curves += usize::from(operator == "c");
                }
                ("w", &[width]) => page.thickest_line = page.thickest_line.max(width),
                ("rg" | "RG", _) => page.has_colour = true,
                ("Tm", &[.., x, y]) => {
                    let (text, fonts) = (String::new(), vec![]);
                    page.texts.push(Text {
                        text,
                        at: (x, y),
                        width: 0.0,
                        size: 0.0,
                        fonts,
                        glyphs: 0,
                    });
                }
                ("Tf", _) => {
                    let (name, size) = operands.split_once(' ').unwrap();
                    let resources = || file.follow(object, "/Resources");
                    let load = || file.font(file.follow(resources(), &format!("{name} ")));
                    let text = page.texts.last_mut().unwrap();
                    text.fonts.push(fonts.entry(name.into()).or_insert_with(load).name.clone());
                    (font, text.size) = (name.into(), size.parse().unwrap());
                }
                _ if line.contains("/ActualText ") => {
                    page.texts.last_mut().unwrap().text +=
                        &actual_text(after(line, "/ActualText "));
                    is_marked = true;
                }
                ("EMC", _) => is_marked = false,
                ("TJ", _) => {
                    let ((bytes, kerning), font) = (shown(operands), &fonts[&font]);
                    let text = page.texts.last_mut().unwrap();
                    text.width -= kerning * text.size / 1000.0;
                    for glyph in
                        bytes.chunks(2).map(|pair| usize::from(pair[0]) << 8 | usize::from(pair[1]))
                    {
                        text.text += if is_marked { "" } else { &font.symbols[&glyph] };
                        text.glyphs += 1;
                        text.width += font.widths[glyph] * text.size / 1000.0;
                    }
                }
                _ => {}
            }
        }
        page
    };
    kids.map(read).collect()
}
