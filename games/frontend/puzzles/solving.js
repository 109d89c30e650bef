/** One puzzle as the player works on it. It knows neither the page nor the network. */

import { lettersOf } from "../board/colours.js";
import { Draft } from "../board/draft.js";

/**
 * A run of puzzles, such as a club's task. `next` is the route that deals them, `back` the page that
 * it ends on, and `solved` the number solved before the present puzzle.
 * @typedef {{next: string, back: string, solved: number, count: number}} Series
 */
/** @typedef {{id: string, draft: import("../board/draft.js").Saved, notes: string[]}} Saved */
/**
 * What the explanation shows for one press of Next.
 * @typedef {StepLine & {step: number, lead: string, supposing: boolean}} Frame
 */

/**
 * Split an explanation's steps into frames. A step that tries out cases has several.
 * @param {Step[]} steps @returns {Frame[]}
 */
export const framesOf = (steps) =>
  steps.flatMap((step, index) => {
    const whole = { ...step, step: index + 1, lead: "", supposing: false };
    if (!step.lines.length) return [whole];
    const supposing = step.kind === "case";
    const lines = step.lines.map((line, number) => ({
      ...line,
      step: index + 1,
      lead: supposing && number ? step.lines[0].text : step.text,
      supposing,
    }));
    const lead = supposing ? step.lines[step.lines.length - 1].text : "";
    return [...lines, { ...whole, lead, text: step.conclusion }];
  });

export class Solving {
  /** @param {Puzzle} puzzle @param {Saved | null} saved @param {Series | null} series */
  constructor(puzzle, saved = null, series = null) {
    const own = saved?.id === puzzle.id ? saved : null;
    this.puzzle = puzzle;
    this.series = series;
    this.rules = { ...puzzle.options, rows: puzzle.rows.length };
    this.blank = Array(this.rules.pegs).fill(lettersOf(this.rules).join(""));
    this.draft = new Draft(this.rules, own?.draft);
    /** The colours left for each place. @type {string[]} */
    this.notes = own?.notes ?? [...this.blank];
    this.notesOpen = false;
    /** @type {Objection | null} */
    this.objection = null;
    /** The frame of the hints or the walk-through on show, or -1. */
    this.frame = -1;
    /** The action to confirm, because it would count as a miss. @type {"" | "hint" | "giveUp"} */
    this.asking = "";
    this.problem = "";
    /** The last wrong answer. */
    this.refused = "";
  }

  /** @returns {Saved} */
  toJSON() {
    return { id: this.puzzle.id, draft: this.draft.toJSON(), notes: this.notes };
  }

  get endsSeries() {
    const { series, puzzle } = this;
    return Boolean(series && puzzle.outcome === "solved" && series.solved + 1 >= series.count);
  }

  get frames() {
    return framesOf(this.puzzle.steps);
  }

  /** @returns {Frame | undefined} */
  get shown() {
    return this.frames[this.frame];
  }

  /** Return whether a hint or giving up would count as a miss in a rated puzzle. */
  get atStake() {
    return this.puzzle.rated && !this.puzzle.missed && !this.puzzle.outcome;
  }

  /** Return whether the row still holds the last wrong answer. */
  get holdsRefused() {
    return this.draft.code === this.refused;
  }

  /** Return whether Hint can show a new step, or more of those already given. */
  get hasHint() {
    return this.puzzle.hints_left || this.frame < this.frames.length - 1;
  }

  /** Empty the row for another answer. The objection stays, to be read while making it. */
  startOver() {
    this.draft.sweep();
    this.refused = "";
  }

  /** Clear the objection, hint, question or error that is on show. */
  hush() {
    Object.assign(this, { objection: null, frame: -1, asking: "", problem: "" });
  }

  /** @param {number} place from 0 @param {string} letter */
  toggleNote(place, letter) {
    const left = this.notes[place];
    const kept = (/** @type {string} */ each) => left.includes(each) !== (each === letter);
    this.notes[place] = [...this.blank[place]].filter(kept).join("");
  }

  /**
   * Apply an answer's result. The server gives the outcome, as another tab may have decided it.
   * @param {PuzzleResult} result
   */
  take(result) {
    const { puzzle } = this;
    this.hush();
    this.objection = result.objection;
    this.refused = result.objection?.code ?? "";
    puzzle.missed = result.missed;
    puzzle.player = { ...result.player, change: result.player.change ?? puzzle.player.change };
    puzzle.steps = result.steps;
    if (!result.secret) return;
    puzzle.secret = result.secret;
    puzzle.outcome = result.outcome;
    this.objection = null;
    this.notesOpen = false;
  }

  /** Show the latest hint, and apply the hints to the player's notes. @param {Puzzle} puzzle */
  takeHint(puzzle) {
    this.hush();
    this.puzzle = puzzle;
    this.notesOpen = !puzzle.outcome;
    if (puzzle.outcome) return;
    this.frame = this.frames.findIndex(({ step }) => step === puzzle.steps.length);
    const grid = puzzle.steps.at(-1)?.grid ?? this.blank;
    this.notes = grid.map(
      (left, place) =>
        [...left].filter((each) => this.notes[place].includes(each)).join("") || left,
    );
  }

  /** @param {number} by */
  step(by) {
    const first = this.puzzle.outcome ? -1 : 0;
    this.frame = Math.min(Math.max(this.frame + by, first), this.frames.length - 1);
  }
}
