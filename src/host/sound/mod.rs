//! Soft sound cues. Without an audio device they are silently skipped.

mod cues;

use std::sync::mpsc::{SyncSender, sync_channel};

pub use cues::Cue;

/// Plays cues on a thread of its own, which sleeps between them.
pub struct Speaker(Option<SyncSender<Cue>>);

impl Speaker {
    pub fn new() -> Self {
        // A cue that would come late is dropped.
        let (sender, cues) = sync_channel::<Cue>(1);
        let thread = std::thread::Builder::new().name("sound".into()).spawn(move || {
            let mut device = None;
            for cue in cues {
                // After a failure, look for a device again, in case one has been plugged in.
                device = device
                    .or_else(Device::open)
                    .filter(|device| device.play(cue.samples()).is_some());
            }
        });
        Self(thread.is_ok().then_some(sender))
    }

    pub fn silent() -> Self {
        Self(None)
    }

    /// Never blocks.
    pub fn play(&self, cue: Cue) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send(cue);
        }
    }
}

#[cfg(target_os = "linux")]
struct Device(pulseaudio::Client);

#[cfg(target_os = "linux")]
impl Device {
    fn open() -> Option<Self> {
        pulseaudio::Client::from_env(c"Charrette").ok().map(Self)
    }

    fn play(&self, samples: Vec<f32>) -> Option<()> {
        use std::io::{Cursor, Read};

        use pulseaudio::AsPlaybackSource;
        use pulseaudio::protocol::{
            ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec, stream,
        };

        let mut bytes =
            Cursor::new(samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
        // The server's own buffer is two seconds long, and a cue would wait for it.
        let buffer_attr =
            stream::BufferAttr { target_length: cues::RATE / 20 * 4, ..Default::default() };
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: cues::RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr,
            flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
        pollster::block_on(async {
            let stream =
                self.0.create_playback_stream(params, source.as_playback_source()).await.ok()?;
            stream.play_all().await.ok()?;
            stream.delete().await.ok()
        })
    }
}

#[cfg(not(target_os = "linux"))]
struct Device(rodio::MixerDeviceSink);

#[cfg(not(target_os = "linux"))]
impl Device {
    fn open() -> Option<Self> {
        let mut sink = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    fn play(&self, samples: Vec<f32>) -> Option<()> {
        use std::num::NonZero;

        self.0.mixer().add(rodio::buffer::SamplesBuffer::new(
            NonZero::new(1)?,
            NonZero::new(cues::RATE)?,
            samples,
        ));
        Some(())
    }
}
