//! Plays a recording through a program, one frame after another.

use std::sync::Arc;

use super::machine::Machine;
use super::operation::Address;
use super::program::{Program, Slot, TIME, register_of};
use super::recording::{Controls, Event, FrameRate, Recording};
use super::trace::{TracedLine, Tracer};
use crate::expr::{FrameValue, Name, Outcome, Undefined, Value};
use crate::locale::{Locale, Message};
use crate::random::Random;

/// A frame counts as this many operations more than its lines take.
const COST_OF_A_FRAME: usize = 40;

/// Why a loop cannot go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// How many frames had run before the one that failed.
    pub frames: usize,
    /// The number of the line that failed, from 1. There is none if one of the scene's own formulas did.
    pub line: Option<usize>,
    pub why: Undefined,
}

impl Stop {
    /// A `line` of 0 is outside the loop.
    pub fn new(frames: usize, line: u32, why: Undefined) -> Self {
        Self { frames, line: (line > 0).then_some(line as usize), why }
    }

    /// The sentence that says where the loop has stopped, and why.
    pub fn sentence(&self, locale: Locale) -> String {
        let (frame, why) = (("frame", (self.frames + 1).to_string().into()), ("why", self.why.reason(locale).into()));
        let wording = match self.line {
            Some(line) => Message::LoopStoppedAtLine.with([frame, ("line", line.to_string().into()), why]),
            None => Message::LoopStopped.with([frame, why]),
        };
        wording.in_language(locale)
    }
}

/// All that lasts from one frame to the next.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    pub position: Position,
    registers: Box<[f64]>,
    lists: Box<[Box<[f64]>]>,
    random: Random,
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        let lists: usize = self.lists.iter().map(|list| size_of_val(&**list) + size_of_val(list)).sum();
        size_of::<Self>() + size_of_val(&*self.registers) + lists
    }
}

/// How far a recording has been played.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub frames: usize,
    /// How many of the recording's entries those frames have seen.
    entries: usize,
    held: Controls,
}

#[derive(Debug)]
pub struct Playback {
    pub(super) program: Arc<Program>,
    machine: Machine,
    pub(super) rate: FrameRate,
    pub(super) recording: Recording,
    position: Position,
    /// How many operations have been done in all.
    pub work: usize,
}

impl Playback {
    /// Gives the states their starting values. There is one of the `inputs` for each of [`Program::inputs`].
    pub fn start(program: Arc<Program>, inputs: &[Value], rate: FrameRate, recording: Recording) -> Result<Self, Stop> {
        let mut playback = Self::unstarted(program.clone(), rate, recording);
        let mut start = || {
            program
                .inputs
                .iter()
                .zip(inputs)
                .try_for_each(|((_, slot), value)| playback.machine.write(*slot, value))?;
            playback.apply_settings()?;
            playback.run(program.routines.formulas, None)?;
            playback.run(program.routines.start, None)
        };
        start().map_err(|why| Stop::new(0, 0, why))?;
        Ok(playback)
    }

    fn unstarted(program: Arc<Program>, rate: FrameRate, recording: Recording) -> Self {
        let mut machine = Machine::new(&program);
        machine.random = Random::new(recording.seed);
        Self { machine, program, rate, recording, position: Position::default(), work: 0 }
    }

    /// How many frames have run.
    pub fn frames(&self) -> usize {
        self.position.frames
    }

    /// The seed from which the random numbers of the frames that are still to run would come.
    pub fn seed_of_the_rest(&self) -> u64 {
        self.machine.random.seed_of_the_rest()
    }

    /// Runs one frame. After a failure, the states are as the lines before it have left them.
    pub fn advance(&mut self) -> Result<(), Stop> {
        self.run_frame(None)
    }

    /// What each line does in the next frame. The `traced` program is this one, compiled with its pauses.
    pub(super) fn trace_next_frame(&self, traced: Arc<Program>) -> Vec<TracedLine> {
        let (mut copy, mut tracer) = (Self::unstarted(traced, self.rate, self.recording.clone()), Tracer::default());
        copy.machine.words.clone_from(&self.machine.words);
        copy.restore(&self.checkpoint());
        let failure = copy.run_frame(Some(&mut tracer)).err();
        tracer.finish(failure.map(|stop| (stop.line, stop.why)))
    }

    fn run_frame(&mut self, tracer: Option<&mut Tracer>) -> Result<(), Stop> {
        let frames = self.frames();
        self.apply_settings().map_err(|why| Stop::new(frames, 0, why))?;
        self.take_controls();
        self.work += COST_OF_A_FRAME;
        let outcome = self.run(self.program.routines.frame, tracer);
        outcome.map_err(|why| Stop::new(frames, self.program.lines[self.machine.address as usize], why))?;
        self.position.frames += 1;
        Ok(())
    }

    fn run(&mut self, routine: Address, mut tracer: Option<&mut Tracer>) -> Outcome<()> {
        let (program, machine) = (&*self.program, &mut self.machine);
        (machine.address, machine.work) = (routine, 0);
        machine.registers[usize::from(TIME)] = self.position.frames as f64 / self.rate.per_second();
        let outcome = loop {
            match (machine.run(program), &mut tracer) {
                (Ok(Some(note)), Some(tracer)) => tracer.take(&program.notes[note], program, machine),
                (outcome, _) => break outcome.map(drop),
            }
        };
        self.work += machine.work;
        outcome
    }

    /// The events that the next frame is the first to see.
    fn new_events<'r>(&self, recording: &'r Recording) -> impl Iterator<Item = &'r Event> + use<'r> {
        let until = self.rate.input_time(self.frames());
        let entries = (self.position.entries..).map_while(|index| recording.entry(index));
        entries.take_while(move |entry| entry.0 <= until).map(|entry| &entry.1)
    }

    /// Gives their values to the names that have been set since the last frame. Doing so again changes nothing.
    fn apply_settings(&mut self) -> Outcome<()> {
        let mut has_any = false;
        for event in self.new_events(&self.recording) {
            if let Event::Set(set) = event
                && let Some((_, slot)) = self.program.inputs.iter().chain(&self.program.states).find(|it| it.0 == set.0)
            {
                self.machine.write(*slot, &set.1)?;
                has_any = true;
            }
        }
        if has_any { self.run(self.program.routines.formulas, None) } else { Ok(()) }
    }

    /// Puts the frame's values into their registers. A key that was down only between two frames still counts.
    fn take_controls(&mut self) {
        let mut brief = Controls::default();
        for event in self.new_events(&self.recording) {
            self.position.entries += 1;
            if let Event::Controls(controls) = *event {
                self.position.held = controls;
                let keys = if controls.keys == [0, 0] { brief.keys } else { controls.keys };
                brief =
                    Controls { keys, fire: brief.fire || controls.fire, click: brief.click || controls.click, ..brief };
            }
        }
        let held = self.position.held;
        let mut put = |value: FrameValue, numbers: &[f64]| {
            self.machine.registers[usize::from(register_of(value))..][..numbers.len()].copy_from_slice(numbers);
        };
        put(FrameValue::Dt, &[1.0 / self.rate.per_second()]);
        put(FrameValue::Keys, &if held.keys == [0, 0] { brief.keys } else { held.keys }.map(f64::from));
        put(FrameValue::Fire, &[f64::from(held.fire || brief.fire)]);
        put(FrameValue::Pointer, &[held.pointer.x, held.pointer.y]);
        put(FrameValue::Click, &[f64::from(brief.click)]);
    }

    /// Runs `read` with whatever has been set since the last frame in place, and then takes that out again.
    fn with_settings<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        if !self.new_events(&self.recording).any(|event| matches!(event, Event::Set(_))) {
            return read(self);
        }
        let before = self.checkpoint();
        // A formula that a setting leaves with no value stops the next frame, which says so.
        let _ = self.apply_settings();
        let result = read(self);
        self.restore(&before);
        result
    }

    /// The present value of each state, and then of each input that the states depend on.
    pub fn values(&mut self) -> Vec<(Name, Value)> {
        self.with_settings(|Self { program, machine, .. }| {
            let names = program.states.iter().chain(&program.inputs);
            names.map(|(name, slot)| (name.clone(), machine.read(program, *slot))).collect()
        })
    }

    /// Whether the condition that the program was compiled with holds now. One that has no value does not.
    pub fn condition_holds(&mut self) -> bool {
        self.with_settings(|playback| {
            playback.run(playback.program.routines.condition, None).is_ok()
                && playback.machine.registers[usize::from(playback.program.condition)] != 0.0
        })
    }

    /// Adds the components of each of these vectors to its trail.
    pub(super) fn extend_trails(&mut self, trails: &mut [(Slot, Vec<f64>)]) {
        self.with_settings(|Self { program, machine, .. }| {
            for (slot, trail) in trails {
                trail.extend_from_slice(&machine.registers[usize::from(slot.at)..][..program.width(slot.ty.item)]);
            }
        });
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let Self { program, machine, .. } = self;
        Checkpoint {
            position: self.position,
            registers: machine.registers[..program.kept_registers].into(),
            lists: machine.lists[..program.kept_lists].iter().map(|list| list.numbers.as_slice().into()).collect(),
            random: machine.random.clone(),
        }
    }

    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.position = checkpoint.position;
        self.machine.registers[..checkpoint.registers.len()].copy_from_slice(&checkpoint.registers);
        for (list, numbers) in self.machine.lists.iter_mut().zip(&checkpoint.lists) {
            list.clear();
            list.numbers.extend_from_slice(numbers);
        }
        self.machine.random = checkpoint.random.clone();
    }
}
