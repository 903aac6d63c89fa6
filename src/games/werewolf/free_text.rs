//! Recognises the common things that people type in English and Chinese, such as "3 is a wolf" or "我是预言家".
//!
//! The result is only ever offered to the player, so a wrong guess changes nothing in the game.

use unicode_normalization::UnicodeNormalization;

use super::role::Role;
use super::statement::{Stance, Statement};
use crate::rules::Seat;

/// A word or phrase, by its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Seat(Seat),
    Role(Role),
    IAm,
    Not,
    Good,
    Check,
    /// A word that reports a check by itself, and whether that found a wolf.
    Finding(bool),
    Later,
    Stance(Stance),
    Unsure,
    Ask,
    /// Makes its clause hearsay, a condition or a question, none of which is the speaker's own view.
    NotAsserted,
    /// Makes the number after it an ordinal, as in "night 2".
    Ordinal,
    /// Makes the number before it a count, as in "2个".
    Counter,
    And,
    Stop,
    Filler,
    Other,
}

/// The phrases of each token, with `|` between.
const PHRASES: [(Token, &str); 25] = [
    (Token::IAm, "i am|i'm|im|i claim|我是|我才是|我就是|我只是|我跳|这里是"),
    (Token::Not, "not|no|isn't|isnt|aren't|don't|dont|didn't|won't|can't|never|不|别|没"),
    (Token::Good, "good|innocent|clear|cleared|clean|safe|town|好人|好牌"),
    (Token::Check, "check|checked|checking|verified|验|查"),
    (Token::Finding(true), "查杀"),
    (Token::Finding(false), "金水"),
    (Token::Later, "tonight|next|will|i'll|今晚"),
    (Token::Role(Role::Wolf), "wolves|werewolves"),
    (Token::Stance(Stance::Flow), "警徽流"),
    (Token::Stance(Stance::Suspect), "suspect|suspicious|sus|lying|liar|fake|evil|bad|怀疑|可疑|踩|悍跳|假"),
    (Token::Stance(Stance::Trust), "trust|believe|相信|信|保|认好"),
    (Token::Stance(Stance::Call), "vote|voting|exile|lynch|投|出|归票|票|推"),
    (Token::Stance(Stance::Back), "side with|站边"),
    (Token::Stance(Stance::Saved), "saved|healed|救|银水"),
    (Token::Stance(Stance::Poisoned), "poisoned|毒了|毒的|毒死"),
    (Token::Stance(Stance::Propose), "kill|attack|刀|杀"),
    (Token::Unsure, "no idea|no clue|don't know|dont know|not sure|nothing to go on|不知道|不确定|没信息|没有信息"),
    (Token::Ask, "ask|what do you think|who do you suspect|怎么看|你觉得"),
    (Token::NotAsserted, "if|says|said|claims|claimed|thinks|voted|why|如果|要是|说|吗|是不是|为什么"),
    (Token::Ordinal, "night|day|第"),
    (Token::Counter, "个|天|晚|夜|票数"),
    (Token::And, "and|&|、|和|跟"),
    (Token::Stop, "but|so|because|,|.|;|!|。|但|所以|因为"),
    (Token::Filler, "the|a|an|real|true|just|only|plain|seat|player|#|号|真|真的|一个|一张|普通"),
    // Each of these contains a phrase above, and means something else.
    (Token::Other, "last night|昨晚|昨天|今天|出局|信息|不过|狼人杀"),
];

const CHINESE_NUMBERS: [&str; 18] = [
    "一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三", "十四", "十五", "十六", "十七",
    "十八",
];

/// Lists every phrase that has a meaning, including the players' names.
fn vocabulary(names: &[(Seat, String)]) -> Vec<(String, Token)> {
    let phrases = PHRASES.iter().flat_map(|&(token, all)| all.split('|').map(move |it| (it.to_owned(), token)));
    let roles = Role::ALL
        .into_iter()
        .flat_map(|role| role.info().words.iter().map(move |&word| (word.to_owned(), Token::Role(role))));
    let numbers =
        CHINESE_NUMBERS.iter().zip(1..).map(|(number, seat)| (format!("{number}号"), Token::Seat(Seat(seat))));
    let names = names.iter().map(|(seat, name)| (name.to_lowercase(), Token::Seat(*seat)));
    names.chain(phrases).chain(roles).chain(numbers).filter(|(phrase, _)| !phrase.is_empty()).collect()
}

/// Reads the token at the start of `text`, and returns it with its length. The longest phrase wins.
fn next_token(text: &str, vocabulary: &[(String, Token)]) -> (Token, usize) {
    let run = |is_part: fn(&char) -> bool| text.chars().take_while(is_part).count();
    let (digits, letters) = (run(char::is_ascii_digit), run(char::is_ascii_alphabetic));
    let ends_a_word = |phrase: &str| {
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        !(phrase.ends_with(is_letter) && text[phrase.len()..].starts_with(is_letter))
    };
    let matches = vocabulary.iter().filter(|(phrase, _)| text.starts_with(phrase) && ends_a_word(phrase));
    match matches.max_by_key(|(phrase, _)| phrase.len()) {
        _ if digits > 0 => (text[..digits].parse().map_or(Token::Other, |seat| Token::Seat(Seat(seat))), digits),
        Some((phrase, token)) => (*token, phrase.len()),
        None => (Token::Other, letters.max(text.chars().next().map_or(0, char::len_utf8))),
    }
}

fn tokenise(text: &str, names: &[(Seat, String)]) -> Vec<Token> {
    let text = text.nfkc().collect::<String>().to_lowercase().replace('’', "'");
    let (vocabulary, mut rest, mut tokens) = (vocabulary(names), text.trim(), Vec::new());
    while !rest.is_empty() {
        let (token, length) = next_token(rest, &vocabulary);
        match (tokens.last_mut(), token) {
            _ if rest.starts_with('?') => tokens.extend([Token::NotAsserted, Token::Stop]),
            (Some(Token::Ordinal), Token::Seat(_)) => tokens.push(Token::Other),
            (Some(last @ Token::Seat(_)), _) if token == Token::Counter || rest.starts_with("wolves") => {
                *last = Token::Other;
            }
            (_, Token::Filler | Token::Counter) => {}
            _ => tokens.push(token),
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Splits at punctuation and at "and", except within a list of seats.
fn clauses(tokens: &[Token]) -> Vec<Vec<Token>> {
    let is_seat = |token: &Token| matches!(token, Token::Seat(_));
    let (mut clauses, mut clause) = (Vec::new(), Vec::new());
    for (index, &token) in tokens.iter().enumerate() {
        let is_between_seats = clause.last().is_some_and(is_seat) && tokens.get(index + 1).is_some_and(is_seat);
        match token {
            Token::And if is_between_seats => {}
            Token::Stop if is_between_seats && clause.iter().all(is_seat) => {}
            Token::And | Token::Stop => clauses.push(std::mem::take(&mut clause)),
            _ => clause.push(token),
        }
    }
    clauses.push(clause);
    clauses
}

/// Takes "I am the seer" or "I am good" out of a clause.
fn take_claim(clause: &mut Vec<Token>) -> Option<Statement> {
    let claim = |pair: &[Token]| match *pair {
        [Token::IAm, Token::Role(role)] => Some(Statement::Claim(role)),
        [Token::IAm, Token::Good] => Some(Statement::Unsure),
        _ => None,
    };
    let (index, statement) = clause.windows(2).enumerate().find_map(|(index, pair)| Some((index, claim(pair)?)))?;
    clause.drain(index..index + 2);
    Some(statement)
}

/// Returns whether a clause calls its subject a wolf, if it says either that or the opposite.
fn verdict(clause: &[Token]) -> Option<bool> {
    let said = clause.iter().find_map(|token| match *token {
        Token::Role(role) if role.is_wolf() => Some(true),
        Token::Good => Some(false),
        Token::Finding(wolf) => Some(wolf),
        _ => None,
    });
    said.map(|wolf| wolf != clause.contains(&Token::Not))
}

/// Returns what a clause says about one of the seats that it names.
fn statement_about(seat: Seat, clause: &[Token], is_a_check: bool) -> Option<Statement> {
    let has = |token| clause.contains(&token);
    let stance = clause.iter().find_map(|token| if let Token::Stance(stance) = token { Some(*stance) } else { None });
    let doubts = has(Token::Not) != (stance == Some(Stance::Suspect));
    let stance = match (verdict(clause), stance) {
        (Some(wolf), _) if is_a_check => return Some(Statement::Report { seat, wolf }),
        _ if is_a_check && has(Token::Later) && !has(Token::Not) => Stance::Flow,
        (_, Some(Stance::Call)) if !has(Token::Not) => Stance::Call,
        (Some(wolf), _) => [Stance::Trust, Stance::Suspect][usize::from(wolf)],
        _ if has(Token::Role(Role::Seer)) => [Stance::Back, Stance::Suspect][usize::from(doubts)],
        (_, Some(Stance::Suspect | Stance::Trust)) => [Stance::Trust, Stance::Suspect][usize::from(doubts)],
        (_, Some(stance)) if !has(Token::Not) => stance,
        _ => return None,
    };
    Some(Statement::about(stance, seat))
}

/// Lists the statements that a piece of free text seems to make. `names` lets it name a seat by its player.
pub fn recognise(text: &str, names: &[(Seat, String)]) -> Vec<Statement> {
    let (mut found, mut last_seats, mut last_was_a_check) = (Vec::new(), Vec::new(), false);
    for mut clause in clauses(&tokenise(text, names)) {
        let seat = |token: &Token| if let Token::Seat(seat) = token { Some(*seat) } else { None };
        let mut seats: Vec<Seat> = clause.iter().filter_map(seat).collect();
        let mut is_a_check = clause.iter().any(|token| matches!(token, Token::Check | Token::Finding(_)));
        let before = found.len();
        if clause.contains(&Token::Ask) {
            let mut named = last_seats.iter().chain(&seats).copied();
            found.extend(named.next().map(|seat| Statement::Ask { seat, about: named.next() }));
        } else if clause.contains(&Token::Unsure) {
            found.extend(seats.is_empty().then_some(Statement::Unsure));
        } else if !clause.contains(&Token::NotAsserted) {
            found.extend(take_claim(&mut clause));
            // "I checked 3, and he is a wolf" gives its result in the next clause.
            if last_was_a_check && (seats.is_empty() || seats == last_seats) {
                (seats, is_a_check) = (last_seats.clone(), true);
            }
            // Straight after "I am the seer", "3 is a wolf" is a check and not an opinion.
            let is_opinion = clause.iter().any(|token| matches!(token, Token::Stance(_)));
            is_a_check |= found.last() == Some(&Statement::Claim(Role::Seer)) && seats.len() == 1 && !is_opinion;
            found.extend(seats.iter().filter_map(|&seat| statement_about(seat, &clause, is_a_check)));
        }
        let is_unfinished = found[before..].iter().all(|statement| statement.subject().is_none());
        (last_seats, last_was_a_check) = if is_unfinished { (seats, is_a_check) } else { (Vec::new(), false) };
    }
    let is_first = |(index, statement): &(usize, &Statement)| !found[..*index].contains(statement);
    found.iter().enumerate().filter(is_first).map(|(_, statement)| *statement).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> String {
        let statements = recognise(text, &[(Seat(4), "Ada".into()), (Seat(5), "小戴".into())]);
        statements.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn common_english_is_recognised() {
        for (text, meant) in [
            ("3 is a wolf", "suspect 3"),
            ("I think seat 12 isn’t a WOLF", "trust 12"),
            ("2, 3 and Ada are wolves!", "suspect 2, suspect 3, suspect 4"),
            ("I'm the real seer and I checked 3 last night, he is a wolf", "claim seer, report 3 wolf"),
            ("on night 1 I checked 7: good. Tonight I will check 8", "report 7 good, flow 8"),
            ("I don't trust 2 but 6 is good, vote 2", "suspect 2, trust 6, call 2"),
            ("I believe 9 is the seer", "back 9"),
            ("9 is a fake seer", "suspect 9"),
            ("I am the witch, I saved 5 and poisoned 6", "claim witch, saved 5, poisoned 6"),
            ("3, what do you think of 5?", "ask 3 5"),
            ("I am the seer and 2 is a wolf, 6 is good", "claim seer, report 2 wolf, trust 6"),
            ("no idea", "unsure"),
        ] {
            assert_eq!(read(text), meant, "{text}");
        }
    }

    #[test]
    fn common_chinese_is_recognised() {
        for (text, meant) in [
            ("我是预言家", "claim seer"),
            ("我是真预言家查杀３号，警徽流5", "claim seer, report 3 wolf, flow 5"),
            ("昨晚验了十二号，是好人", "report 12 good"),
            ("3号是狼，小戴不是狼", "suspect 3, trust 5"),
            ("我站边7号，今天出2", "back 7, call 2"),
            ("我是女巫，6号是我的银水", "claim witch, saved 6"),
            ("我是一个平民，没有信息", "claim villager, unsure"),
            ("3号你怎么看5号？", "ask 3 5"),
            ("刀4", "propose 4"),
        ] {
            assert_eq!(read(text), meant, "{text}");
        }
    }

    #[test]
    fn what_the_speaker_does_not_assert_is_left_alone() {
        let english =
            ["hello", "is 3 a wolf?", "3 says 5 is a wolf", "I am not the seer", "don't vote 3", "3 wolves left"];
        for text in english.into_iter().chain(["如果3是狼", "还有2个狼", "别投3号", "3号出局了", "3是不是狼"])
        {
            assert_eq!(read(text), "", "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(64))]

        #[test]
        fn any_text_gives_statements_that_read_back(text in "(\\PC|3|12| |,|狼|查|wolf|I am |seer){0,24}") {
            for statement in recognise(&text, &[]) {
                prop_assert_eq!(Statement::try_from(statement.to_string()), Ok(statement));
            }
        }
    }
}
