//! From bytes to text, for every file but XML, which states its own encoding (see `decode`).

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The text of a file.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether some bytes made no sense in the encoding. Each became U+FFFD.
    pub is_damaged: bool,
}

/// For a file in an unknown encoding, such as a roster. A byte-order mark wins over the guess.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few names are too little to tell the Latin code pages apart. Given this domain,
    // chardetng prefers Windows-1252, in which released rosters were read.
    let guess = detector.guess(Some(b"edu"), Utf8Detection::Allow);
    let (text, _, is_damaged) = guess.decode(bytes);
    Decoded { text, is_damaged }
}

/// For a record, which is always Unicode. A bad byte is damage, so it gives None and no guess.
pub fn decode_unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn windows_1252_is_recognised_from_a_single_name() {
        let names = "Inês Müller;José Núñez;Søren Kjær;Åsa Öberg;François Lefèvre;João Gonçalves;\
            Zoë O’Neil;Jörg Weiß;Niccolò Foà;Þóra Guðmundsdóttir;Šimon Žák;Éloïse Cœur;Ángel;Åke Å;\
            Päivi Hämäläinen;Seán Ó Sé;Ana – B;Øystein;Íñigo;Anaïs";
        for name in names.split(';') {
            for roster in [format!("Name,ID\r\n{name},1\r\n"), format!("ID;Name\n1;{name}")] {
                assert_eq!(decode(&WINDOWS_1252.encode(&roster).0).text, roster);
            }
        }
    }

    #[test]
    fn other_scripts_are_recognised_in_their_code_pages() {
        let russian = "Name,ID\nАнна Иванова,1\nДмитрий Кузнецов,2\nЕкатерина Смирнова,3\n";
        assert_eq!(decode(&WINDOWS_1251.encode(russian).0).text, russian);
        let japanese = "Name,ID\n山田 太郎,1\n鈴木 さくら,2\n高橋 ひろし,3\n";
        assert_eq!(decode(&SHIFT_JIS.encode(japanese).0).text, japanese);
    }

    #[test]
    fn unicode_is_read_with_any_byte_order_mark() {
        let (text, marked) = ("Inês 山田", "\u{FEFF}Inês 山田");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).text, text);
            assert_eq!(decode_unicode(bytes).unwrap(), text);
        }
    }
}
