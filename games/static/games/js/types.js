// What the server sends: games/engine/shapes.py and the sockets' frames. Times are Unix seconds.

/**
 * @typedef {"solo" | "duel" | "race"} Mode
 * @typedef {"easy" | "medium" | "hard" | "perfect"} Level
 * @typedef {"waiting" | "playing" | "finished" | "aborted"} Status
 * @typedef {"setting" | "countdown" | "breaking" | "over"} Phase
 * @typedef {"open" | "solved" | "failed" | "timed_out" | "resigned" | "cancelled"} BoardStatus
 * @typedef {"completed" | "resigned" | "claimed" | "idle" | "left" | "lapsed" | "staff"} EndReason
 * @typedef {"good_luck" | "nice_one" | "so_close" | "hmm" | "oops" | "well_played"} Reaction
 * @typedef {{pegs: number, colours: number, rows: number, repeats: boolean}} Rules
 * @typedef {{code: string | null, exact: number | null, misplaced: number | null}} RowView
 * @typedef {{seat: number, status: BoardStatus, rows: RowView[], times: number[] | null}} BoardView
 * @typedef {{id: string, kind: "daily" | "challenge"}} SharedView
 * @typedef {{code: string, message: string}} ErrorBody
 */

/**
 * @typedef {object} OptionsView
 * @property {number} pegs
 * @property {number} colours
 * @property {number} rows
 * @property {boolean} repeats
 * @property {number} rounds
 * @property {number} seats
 * @property {"maker" | "breaker" | "random"} role
 * @property {"fewest" | "fastest"} ranking
 * @property {"feedback" | "hidden" | "public"} boards
 * @property {number | null} clock
 * @property {boolean} listed
 * @property {boolean} lobby
 * @property {boolean} rated
 */

/**
 * @typedef {object} SeatView
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {Level | null} level
 * @property {boolean} ready
 * @property {boolean} resigned
 * @property {number} points
 * @property {number} wins
 */

/**
 * @typedef {object} RoundView
 * @property {Phase} phase
 * @property {number | null} maker
 * @property {string | null} secret
 * @property {number | null} deadline
 * @property {number | null} started_at
 * @property {number | null} ended_at
 * @property {number[] | null} points
 * @property {BoardView[]} boards
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {number} now
 * @property {Mode} mode
 * @property {Status} status
 * @property {OptionsView} options
 * @property {number | null} you
 * @property {number | null} host
 * @property {number} capacity
 * @property {SeatView[]} seats
 * @property {RoundView[]} rounds
 * @property {number[] | null} winners
 * @property {EndReason | null} end_reason
 * @property {string | null} rematch
 * @property {string | null} previous
 * @property {SharedView | null} shared
 * @property {boolean} quick
 * @property {boolean} assisted
 */

/**
 * @typedef {object} Summary A game in a list.
 * @property {string} id
 * @property {Mode} mode
 * @property {Status} status
 * @property {OptionsView} options
 * @property {SeatView[]} seats
 * @property {number} capacity
 * @property {number} round
 * @property {number} watchers
 * @property {number | null} you
 * @property {boolean} your_move
 * @property {SharedView | null} shared
 * @property {number} created_at
 */

/**
 * @typedef {Summary & {board: BoardView | null}} LiveSummary
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{seat: number, claim_at: number}} Away
 *
 * @typedef {{type: "state", state: State}} StateFrame
 * @typedef {{type: "ack", id: number}} AckFrame
 * @typedef {{type: "error", id: number | null, error: ErrorBody}} ErrorFrame
 * @typedef {{type: "pong", version?: number, now?: number}} PongFrame
 * @typedef {{type: "presence", online: number[], watchers: number, away: Away[]}} PresenceFrame
 * @typedef {{type: "draft", seat: number, code: string}} DraftFrame
 * @typedef {{type: "reaction", seat: number, reaction: Reaction}} ReactionFrame
 * @typedef {{type: "lobby", open: Summary[], live: LiveSummary[], live_count: number,
 *   online: number}} LobbyFrame
 * @typedef {StateFrame | AckFrame | ErrorFrame | PongFrame | PresenceFrame | DraftFrame
 *   | ReactionFrame | LobbyFrame} Frame
 */

export {};
