//! The terminal in full screen, as ratatui draws on it. It is put back as it was when dropped.

use std::io::{self, Write};

use ratatui_core::backend::{Backend, ClearType, WindowSize};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};
use ratatui_core::style::{Color, Modifier};
use termina::{EventReader, PlatformTerminal, Terminal};

/// The alternate screen, with no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?7l";
const LEAVE: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// For a terminal that does not say, as on a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);

pub struct FullScreen {
    terminal: PlatformTerminal,
    cursor: Position,
    has_colour: bool,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let mut terminal = PlatformTerminal::new()?;
        terminal.enter_raw_mode()?;
        terminal.write_all(ENTER.as_bytes())?;
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Self { terminal, cursor: Position::ORIGIN, has_colour })
    }

    pub fn events(&self) -> EventReader {
        self.terminal.event_reader()
    }

    fn set_style(&mut self, cell: &Cell) -> io::Result<()> {
        let codes = [(Modifier::BOLD, ";1"), (Modifier::DIM, ";2"), (Modifier::REVERSED, ";7")];
        let codes = codes.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
        write!(self.terminal, "\x1b[0{}", String::from_iter(codes.map(|(_, code)| *code)))?;
        match cell.fg {
            Color::Indexed(colour) if self.has_colour => write!(self.terminal, ";38;5;{colour}m"),
            _ => write!(self.terminal, "m"),
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = self.terminal.write_all(LEAVE.as_bytes());
    }
}

impl Backend for FullScreen {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let (mut style, mut next) = (None, None);
        for (x, y, cell) in content {
            if next != Some((x, y)) {
                self.set_cursor_position((x, y))?;
            }
            if style.replace(cell.style()) != Some(cell.style()) {
                self.set_style(cell)?;
            }
            self.terminal.write_all(cell.symbol().as_bytes())?;
            // Terminals disagree on the width of much else, which must not shift the next column.
            next = cell.symbol().is_ascii().then_some((x + 1, y));
        }
        self.terminal.write_all(b"\x1b[0m")
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.terminal.write_all(b"\x1b[?25l")
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.terminal.write_all(b"\x1b[?25h")
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor = position.into();
        write!(self.terminal, "\x1b[{};{}H", self.cursor.y + 1, self.cursor.x + 1)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        let code = match region {
            ClearType::All => "2J",
            ClearType::AfterCursor => "0J",
            ClearType::BeforeCursor => "1J",
            ClearType::CurrentLine => "2K",
            ClearType::UntilNewLine => "0K",
        };
        write!(self.terminal, "\x1b[{code}")
    }

    fn size(&self) -> io::Result<Size> {
        let size =
            self.terminal.get_dimensions().ok().filter(|size| size.cols > 0 && size.rows > 0);
        Ok(size.map_or(USUAL_SIZE, |size| Size::new(size.cols, size.rows)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::default() })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.terminal.flush()
    }
}
