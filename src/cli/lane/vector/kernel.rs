//! Runs the passes over a batch, and holds their buffers.

use super::batch::{Column, GROUP, PAIRS};
use super::convert::{Converter, Rules};
use super::numerals::{Numeral, Numerals};
use super::rigid::Rigid;
use super::solve::{self, solve};
use super::spell::Speller;
use crate::cli::lane::engine::{Batch, Engine, Taken};
use crate::cli::lane::matcher::{MOST_NUMBERS, Matcher};
use crate::cli::lane::sink::Sink;
use crate::cli::lane::template::Template;
use crate::cli::lane::window::Window;
use anyhow::Result;
use fearless_simd::Simd;
use std::hint::select_unpredictable;

const _: () = assert!(MOST_NUMBERS <= 2 * PAIRS);

/// Magnitudes must be below this, to fit `u32`.
const LIMIT: u32 = 4_200_000_000;

pub struct Kernel<S> {
    simd: S,
    first_line: Window,
    matcher: Matcher<Numeral>,
    passes: Passes,
}

/// The passes that follow the finding of numerals, and their buffers.
#[repr(C, align(64))]
struct Passes {
    numerals: Numerals,
    converter: Converter,
    answers: Column,
    speller: Speller,
    /// The batch's numbers with their signs, for the geometry.
    numbers: [[i64; 2]; PAIRS],
}

impl<S: Simd> Engine for Kernel<S> {
    fn take(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch> {
        if let Some(form) = Rigid::of_first_line(input, template, &mut self.first_line) {
            let batch = self.simd.vectorize(
                #[inline(always)]
                || self.take_rigid(input, &form, template, sink),
            )?;
            // One line of padded columns can look rigid by chance.
            if batch.taken.lines > 0 {
                return Ok(batch);
            }
        }
        self.simd.vectorize(
            #[inline(always)]
            || self.take_matched(input, template, sink),
        )
    }
}

impl<S: Simd> Kernel<S> {
    pub fn boxed(simd: S) -> Box<dyn Engine> {
        let passes = Passes {
            numerals: Numerals::new(),
            converter: Converter::new(),
            answers: [[0; _]; _],
            speller: Speller::new(),
            numbers: [[0; _]; _],
        };
        Box::new(Self { simd, first_line: Window::new(), matcher: Matcher::new(), passes })
    }

    #[inline(always)]
    fn take_rigid(
        &mut self,
        input: &[u8],
        form: &Rigid,
        template: &Template,
        sink: &mut Sink,
    ) -> Result<Batch> {
        let rules = Rules::for_lines(self.simd, limit(sink), form, template.may_group);
        let groups = self.passes.numerals.find(self.simd, input, form);
        let lines = self.passes.answer(self.simd, groups, &rules, template, sink)?;
        let ends = &self.passes.numerals.ends.as_flattened()[..lines * template.size()];
        let bytes = ends.last().map_or(0, |&end| usize::from(end) + form.tail());
        Ok(Batch { taken: Taken { bytes, lines }, is_full: ends.len() == 2 * PAIRS })
    }

    #[inline(always)]
    fn take_matched(
        &mut self,
        input: &[u8],
        template: &Template,
        sink: &mut Sink,
    ) -> Result<Batch> {
        let rules = Rules::for_numbers(self.simd, limit(sink));
        let matches = self.matcher.read(input, template);
        let matched = &input[..matches.taken(matches.numbers.len() / template.size()).bytes];
        let groups = self.passes.numerals.adopt(self.simd, matched, matches.numbers);
        let lines = self.passes.answer(self.simd, groups, &rules, template, sink)?;
        // Less than a group may be left over, for the next batch.
        let left_over = matches.numbers.len() - lines * template.size();
        let is_full = matches.is_full && lines > 0 && left_over < 2 * GROUP;
        Ok(Batch { taken: matches.taken(lines), is_full })
    }
}

fn limit(sink: &Sink) -> u32 {
    if sink.asks_as_the_judge() { solve::LIMIT } else { LIMIT }
}

impl Passes {
    /// Answers so many `groups` of numerals, up to any that is declined. Returns how many lines.
    #[inline(always)]
    fn answer<S: Simd>(
        &mut self,
        simd: S,
        groups: usize,
        rules: &Rules<S>,
        template: &Template,
        sink: &mut Sink,
    ) -> Result<usize> {
        let groups = self.converter.convert(&self.numerals, groups, rules);
        if !sink.asks_as_the_judge() {
            return sink.take(self.restore_signs(GROUP * groups), template);
        }
        // From the origin of the open board, neither signs nor the order of columns matter.
        solve(simd, &self.converter.magnitudes, &mut self.answers[..groups]);
        self.speller.write(simd, &self.answers[..groups], sink.output.buffer());
        Ok(GROUP * groups)
    }

    #[inline(always)]
    fn restore_signs(&mut self, pairs: usize) -> &mut [i64] {
        let signed = |magnitude: u32, numeral: usize| {
            let magnitude = i64::from(magnitude);
            select_unpredictable(self.numerals.is_negative(numeral), -magnitude, magnitude)
        };
        let [xs, ys] = &self.converter.magnitudes;
        let magnitudes = xs.as_flattened().iter().zip(ys.as_flattened());
        for (n, (pair, (&x, &y))) in self.numbers[..pairs].iter_mut().zip(magnitudes).enumerate() {
            *pair = [signed(x, 2 * n), signed(y, 2 * n + 1)];
        }
        self.numbers[..pairs].as_flattened_mut()
    }
}
