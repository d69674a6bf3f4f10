//! A zip file that several threads read at once, without holding it all in memory.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;
use zip::result::ZipResult;

/// The zip crate holds a zip file's list of entries in memory, at several times this size.
const MAX_DIRECTORY: u64 = 16 << 20;

pub type Archive = ZipArchive<ZipSource>;

/// Each clone of the archive reads on its own.
pub fn open(source: impl Read + Seek + Send + 'static) -> ZipResult<Archive> {
    let reader = BufReader::new(Box::new(source) as Box<dyn ReadSeek>);
    let shared = Shared { reader, position: None, bytes_left: MAX_DIRECTORY };
    let source = ZipSource { shared: Arc::new(Mutex::new(shared)), position: 0 };
    let archive = ZipArchive::new(source.clone())?;
    source.lock().bytes_left = u64::MAX;
    Ok(archive)
}

trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

/// A reader with a position of its own in a shared file.
#[derive(Clone)]
pub struct ZipSource {
    shared: Arc<Mutex<Shared>>,
    position: u64,
}

struct Shared {
    reader: BufReader<Box<dyn ReadSeek>>,
    /// Where `reader` stands, if that is known. Seeking would empty its buffer.
    position: Option<u64>,
    bytes_left: u64,
}

impl ZipSource {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for ZipSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut shared = self.lock();
        if shared.bytes_left == 0 {
            let limit = MAX_DIRECTORY >> 20;
            let cause = format!("its list of files is missing, or larger than {limit} MiB");
            return Err(io::Error::other(cause));
        }
        if shared.position.take() != Some(self.position) {
            shared.reader.seek(SeekFrom::Start(self.position))?;
        }
        let length = shared.reader.read(buffer)?;
        let end = self.position + length as u64;
        shared.position = Some(end);
        shared.bytes_left = shared.bytes_left.saturating_sub(length as u64);
        drop(shared);
        self.position = end;
        Ok(length)
    }
}

impl Seek for ZipSource {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(_) => {
                let mut shared = self.lock();
                shared.position = None;
                Some(shared.reader.seek(to)?)
            }
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
