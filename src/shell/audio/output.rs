//! Plays the mixer on the default output device, and follows a change of that device. Bevy's
//! audio plugin opens a device only once.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use cpal::{
    Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::Mixer;
use crate::shell::platform;

const REOPEN_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Resource, Clone, Default)]
struct AudioOutput {
    /// The last stream that was opened, which may have failed.
    stream: Arc<Mutex<Option<Stream>>>,
    /// Whether a stream has failed, and no other has been opened since.
    is_lost: Arc<AtomicBool>,
}

pub fn plugin(app: &mut App) {
    let is_lost = |output: Res<AudioOutput>| output.is_lost.swap(false, Ordering::Relaxed);
    app.init_resource::<AudioOutput>()
        .add_systems(Startup, open_output)
        .add_systems(Last, open_output.run_if(on_real_timer(REOPEN_INTERVAL).and_then(is_lost)));
}

/// Without an output device, the game runs silently.
fn open_output(output: Res<AudioOutput>, mixer: Res<Mixer>) {
    let (output, mixer) = (output.clone(), mixer.clone());
    platform::run_in_background(move || {
        let mut stream = output.stream.lock().unwrap_or_else(PoisonError::into_inner);
        match open_default_stream(&mixer, output.is_lost.clone()) {
            Some(new_stream) => *stream = Some(new_stream),
            None => output.is_lost.store(stream.is_some(), Ordering::Relaxed),
        }
    });
}

fn open_default_stream(mixer: &Mixer, is_lost: Arc<AtomicBool>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let stream = match config.sample_format() {
        SampleFormat::I16 => build_stream::<i16>(&device, config.into(), mixer, is_lost),
        SampleFormat::I32 => build_stream::<i32>(&device, config.into(), mixer, is_lost),
        _ => build_stream::<f32>(&device, config.into(), mixer, is_lost),
    };
    stream.ok().filter(|stream| stream.play().is_ok())
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mixer: &Mixer,
    is_lost: Arc<AtomicBool>,
) -> Result<Stream, cpal::Error> {
    let mut samples = mixer.stream_samples(config.sample_rate);
    let fill_buffer = move |buffer: &mut [T], _: &_| {
        for (frame, sample) in buffer.chunks_mut(config.channels.into()).zip(&mut samples) {
            frame.fill(T::from_sample(sample));
        }
    };
    let handle_error = move |error: cpal::Error| {
        // The stream continues after these.
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            is_lost.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, fill_buffer, handle_error, None)
}
