//! The keys of the keyboard on the screen, and how those of Japanese and Korean join into letters.

/// The keys in each row of an [`Alphabet`].
pub(super) const COLUMNS: usize = 10;
/// The key that gives the kana before it its marks, or makes it small.
pub(super) const KANA_MARK: char = '゛';

/// One set of keys, with and without Shift.
#[derive(Debug)]
pub(super) struct Alphabet {
    /// What is on the key that leads to it.
    pub(super) name: &'static str,
    pub(super) keys: [&'static str; 2],
}

const LATIN: Alphabet = Alphabet {
    name: "abc",
    keys: ["1234567890qwertyuiopasdfghjkl-zxcvbnm.:/", "1234567890QWERTYUIOPASDFGHJKL_ZXCVBNM,!?"],
};
const SIGNS: Alphabet = Alphabet {
    name: "#+=",
    keys: ["!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~¶€£¥°§¿¡", "áàâäãåæçéèêëíìîïñóòôöõøœúùûüýßÄÖÜÅÆØÉÇÑÁ"],
};
const KANA: Alphabet = Alphabet {
    name: "かな",
    keys: [
        "あかさたなはまやらわいきしちにひみゆりをうくすつぬふむよるんえけせてねへめ゛れーおこそとのほも、ろ。",
        "アカサタナハマヤラワイキシチニヒミユリヲウクスツヌフムヨルンエケセテネヘメ゛レーオコソトノホモ、ロ。",
    ],
};
const HANGUL: Alphabet = Alphabet {
    name: "한글",
    keys: [
        "1234567890ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣ-ㅋㅌㅊㅍㅠㅜㅡ.,?",
        "1234567890ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖㅁㄴㅇㄹㅎㅗㅓㅏㅣ-ㅋㅌㅊㅍㅠㅜㅡ.,!",
    ],
};

/// The alphabets for a language whose catalogue names this script.
pub(super) fn alphabets(script: &str) -> &'static [Alphabet] {
    match script {
        "kana" => &[LATIN, KANA, SIGNS],
        "hangul" => &[LATIN, HANGUL, SIGNS],
        _ => &[LATIN, SIGNS],
    }
}

/// Adds a key's letter to a text, joining it to the last one where its script does.
pub(super) fn type_key(text: &mut String, key: char) {
    let last = text.chars().next_back().unwrap_or(' ');
    let joined = if key == KANA_MARK { marked(last).map(String::from) } else { join_jamo(last, key) };
    match joined {
        Some(joined) => text.replace_range(text.len() - last.len_utf8().., &joined),
        None => text.extend((key != KANA_MARK).then_some(key)),
    }
}

/// The next form of a kana: voiced, half-voiced or small, and then plain again.
fn marked(kana: char) -> Option<char> {
    const FORMS: &str = "あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つっづ てで とど \
                         はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ";
    let offset = if ('ァ'..='ヶ').contains(&kana) { 'ア' as u32 - 'あ' as u32 } else { 0 };
    let hiragana = char::from_u32(kana as u32 - offset)?;
    let forms = FORMS.split(' ').find(|forms| forms.contains(hiragana))?;
    char::from_u32(forms.chars().cycle().skip_while(|&form| form != hiragana).nth(1)? as u32 + offset)
}

/// The parts of a Hangul syllable, each in Unicode's order. A space stands for no final.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The vowels and finals that take two keys: those two, and what they make.
fn compounds() -> impl Iterator<Item = [char; 3]> {
    const ALL: &str = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ";
    ALL.split(' ').filter_map(|three| Vec::from_iter(three.chars()).try_into().ok())
}

fn syllable(initial: char, vowel: char, last: char) -> Option<char> {
    let place = |all: &str, part| all.chars().position(|it| it == part).map(|place| place as u32);
    char::from_u32(
        '가' as u32 + (place(INITIALS, initial)? * 21 + place(VOWELS, vowel)?) * 28 + place(FINALS, last)?,
    )
}

fn parts(syllable: char) -> Option<[char; 3]> {
    let number = (syllable as usize).checked_sub('가' as usize)?;
    Some([
        INITIALS.chars().nth(number / (21 * 28))?,
        VOWELS.chars().nth(number / 28 % 21)?,
        FINALS.chars().nth(number % 28)?,
    ])
}

/// What a letter and the jamo after it become, as on the two-set keyboard.
fn join_jamo(before: char, jamo: char) -> Option<String> {
    let compound = |first| compounds().find(|it| it[..2] == [first, jamo]).map(|it| it[2]);
    let Some([initial, vowel, last]) = parts(before) else {
        return syllable(before, jamo, ' ').map(String::from);
    };
    let joined = match (VOWELS.contains(jamo), last) {
        _ if jamo == ' ' => None,
        (true, ' ') => syllable(initial, compound(vowel)?, ' '),
        (false, ' ') => syllable(initial, vowel, jamo),
        (false, _) => syllable(initial, vowel, compound(last)?),
        // The vowel takes the last consonant for its own.
        (true, _) => {
            let [kept, taken, _] = compounds().find(|it| it[2] == last).unwrap_or([' ', last, last]);
            return Some(String::from_iter([syllable(initial, vowel, kept)?, syllable(taken, jamo, ' ')?]));
        }
    };
    joined.map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> String {
        let mut text = String::new();
        keys.chars().for_each(|key| type_key(&mut text, key));
        text
    }

    #[test]
    fn every_row_is_full_and_any_password_can_be_typed() {
        for alphabet in [LATIN, SIGNS, KANA, HANGUL] {
            let [plain, shifted] = alphabet.keys.map(|keys| keys.chars().count());
            assert!(plain == shifted && plain.is_multiple_of(COLUMNS), "{alphabet:?}");
        }
        let keys: String = alphabets("latin").iter().flat_map(|alphabet| alphabet.keys).collect();
        assert_eq!(('!'..='~').find(|&character| !keys.contains(character)), None);
    }

    #[test]
    fn jamo_join_into_syllables() {
        assert_eq!(
            typed("ㅎㅏㄴㄱㅡㄹ ㄱㅗㅐㄴㅎㅇㅏ ㅇㅓㅂㅅㅓ ㄱㅏㄸㅏ ㅋㅋa가1"),
            "한글 괞아 업서 가따 ㅋㅋa가1"
        );
    }

    #[test]
    fn kana_take_their_marks_in_turn() {
        assert_eq!(typed("゛は゛は゛゛は゛゛゛ツ゛ト゛a゛ "), "ばぱはッドa ");
    }
}
