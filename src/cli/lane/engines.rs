//! Shares the lines between two engines. With AVX2, SSE4.2 or NEON, the [`vector`] one gets the
//! first try. The [scalar](super::scalar) one runs everywhere, and takes longer numbers.

use super::backoff::Backoff;
use super::engine::{Engine, Taken};
use super::scalar::Scalar;
use super::sink::Sink;
use super::template::Template;
use super::vector;
use anyhow::Result;

/// How many lines pay for a try of the vector engine.
const PAYING_VECTOR_TRY: usize = 32;

pub struct Engines {
    pub vector: Option<Box<dyn Engine>>,
    pub scalar: Box<dyn Engine>,
    pub vector_backoff: Backoff,
}

impl Engines {
    pub fn detect() -> Self {
        let vector = vector::detect().next();
        Self { vector, scalar: Box::new(Scalar::new()), vector_backoff: Backoff::default() }
    }

    /// Answers the lines at the start of `input` that fit `template`.
    pub fn take_all(
        &mut self,
        input: &[u8],
        template: &Template,
        sink: &mut Sink,
    ) -> Result<Taken> {
        let mut taken = Taken::default();
        loop {
            if let Some(vector) = &mut self.vector
                && self.vector_backoff.is_due()
            {
                let batch = vector.take(&input[taken.bytes..], template, sink)?;
                taken += batch.taken;
                self.vector_backoff.record(batch.is_full || batch.taken.lines >= PAYING_VECTOR_TRY);
                if batch.is_full {
                    continue;
                }
            }
            // The scalar engine may take what the vector one declined.
            let batch = self.scalar.take(&input[taken.bytes..], template, sink)?;
            taken += batch.taken;
            if !batch.is_full {
                return Ok(taken);
            }
        }
    }
}
