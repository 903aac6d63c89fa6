//! What one whole key or sequence means.

use terminput::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use super::decoder::Message;
use crate::term::Happening;
use crate::ui::{Button, Code, Input, Key, KeyPhase, MouseAction, Point, Shade};

pub fn read(sequence: &[u8]) -> Option<Message> {
    match sequence {
        [0x1b, b'[', b'?', .., b'u'] => Some(Message::SpeaksKitty),
        [0x1b, b'[', b'?', .., b'c'] => Some(Message::Identity),
        [0x1b, b']', command @ ..] => shade_of_answer(str::from_utf8(command).ok()?).map(Message::Background),
        [0x1b, b'[', click @ .., b'M' | b'm'] if !click.starts_with(b"M") && !has_place(click) => None,
        _ => happening(&Event::parse_from(&usual_form(sequence)).ok()??).map(Message::Happening),
    }
}

/// Terminput overflows on a row or column of 0.
fn has_place(click: &[u8]) -> bool {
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

fn happening(event: &Event) -> Option<Happening> {
    Some(match *event {
        Event::FocusGained => Happening::Focus(true),
        Event::FocusLost => Happening::Focus(false),
        Event::Key(event) => Happening::Input(Input::Key(key(event)?, stroke(event.kind))),
        Event::Mouse(event) => {
            let point = Point { x: event.column.into(), y: event.row.into() };
            Happening::Input(Input::Mouse(gesture(event.kind)?, point))
        }
        _ => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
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
    Some(Key { code, ctrl, alt, shift: shift && !matches!(code, Code::Char(_)) })
}

fn stroke(kind: KeyEventKind) -> KeyPhase {
    match kind {
        KeyEventKind::Press => KeyPhase::Press,
        KeyEventKind::Repeat => KeyPhase::Repeat,
        KeyEventKind::Release => KeyPhase::Release,
    }
}

fn gesture(kind: MouseEventKind) -> Option<MouseAction> {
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

/// From `11;rgb:ffff/ffff/dddd`, where each part has one to four digits.
fn shade_of_answer(command: &str) -> Option<Shade> {
    let (_, colour) = command.strip_prefix("11;rgb")?.trim_end_matches(['\x07', '\x1b', '\\']).split_once(':')?;
    let mut parts = colour.split('/').map(|digits| {
        let level = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some(f64::from(level) / f64::from((1 << (4 * digits.len())) - 1))
    });
    let brightness = 0.299 * parts.next()?? + 0.587 * parts.next()?? + 0.114 * parts.next()??;
    Some(if brightness > 0.5 { Shade::Light } else { Shade::Dark })
}

/// From `COLORFGBG`, such as `15;default;0`, which ends with the background's number.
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
