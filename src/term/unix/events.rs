//! Interprets one complete key or escape sequence.

use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode, MouseButton, MouseEventKind, ScrollDirection,
};

use crate::term::TerminalEvent;
use crate::ui::{Button, Code, Input, Key, KeyPhase, MouseAction, Point, Shade};

/// Something that the terminal sent: an event, or the answer to a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Event(TerminalEvent),
    /// A key event. `physical` is the same for a key's press and its release, whatever the modifiers.
    /// `key` is `None` for a key, or a combination, that cannot be bound.
    Key {
        physical: u32,
        key: Option<Key>,
        phase: KeyPhase,
    },
    Background(Shade),
    /// The flags of the kitty keyboard protocol that are switched on.
    KittyFlags(u32),
    /// The answer to the query for primary device attributes, which every terminal emulator gives.
    DeviceAttributes,
}

pub fn read(sequence: &[u8]) -> Option<Message> {
    match sequence {
        [0x1b, b'[', b'?', flags @ .., b'u'] => str::from_utf8(flags).ok()?.parse().ok().map(Message::KittyFlags),
        [0x1b, b'[', b'?', .., b'c'] => Some(Message::DeviceAttributes),
        [0x1b, b']', command @ ..] => shade_of_answer(str::from_utf8(command).ok()?).map(Message::Background),
        [0x1b, b'[', click @ .., b'M' | b'm'] if !click.starts_with(b"M") && !has_position(click) => None,
        _ => match Event::parse_from(&usual_form(sequence)).ok()?? {
            Event::Key(event) => Some(key_message(event, sequence)),
            other => terminal_event(&other).map(Message::Event),
        },
    }
}

/// Adds what terminput leaves out of a key event. In the kitty protocol a key is `CSI code:shifted:base ; … u`,
/// where `base` is what the key types on a US keyboard, or else `CSI code ; … ~` or `CSI 1 ; … LETTER`.
fn key_message(event: KeyEvent, sequence: &[u8]) -> Message {
    let (codes, last) = match sequence {
        [0x1b, b'[', fields @ .., last] => (fields.split(|&byte| byte == b';').next().unwrap_or_default(), *last),
        _ => (&[][..], 0),
    };
    let code = |index| str::from_utf8(codes).ok()?.split(':').nth(index)?.parse::<u32>().ok();
    let base = code(2).and_then(char::from_u32).filter(char::is_ascii_graphic);
    // The base key comes first, since the layout may be switched while a key is down.
    let physical = code(2).or(code(0)).unwrap_or(1) << 8 | u32::from(last);
    Message::Key { physical, key: key(event, base), phase: phase(event.kind) }
}

/// Checks that a mouse report's row and column are above 0, since terminput overflows on 0.
fn has_position(click: &[u8]) -> bool {
    String::from_utf8_lossy(click).split(';').skip(1).all(|number| number.parse().is_ok_and(|it: u16| it > 0))
}

/// Rewrites the keys that terminput misreads or does not know.
fn usual_form(sequence: &[u8]) -> Vec<u8> {
    let arrow = |modifier: u8, letter: u8| vec![0x1b, b'[', b'1', b';', modifier, letter.to_ascii_uppercase()];
    match *sequence {
        [b'\n'] | [0x1b, b'O', b'M'] => vec![b'\r'],
        [0x08] => vec![0x7f],
        // The arrows of rxvt with Shift, and with Ctrl.
        [0x1b, b'[', letter @ b'a'..=b'd'] => arrow(b'2', letter),
        [0x1b, b'O', letter @ b'a'..=b'd'] => arrow(b'5', letter),
        _ => sequence.to_vec(),
    }
}

fn terminal_event(event: &Event) -> Option<TerminalEvent> {
    Some(match *event {
        Event::FocusGained => TerminalEvent::Focus(true),
        Event::FocusLost => TerminalEvent::Focus(false),
        Event::Mouse(event) => {
            let point = Point { x: event.column.into(), y: event.row.into() };
            TerminalEvent::Input(Input::Mouse(mouse_action(event.kind)?, point))
        }
        _ => return None,
    })
}

fn key(event: KeyEvent, base: Option<char>) -> Option<Key> {
    let held = |modifier| event.modifiers.intersects(modifier);
    if held(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META) {
        return None;
    }
    let (ctrl, alt, shift) = (held(KeyModifiers::CTRL), held(KeyModifiers::ALT), held(KeyModifiers::SHIFT));
    let code = match event.code {
        KeyCode::Char(character) if character.is_control() => return None,
        KeyCode::Char(letter) if ctrl => Code::Char(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if shift => Code::Char(letter.to_ascii_uppercase()),
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::Modifier(ModifierKeyCode::Shift, _) => Code::Shift,
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    };
    let base = base.filter(|_| matches!(code, Code::Char('\u{80}'..)));
    let key = Key { code, ctrl, alt, shift: shift && !matches!(code, Code::Char(_) | Code::Shift), base };
    // A shortcut types no text, so nothing is lost by giving it the Latin name at once.
    Some(key.latin_equivalent().filter(|_| ctrl || alt).unwrap_or(key))
}

fn phase(kind: KeyEventKind) -> KeyPhase {
    match kind {
        KeyEventKind::Press => KeyPhase::Press,
        KeyEventKind::Repeat => KeyPhase::Repeat,
        KeyEventKind::Release => KeyPhase::Release,
    }
}

fn mouse_action(kind: MouseEventKind) -> Option<MouseAction> {
    let button = |button| match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Unknown => None,
    };
    Some(match kind {
        MouseEventKind::Down(which) => MouseAction::Click(button(which)?),
        MouseEventKind::Drag(which) => MouseAction::Drag(button(which)?),
        MouseEventKind::Up(which) => MouseAction::Release(button(which)?),
        MouseEventKind::Scroll(ScrollDirection::Up) => MouseAction::WheelUp,
        MouseEventKind::Scroll(ScrollDirection::Down) => MouseAction::WheelDown,
        _ => return None,
    })
}

/// Reads the terminal's background from an answer such as `11;rgb:ffff/ffff/dddd`, where each part has one to four
/// digits.
fn shade_of_answer(command: &str) -> Option<Shade> {
    let (_, colour) = command.strip_prefix("11;rgb")?.trim_end_matches(['\x07', '\x1b', '\\']).split_once(':')?;
    let mut parts = colour.split('/').map(|digits| {
        let level = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some(f64::from(level) / f64::from((1 << (4 * digits.len())) - 1))
    });
    let brightness = 0.299 * parts.next()?? + 0.587 * parts.next()?? + 0.114 * parts.next()??;
    Some(if brightness > 0.5 { Shade::Light } else { Shade::Dark })
}

/// Reads the terminal's background from `COLORFGBG`, such as `15;default;0`, which ends with the background's number.
pub fn shade_of_variable(colours: &str) -> Option<Shade> {
    match colours.rsplit(';').next()?.parse().ok()? {
        0..=6_u8 | 8 => Some(Shade::Dark),
        7 | 9..=15 => Some(Shade::Light),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colorfgbg_ends_with_the_background() {
        let shades = ["15;default;0", "0;15", "7;default", ""].map(shade_of_variable);
        assert_eq!(shades, [Some(Shade::Dark), Some(Shade::Light), None, None]);
    }
}
