// Short names for what the server sends. The shapes come from its OpenAPI file, by `npm run types`.

/**
 * @typedef {import("./schema.js").components["schemas"]} Schemas
 *
 * @typedef {Schemas["State"]} State
 * @typedef {Schemas["OptionsView"]} OptionsView
 * @typedef {Schemas["SeatView"]} SeatView
 * @typedef {Schemas["RoundView"]} RoundView
 * @typedef {Schemas["BoardView"]} BoardView
 * @typedef {Schemas["Summary"]} Summary
 * @typedef {Schemas["LiveSummary"]} LiveSummary
 * @typedef {Schemas["Error"]} ErrorBody
 * @typedef {Schemas["Outlook"]} Outlook
 * @typedef {Schemas["Frame"]} Frame
 * @typedef {Schemas["PresenceFrame"]} PresenceFrame
 * @typedef {Schemas["ReactionFrame"]} ReactionFrame
 * @typedef {Schemas["Lobby"]} LobbyFrame
 * @typedef {Schemas["PuzzleView"]} Puzzle
 * @typedef {Schemas["PuzzleResult"]} PuzzleResult
 * @typedef {Schemas["StepView"]} Step
 * @typedef {Schemas["LineView"]} StepLine
 * @typedef {Schemas["ObjectionView"]} Objection
 * @typedef {Schemas["GradeView"]} Grade
 * @typedef {Schemas["PartyState"]} PartyState
 * @typedef {Schemas["Tile"]} Tile
 * @typedef {Schemas["ResultView"]} ResultView
 * @typedef {Schemas["Award"]} Award
 *
 * @typedef {Pick<OptionsView, "pegs" | "colours" | "rows" | "repeats">} Rules
 * @typedef {{type: string, [field: string]: unknown}} Command
 */

export {};
