// The types of what the server sends, which every script may name without importing them.
// `npm run types` writes their shapes to schema.d.ts, from the server's OpenAPI file.

import type { components } from "./schema.js";

declare global {
  type Schemas = components["schemas"];
  type State = Schemas["State"];
  type OptionsView = Schemas["OptionsView"];
  type SeatView = Schemas["SeatView"];
  type Round = Schemas["RoundView"];
  type Board = Schemas["BoardView"];
  type Summary = Schemas["Summary"];
  type LiveSummary = Schemas["LiveSummary"];
  type ErrorBody = Schemas["Error"];
  type Outlook = Schemas["Outlook"];
  type Frame = Schemas["Frame"];
  type PresenceFrame = Schemas["PresenceFrame"];
  type ReactionFrame = Schemas["ReactionFrame"];
  type Lobby = Schemas["Lobby"];
  type Puzzle = Schemas["PuzzleView"];
  type PuzzleResult = Schemas["PuzzleResult"];
  type Step = Schemas["StepView"];
  type StepLine = Schemas["LineView"];
  type Objection = Schemas["ObjectionView"];
  type Grade = Schemas["GradeView"];
  type Party = Schemas["PartyState"];
  type Tile = Schemas["Tile"];
  type ResultView = Schemas["ResultView"];
  type Award = Schemas["Award"];
  type Rules = Pick<OptionsView, "pegs" | "colours" | "rows" | "repeats">;
  type Command = { type: string; [field: string]: unknown };
}
