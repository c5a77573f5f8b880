// Quiet sounds, made by oscillators. A table asks for them with `data-sound`, which holds a cue.

// Each note is [hertz, when it starts, how long it lasts], in seconds.
const knock = (hertz, start = 0) => [hertz, start, 0.09];
const chime = (...tones) => tones.map((hertz, n) => [hertz, n * 0.13, 0.7]);
const NOTES = {
  move: [knock(220, 0.25)],
  pop: [knock(330)],
  drop: [knock(196, 0.2)],
  flip: [knock(520)],
  roll: [knock(420), knock(360, 0.08), knock(300, 0.19)],
  leave: [knock(260)],
  on: chime(523),
  right: chime(523, 784),
  wrong: [[147, 0, 0.22]],
  over: chime(392, 330, 262),
  won: chime(392, 523, 659, 784, 1047),
};
const LOUDNESS = 0.07;

let audio;

function play(notes) {
  // Before the first click a browser refuses, and would play them all late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, start, length] of notes) {
    const when = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, when).linearRampToValueAtTime(LOUDNESS, when + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, when + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(when);
    tone.stop(when + length);
  }
}

export class Sound {
  /** Plays the table's cue if it is new, or else what the first piece to move sounds like. */
  follow(table, motions) {
    const [before, cue] = [this.cue, table?.dataset.sound];
    const isSame = table === this.table;
    Object.assign(this, { table, cue });
    if (cue === undefined || !isSame) return;
    const news = before === undefined ? "on" : cue !== before && cue;
    const notes = NOTES[news || motions[0]?.effect];
    if (notes) play(notes);
  }
}
