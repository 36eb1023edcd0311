//! Taking the terminal over, and always giving it back.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::{cursor, execute, queue, style, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::{TerminalOptions, Viewport};

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Makes the keypad send digits, even if the last program left it in application mode.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// The largest area that is drawn on, whatever size the terminal reports, since every cell costs
/// memory.
const LARGEST: Size = Size::new(2000, 1000);

/// After a fatal signal, the event loop gets this long to end by itself. Then the program is ended
/// by force, since the loop may be stuck writing to the terminal.
const GRACE: Duration = Duration::from_secs(1);

/// Whether the terminal is in our modes. Any thread may have to restore it.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Never dropped: ratatui's destructor prints its errors, which aborts on a dead terminal.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on any thread ends the program. Otherwise the other threads would go on
            // drawing on the restored terminal.
            process::exit(1);
        }));
        // `Theme` already honours NO_COLOR. Left to itself, crossterm would also drop bold and
        // reverse.
        style::force_color_output(true);

        // Large enough that a frame goes out in one write.
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        // With a fixed viewport, ratatui does not ask for the size before every frame. `repaint`
        // sets the size, at the start and whenever it changes.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let inner = ratatui::Terminal::with_options(CrosstermBackend::new(output), options)?;
        let mut terminal = Self { inner: ManuallyDrop::new(inner), mouse: false };
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Sets our modes afresh, after a shell may have changed them.
    pub fn take_over(&mut self) -> io::Result<()> {
        restore();
        // Crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        self.mouse = false;
        let output = self.inner.backend_mut();
        queue!(output, terminal::EnterAlternateScreen, cursor::Hide, style::Print(NUMERIC_KEYPAD))?;
        mark_pastes(output, true)?;
        mute_wheel(output, true)?;
        self.repaint()
    }

    /// Reads the size of the terminal and clears it, so that the next frame is sent whole. It does
    /// not use `Terminal::clear`, which asks the terminal where its cursor is and waits for the
    /// answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        let Size { width, height } = self.inner.size()?;
        self.inner.resize(Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height)))
    }

    /// Sends a frame. `render` fills its buffer, and gives the place for the cursor.
    pub fn draw(
        &mut self,
        mouse: bool,
        render: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        if mouse != self.mouse {
            capture_mouse(self.inner.backend_mut(), mouse)?;
            self.mouse = mouse;
        }
        let mut cursor = None;
        self.inner.draw(|frame| cursor = render(frame.buffer_mut()))?;
        // The cursor stays hidden, and only guides a screen reader. `Frame::set_cursor_position`
        // would show it.
        cursor.map_or(Ok(()), |position| self.inner.set_cursor_position(position))
    }

    /// Asks the terminal to put `text` on the clipboard. An old Windows console refuses, which
    /// loses nothing, since the text is also printed on exit.
    pub fn offer_to_clipboard(&mut self, text: &str) {
        let _ = execute!(self.inner.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back. It is silent, since the terminal may be gone, and safe to repeat.
pub fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let mut output = io::stdout().lock();
        // On Windows the end of capture brings back the modes of its start, which were raw.
        let _ = capture_mouse(&mut output, false);
        leave_raw_mode();
        let _ = mark_pastes(&mut output, false);
        let _ = mute_wheel(&mut output, false);
        // A terminal with no second screen buffer would go on printing over the last frame.
        let clear = terminal::Clear(terminal::ClearType::FromCursorDown);
        let _ = queue!(output, style::ResetColor, cursor::MoveTo(0, 0), clear);
        let _ = queue!(output, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = output.flush();
    }
}

/// Stops the terminal from sending arrow keys for the wheel, as many do while the mouse is not
/// captured. In "You hide, I guess" an arrow is an answer, so scrolling would play the game.
fn mute_wheel(output: &mut impl Write, on: bool) -> io::Result<()> {
    // The mode is saved and put back. A terminal that cannot save it is left with it on.
    output.write_all(if on { b"\x1b[?1007s\x1b[?1007l" } else { b"\x1b[?1007h\x1b[?1007r" })
}

/// From the background the modes are the shell's, and touching them would stop the process.
fn leave_raw_mode() {
    if is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

/// Whether the terminal reports a size that can be believed. Some say 0, or 65,535.
pub fn has_size() -> bool {
    terminal::size().is_ok_and(|(columns, rows)| {
        (1..=LARGEST.width).contains(&columns) && (1..=LARGEST.height).contains(&rows)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no way to panic on purpose, so this test runs itself on a terminal.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_it_speaks() {
        if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
            let _terminal = Terminal::enter().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            process::exit(7);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env("PANIC_IN_TERMINAL", "1");
        // Otherwise it would start in the home folder.
        command.cwd(std::env::temp_dir());
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);

        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert_eq!(pty.master.get_termios(), modes);
        let output = String::from_utf8_lossy(&output);
        let at =
            ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|text| output.find(text).unwrap());
        assert!(at.is_sorted(), "{output:?}");
    }
}
