//! Interprets the console's input records.

use windows_sys::Win32::System::Console::{
    FOCUS_EVENT, FROM_LEFT_1ST_BUTTON_PRESSED, FROM_LEFT_2ND_BUTTON_PRESSED, INPUT_RECORD, KEY_EVENT, LEFT_ALT_PRESSED,
    LEFT_CTRL_PRESSED, MOUSE_EVENT, MOUSE_EVENT_RECORD, MOUSE_HWHEELED, MOUSE_WHEELED, RIGHT_ALT_PRESSED,
    RIGHT_CTRL_PRESSED, RIGHTMOST_BUTTON_PRESSED, SHIFT_PRESSED,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse as vk;

use crate::term::TerminalEvent;
use crate::term::held::HeldKeys;
use crate::ui::{Button, Code, Input, Key, KeyPhase, MouseAction, Point};

const NAMED: [(u16, Code); 14] = [
    (vk::VK_SHIFT, Code::Shift),
    (vk::VK_RETURN, Code::Enter),
    (vk::VK_ESCAPE, Code::Esc),
    (vk::VK_TAB, Code::Tab),
    (vk::VK_BACK, Code::Backspace),
    (vk::VK_DELETE, Code::Delete),
    (vk::VK_LEFT, Code::Left),
    (vk::VK_RIGHT, Code::Right),
    (vk::VK_UP, Code::Up),
    (vk::VK_DOWN, Code::Down),
    (vk::VK_HOME, Code::Home),
    (vk::VK_END, Code::End),
    (vk::VK_PRIOR, Code::PageUp),
    (vk::VK_NEXT, Code::PageDown),
];

const BUTTONS: [(u32, Button); 3] = [
    (FROM_LEFT_1ST_BUTTON_PRESSED, Button::Left),
    (FROM_LEFT_2ND_BUTTON_PRESSED, Button::Middle),
    (RIGHTMOST_BUTTON_PRESSED, Button::Right),
];

/// Turns input records into events, remembering which keys and buttons are down.
#[derive(Default)]
pub struct Reader {
    reports_releases: bool,
    held: HeldKeys,
    buttons: u32,
    high_surrogate: Option<u16>,
}

impl Reader {
    pub fn set_reports_releases(&mut self, on: bool) {
        self.reports_releases = on;
    }

    pub fn read(&mut self, record: &INPUT_RECORD) -> Vec<TerminalEvent> {
        // SAFETY: the type says which member of the union was written, and all are plain numbers.
        unsafe {
            match u32::from(record.EventType) {
                KEY_EVENT => {
                    let key = record.Event.KeyEvent;
                    let (is_down, unit) = (key.bKeyDown != 0, key.uChar.UnicodeChar);
                    Vec::from_iter(self.key(is_down, key.wVirtualKeyCode, unit, key.dwControlKeyState))
                }
                MOUSE_EVENT => Vec::from_iter(self.mouse(&record.Event.MouseEvent)),
                FOCUS_EVENT => self.focus(record.Event.FocusEvent.bSetFocus != 0),
                _ => Vec::new(),
            }
        }
    }

    /// Releases every key first, since the real releases go to whichever window has the focus.
    fn focus(&mut self, has_focus: bool) -> Vec<TerminalEvent> {
        self.buttons = 0;
        let releases = self.held.release_all().into_iter().filter(|_| self.reports_releases);
        releases.chain([TerminalEvent::Focus(has_focus)]).collect()
    }

    fn key(&mut self, is_down: bool, virtual_key: u16, unit: u16, modifiers: u32) -> Option<TerminalEvent> {
        let press = |key| TerminalEvent::Input(Input::Key(key, KeyPhase::Press));
        let physical = u32::from(virtual_key);
        if !is_down && virtual_key == vk::VK_MENU {
            // A character entered by its number, or pasted, comes with the release of Alt.
            return key_of(0, self.character(unit), 0).map(press);
        }
        if !is_down {
            return self.held.report(physical, None, KeyPhase::Release).filter(|_| self.reports_releases);
        }
        let key = key_of(virtual_key, self.character(unit), modifiers);
        // Text from an input method has no key of its own, and is never released.
        let is_text = [0, vk::VK_PACKET].contains(&virtual_key);
        let phase = if self.held.contains(physical) { KeyPhase::Repeat } else { KeyPhase::Press };
        let tracked = if is_text { key.map(press) } else { self.held.report(physical, key, phase) };
        if self.reports_releases { tracked } else { key.filter(|key| key.code != Code::Shift).map(press) }
    }

    fn character(&mut self, unit: u16) -> Option<char> {
        let high = self.high_surrogate.take();
        self.high_surrogate = Some(unit).filter(|unit| (0xd800..0xdc00).contains(unit));
        char::decode_utf16(high.into_iter().chain([unit])).last()?.ok()
    }

    fn mouse(&mut self, record: &MOUSE_EVENT_RECORD) -> Option<TerminalEvent> {
        let action = match record.dwEventFlags {
            MOUSE_HWHEELED => return None,
            MOUSE_WHEELED if (record.dwButtonState as i32) < 0 => MouseAction::WheelDown,
            MOUSE_WHEELED => MouseAction::WheelUp,
            _ => {
                let (before, now) = (std::mem::replace(&mut self.buttons, record.dwButtonState), record.dwButtonState);
                let first_of = |bits: u32| BUTTONS.iter().find(|(bit, _)| bits & bit != 0).map(|&(_, button)| button);
                let change = first_of(now & !before).map(MouseAction::Click);
                let change = change.or(first_of(before & !now).map(MouseAction::Release));
                change.or(first_of(now).map(MouseAction::Drag))?
            }
        };
        let point = Point { x: record.dwMousePosition.X.into(), y: record.dwMousePosition.Y.into() };
        Some(TerminalEvent::Input(Input::Mouse(action, point)))
    }
}

fn key_of(virtual_key: u16, character: Option<char>, modifiers: u32) -> Option<Key> {
    let held = |bits| modifiers & bits != 0;
    let (ctrl, alt) = (held(LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED), held(LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED));
    let function = || (vk::VK_F1..=vk::VK_F24).contains(&virtual_key).then(|| (virtual_key - vk::VK_F1 + 1) as u8);
    let named = NAMED.iter().find(|named| named.0 == virtual_key).map(|named| named.1);
    if let Some(code) = named.or_else(|| function().map(Code::Function)) {
        return Some(Key { code, ctrl, alt, shift: held(SHIFT_PRESSED) && code != Code::Shift, base: None });
    }
    match character? {
        control @ '\x01'..='\x1a' => Some(Key::ctrl(char::from(b'a' - 1 + control as u8))),
        control if control.is_control() => None,
        // AltGr is reported as Ctrl with Alt.
        typed if ctrl && alt => Some(Key::char(typed)),
        typed => {
            // In layouts for other scripts, the virtual keys of the letters are those of a US keyboard.
            let is_letter_key = (vk::VK_A..=vk::VK_Z).contains(&virtual_key) && !typed.is_ascii();
            let base = is_letter_key.then(|| char::from(virtual_key as u8).to_ascii_lowercase());
            Some(Key { ctrl, alt, base, ..Key::char(typed) })
        }
    }
}

#[cfg(test)]
mod tests {
    use windows_sys::Win32::System::Console::{COORD, MOUSE_MOVED};

    use super::*;

    fn key_event(key: Key, phase: KeyPhase) -> TerminalEvent {
        TerminalEvent::Input(Input::Key(key, phase))
    }

    #[test]
    fn keys_have_the_same_names_as_on_unix() {
        let cases = [
            (vk::VK_BACK, '\x08', 0, "Backspace"),
            (vk::VK_LEFT, '\0', SHIFT_PRESSED, "Shift-Left"),
            (vk::VK_F2, '\0', 0, "F2"),
            (vk::VK_C, '\x03', LEFT_CTRL_PRESSED, "Ctrl-C"),
            (vk::VK_X, 'x', LEFT_ALT_PRESSED, "Alt-x"),
            (vk::VK_Q, '@', LEFT_CTRL_PRESSED | RIGHT_ALT_PRESSED, "@"),
            (0, '狼', 0, "狼"),
        ];
        for (virtual_key, character, modifiers, name) in cases {
            assert_eq!(key_of(virtual_key, Some(character), modifiers), name.parse().ok());
        }
        assert_eq!(key_of(vk::VK_SHIFT, Some('\0'), SHIFT_PRESSED), Some(Key::new(Code::Shift)));
        assert_eq!(key_of(vk::VK_A, Some('ฟ'), 0).and_then(Key::latin_equivalent), Some(Key::char('a')));
    }

    #[test]
    fn repeats_and_releases_are_reported_only_when_wanted() {
        let events = |reports_releases| {
            let mut reader = Reader { reports_releases, ..Reader::default() };
            let records = [(true, b'a'), (true, b'a'), (false, b'A')];
            records.map(|(is_down, letter)| reader.key(is_down, vk::VK_A, letter.into(), 0))
        };
        let a = |kind| Some(key_event(Key::char('a'), kind));
        assert_eq!(events(true), [a(KeyPhase::Press), a(KeyPhase::Repeat), a(KeyPhase::Release)]);
        assert_eq!(events(false), [a(KeyPhase::Press), a(KeyPhase::Press), None]);
    }

    #[test]
    fn surrogates_make_one_character() {
        let mut reader = Reader::default();
        let read = [0xd83d, 0xde00].map(|unit| reader.key(true, 0, unit, 0));
        assert_eq!(read, [None, Some(key_event(Key::char('😀'), KeyPhase::Press))]);
    }

    #[test]
    fn a_drag_is_reported_from_click_to_release_and_the_wheel_has_a_position() {
        let mut reader = Reader::default();
        let read = [(2, 0), (2, MOUSE_MOVED), (0, 0), (0xff88_0000, MOUSE_WHEELED)].map(|(buttons, flags)| {
            let place = COORD { X: 3, Y: 4 };
            let record = MOUSE_EVENT_RECORD { dwButtonState: buttons, dwEventFlags: flags, ..Default::default() };
            reader.mouse(&MOUSE_EVENT_RECORD { dwMousePosition: place, ..record })
        });
        let at = |action| Some(TerminalEvent::Input(Input::Mouse(action, Point { x: 3, y: 4 })));
        let [click, drag, release] =
            [MouseAction::Click, MouseAction::Drag, MouseAction::Release].map(|it| it(Button::Right));
        assert_eq!(read, [click, drag, release, MouseAction::WheelDown].map(at));
    }
}
