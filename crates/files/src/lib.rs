//! Users' files. The libraries here are heavy, so the page loads them only when it meets a file.

mod archive;
mod class;
mod fault;
mod notebook;
pub mod page;
mod workbook;

use std::io::Read;

pub use archive::write as zip;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use class::ClassFiles;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use fault::Fault;
use jiugong_core::limits::check_file_length;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_words::Lang;
pub use workbook::write as workbook;

/// How to read a file.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    /// `None` leaves it to a guess.
    encoding: Option<&'static Encoding>,
    lang: Lang,
}

impl Reader {
    /// `encoding` is a label that browsers know, or empty.
    pub fn new(encoding: &str, lang: Lang) -> Result<Self, Refusal> {
        match Encoding::for_label_no_replacement(encoding.as_bytes()) {
            None if !encoding.is_empty() => {
                Err(Refusal::bad_option("encoding", encoding, Expected::Encoding))
            }
            encoding => Ok(Self { encoding, lang }),
        }
    }

    /// The bytes as UTF-8, as they come. There is no whole to guess from, so only a byte order mark or the
    /// option names another encoding.
    pub fn stream<R: Read>(&self, bytes: R) -> impl Read + use<R> {
        let encoding = Some(self.encoding.unwrap_or(encoding_rs::UTF_8));
        DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(bytes)
    }

    /// A workbook's text is its sheet as CSV, and a zip's is that of the one table in it.
    pub fn text(&self, name: &str, bytes: &[u8]) -> Result<String, Refusal> {
        check_file_length(bytes.len() as u64)?;
        self.unpacked(bytes).map_err(|fault| fault.refusal(name, self.lang))
    }

    fn unpacked(&self, bytes: &[u8]) -> Result<String, Fault> {
        if !archive::is_zip(bytes) {
            return self.decoded(bytes);
        }
        match archive::table_in(bytes)? {
            None => workbook::read(bytes),
            Some(table) if archive::is_zip(&table) => workbook::read(&table),
            Some(table) => self.decoded(&table),
        }
    }

    fn decoded(&self, bytes: &[u8]) -> Result<String, Fault> {
        let text = self.encoding.unwrap_or_else(|| guess(bytes)).decode(bytes).0;
        // An export may pad a cell with a NUL, and a log may have colours. A picture is full of such codes.
        let codes = text.bytes().filter(|it| matches!(it, 0..=6 | 14..=26 | 28..=31)).count();
        if codes > 2 + text.len() / 100 { Err(Fault::NotText) } else { Ok(text.into()) }
    }
}

/// Short GBK is misread without the hint of where a file may be from.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}
